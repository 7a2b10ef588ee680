// Components shared by several of the coordinator's pages.

import { url } from "../api.js";
import { button, field, toast } from "../controls.js";
import { h, link } from "../dom.js";
import { badge, candidateName, flagBadge, stageBadge } from "../parts.js";
import { moment, named, t } from "../words.js";

const RELEASE_TONES = { released: "good", changed: "warn" };

export const linkButton = (route, label, primary = false) =>
  link(route, { className: primary ? "button primary" : "button" }, label);

/** Return a download link. It is a plain link and not a fetch, so that a large export goes straight to disk. */
export const download = (label, path, query) => h("a.button", { href: url(path, query), download: "" }, label);

/** Return a candidate's name above their id. For an admin, the name links to the candidate page. */
export function who(person, isAdmin) {
  const name = candidateName(person);
  const linked = isAdmin && person.key ? link(`/candidates/${person.key}`, { "data-key": person.key }, name) : name;
  return [linked, person.id && h("span.hint", person.id)];
}

/** Return a small button for a table row. Its accessible name includes `whose`, the row's subject. */
export const rowButton = (label, whose, key, work, className = "small") =>
  button(label, work, { className, ariaLabel: `${label}: ${whose}`, "data-key": `${label} ${key}` });

export function interviewLink(result) {
  const label = t("results.open");
  const properties = {
    className: "button small",
    ariaLabel: `${label}: ${candidateName(result)}`,
    "data-key": result.session_id,
  };
  return result.session_id && link(`/sessions/${result.session_id}`, properties, label);
}

/** Return a table column for each extra roster column that any of `people` has. */
export function extraColumns(people) {
  const titles = new Set(people.flatMap((each) => Object.keys(each.extra ?? {})));
  return [...titles].map((title) => ({
    title,
    className: "tight",
    cell: ({ extra }) => Object.hasOwn(extra ?? {}, title) && extra[title],
  }));
}

export const releaseBadge = (release) => release && badge(named("release_state", release), RELEASE_TONES[release]);

export function statusBadges({ stage, flags, across_cut, accommodations }) {
  const doubts = [...(across_cut && stage === "unreviewed" ? ["across_cut"] : []), ...(flags ?? [])];
  const granted = accommodations?.map((each) => badge(named("accommodation", each), "info"));
  return h("div.badges", stageBadge(stage ?? "not_started"), doubts.map(flagBadge), granted);
}

export function windowText({ opens_at, closes_at, time_zone }) {
  const [from, until] = [opens_at, closes_at].map((edge) => edge && moment(edge, time_zone));
  return t(`window.${from ? (until ? "between" : "from") : until ? "until" : "always"}`, { from, until });
}

export function windowBadge({ opens_at, closes_at }) {
  const now = new Date();
  const state =
    opens_at && now < new Date(opens_at) ? "not_open_yet" : closes_at && now >= new Date(closes_at) ? "closed" : "open";
  return badge(t(`window.${state}`), state === "open" ? "good" : "neutral");
}

/** Format a time in `timeZone` for a datetime-local input. The Swedish locale is used for its ISO date format. */
export const clockTime = (iso, timeZone) =>
  iso ? new Date(iso).toLocaleString("sv", { timeZone }).slice(0, 16).replace(" ", "T") : "";

export const numberInput = (name, value, min, max, more) =>
  h("input", { name, type: "number", min, max, value, ...more });

export function copyable(label, value) {
  const input = h("input", { readOnly: true, value, onfocus: () => input.select() });
  const copy = async () => {
    input.select();
    // The clipboard API needs HTTPS. Without it, the text is just left selected.
    if (!navigator.clipboard) return;
    await navigator.clipboard.writeText(value);
    toast(t("common.copied"));
  };
  return h(
    "div.copyable",
    field(label, input),
    button(t("common.copy"), copy, { ariaLabel: `${t("common.copy")}: ${label}` }),
  );
}

/** Return the `content` argument for a `dialog` that shows a secret once, with a Copy button. */
export const secret = (lead, label, value) => (close) => [
  h("p", lead),
  copyable(label, value),
  button(t("common.done"), close, { className: "primary" }),
];

/** Call `work` repeatedly, waiting `waitMs` before each call, until `signal` is aborted. Skip it in a hidden tab. */
export function poll(signal, waitMs, work) {
  const timer = setTimeout(async () => {
    signal.removeEventListener("abort", stop);
    if (!document.hidden) await work();
    if (!signal.aborted) poll(signal, waitMs, work);
  }, waitMs);
  const stop = () => clearTimeout(timer);
  signal.addEventListener("abort", stop);
}
