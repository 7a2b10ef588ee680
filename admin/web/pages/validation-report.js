// The sections of the validation report.

import { h } from "../dom.js";
import { badge, facts, levelBadge, panel } from "../parts.js";
import { table } from "../tables.js";
import { percent, t } from "../words.js";
import { boxPlot, confusionMatrix, decimal, intervalPlot } from "./plots.js";

const TONES = { pass: "good", fail: "bad" };
const [CORRELATION, DIFFERENCE] = [
  [0, 1],
  [-0.4, 0.4],
];

const status = (name) => badge(t(`validation.${name}`), TONES[name]);
const section = (name, ...children) =>
  panel(t(`validation.${name}`), h("p.muted", t(`validation.${name}_hint`)), children);
const column = (name, cell, className) => ({ title: t(`validation.${name}`), cell, className });

function figure(found, write = decimal) {
  if (!found) return h("span.muted", "—");
  return [
    h("span.value", write(found.value)),
    " ",
    h("span.hint", t("validation.interval", { low: write(found.low), high: write(found.high) })),
  ];
}

export function reasonText({ code, found, needed, column, group }) {
  const write = (value) => (value === null || Number.isInteger(value) ? value : decimal(value));
  const text = t(`shortfall.${code}`, { found: write(found), needed: write(needed) });
  return group ? t("validation.in_group", { column, group, text }) : text;
}

const reasons = (list) => list.map((each) => h("span.hint", reasonText(each)));

function criteria({ criteria, lacking }) {
  const plot = ({ name, figure, limit }) =>
    ["qwk", "pearson"].includes(name)
      ? intervalPlot(figure, CORRELATION, [limit, 1])
      : intervalPlot(figure, DIFFERENCE, [name === "qwk_gap" ? -1 : -limit, limit]);
  const own = (each) => each.reasons.filter(({ code }) => !lacking.some((other) => other.code === code));
  const columns = [
    column("criterion", ({ name, limit }) => [
      t(`criterion.${name}`),
      h("span.hint", t(`criterion.${name}_hint`, { limit: decimal(limit) })),
    ]),
    column("figure", (each) => figure(each.figure), "tight"),
    column("plot", plot, "plotted"),
    column("verdict", (each) => [status(each.status), reasons(own(each))]),
  ];
  return section("criteria", table(t("validation.criteria"), columns, criteria));
}

function agreement({ machine, examiners }) {
  const of = (found) => (name) => figure(found[name], ["exact", "adjacent"].includes(name) ? percent : decimal);
  const title = (name, { count }) => t("validation.with_count", { title: t(`validation.${name}`), count });
  const columns = [
    column("figure", (name) => t(`criterion.${name}`)),
    { title: title("machine_examiners", machine), cell: of(machine) },
    { title: title("two_examiners", examiners), cell: of(examiners) },
  ];
  return section(
    "agreement",
    table(t("validation.agreement"), columns, ["exact", "adjacent", "qwk", "pearson", "smd"], { wide: true }),
    h(
      "div.pair",
      confusionMatrix(t("validation.machine_examiners"), t("source.examiner"), t("source.machine"), machine.confusion),
      examiners.count > 0 &&
        confusionMatrix(
          t("validation.two_examiners"),
          t("validation.first"),
          t("validation.second"),
          examiners.confusion,
        ),
    ),
  );
}

function levels({ levels }) {
  const columns = [
    { title: t("common.level"), cell: ({ level }) => levelBadge(level) },
    column("by_examiners", (row) => row.by_examiners, "number"),
    column("by_machine", (row) => row.by_machine, "number"),
    {
      title: t("criterion.adjacent"),
      cell: ({ adjacent }) => adjacent !== null && percent(adjacent),
      className: "number",
    },
    column("verdict", (row) =>
      row.covered ? badge(t("validation.covered"), "good") : [badge(t("validation.not_covered")), reasons(row.reasons)],
    ),
  ];
  const plot = h("figure", boxPlot(levels), h("figcaption.hint", t("validation.box_caption")));
  return section(
    "levels",
    plot,
    table(
      t("validation.levels"),
      columns,
      levels.filter((row) => row.by_examiners + row.by_machine),
    ),
  );
}

function subgroups({ subgroups, groups_not_shown, rules }) {
  const columns = [
    column("group", ({ column, group }) => [group, h("span.hint", column)]),
    column("count", ({ agreement }) => agreement.count, "number"),
    { title: "QWK", cell: ({ agreement }) => figure(agreement.qwk), className: "tight" },
    { title: "SMD", cell: ({ agreement }) => figure(agreement.smd), className: "tight" },
    column(
      "plot",
      ({ agreement }) => intervalPlot(agreement.smd, DIFFERENCE, [-rules.most_group_smd, rules.most_group_smd]),
      "plotted",
    ),
    column("verdict", (each) => status(each.status)),
  ];
  return section(
    "subgroups",
    subgroups.length
      ? table(t("validation.subgroups"), columns, subgroups)
      : h("p.quoted", t("shortfall.no_subgroups")),
    Object.entries(groups_not_shown).map(([column, count]) =>
      h("p.hint", t("validation.not_shown", { column, count })),
    ),
  );
}

function cuts({ cuts, classes }) {
  const share = (rater, name) => (cut) => figure(cut[rater]?.[name], percent);
  const columns = [
    column("cut", ({ level, below, above }) => [
      levelBadge(level),
      h("span.hint", t("validation.sides", { below, above })),
    ]),
    ...["same", "higher", "lower"].map((name) => column(name, share("machine", name))),
    column("two_examiners", share("examiners", "same")),
  ];
  const overall = classes && facts([t("validation.same_class"), figure(classes.same, percent)]);
  return section(
    "cuts",
    cuts.length ? [overall, table(t("validation.cuts"), columns, cuts)] : h("p.quoted", t("validation.no_cuts")),
  );
}

function delivery({ delivery: { status: verdict, reasons: why, count, before, after, qwk_gain } }) {
  const supported = badge(
    t(verdict === "pass" ? "validation.supported" : "validation.not_supported"),
    verdict === "pass" ? "good" : "neutral",
  );
  const figures = Object.entries({ without: before?.qwk, with: after?.qwk, gain: qwk_gain }).map(
    ([name, found]) => found && [t(`validation.${name}`), figure(found)],
  );
  return section(
    "delivery",
    facts([t("validation.verdict"), [supported, reasons(why)]], [t("validation.count"), count], ...figures),
  );
}

export const reportSections = (report) =>
  [criteria, agreement, levels, subgroups, cuts, delivery].map((part) => part(report));
