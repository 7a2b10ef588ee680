// The roster page: a sitting's candidates, and importing a roster file after a preview.

import { get, post } from "../api.js";
import { button, field, showError, toast } from "../controls.js";
import { fill, h } from "../dom.js";
import { badge, facts, pageHead } from "../parts.js";
import { pagedList, table } from "../tables.js";
import { explain, has, t } from "../words.js";
import { extraColumns, linkButton, who } from "./common.js";

const PREVIEWED = 8;
const ROW = { cell: ({ row }) => String(row), className: "tight" };

function faults({ problems, problem_count }) {
  const columns = [
    { ...ROW, title: t("roster.row"), cell: ({ row }) => t("roster.row_number", { row: String(row) }) },
    { title: t("roster.problem"), cell: ({ code, first_row }) => t(`roster.${code}`, { row: String(first_row) }) },
  ];
  return [
    h("p.error", t("roster.refused", { count: problem_count })),
    h("div.capped", table(t("roster.problem"), columns, problems, { wide: true })),
    problem_count > problems.length && h("p.hint", t("roster.first_rows", { count: problems.length })),
  ];
}

function sample(preview) {
  const doubtful = preview.rows.filter(({ was, like }) => was || like);
  const rows = preview.rows.slice(0, Math.max(PREVIEWED, doubtful.length));
  const status = ({ listed, was, like }) => [
    listed ? badge(t("roster.listed"), was ? "warn" : "neutral") : badge(t("roster.new"), like ? "warn" : "good"),
    was && h("span.hint", t("roster.was", { name: was })),
    like && h("span.hint", t("roster.like", { id: like })),
  ];
  const columns = [
    { ...ROW, title: t("roster.row") },
    { title: t("common.id"), cell: ({ id }) => id },
    { title: t("common.name"), cell: ({ name }) => name, className: "tight" },
    { title: t("common.status"), cell: status },
    ...extraColumns(rows),
  ];
  const counts = ["count", "new", "renamed", "absent"].map(
    (name) => preview[name] > 0 && [t(`roster.${name}`), preview[name]],
  );
  const absentees = Object.entries(preview.absentees).map(([id, name]) => h("li", `${id} ${name}`));
  return [
    facts(...counts),
    absentees.length > 0 && h("details", h("summary", t("roster.absentees")), h("ul", absentees)),
    table(t("roster.preview"), columns, rows, { wide: true }),
    preview.count > rows.length && h("p.hint", t("roster.first_rows", { count: rows.length })),
  ];
}

function uploader(path, imported) {
  const input = h("input", { type: "file", accept: ".csv,.tsv,.txt,.xlsx" });
  const place = h("div.preview", { tabIndex: -1 });
  let latest;
  input.onchange = async () => {
    const file = (latest = input.files[0]);
    if (!file) return;
    // Clear the input. Otherwise choosing the same file again, after fixing it, would fire no change event.
    input.value = "";
    fill(place, h("p.muted", t("common.loading")));
    const worded = (error) => (has(`roster.${error.code}`) ? [t(`roster.${error.code}`), h("span.hint", error.message)] : explain(error));
    const shown = await preview(file).catch((error) => h("p.error", worded(error)));
    if (file === latest) fill(place, h("h3", t("roster.preview_of", { name: file.name })), shown).focus();
  };
  async function preview(file) {
    const found = await post(`${path}/roster/preview`, file);
    if (found.problem_count) return faults(found);
    async function accept() {
      await post(`${path}/roster`, file);
      toast(t("roster.imported", { count: found.count }));
      await imported().catch(showError);
    }
    const cancel = button(t("common.cancel"), () => fill(place));
    return [
      sample(found),
      h("div.row", button(t("roster.import", { count: found.count }), accept, { className: "primary" }), cancel),
    ];
  }
  return [field(t("roster.file"), input, t("roster.file_hint")), place];
}

function allowances({ extra_time_s, questions_as_text, typed_answers, open_until, restart, hold }) {
  const granted = { extra_time: extra_time_s, questions_as_text, typed_answers, open_until, [restart]: restart };
  const names = Object.keys(granted).filter((name) => granted[name]);
  const marks = [
    ...names.map((name) => badge(t(`accommodation.${name}`), "info")),
    hold && badge(t("common.hold"), "warn"),
  ];
  return marks.some(Boolean) && h("div.badges", marks);
}

export async function rosterPage(context) {
  const path = `/sittings/${context.sitting.id}`;
  let listed = false;
  const list = await pagedList(context, {
    label: t("tab.roster"),
    load: (query) => get(`${path}/roster`, query).then(({ candidates, total }) => ({ items: candidates, total })),
    onload: ({ total }, { q }) => (listed = Boolean(total || q)),
    filters: [{ name: "q", label: t("common.search") }],
    columns: ({ items }) => [
      { title: t("common.candidate"), cell: (each) => who(each, true) },
      { title: t("candidate.code"), cell: ({ code }) => h("code", code), className: "tight" },
      { title: t("candidate.accommodations"), cell: allowances },
      ...extraColumns(items),
    ],
  });
  const upload = uploader(path, context.refresh);
  if (!listed)
    return [pageHead(t("tab.roster"), t("roster.first_lead")), h("section.panel", h("h2", t("roster.upload")), upload)];
  return [
    pageHead(t("tab.roster"), t("roster.lead"), linkButton(`${path}/links`, t("roster.next"), true)),
    h("details.panel", h("summary", t("roster.again")), h("p.muted", t("roster.again_hint")), upload),
    list.element,
  ];
}
