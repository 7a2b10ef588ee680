// The audit log page: who changed or viewed what, newest first.

import { get } from "../api.js";
import { button, checkbox, field, select, showError } from "../controls.js";
import { fill, h, link } from "../dom.js";
import { sittingName } from "../frame.js";
import { emptyState, pageHead } from "../parts.js";
import { remember, table } from "../tables.js";
import { codesOf, language, moment, named, t } from "../words.js";
import { allSittings } from "./access.js";
import { happened } from "./audit-sentences.js";
import { downloadLink } from "./common.js";

const PAGE_SIZE = 50;
const OTHERS = ["(candidate)", "(command line)", "(server)", "(nobody)"];

/**
 * Return the ISO time of local midnight at the start of `day`, or `later` days after it. Return "" if it is invalid.
 */
function midnight(day, later = 0) {
  const start = new Date(`${day}T00:00`);
  return isNaN(start) ? "" : new Date(start.setDate(start.getDate() + later)).toISOString();
}

export async function auditPage({ query }) {
  const [every, users] = await Promise.all([allSittings(), get("/users")]);
  const sittings = new Map(every.map((each) => [each.id, sittingName(each)]));
  const [subject, names] = [query.get("subject"), Object.create(null)];
  const choice = (name, options) => select([["", t("common.all")], ...options], { name, value: query.get(name) ?? "" });
  const day = (name) =>
    h("input", { name, type: "date", min: "2000-01-01", max: "2200-01-01", value: query.get(name) });
  const actions = codesOf("action").map((code) => [code, named("action", code)]);
  const inputs = [
    choice("actor", [...users.map(({ name }) => [name, name]), ...OTHERS.map((name) => [name, named("actor", name)])]),
    choice("action", actions.sort(([, one], [, other]) => one.localeCompare(other, language))),
    choice("sitting_id", [...sittings]),
    day("since"),
    day("until"),
  ];
  const views = checkbox(t("audit.views"), { checked: query.has("views") });
  const columns = [
    { title: t("audit.happened"), cell: (entry) => happened(entry, names), className: "sentence" },
    { title: t("audit.sitting_id"), cell: ({ sitting_id }) => sittings.get(sitting_id) ?? sitting_id },
    { title: t("audit.at"), cell: ({ at }) => h("time", { dateTime: at, title: at }, moment(at)), className: "tight" },
  ];
  const [place, exporting] = [h("div"), h("div")];
  let latest = 0;

  async function draw(shown = [], before = null) {
    const values = Object.fromEntries(inputs.map((input) => [input.name, input.validity.valid ? input.value : ""]));
    const { checked } = views.control;
    remember({ ...values, views: checked && "yes" });
    const period = { since: midnight(values.since), until: midnight(values.until, 1) };
    // Choosing an action that is a view asks for it as well.
    const [mine, wanted] = [++latest, { ...values, ...period, subject, views: checked || Boolean(values.action) }];
    const page = await get("/audit", { ...wanted, before, names: true, limit: PAGE_SIZE });
    if (mine !== latest) return;
    Object.assign(names, page.names);
    const all = [...shown, ...page.entries];
    const more = page.next !== null && button(t("list.more"), () => draw(all, page.next), { "data-key": "more" });
    const nothing = emptyState(t("list.no_match"), t("list.no_match_hint"));
    fill(place, all.length ? [table(t("nav.audit"), columns, all), more] : nothing);
    fill(exporting, downloadLink(t("audit.export"), "/audit/export", wanted));
  }
  await draw();
  const whose = subject && (names[subject] ?? t("audit.subject", { key: subject.slice(0, 8) }));
  return [
    pageHead(t("nav.audit"), t("audit.lead"), exporting),
    subject && h("p.notice", t("audit.only", { name: whose }), " ", link("/audit", t("audit.everything"))),
    h(
      "div.filters",
      { role: "search", onchange: () => draw().catch(showError) },
      inputs.map((input) => field(t(`audit.${input.name}`), input)),
      views,
    ),
    place,
  ];
}
