// The campus page's list of courses: linking one to a sitting, taking its roster, and the state of its grades.

import { edited, patch, post } from "../api.js";
import { checkbox, field, select } from "../controls.js";
import { h, link } from "../dom.js";
import { badge, emptyState, panel } from "../parts.js";
import { table } from "../tables.js";
import { listed, named, t } from "../words.js";
import { allSittings } from "./access.js";
import { rowButton } from "./common.js";

const SWITCHES = ["add_on_launch", "send_grades"];
const fullName = ({ title, activity }) => `${title} / ${activity}`;

async function linkDialog(course, ask) {
  const sittings = (await allSittings()).filter(({ trial }) => !trial).map(({ id, name }) => [id, name]);
  const ids = ["number", "email"].map((name) => [name, t(`course.id_${name}`)]);
  const body = [
    field(
      t("course.sitting"),
      select([["", t("course.not_linked")], ...sittings], { name: "sitting_id", value: course.sitting_id ?? "" }),
      course.sitting_id && t("course.relink_hint"),
    ),
    field(t("course.id_from"), select(ids, { name: "id_from", value: course.id_from }), t("course.id_from_hint")),
    SWITCHES.map((name) => checkbox(t(`course.${name}`), { name, checked: course[name] })),
  ];
  function work(values) {
    const switches = Object.fromEntries(SWITCHES.map((name) => [name, name in values]));
    const after = { ...values, ...switches, sitting_id: values.sitting_id || null };
    return patch(`/courses/${course.id}`, edited(course, after));
  }
  return ask({ title: fullName(course), body, action: t("campus.save"), work });
}

async function rosterDialog(course, ask) {
  const path = `/courses/${course.id}/roster`;
  const { learners, added, without_id, clashes } = await post(path, {}, { dry_run: true });
  const body = [
    h("p", t("course.roster_body", { learners, added, sitting: course.sitting })),
    without_id > 0 && h("p.notice", t("course.without_id", { count: without_id })),
    clashes.length > 0 && h("p.notice", t("course.clashes", { ids: listed(clashes) })),
  ];
  const work = () => post(path, { seen: { sitting_id: course.sitting_id, id_from: course.id_from } });
  return ask({ title: fullName(course), body, action: t("course.roster"), work });
}

const gradesDialog = (course, ask) =>
  ask({
    title: fullName(course),
    body: t("course.again_body"),
    action: t("course.again"),
    work: () => post(`/courses/${course.id}/grades`),
  });

function grades({ sitting_id, send_grades, grades_sent, grades_waiting, problems }) {
  if (!sitting_id) return null;
  if (!send_grades) return h("span.muted", t("course.no_grades"));
  const failed = Object.entries(problems);
  return [
    h(
      "div.badges",
      badge(t("course.sent", { count: grades_sent }), grades_sent ? "good" : "neutral"),
      grades_waiting > 0 && badge(t("course.waiting", { count: grades_waiting }), failed.length ? "bad" : "info"),
    ),
    failed.map(([code, count]) => h("span.hint", t("course.failed", { count, why: named("grade_problem", code) }))),
  ];
}

/** Return the panel. `ask` opens a dialog, as `confirmed` does. */
export function coursesPanel(courses, platforms, ask) {
  const platformName = ({ platform_id }) => platforms.find(({ id }) => id === platform_id)?.name;
  function actions(course) {
    const action = (label, open) => rowButton(label, fullName(course), course.id, () => open(course, ask));
    return h(
      "div.row",
      action(t(course.sitting_id ? "campus.change" : "course.link"), linkDialog),
      course.sitting_id && action(t("course.roster"), rosterDialog),
      course.sitting_id && course.send_grades && action(t("course.again"), gradesDialog),
    );
  }
  const sitting = ({ sitting_id, sitting: name, members }) =>
    sitting_id
      ? [link(`/sittings/${sitting_id}`, name), h("span.hint", t("course.members", { count: members }))]
      : badge(t("course.not_linked"), "warn");
  const columns = [
    { title: t("course.course"), cell: (each) => [fullName(each), h("span.hint", platformName(each))] },
    { title: t("course.sitting"), cell: sitting },
    { title: t("course.grades"), cell: grades },
    { title: t("common.actions"), cell: actions },
  ];
  const none = emptyState(t("course.none"), t("course.none_hint"));
  return panel(t("course.title"), courses.length ? table(t("course.title"), columns, courses) : none);
}
