// The candidate page: one candidate's result, attempts, access code and accommodations, with the actions on them.

import { edited, get, patch, post, remove } from "../api.js";
import { button, checkbox, field, form, toast } from "../controls.js";
import { fill, h } from "../dom.js";
import { sittingHead } from "../frame.js";
import { facts, pageHead, panel } from "../parts.js";
import { moment, t } from "../words.js";
import { attemptsPanel } from "./attempts.js";
import {
  combinedScore,
  copyable,
  finalLevel,
  linkButton,
  numberInput,
  placeText,
  releaseState,
  statusBadges,
  timeInput,
  windowText,
} from "./common.js";
import { asSeen, changeClass, decision, dropMove, releasable, releaseOne, settleMove } from "./decisions.js";
import { showReceipt } from "./receipt.js";
import { sharedForm } from "./shared-form.js";

const SWITCHES = ["questions_as_text", "typed_answers", "hold"];

/** Ask for confirmation, using the texts whose keys begin with `candidate.${verb}`, and then run `work`. */
function ask(verb, { name }, work, { fields, danger = true } = {}) {
  const body = [h("p", t(`candidate.${verb}_body`, { name })), fields];
  const act = (values) => work(values).then(() => toast(t(`candidate.${verb}_done`)));
  return decision({ title: t(`candidate.${verb}`), body, action: t(`candidate.${verb}`), danger, work: act });
}

function resultPanel(sitting, person, act) {
  const { result, key } = person;
  const known = facts(
    [t("common.level"), finalLevel(result)],
    ["CEFR", result.cefr],
    [t("common.class"), placeText(result)],
    [t("export_field.combined_score"), combinedScore(result)],
    [t("common.status"), statusBadges(result)],
    [
      t("results.release"),
      [
        releaseState(result),
        result.released_at &&
          h("span.hint", t("candidate.released_at", { time: moment(result.released_at, sitting.time_zone) })),
      ],
    ],
  );
  const withdraw = () => remove(`/candidates/${key}/release`, {}, asSeen(result, ["released_at"]));
  return panel(
    t("candidate.result"),
    known,
    result.moved_by &&
      h("p.quoted", h("span.hint", t("candidate.moved_by", { name: result.moved_by })), result.moved_reason),
    result.move_outdated && h("p.notice", t(`move_outdated.${result.move_outdated}`), " ", t("candidate.move_waits")),
    h(
      "div.row",
      result.move_outdated && act(t("decide.settle"), () => settleMove(sitting, result), "primary"),
      releasable(result) && act(t("decide.release"), () => releaseOne(sitting, result), "primary"),
      sitting.classes.length > 0 && act(t("decide.move"), () => changeClass(sitting, result)),
      result.moved_by &&
        !result.move_outdated &&
        act(t("candidate.move_back"), () => ask("move_back", person, () => dropMove(result), { danger: false })),
      result.released_at && act(t("candidate.withdraw"), () => ask("withdraw", person, withdraw)),
    ),
  );
}

function accessPanel(sitting, person, act) {
  const replace = () => ask("new_code", person, () => post(`/candidates/${person.key}/code`, asSeen(person, ["code"])));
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

function allowancesForm(sitting, person, sharing, saved) {
  const until = timeInput("until", person.open_until, sitting.time_zone);
  const choice = (name) =>
    checkbox(t(`accommodation.${name}`), { name, checked: person[name] }, sitting[name] && t("candidate.for_everyone"));
  const fields = [
    field(t("candidate.extra"), numberInput("extra", person.extra_time_s / 60, 0, 120, { step: "any" })),
    choice("questions_as_text"),
    choice("typed_answers"),
    field(t("candidate.until"), until, t("candidate.until_hint", { zone: sitting.time_zone })),
    checkbox(t("terms.hold"), { name: "hold", checked: person.hold }, t("candidate.hold_hint")),
  ];
  const read = (values) => ({
    ...Object.fromEntries(SWITCHES.map((name) => [name, name in values])),
    extra_time_s: Math.round(values.extra * 60),
    open_until: values.until || null,
  });
  async function save(values) {
    const changes = edited(before, read(values));
    const now = await patch(`/candidates/${person.key}`, { ...changes, ...asSeen(person, Object.keys(changes.seen)) });
    toast(t("common.saved"));
    saved(now);
  }
  const element = form(t("common.save"), fields, sharing(save));
  const before = read(Object.fromEntries(new FormData(element)));
  element.querySelector("button").dataset.key = "save";
  return { element };
}

export async function candidatePage(_, key) {
  const path = `/candidates/${key}`;
  const person = await get(path);
  const terms = () => get(`/sittings/${person.sitting_id}`);
  let [sitting, shown] = [await terms(), person];
  const [record, allowances] = [h("div.dossier"), h("div")];
  async function redraw() {
    record.ariaBusy = "true";
    const [newTerms, now] = await Promise.all([terms(), get(path)]).finally(() => (record.ariaBusy = null));
    sitting = newTerms;
    draw(now);
    return now;
  }
  const act = (label, work, className) => button(label, () => work().then(redraw), { className, "data-key": label });
  function draw(now) {
    shown = now;
    fill(record, [resultPanel, attemptsPanel, accessPanel].map((part) => part(sitting, now, act)));
  }
  function drawAll(now) {
    draw(now);
    fill(allowances, sharedForm(now, redraw, (stored, sharing) => allowancesForm(sitting, stored, sharing, drawAll)));
  }
  drawAll(person);

  async function erase() {
    const sure = checkbox(t("candidate.erase_sure"), { name: "sure" });
    async function work(values) {
      if (!values.sure) throw new Error(t("candidate.erase_unsure"));
      await remove(path, {}, asSeen(shown.result, ["id", "name", "session_id"]));
    }
    if (!(await ask("erase", shown, work, { fields: sure }))) return redraw();
    allowances.querySelector("form").removeAttribute("data-unsaved");
    showReceipt(key, shown);
  }
  return [
    sittingHead(sitting, "roster", true),
    pageHead(
      person.name,
      null,
      linkButton(`/sittings/${sitting.id}/roster?correct=${key}`, t("candidate.correct")),
      linkButton(`/people/${key}`, t("person.open")),
      linkButton(`/audit?subject=${key}`, t("candidate.history")),
    ),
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
