// The results page: each candidate's final level, class and status, beside the roster's own columns.

import { get } from "../api.js";
import { h } from "../dom.js";
import { LEVELS, emptyState, levelBadge, pageHead } from "../parts.js";
import { pagedList } from "../tables.js";
import { named, t } from "../words.js";
import { extraColumns, interviewLink, linkButton, placeText, versionsNotice, who } from "./common.js";
import { probabilityOf } from "./forecast.js";
import { statusButton } from "./result-status.js";

const STAGES = ["not_started", "unrated", "marking", "blind", "adjudication", "requested", "reopened", "unreviewed", "reviewed"];

/** Return the section that was typed into the filter, or null if that is no section's number. */
const sectionNumber = (typed = "") => Number(typed.normalize("NFKC").match(/^\s*(\d{1,4})\s*$/)?.[1]) || null;

function filters({ classes, trial, max_size }) {
  const filter = (name, label, values, text) => ({
    name,
    label,
    options: [["", t("common.all")], ...values.map((each) => [each, text(each)])],
  });
  const sorts = ["id", "name", "level", "-level"].map((each) => [each, t(`results.sort_${each}`)]);
  return [
    !trial && { name: "q", label: t("common.search") },
    filter("stage", t("common.status"), STAGES, (each) => named("stage", each)),
    filter("level", t("common.level"), LEVELS, String),
    classes.length > 0 &&
      filter(
        "class_name",
        t("common.class"),
        classes.map(({ name }) => name),
        String,
      ),
    (max_size || classes.some((each) => each.sections || each.max_size)) && {
      name: "section",
      label: t("export_field.section"),
    },
    !trial &&
      filter("release", t("results.release"), ["unreleased", "released", "changed"], (each) =>
        named("release_state", each),
      ),
    !trial && filter("pending", t("results.pending"), ["move", "retake"], (each) => t(`results.pending_${each}`)),
    { name: "sort", label: t("results.sort"), options: [["", t("results.sort_roster")], ...sorts] },
  ];
}

function levelCell({ veiled, source, level, provisional }) {
  return veiled ? h("span.muted", t("results.veiled")) : source && levelBadge(level, provisional);
}

const classCell = (result) => [placeText(result), result.moved_by && h("span.hint", t("results.moved"))];

export async function resultsPage(context) {
  const { sitting, isAdmin } = context;
  const path = `/sittings/${sitting.id}`;
  const list = await pagedList(context, {
    label: t("tab.results"),
    load: (query) => get(`${path}/results`, { ...query, section: sectionNumber(query.section) }),
    filters: filters(sitting),
    columns: ({ items }) => [
      { title: t("common.candidate"), cell: (each) => who(each, isAdmin), className: "named pinned" },
      { title: t("common.level"), cell: levelCell, className: "tight" },
      sitting.classes.length > 0 && { title: t("common.class"), cell: classCell, className: "tight" },
      sitting.classes.length > 0 && { title: t("triage.probability"), cell: probabilityOf, className: "number wrapped" },
      { title: t("common.status"), cell: (each) => statusButton(context, each, () => list.reload()), className: "tight" },
      ...extraColumns(items),
      { title: t("common.actions"), cell: interviewLink, className: "tight last" },
    ],
    empty: emptyState(
      t("results.none"),
      null,
      isAdmin && !sitting.trial && linkButton(`${path}/roster`, t("roster.upload"), true),
    ),
  });
  return [
    pageHead(
      t("tab.results"),
      t("results.lead"),
      isAdmin && !sitting.trial && linkButton(`${path}/placement`, t("results.next")),
    ),
    isAdmin && !sitting.trial && versionsNotice(sitting, await get(`${path}/placement`)),
    list.element,
  ];
}
