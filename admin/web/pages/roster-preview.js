// The preview of a roster file: its bad rows, all that importing it changes, and all that it leaves out.

import { fill, h } from "../dom.js";
import { badge, facts } from "../parts.js";
import { pager, table } from "../tables.js";
import { listed, t } from "../words.js";
import { extraColumns } from "./common.js";

const PAGE_SIZE = 20;
const rowNumber = (row) => t("roster.row_number", { row: String(row) });

/** Return a table that shows `items` a page at a time. */
function paged(label, columns, items) {
  const place = h("div");
  const show = (offset) =>
    fill(
      place,
      table(label, columns, items.slice(offset, offset + PAGE_SIZE), { wide: true }),
      items.length > PAGE_SIZE && pager({ offset, size: PAGE_SIZE, total: items.length }, show),
    );
  return show(0);
}

export function problems({ problems, problem_count }) {
  const columns = [
    { title: t("roster.row"), cell: ({ row }) => rowNumber(row), className: "tight" },
    { title: t("roster.problem"), cell: ({ code, values }) => t(`refusal.${code}`, values) },
  ];
  return [
    h("p.error", t("roster.refused", { count: problem_count })),
    paged(t("roster.problem"), columns, problems),
    problem_count > problems.length && h("p.hint", t("roster.first_rows", { count: problems.length })),
  ];
}

/** Return the warnings about names that may be garbled. */
export function warnings({ encoding_guessed, encoding, incomplete_names }) {
  const names = Object.entries(incomplete_names).map(([row, name]) => `${name} (${rowNumber(row)})`);
  return [
    encoding_guessed && h("p.notice", t("roster.guessed", { encoding })),
    names.length > 0 && h("p.notice", t("roster.incomplete", { names: listed(names) })),
  ];
}

export function leftOut({ left_out: parts }) {
  const where = ({ row, column }) =>
    row ? rowNumber(row) : column ? t("roster.column_letter", { column }) : t("roster.sheet");
  const columns = [
    { title: t("roster.where"), cell: where, className: "tight" },
    { title: t("roster.why"), cell: ({ reason }) => t(`roster.reason.${reason}`) },
    { title: t("roster.content"), cell: ({ text }) => text },
  ];
  const title = t("roster.left_out", { count: parts.length });
  return parts.length > 0 && [h("h3", title), paged(title, columns, parts)];
}

/** Return a cell's new value, and below it the `old` one if it changes. */
const withOld = (value, old) =>
  old === undefined ? value : [h("strong", value), h("span.hint", old ? t("roster.was", { old }) : t("roster.was_blank"))];

function status({ listed, was, old, like }) {
  if (!listed) return [badge(t("roster.new"), like ? "warn" : "good"), like && h("span.hint", t("roster.like", { id: like }))];
  return was || Object.keys(old).length ? badge(t("roster.changed"), "warn") : badge(t("roster.unchanged"));
}

export function changes(preview) {
  const others = extraColumns(preview.rows.slice(0, 1)).map(({ title, ...column }) => ({
    ...column,
    title,
    cell: ({ extra, old }) => withOld(extra[title], Object.hasOwn(old, title) ? old[title] : undefined),
  }));
  const columns = [
    { title: t("roster.row"), cell: ({ row }) => String(row), className: "tight" },
    { title: t("common.id"), cell: ({ id }) => id, className: "tight" },
    { title: t("common.name"), cell: ({ name, was }) => withOld(name, was ?? undefined), className: "tight" },
    { title: t("common.status"), cell: status },
    ...others,
  ];
  const counts = ["count", "new", "changed", "blanks", "absent"].map(
    (name) => preview[name] > 0 && [t(`roster.${name}`), preview[name]],
  );
  const absentees = [
    { title: t("common.id"), cell: ([id]) => id, className: "tight" },
    { title: t("common.name"), cell: ([, name]) => name },
  ];
  const absent = preview.absent > 0 && paged(t("roster.absentees"), absentees, Object.entries(preview.absentees));
  return [
    facts(...counts),
    preview.count > 0 ? paged(t("roster.preview"), columns, preview.rows) : h("p.error", t("roster.all_left_out")),
    absent && h("details.panel", h("summary", t("roster.absentees")), absent),
  ];
}
