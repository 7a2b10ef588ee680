// Shared layout components, and the badges for levels, flags and review stages.

import { h } from "./dom.js";
import { named, t } from "./words.js";

export const LEVELS = ["NL", "NM", "NH", "IL", "IM", "IH", "AL", "AM", "AH", "S"];
const MILD_FLAGS = ["beyond_training_data", "unvalidated_advanced", "little_speech", "beginner", "self_declared", "across_cut"];
export const STAGE_TONES = { marking: "warn", blind: "info", adjudication: "warn", requested: "warn", reopened: "warn", reviewed: "good" };

/** Return a page's heading: its h1, a line on what the page is for, and its main actions. */
export function pageHead(title, lead, ...actions) {
  const text = h("div", h("h1", { tabIndex: -1 }, title), lead && h("p.muted", lead));
  return h("div.page-head", text, actions.some(Boolean) && h("div.row", actions));
}

export const panel = (title, ...children) => h("section.panel", h("h2", title), children);

export const emptyState = (title, hint, ...actions) =>
  h("div.empty", h("strong", title), hint && h("p.muted", hint), actions);

/** Return a description list of `[name, value]` pairs, omitting those that have no value. */
export function facts(...pairs) {
  const given = pairs.filter((pair) => pair && (pair[1] || pair[1] === 0));
  return h(
    "dl.facts",
    given.map(([name, value]) => h("div", h("dt", name), h("dd", value))),
  );
}

/** Return a bar that is filled to `value` of `max`. It only illustrates, so the numbers must be given beside it. */
export function meter(value, max, tone = "info") {
  const filled = h("span");
  filled.style.width = `${max ? Math.min((100 * value) / max, 100) : 0}%`;
  return h(`span.meter.${tone}`, filled);
}

/** Return a coloured label. `tone` is `neutral`, `info`, `good`, `warn` or `bad`. */
export const badge = (text, tone = "neutral") => h(`span.badge.${tone}`, text);

export function levelBadge(level, provisional = false) {
  if (!level) return h("span.muted", t("common.no_level"));
  const mark = h("abbr.level", { title: named("level", level) }, level);
  return h("span.rated", mark, provisional && [" ", h("span.provisional", t("common.provisional"))]);
}

/** Return a flag's translated name. `across_cut` is not a rating's flag, but is shown as one. */
export const flagName = (flag) => named("flag", flag);
export const isSerious = (flag) => !MILD_FLAGS.includes(flag);
export const flagBadge = (flag) => badge(flagName(flag), isSerious(flag) ? "bad" : "warn");
export const stageBadge = (stage) => badge(named("stage", stage), STAGE_TONES[stage]);
export const demoBadge = () => badge(t("common.demo"), "info");
export const intervalText = (levels) => levels && [...new Set(levels)].join("–");

/** Return the candidate's name, or a label with part of the session id for a trial, which has no name. */
export const candidateName = (result) => result.name ?? t("common.trial", { id: result.session_id.slice(0, 6) });
