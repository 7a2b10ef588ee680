// The calibration page, which leads an admin from teachers' rated interviews to the institution's own scale.

import { get, post, remove } from "../api.js";
import { button, checkbox, confirmed, field, form, select, showError, toast } from "../controls.js";
import { fill, h, link } from "../dom.js";
import { LEVELS, badge, demoBadge, pageHead, panel } from "../parts.js";
import { remember, table } from "../tables.js";
import { languageName, listed, t } from "../words.js";
import { historyPanel, reportPart } from "./calibration-report.js";
import { poll, rowButton } from "./common.js";

const POLL_MS = 4000;

const total = (numbers) => numbers.reduce((sum, each) => sum + each, 0);
const ratedIn = ({ levels }) => total(Object.values(levels));

/** Return the id of the sitting that holds a language's interviews for calibration, creating it if there is none. */
async function calibrationSitting(language) {
  const name = t("calibration.sitting_name", { language: languageName(language) });
  const { items } = await get("/sittings", { limit: 200 });
  return (items.find((each) => each.name === name && each.language === language) ?? (await post("/sittings", { name, language }))).id;
}

function addForm(languageOf, reload) {
  const file = h("input", { type: "file", name: "file", required: true });
  async function send({ file }, element) {
    const added = await post(`/sittings/${await calibrationSitting(languageOf())}/transcripts`, file, { filename: file.name });
    toast(t("calibration.added", { count: added.length, rated: added.filter(({ level }) => level).length }));
    element.reset();
    await reload();
  }
  const recordings = button(t("calibration.add_recordings"), async () => {
    location.hash = `#/sittings/${await calibrationSitting(languageOf())}/import`;
  });
  const fields = [field(t("calibration.file"), file, t("calibration.file_hint")), h("p.hint", t("calibration.recordings_hint"))];
  return form(t("calibration.add_file"), fields, send, { guarded: false, beside: recordings });
}

/** Return the table of sittings. `leftOut` holds the ids of those that are not ticked. */
function sources({ sittings }, leftOut, changed) {
  const tick = ({ id, name }) => {
    const onchange = ({ target }) => changed(target.checked ? leftOut.delete(id) : leftOut.add(id));
    return checkbox(name, { checked: !leftOut.has(id), onchange, "data-key": id });
  };
  const onward = (name, tab) => (each) => (each[name] ? link(`/sittings/${each.id}/${tab}`, each[name]) : 0);
  const columns = [
    { title: t("calibration.sitting"), cell: (each) => [tick(each), each.demo && demoBadge()] },
    { title: t("calibration.rated"), cell: ratedIn, className: "number" },
    { title: t("calibration.without_level"), cell: onward("without_level", "results"), className: "number" },
    { title: t("calibration.marking"), cell: onward("marking", "queue"), className: "number" },
    { title: t("calibration.waiting"), cell: ({ waiting }) => waiting, className: "number" },
  ];
  return sittings.length > 0 && table(t("calibration.gather"), columns, sittings);
}

function soFar(chosen, needed) {
  const count = total(chosen.map(ratedIn));
  const levels = LEVELS.map((level) => [level, total(chosen.map(({ levels }) => levels[level] ?? 0))]).filter(([, n]) => n);
  return h(
    "p.row",
    badge(t("calibration.so_far", { count, needed }), count >= needed ? "good" : "warn"),
    listed(levels.map(([level, n]) => `${level} ${n}`)),
  );
}

