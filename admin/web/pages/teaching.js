// A teacher's pages: their classes, one class's list, and a student's report.

import { get } from "../api.js";
import { button } from "../controls.js";
import { h, link } from "../dom.js";
import { LEVELS, badge, demoBadge, emptyState, facts, levelBadge, meter, pageHead, panel } from "../parts.js";
import { pagedList } from "../tables.js";
import { language, languageName, moment, t } from "../words.js";

const className = ({ class_name, section }) =>
  section ? t("teaching.section_of", { class_name, section }) : class_name;
const printButton = () => button(t("teaching.print"), () => print());
const unreviewedBadge = ({ unreviewed }) => unreviewed && badge(t("teaching.unreviewed"), "warn");

function card(taught) {
  const { class_name, section } = taught;
  const query = new URLSearchParams({ class_name, ...(section && { section }) });
  return h(
    "li.panel",
    h("h2", link(`/classes/${taught.sitting_id}?${query}`, className(taught))),
    h("p.muted", taught.sitting),
    h("div.badges", badge(languageName(taught.language)), badge(t("teaching.students", { count: taught.students }))),
  );
}

export async function classesPage() {
  const taught = await get("/me/classes");
  return [
    pageHead(t("nav.classes"), t("teaching.lead")),
    taught.length ? h("ul.tiles", taught.map(card)) : emptyState(t("teaching.none"), t("teaching.none_hint")),
  ];
}

export async function classListPage(context, sittingId) {
  const chosen = Object.fromEntries(["class_name", "section"].map((name) => [name, context.query.get(name)]));
  const sitting = (await get("/me/classes")).find((each) => each.sitting_id === sittingId)?.sitting;
  const title = className(chosen) ?? t("nav.classes");
  const { element } = await pagedList(context, {
    label: title,
    size: 200,
    load: (paging) => get(`/sittings/${sittingId}/students`, { ...paging, ...chosen }),
    columns: ({ items }) => [
      { title: t("teaching.name"), cell: ({ key, name }) => link(`/reports/${key}`, name) },
      { title: t("teaching.id"), cell: ({ id }) => id },
      items.some((each) => each.section) && { title: t("teaching.section"), cell: ({ section }) => section },
      { title: t("teaching.level"), cell: (each) => [levelBadge(each.level), " ", unreviewedBadge(each)] },
    ],
    empty: emptyState(t("teaching.no_students"), t("teaching.no_students_hint")),
  });
  const query = new URLSearchParams(chosen.class_name ? { by: "later", class_name: chosen.class_name } : {});
  const progress = link(`/progress/${sittingId}?${query}`, { className: "button" }, t("tab.progress"));
  return [pageHead(title, sitting, progress, printButton()), element];
}

function pointOf(kind, { about, form, quote }, lang) {
  const words = quote && h("q", { lang }, quote.before, quote.marked && h("u", quote.marked), quote.after);
  return h("li", t(`feedback.${kind}.${about}`, { form: form?.name }), words && h("span.hint", words));
}

/** Return the panels with what the report says about the student's own answers. */
function feedbackPanels({ feedback: { bars, well, practise }, language: tested }) {
  const bar = ({ criterion, score }) =>
    h("p", t(`feedback.criterion.${criterion}`), " ", levelBadge(LEVELS[Math.round(score) - 1]), meter(score, LEVELS.length));
  const points = (kind, given) =>
    given.length > 0 && panel(t(`feedback.${kind}.title`), h("ul", given.map((each) => pointOf(kind, each, tested))));
  return [
    bars.length > 0 && panel(t("feedback.criteria"), h("div.pair", bars.map(bar)), h("p.hint", t("feedback.about"))),
    h("div.pair", points("well", well), points("next", practise)),
  ];
}

export async function studentReportPage(_, key) {
  const report = await get(`/candidates/${key}/report`);
  const advice = report.advice[language] ?? report.advice.en;
  const points = (name) => panel(t(`teaching.${name}`), h("ul", advice[name].map((text) => h("li", text))));
  const about = facts(
    [t("teaching.id"), report.id],
    [t("teaching.level"), [levelBadge(report.level, report.provisional), " ", advice?.name]],
    ["CEFR", report.cefr],
    [t("teaching.class"), className(report)],
    [t("teaching.released"), moment(report.released_at, report.time_zone)],
  );
  const typed = report.answers && report.answers !== "spoken" && badge(t(`answers.${report.answers}`), "info");
  return [
    pageHead(report.name, report.sitting, printButton()),
    h("section.panel", about, h("div.badges", report.demo && demoBadge(), unreviewedBadge(report), typed)),
    feedbackPanels(report),
    advice && h("div.pair", points("can_do"), !report.feedback.practise.length && points("practise")),
  ];
}
