// The review queue page, which lists the most urgent interviews first, and the navigation to the next interview.

import { get } from "../api.js";
import { button, toast } from "../controls.js";
import { fill, h, link } from "../dom.js";
import { forecastPanel, probabilityOf } from "../pages/forecast.js";
import { badge, candidateName, emptyState, flagBadge, intervalText, levelBadge, pageHead, stageBadge } from "../parts.js";
import { pagedList } from "../tables.js";
import { has, named, t } from "../words.js";

const STAGES = ["requested", "reopened", "adjudication", "marking", "unreviewed", "blind"];
const FILTERS = ["q", "stage", "class_name", "audit"];
const MAX_PAGE_SIZE = 200;
/** The probability from which a class is not called doubtful, even if the interval crosses a cut. */
const LIKELY = 0.8;

/**
 * The ids of the interviews left since the queue page was last opened. "Next" passes over them, since a skipped
 * interview is still at the front of the queue.
 */
const visited = new Set();

/** Return the queue's filters from a query. They are kept in the address, so that "next" respects them. */
const filtersIn = (query) => new URLSearchParams([...query].filter(([name, value]) => value && FILTERS.includes(name)));
const filtered = (route, query) => `${route}?${filtersIn(query)}`.replace(/\?$/, "");
export const queueRoute = (sittingId, query) => filtered(`/sittings/${sittingId}/queue`, query);

export const countInQueue = async (sittingId, query = []) =>
  (await get(`/sittings/${sittingId}/queue`, { ...Object.fromEntries(filtersIn(query)), limit: 0 })).total;

/** Open the next interview in the queue, or the queue page if none is left. `leaving` is the current interview's id. */
export async function goToNext(sittingId, { query, signal }, leaving) {
  if (leaving) visited.add(leaving);
  const wanted = { ...Object.fromEntries(filtersIn(query)), unopened_first: true, limit: Math.min(visited.size + 1, MAX_PAGE_SIZE) };
  const { items, total } = await get(`/sittings/${sittingId}/queue`, wanted);
  if (signal.aborted) return;
  const next = items.find((each) => !visited.has(each.session_id));
  if (!next && total) toast(t("queue.only_skipped"));
  location.hash = next ? filtered(`/sessions/${next.session_id}`, query) : queueRoute(sittingId, query);
}

function reasonBadge(reason) {
  if (reason === "audit") return badge(t("triage.audit"), "info");
  return STAGES.includes(reason) ? stageBadge(reason) : flagBadge(reason);
}

function why(item) {
  const inDoubt = (item.class_probability ?? 1) < LIKELY;
  const reasons = item.reasons.filter((reason) => inDoubt || reason !== "across_cut");
  const first = `review.why.${reasons[0] ?? (inDoubt ? "doubtful" : "routine")}`;
  return h("div", reasons.length > 0 && h("div.badges", reasons.map(reasonBadge)), has(first) && h("span.hint", t(first)));
}

function machineLevel({ veiled, stage, machine_level, interval, source, provisional }) {
  if (veiled) return h("span.muted", t("queue.hidden"));
  if (stage === "marking") return null;
  // Once a person has given the level, `provisional` describes theirs, so the machine's level is not shown here.
  if (source !== "machine") return h("span.muted", t("queue.by_person"));
  const range = interval && h("span.hint", t("queue.interval", { interval: intervalText(interval) }));
  return h("div", levelBadge(machine_level, provisional), range);
}

export async function queuePage(context) {
  const { sitting, signal } = context;
  visited.clear();
  let query = context.query;
  const start = button(t("queue.start"), () => goToNext(sitting.id, { query, signal }), { className: "primary" });
  const who = (item) => [link(filtered(`/sessions/${item.session_id}`, query), candidateName(item)), h("span.hint", item.id)];
  const all = ["", t("common.all")];
  const classes = sitting.classes.map(({ name }) => [name, name]);
  const [left, nothing] = [h("span.muted.left"), h("div")];
  const done = emptyState(t("queue.empty"), t("queue.empty_hint"), link(`/sittings/${sitting.id}/results`, t("queue.results")));
  const clear = button(t("queue.clear"), () => choose(Object.fromEntries(FILTERS.map((name) => [name, ""]))).then(() => start.focus()));
  const elsewhere = (total) => emptyState(t("queue.filtered"), t("queue.filtered_hint", { total }), clear);
  const list = pagedList(context, {
    label: t("queue.title"),
    async load(wanted) {
      const page = await get(`/sittings/${sitting.id}/queue`, wanted);
      return { ...page, outside: page.total ? null : await countInQueue(sitting.id) };
    },
    onload({ total, outside }, wanted) {
      start.hidden = !total;
      left.textContent = t("queue.left", { total });
      fill(nothing, !total && (outside ? elsewhere(outside) : done));
      query = new URLSearchParams(wanted);
    },
    filters: [
      { name: "q", label: t("common.search") },
      { name: "stage", label: t("queue.work"), options: [all, ...STAGES.map((each) => [each, named("stage", each)])] },
      classes.length > 0 && { name: "class_name", label: t("common.class"), options: [all, ...classes] },
      query.get("audit") && { name: "audit", label: t("triage.audit"), options: [all, ["true", t("triage.audit_only")]] },
    ],
    columns: [
      { title: t("common.candidate"), cell: who },
      { title: t("queue.why"), cell: why },
      { title: t("queue.machine"), cell: machineLevel, className: "tight" },
      classes.length > 0 && { title: t("common.class"), cell: (item) => item.class_name },
      classes.length > 0 && { title: t("triage.probability"), cell: probabilityOf },
    ],
  });
  const [{ element, choose }, forecast] = await Promise.all([list, classes.length > 0 && get(`/sittings/${sitting.id}/review-forecast`)]);
  return [pageHead(t("queue.title"), t("queue.lead"), left, start), forecast && forecastPanel(context, forecast), h("div.queue", element, nothing)];
}
