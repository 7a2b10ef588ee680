// The candidate page: one candidate's result, attempts, access code and accommodations, with the actions on them.

import { get, patch, post, remove } from "../api.js";
import { button, checkbox, confirmed, field, form, toast } from "../controls.js";
import { fill, h } from "../dom.js";
import { sittingHead } from "../frame.js";
import { badge, facts, pageHead, panel } from "../parts.js";
import { table } from "../tables.js";
import { moment, t } from "../words.js";
import { clockTime, copyable, interviewLink, linkButton, numberInput, releaseBadge, statusBadges, windowText } from "./common.js";
import { changeClass, reasonField, releasable, releaseOne } from "./decisions.js";
import { finalLevel } from "./results.js";

/** Ask for confirmation, using the texts whose keys begin with `candidate.${verb}`, and then run `work`. */
function ask(verb, { name }, work, { fields, danger = true } = {}) {
  const body = [h("p", t(`candidate.${verb}_body`, { name })), fields];
  const act = (values) => work(values).then(() => toast(t(`candidate.${verb}_done`)));
  return confirmed({ title: t(`candidate.${verb}`), body, action: t(`candidate.${verb}`), danger, work: act });
}

function resultPanel(sitting, person, act) {
  const { result, key } = person;
  const known = facts(
    [t("common.level"), finalLevel(result)],
    ["CEFR", result.cefr],
    [t("common.class"), result.class_name],
    [t("common.status"), statusBadges(result)],
    [
      t("results.release"),
      [
        releaseBadge(result.release),
        result.released_at && h("span.hint", moment(result.released_at, sitting.time_zone)),
      ],
    ],
  );
  return panel(
    t("candidate.result"),
    known,
    result.moved_by &&
      h("p.quoted", h("span.hint", t("candidate.moved_by", { name: result.moved_by })), result.moved_reason),
    h(
      "div.row",
      releasable(result) && act(t("decide.release"), () => releaseOne(sitting, result), "primary"),
      sitting.classes.length > 0 && act(t("decide.move"), () => changeClass(sitting, result)),
      result.moved_by &&
        act(t("candidate.move_back"), () =>
          ask("move_back", person, () => remove(`/candidates/${key}/class`), { danger: false }),
        ),
      result.released_at &&
        act(t("candidate.withdraw"), () => ask("withdraw", person, () => remove(`/candidates/${key}/release`))),
    ),
  );
}

function attemptsPanel(sitting, person, act) {
  const { attempts, attempt, key } = person;
  const present = attempts.find((each) => each.attempt === attempt);
  const columns = [
    {
      title: t("candidate.attempt"),
      cell: (each) => [
        moment(each.started_at, sitting.time_zone),
        " ",
        attempts.length > 1 && each.counts && badge(t("candidate.counts"), "good"),
      ],
    },
    { title: t("common.level"), cell: finalLevel, className: "tight" },
    { title: t("common.status"), cell: statusBadges },
    { title: t("common.actions"), cell: interviewLink },
  ];
  const closed = () => person.window.state === "closed" && h("p.notice", t("candidate.closed"));
  const restart = (verb) => {
    const work = ({ reason }) => post(`/candidates/${key}/${verb}`, { reason: reason.trim() || null });
    const options = () => ({
      fields: [closed(), reasonField(t("decide.optional_reason"), false)],
      danger: verb === "reset",
    });
    return h(
      "div",
      act(t(`candidate.${verb}`), () => ask(verb, person, work, options())),
      h("span.hint", t(`candidate.${verb}_hint`)),
    );
  };
  return panel(
    t("candidate.interviews"),
    attempts.length > 0 && table(t("candidate.interviews"), columns, attempts),
    present
      ? h("div.pair", restart("reset"), present.state === "finished" && restart("retake"))
      : closed() || h("p.muted", t(attempts.length ? "candidate.may_restart" : "candidate.no_interview")),
  );
}

function accessPanel(sitting, person, act) {
  const replace = () => ask("new_code", person, () => post(`/candidates/${person.key}/code`));
  return panel(
    t("candidate.access"),
    facts([t("candidate.code"), h("code", person.code)], [t("terms.window"), windowText(person.window)]),
    copyable(t("candidate.link"), person.link),
    h(
      "p.row",
      linkButton(`/sittings/${sitting.id}/links?key=${person.key}`, t("candidate.slip")),
      act(t("candidate.new_code"), replace),
    ),
  );
}

function allowancesForm(sitting, person, redraw) {
  const until = h("input", {
    name: "until",
    type: "datetime-local",
    value: clockTime(person.open_until, sitting.time_zone),
  });
  const choice = (name) =>
    checkbox(t(`accommodation.${name}`), { name, checked: person[name] }, sitting[name] && t("candidate.for_everyone"));
  const fields = [
    field(t("candidate.extra"), numberInput("extra", person.extra_time_s / 60, 0, 120, { step: "any" })),
    choice("questions_as_text"),
    choice("typed_answers"),
    field(t("candidate.until"), until, t("candidate.until_hint", { zone: sitting.time_zone })),
    checkbox(t("terms.hold"), { name: "hold", checked: person.hold }, t("candidate.hold_hint")),
  ];
  async function save(values) {
    const choices = Object.fromEntries(
      ["questions_as_text", "typed_answers", "hold"].map((name) => [name, name in values]),
    );
    await patch(`/candidates/${person.key}`, {
      ...choices,
      extra_time_s: Math.round(values.extra * 60),
      open_until: values.until || null,
    });
    toast(t("common.saved"));
    await redraw();
  }
  return form(t("common.save"), fields, save);
}

export async function candidatePage(_, key) {
  const path = `/candidates/${key}`;
  const person = await get(path);
  const sitting = await get(`/sittings/${person.sitting_id}`);
  const record = h("div");
  const redraw = () => get(path).then(draw);
  const act = (label, work, className) =>
    button(label, async () => (await work()) && redraw(), { className, "data-key": label });
  function draw(now) {
    fill(record, [resultPanel, attemptsPanel, accessPanel].map((part) => part(sitting, now, act)));
  }
  draw(person);

  const allowances = allowancesForm(sitting, person, redraw);
  async function erase() {
    const sure = checkbox(t("candidate.erase_sure"), { required: true });
    if (!(await ask("erase", person, () => remove(path), { fields: sure }))) return;
    allowances.removeAttribute("data-unsaved");
    location.replace(`#/sittings/${sitting.id}/roster`);
  }
  return [
    sittingHead(sitting, "roster", true),
    pageHead(person.name, null, linkButton(`/audit?subject=${key}`, t("candidate.history"))),
    facts([t("common.id"), person.id], ...Object.entries(person.extra)),
    h(
      "div.columns",
      record,
      h(
        "div",
        panel(t("candidate.accommodations"), h("p.hint", t("candidate.accommodations_hint")), allowances),
        panel(
          t("candidate.erasure"),
          h("p.hint", t("candidate.erase_hint")),
          button(t("candidate.erase"), erase, { className: "danger" }),
        ),
      ),
    ),
  ];
}
