// The pages for creating a sitting and for changing its terms (its settings).

import { edited, get, patch, post, remove } from "../api.js";
import { button, checkbox, confirmed, field, form, select, toast } from "../controls.js";
import { h } from "../dom.js";
import { pageHead, panel } from "../parts.js";
import { confirmBlindShare } from "../review/blind.js";
import { languageName, t } from "../words.js";
import { classEditor } from "./classes.js";
import { linkButton, numberInput, timeInput } from "./common.js";
import { asSeen, decision } from "./decisions.js";
import { sharedForm } from "./shared-form.js";

/** The terms that are decided together: an edit of one rests on all of its group as the page showed them. */
const [WINDOW, ERASURE] = [
  ["time_zone", "opens_at", "closes_at"],
  ["retention_days", "hold"],
];

const group = (name, ...fields) =>
  h(
    "section.panel.group",
    h("div", h("h2", t(`terms.${name}`)), h("p.hint", t(`terms.${name}_hint`))),
    h("div", fields),
  );

function retention(terms) {
  return group(
    "data",
    !terms.trial &&
      field(
        t("terms.consent"),
        h("textarea", { name: "consent", rows: 5, maxLength: 10_000, value: terms.consent_text }),
        t("terms.consent_hint"),
      ),
    field(t("terms.retention"), numberInput("retention", terms.retention_days, 1, 36_500), t("terms.retention_hint")),
    checkbox(t("terms.hold"), { name: "hold", checked: terms.hold }, t("terms.hold_hint")),
  );
}

function conditions(terms, languages, classes) {
  const zones = [...new Set([terms.time_zone, "UTC", ...Intl.supportedValuesOf("timeZone")])].sort();
  const edge = (name) => field(t(`terms.${name}`), timeInput(name, terms[name], terms.time_zone));
  const languageSelect = select(
    languages.map((code) => [code, languageName(code)]),
    { name: "language", value: terms.language },
  );
  const exact = { required: true, step: "any" };
  return [
    group(
      "interview",
      field(
        t("terms.name"),
        h("input", { name: "name", required: true, maxLength: 200, value: terms.name }),
        t("terms.name_hint"),
      ),
      h(
        "div.pair",
        field(t("terms.language"), languageSelect),
        field(t("terms.minutes"), numberInput("minutes", terms.time_limit_s / 60, 2, 120, exact)),
      ),
      checkbox(t("terms.as_text"), { name: "as_text", checked: terms.questions_as_text }, t("terms.as_text_hint")),
      checkbox(t("terms.typed"), { name: "typed", checked: terms.typed_answers }, t("terms.typed_hint")),
    ),
    group(
      "window",
      h("div.pair", edge("opens_at"), edge("closes_at")),
      field(
        t("terms.zone"),
        select(
          zones.map((zone) => [zone, zone]),
          { name: "time_zone", value: terms.time_zone },
        ),
      ),
    ),
    group("classes", classes.element),
    group(
      "blind",
      field(
        t("terms.share"),
        numberInput("share", +(terms.blind_share * 100).toFixed(6), 0, 100, exact),
        t("terms.share_hint"),
      ),
    ),
  ];
}

/**
 * Return the form for a sitting's terms, as `sharedForm` takes it. It calls `save(all, changed)` with all the terms and
 * with the edits.
 */