export async function calibrationPage({ query, signal }) {
  const [options, { items }] = await Promise.all([get("/options"), get("/sittings", { limit: 1 })]);
  const codes = Object.keys(options.test_languages);
  const wanted = [query.get("language"), items[0]?.language, codes[0]].find((code) => codes.includes(code));
  const languageSelect = select(
    codes.map((code) => [code, languageName(code)]),
    { value: wanted, onchange: () => reload().catch(showError) },
  );
  const [inUse, gathered, trial, rest] = [h("div"), h("div"), h("div"), h("div")];
  const leftOut = new Set();
  const path = () => `/calibration/${standing.language}`;
  const chosen = () => standing.sittings.filter((each) => !leftOut.has(each.id) && ratedIn(each));
  let standing, compared;

  /** Confirm a change and make it. After a refusal too, the page behind the dialog must show things as they are. */
  async function change(verb, work, values = {}) {
    const [title, body] = [t(`calibration.${verb}`), t(`calibration.${verb}_body`, values)];
    const asked = { title, body, action: title, danger: verb !== "adopt" };
    if (await confirmed({ ...asked, work: () => work().finally(() => reload().catch(showError)) })) toast(t("common.saved"));
  }

  async function compare() {
    const [at, sittings] = [path(), chosen().map(({ id }) => id)];
    const { needed } = standing;
    if (!sittings.length) throw new Error(t("refusal.too_few_rated", { found: 0, needed }));
    const report = await post(at, { sittings, dry_run: true });
    if (at !== path()) return;
    const adopt = () => change("adopt", () => post(at, { sittings, seen: { digest: report.digest } }));
    const use = report.outcome === "better" && !report.demo && button(t("calibration.adopt"), adopt, { className: "primary" });
    fill(trial, reportPart(report), use && h("div.row", use), report.demo && h("p", demoBadge(), " ", t("calibration.demo")));
  }

  function scaleInUse() {
    const { scale, lapsed, history } = standing;
    const count = history.findLast(({ undone }) => !undone)?.report.interviews;
    const undo = () => change("undo", () => remove(path(), { scale }));
    return panel(
      t("calibration.in_use"),
      h("p", t(lapsed ? "calibration.lapsed" : scale ? "calibration.own" : "calibration.shipped", { count })),
      scale && h("div.row", link(`/validation?language=${standing.language}`, t("calibration.validate")), button(t("calibration.undo"), undo, { className: "danger" })),
    );
  }

  function earlierScales() {
    const { scale, sittings } = standing;
    const move = ({ id, name }) => change("move", () => post(`${path()}/sittings/${id}`, { seen: { scale } }), { name });
    const columns = [
      { title: t("calibration.sitting"), cell: ({ id, name }) => link(`/sittings/${id}/results`, name) },
      { title: t("calibration.why"), cell: ({ released }) => t(released ? "calibration.kept_released" : "calibration.kept") },
      { title: t("calibration.change"), cell: (each) => rowButton(t("calibration.move"), each.name, each.id, () => move(each)) },
    ];
    const [title, kept] = [t("calibration.earlier"), sittings.filter(({ earlier_scale }) => earlier_scale)];
    return kept.length > 0 && panel(title, h("p.muted", t("calibration.earlier_hint")), table(title, columns, kept));
  }

  /** Draw the sittings, and clear a comparison that rested on other interviews or on another scale. */
  function drawSources() {
    const basis = JSON.stringify([standing.language, standing.scale, chosen().map(({ id, levels }) => [id, levels])]);
    if (basis !== compared) fill(trial);
    compared = basis;
    fill(gathered, soFar(chosen(), standing.needed), sources(standing, leftOut, drawSources));
  }

  async function reload() {
    remember({ language: languageSelect.value });
    const found = await get(`/calibration/${languageSelect.value}`);
    if (found.language !== languageSelect.value || JSON.stringify(found) === JSON.stringify(standing)) return;
    standing = found;
    drawSources();
    fill(inUse, scaleInUse());
    fill(rest, earlierScales(), historyPanel(standing.history));
  }

  await reload();
  poll(signal, POLL_MS, () => standing.sittings.some(({ waiting }) => waiting) && reload().catch(showError));
  return [
    pageHead(t("nav.calibration"), t("calibration.lead")),
    h("div.filters.roomy", field(t("terms.language"), languageSelect)),
    inUse,
    panel(t("calibration.gather"), h("p.muted", t("calibration.gather_hint")), gathered, addForm(() => standing.language, reload)),
    panel(t("calibration.try"), h("p.muted", t("calibration.try_hint")), h("p", button(t("calibration.compare"), compare)), h("div", { ariaLive: "polite" }, trial)),
    rest,
  ];
}
