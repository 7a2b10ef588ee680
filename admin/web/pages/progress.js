// The Progress page: how far each class and each student has come since an earlier sitting.

import { get } from "../api.js";
import { fill, h, link } from "../dom.js";
import { badge, emptyState, facts, pageHead, panel } from "../parts.js";
import { pagedList, table } from "../tables.js";
import { t } from "../words.js";
import { caveatNotes, gainOf, scoreText, standingOf } from "./gains.js";
import { doubtList } from "./person.js";

const verdictCounts = ({ verdicts }) =>
  t("gains.counts", { up: verdicts.gain ?? 0, unclear: verdicts.within_uncertainty ?? 0, down: verdicts.loss ?? 0 });

function summary({ overall, classes, without_earlier: count }) {
  if (!overall) return null;
  const everyone = facts(
    [t("gains.students"), overall.students.toLocaleString()],
    [t("gains.earlier_mean"), scoreText(overall.earlier)],
    [t("gains.later_mean"), scoreText(overall.later)],
    [t("gains.mean_change"), gainOf(overall.gain)],
  );
  const columns = [
    { title: t("teaching.class"), cell: (each) => each.class_name },
    { title: t("gains.students"), cell: (each) => each.students.toLocaleString(), className: "number" },
    { title: t("gains.earlier_mean"), cell: (each) => scoreText(each.earlier), className: "number" },
    { title: t("gains.later_mean"), cell: (each) => scoreText(each.later), className: "number" },
    { title: t("gains.mean_change"), cell: (each) => gainOf(each.gain) },
    { title: t("gains.by_student"), cell: verdictCounts },
  ];
  return panel(
    t("gains.together"),
    everyone,
    count > 0 && h("p.hint", t("gains.without_earlier", { count })),
    classes.length > 0 && [table(t("gains.by_class"), columns, classes), h("p.hint", t("gains.regression"))],
  );
}

async function progressOf(context, sittingId) {
  const path = `/sittings/${sittingId}/progress`;
  const { isAdmin, user, query } = context;
  const sums = user.role !== "examiner";
  // The first answer names the sittings and classes that the filters offer, and is then used as the first page.
  let first = await get(path, Object.fromEntries(query));
  const load = (wanted) => {
    const ready = first;
    first = null;
    return ready ?? get(path, wanted);
  };
  const classes = h("div");
  const classNames = first.class_names.map((name) => [name, name]);
  const sinceOptions = [["", t("gains.latest")], ...first.sittings.map(({ id, name }) => [id, name])];
  const who = ({ key, name, id }) => [isAdmin ? link(`/people/${key}`, name) : name, h("span.hint", id)];
  const { element } = await pagedList(context, {
    label: t("gains.by_student"),
    filters: [
      { name: "q", label: t("gains.search") },
      first.sittings.length > 1 && { name: "since", label: t("gains.since"), options: sinceOptions },
      sums && { name: "by", label: t("gains.by"), options: [["", t("gains.by_earlier")], ["later", t("gains.by_later")]] },
      sums && { name: "class_name", label: t("teaching.class"), options: [["", t("gains.all")], ...classNames] },
    ],
    load,
    onload: (answer) => fill(classes, caveatNotes(answer.caveats, isAdmin), summary(answer)),
    columns: [
      { title: t("teaching.name"), cell: who },
      { title: t("gains.earlier"), cell: ({ earlier }) => [standingOf(earlier), h("span.hint", earlier.sitting.name)] },
      { title: t("gains.later"), cell: ({ later }) => standingOf(later) },
      { title: t("gains.change"), cell: ({ gain }) => (gain ? gainOf(gain) : badge(t("gains.not_compared"), "warn")) },
    ],
    empty: emptyState(t("gains.none"), t(`gains.none_${user.role === "teacher" ? "teacher" : "hint"}`)),
  });
  return [classes, element, h("p.hint", t("gains.about"))];
}

export async function progressPage(context, sittingId) {
  const [doubts, progress] = await Promise.all([
    context.isAdmin && doubtList(context, sittingId),
    progressOf(context, sittingId),
  ]);
  return [pageHead(t("tab.progress"), t("gains.lead")), doubts, progress];
}

export async function classProgressPage(context, sittingId) {
  return [pageHead(t("tab.progress"), t("gains.lead")), await progressOf(context, sittingId)];
}