function termsForm(terms, languages, label, save, { beside, sharing = (work) => work }) {
  const classes = classEditor(terms.classes);
  function read(values) {
    const kept = { retention_days: Number(values.retention) || null, hold: "hold" in values };
    if (terms.trial) return kept;
    const { name, language, time_zone, opens_at, closes_at } = values;
    return {
      ...kept,
      name,
      language,
      time_zone,
      opens_at: opens_at || null,
      closes_at: closes_at || null,
      time_limit_s: Math.round(values.minutes * 60),
      questions_as_text: "as_text" in values,
      typed_answers: "typed" in values,
      classes: classes.read(),
      blind_share: values.share / 100,
      consent_text: values.consent.trim() || null,
    };
  }
  function submit(values) {
    const now = read(values);
    if (now.opens_at && now.closes_at && now.closes_at <= now.opens_at) throw new Error(t("terms.backwards"));
    if (!terms.trial && !now.name.trim()) throw new Error(t("terms.no_name"));
    const { seen, ...changes } = edited(before, now);
    // A new time zone keeps the times on the clock, and so changes the moments that they stand for.
    if ("time_zone" in changes) for (const name of WINDOW) changes[name] = now[name];
    const related = [WINDOW, ERASURE].filter((names) => names.some((name) => name in changes));
    return save(now, { ...changes, ...asSeen(terms, [...Object.keys(seen), ...related.flat()]) });
  }
  const fields = [!terms.trial && conditions(terms, languages, classes), retention(terms)];
  const element = form(label, fields, sharing(submit), { beside });
  const before = read(Object.fromEntries(new FormData(element)));
  return { element, otherParts: [classes.part] };
}

export async function newSittingPage() {
  const [options, { time_zone }] = await Promise.all([get("/options"), get("/setup")]);
  const languages = Object.keys(options.test_languages);
  const defaults = {
    language: languages[0],
    // A server with no time zone configured reports UTC, so the browser's zone is the better default then.
    time_zone: time_zone === "UTC" ? Intl.DateTimeFormat().resolvedOptions().timeZone : time_zone,
    time_limit_s: options.trial_time_limit_s,
    questions_as_text: false,
    classes: [],
    blind_share: 0,
  };
  async function create(terms) {
    const { id } = await post("/sittings", terms);
    toast(t("terms.created"));
    location.hash = `/sittings/${id}/roster`;
  }
  return [
    pageHead(t("sittings.new"), t("terms.new_lead")),
    termsForm(defaults, languages, t("terms.create"), create, { beside: linkButton("/", t("common.cancel")) }).element,
  ];
}

export async function settingsPage({ sitting, refresh }) {
  const path = `/sittings/${sitting.id}`;
  async function save(shown, { retention_days, hold }, changes) {
    const drawsMore = changes.blind_share > shown.blind_share;
    if (drawsMore && !(await confirmBlindShare(sitting.id, changes.blind_share))) throw new Error(t("terms.not_saved"));
    const purges = retention_days && !hold && (shown.hold || retention_days < (shown.retention_days ?? Infinity));
    const warning = {
      title: t("terms.purge_title"),
      body: t("terms.purge_body", { count: retention_days }),
      action: t("common.save"),
      danger: true,
    };
    if (purges && !(await confirmed(warning))) throw new Error(t("terms.not_saved"));
    await patch(path, changes);
    await refresh();
    toast(t("common.saved"));
  }
  /** Return what a deletion rests on. */
  async function readGrounds() {
    const [{ name }, { total }] = await Promise.all([get(path), get(`${path}/board`, { limit: 1 })]);
    return { name, roster_size: total };
  }
  let seen = !sitting.trial && (await readGrounds());
  async function destroy() {
    const question = {
      title: t("terms.delete"),
      body: [
        h("p", t(sitting.demo ? "terms.delete_demo_body" : "terms.delete_body", { name: seen.name })),
        h("p", t("terms.delete_roster", { count: seen.roster_size })),
      ],
      action: t("terms.delete"),
      danger: true,
    };
    if (!(await decision({ ...question, work: () => remove(path, {}, { seen }) }))) {
      seen = await readGrounds();
      return;
    }
    terms.firstChild.removeAttribute("data-unsaved");
    toast(t("terms.deleted"));
    location.hash = "/";
  }
  const languages = Object.keys((await get("/options")).test_languages);
  const build = (shown, sharing) =>
    termsForm(shown, languages, t("common.save"), (all, changes) => save(shown, all, changes), { sharing });
  const terms = sharedForm(sitting, () => get(path), build);
  return [
    pageHead(t("tab.settings"), t("terms.lead")),
    terms,
    !sitting.trial &&
      h(
        "div.apart",
        panel(
          t("terms.delete"),
          h("p.muted", t("terms.delete_hint")),
          button(t("terms.delete"), destroy, { className: "danger" }),
        ),
      ),
  ];
}
