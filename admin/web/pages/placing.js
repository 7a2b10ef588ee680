// The panels of the placement page that import scores, weigh them, fill the sections, and list who disagrees.

import { get, post } from "../api.js";
import { checkbox, confirmed, field, form, select, toast } from "../controls.js";
import { h } from "../dom.js";
import { levelBadge, panel } from "../parts.js";
import { pagedList } from "../tables.js";
import { listed, t } from "../words.js";
import { interviewLink, numberInput, who } from "./common.js";
import { asSeen } from "./decisions.js";
import { sharedForm } from "./shared-form.js";

const [INTERVIEW, MAX_WEIGHT, MAX_SIZE] = ["interview", 1_000_000, 20_000];

const counted = (key, count) => count > 0 && h("li", t(key, { count }));
const releasedNotice = ({ released_changed: count }) =>
  count > 0 && h("p.notice", t("placing.released_changed", { count }));
export const unlinkedNotice = ({ unlinked }) =>
  unlinked.length > 0 && h("p.notice", t("placing.unlinked", { columns: listed(unlinked) }));

function describeImport(found) {
  const [given, listedAs] = Object.entries(found.respelled)[0] ?? [];
  const scores = Object.entries(found.scores).map(([column, count]) => h("li", t("scores.column", { column, count })));
  const items = [
    scores,
    found.other_columns.length > 0 && h("li", t("scores.others", { columns: listed(found.other_columns) })),
    counted("scores.classes_set", found.classes_set),
    counted("scores.replaced", found.replaced),
    counted("scores.missing", found.missing),
    given && h("li", t("scores.respelled", { count: Object.keys(found.respelled).length, given, listed: listedAs })),
    found.left_out.length > 0 && h("li", t("scores.left_out", { rows: listed(found.left_out.slice(0, 30).map(({ row }) => row)) })),
    counted("placing.moved", found.moved),
  ];
  return [h("ul", items), found.class_column_kept && h("p.notice", t("scores.no_classes")), releasedNotice(found)];
}

export function scoresPanel({ sitting, refresh }) {
  async function upload({ file, classes, id_column }) {
    const send = (query) =>
      post(`/sittings/${sitting.id}/scores`, file, { classes: Boolean(classes), id_column: id_column.trim(), ...query });
    const found = await send({ dry_run: true });
    const question = { title: t("scores.confirm", { count: found.rows }), body: describeImport(found) };
    if (!(await confirmed({ ...question, action: t("scores.import"), work: () => send({ seen: found.seen }) }))) return;
    await refresh();
    toast(t("scores.done"));
  }
  const fields = [
    field(t("scores.file"), h("input", { name: "file", type: "file", required: true }), t("scores.file_hint")),
    field(t("scores.id_column"), h("input", { name: "id_column", maxLength: 500 }), t("scores.id_column_hint")),
    checkbox(t("scores.classes"), { name: "classes", checked: true }, t("scores.classes_hint")),
  ];
  return panel(t("scores.title"), form(t("scores.check"), fields, upload, { guarded: false }));
}

function describePlacing(found) {
  const items = [
    h("li", t("placing.placed", { placed: found.placed, unplaced: found.unplaced })),
    counted("placing.without_interview", found.without_interview),
    counted("placing.disagree", found.disagreements),
    h("li", t("placing.moved", { count: found.moved })),
  ];
  const made = found.classes_made && h("p.notice", t("placing.classes_made"));
  return [h("ul", items), made, unlinkedNotice(found), releasedNotice(found)];
}

function planForm(shown, { columns, scores }, refresh, sharing) {
  const saved = new Map(Object.keys(shown.weights).length ? Object.entries(shown.weights) : [[INTERVIEW, 1]]);
  const titles = [...new Set([INTERVIEW, ...scores, ...saved.keys()])];
  const weight = (title, index) =>
    field(
      t("placing.weight", { name: title === INTERVIEW ? t("placing.interview") : title }),
      numberInput(`weight${index}`, saved.get(title) ?? 0, 0, MAX_WEIGHT, { step: "any" }),
    );
  async function place(values) {
    const plan = {
      weights: Object.fromEntries(titles.map((title, index) => [title, Number(values[`weight${index}`])])),
      max_size: Number(values.max_size) || null,
      mix_by: values.mix_by || null,
      ...asSeen(shown, ["weights", "max_size", "mix_by"]),
    };
    const send = (more) => post(`/sittings/${shown.id}/place`, { ...plan, ...more });
    const body = describePlacing(await send({ dry_run: true }));
    const question = { title: t("placing.confirm"), body, action: t("placing.place") };
    if (!(await confirmed(question))) throw new Error(t("terms.not_saved"));
    await send();
    await refresh();
    toast(t("placing.done"));
  }
  const mixes = [["", t("placing.no_mix")], ...columns.map((title) => [title, title])];
  const fields = [
    h("p.muted", t("placing.lead")),
    h("div.pair", titles.map(weight)),
    h(
      "div.pair",
      field(t("placing.max_size"), numberInput("max_size", shown.max_size, 1, MAX_SIZE), t("placing.max_size_hint")),
      field(t("placing.mix_by"), select(mixes, { name: "mix_by", value: shown.mix_by ?? "" }), t("placing.mix_by_hint")),
    ),
  ];
  return { element: form(t("placing.preview"), fields, sharing(place)) };
}

/** Return the panel that places the sitting. `roster` is the reply from its `/columns`. */
export function planPanel({ sitting, refresh }, roster) {
  const build = (shown, sharing) => planForm(shown, roster, refresh, sharing);
  return panel(
    t("placing.title"),
    sharedForm(sitting, () => get(`/sittings/${sitting.id}`), build),
  );
}

export async function disagreementsPanel(context) {
  const { sitting } = context;
  const titles = Object.keys(sitting.weights).filter((title) => title !== INTERVIEW);
  const list = await pagedList(context, {
    label: t("placing.disagreements"),
    load: (query) => get(`/sittings/${sitting.id}/disagreements`, query),
    columns: [
      { title: t("common.candidate"), cell: (each) => who(each, true), className: "named" },
      { title: t("placing.interview"), cell: ({ level }) => levelBadge(level) },
      ...titles.map((title) => ({ title, cell: ({ cells }) => cells[title] })),
      { title: t("placing.other_level"), cell: ({ other_level }) => levelBadge(other_level) },
      { title: t("common.class"), cell: ({ class_name }) => class_name },
      { title: t("common.actions"), cell: interviewLink },
    ],
    size: 20,
  });
  return panel(t("placing.disagreements"), h("p.muted", t("placing.disagreements_hint")), list.element);
}
