// The audit log page: who viewed or changed what, newest first.

import { get } from "../api.js";
import { button, field, select, showError } from "../controls.js";
import { fill, h, link } from "../dom.js";
import { sittingName } from "../frame.js";
import { emptyState, pageHead } from "../parts.js";
import { remember, table } from "../tables.js";
import { codesOf, listed, moment, named, t } from "../words.js";

const PAGE_SIZE = 50;
const OTHERS = ["(candidate)", "(command line)", "(server)", "(nobody)"];

/**
 * Return the ISO time of local midnight at the start of `day`, or `later` days after it. Return "" if it is invalid.
 */
function midnight(day, later = 0) {
  const start = new Date(`${day}T00:00`);
  return isNaN(start) ? "" : new Date(start.setDate(start.getDate() + later)).toISOString();
}

function shown(name, value) {
  if (Array.isArray(value)) return listed(value.map((each) => (name === "fields" ? named("logged", each) : each)));
  if (typeof value === "boolean") return t(value ? "audit.yes" : "audit.no");
  return name === "role" ? named("role", value) : value;
}

function details({ subject, details: { session, ...rest } }) {
  const given = Object.entries(rest).filter(([, value]) => value !== null);
  const links = [
    subject && link(`/audit?${new URLSearchParams({ subject })}`, t("audit.subject", { key: subject.slice(0, 8) })),
    session && link(`/sessions/${session}`, t("results.open")),
  ];
  const text = given.map(([name, value]) => `${named("logged", name)}: ${shown(name, value)}`).join(" · ");
  return [links.some(Boolean) && h("span.row", links), text && h("span.hint", text)];
}

export async function auditPage({ query }) {
  const [{ items: sittings }, users] = await Promise.all([get("/sittings", { limit: 200 }), get("/users")]);
  const names = new Map(sittings.map((each) => [each.id, sittingName(each)]));
  const subject = query.get("subject");
  const choice = (name, options) => select([["", t("common.all")], ...options], { name, value: query.get(name) ?? "" });
  const day = (name) =>
    h("input", { name, type: "date", min: "2000-01-01", max: "2200-01-01", value: query.get(name) });
  const inputs = [
    choice("actor", [...users.map(({ name }) => [name, name]), ...OTHERS.map((name) => [name, named("actor", name)])]),
    choice(
      "action",
      codesOf("action").map((code) => [code, named("action", code)]),
    ),
    choice("sitting_id", [...names]),
    day("since"),
    day("until"),
  ];
  const columns = [
    { title: t("audit.at"), cell: ({ at }) => h("time", { dateTime: at, title: at }, moment(at)), className: "tight" },
    { title: t("audit.actor"), cell: ({ actor }) => named("actor", actor) },
    { title: t("audit.action"), cell: ({ action }) => named("action", action) },
    { title: t("audit.sitting_id"), cell: ({ sitting_id }) => names.get(sitting_id) ?? sitting_id },
    { title: t("audit.details"), cell: details, className: "loose" },
  ];
  const place = h("div");
  let latest = 0;

  async function draw(shown = [], before = null) {
    const values = Object.fromEntries(inputs.map((input) => [input.name, input.validity.valid ? input.value : ""]));
    remember(values);
    const [mine, period] = [++latest, { since: midnight(values.since), until: midnight(values.until, 1) }];
    const { entries, next } = await get("/audit", { ...values, ...period, subject, before, limit: PAGE_SIZE });
    if (mine !== latest) return;
    const all = [...shown, ...entries];
    const more = next !== null && button(t("list.more"), () => draw(all, next), { "data-key": "more" });
    fill(
      place,
      all.length
        ? [table(t("nav.audit"), columns, all), more]
        : emptyState(t("list.no_match"), t("list.no_match_hint")),
    );
  }
  await draw();
  const filters = { role: "search", onchange: () => draw().catch(showError) };
  return [
    pageHead(t("nav.audit"), t("audit.lead")),
    subject && h("p.notice", t("audit.only", { key: subject.slice(0, 8) }), " ", link("/audit", t("audit.everything"))),
    h(
      "div.filters",
      filters,
      inputs.map((input) => field(t(`audit.${input.name}`), input)),
    ),
    place,
  ];
}
