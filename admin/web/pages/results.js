// The results page: each candidate's final level and class.

import { get } from "../api.js";
import { h } from "../dom.js";
import { LEVELS, badge, emptyState, pageHead } from "../parts.js";
import { pagedList } from "../tables.js";
import { named, t } from "../words.js";
import {
  combinedScore,
  extraColumns,
  finalLevel,
  interviewLink,
  linkButton,
  placeText,
  releaseState,
  rowButton,
  statusBadges,
  versionsNotice,
  who,
} from "./common.js";
import { changeClass, releasable, releaseOne, settleMove } from "./decisions.js";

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

export async function resultsPage(context) {
  const { sitting, isAdmin } = context;
  const path = `/sittings/${sitting.id}`;
  const decide = (label, result, decision) =>
    isAdmin &&
    rowButton(label, result.name, result.key, () => decision(sitting, result).then(list.reload), "link under");
  const placed = (result) => [
    placeText(result),
    result.other_score && h("span.hint", t("placing.combined", { score: combinedScore(result) })),
    result.scores_disagree && badge(t("export_field.scores_disagree"), "warn"),
    result.moved_by && h("span.hint", t("results.moved")),
    result.move_outdated && badge(t("results.move_outdated"), "warn"),
    result.move_outdated && decide(t("decide.settle"), result, settleMove),
    decide(t("decide.move"), result, changeClass),
  ];
  const report = (result) => [
    (result.source || result.class_name || result.release !== "unreleased") && releaseState(result),
    releasable(result) && decide(t("decide.release"), result, releaseOne),
  ];
  const status = (result) => [statusBadges(result), result.retake && h("span.hint", t(`retake.${result.retake}`))];
  const list = await pagedList(context, {
    label: t("tab.results"),
    load: (query) => get(`${path}/results`, { ...query, section: sectionNumber(query.section) }),
    filters: filters(sitting),
    columns: ({ items }) => [
      { title: t("common.candidate"), cell: (each) => who(each, isAdmin), className: "named" },
      { title: t("common.level"), cell: finalLevel, className: "tight" },
      sitting.classes.length > 0 && { title: t("common.class"), cell: placed },
      { title: t("common.status"), cell: status },
      !sitting.trial && { title: t("results.release"), cell: report },
      { title: t("common.actions"), cell: interviewLink },
      ...extraColumns(items),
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
