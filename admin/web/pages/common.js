// Components shared by several of the coordinator's pages.

import { download, url } from "../api.js";
import { attempt, button, field, toast } from "../controls.js";
import { h, link } from "../dom.js";
import { badge, candidateName, flagBadge, intervalText, levelBadge, stageBadge } from "../parts.js";
import { listed, moment, named, t } from "../words.js";

const RELEASE_TONES = { released: "good", changed: "warn" };

export const linkButton = (route, label, primary = false) =>
  link(route, { className: primary ? "button primary" : "button" }, label);

export function downloadLink(label, path, query) {
  const control = h("a.button", { href: url(path, query) }, label);
  control.onclick = (event) => {
    event.preventDefault();
    attempt(control, () => download(path, query));
  };
  return control;
}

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
    className: "extra",
    cell: ({ extra }) => Object.hasOwn(extra ?? {}, title) && extra[title],
  }));
}

export function finalLevel({ veiled, level, provisional, source, interval }) {
  if (veiled) return h("span.muted", t("results.veiled"));
  const about =
    source && listed([named("source", source), source === "machine" && intervalText(interval)].filter(Boolean));
  return source && [levelBadge(level, provisional), h("span.hint", about)];
}

export const releaseBadge = (release) => release && badge(named("release_state", release), RELEASE_TONES[release]);

/** Return a result's combined score, if other scores have a part in it. It is rounded down, as in the exports. */
export const combinedScore = ({ other_score, combined_score: score }) =>
  other_score && (Math.floor(score * 100 + 1e-7) / 100).toFixed(2);

/** Return a class's name, with the section if there is one. */
export const placeText = ({ class_name, section }) =>
  section ? t("placing.in_section", { name: class_name, section }) : class_name;

/** Return a sentence that says what the released report shows, if that is not the result's level and class. */
export function reportSays(result) {
  const { release, level, released_level, released_class, released_section } = result;
  const told = placeText({ class_name: released_class, section: released_section });
  const differs = release === "changed" && (released_level !== level || told !== placeText(result));
  const shown = listed([released_level ?? t("common.no_level"), told].filter(Boolean));
  return differs && t("results.report_says", { shown });
}

/** Return a result's release badge, with what has changed since its release. */
export function releaseState(result) {
  const notes = [reportSays(result), result.doubt && t(`doubt.${result.doubt}`)];
  return [releaseBadge(result.release), notes.map((note) => note && h("span.hint", note))];
}

export const retakeIsPending = ({ retake }) => ["granted", "under_way"].includes(retake);

export function statusBadges({ stage, flags, across_cut, accommodations, answers }) {
  const doubts = [...(across_cut && stage === "unreviewed" ? ["across_cut"] : []), ...(flags ?? [])];
  const grant = (each) => (each === "typed_answers" ? t("answers.allowed") : named("accommodation", each));
  const granted = accommodations?.map((each) => badge(grant(each), "info"));
  const typed = answers && answers !== "spoken" && badge(t(`answers.${answers}`), "info");
  return h("div.badges", stageBadge(stage ?? "not_started"), doubts.map(flagBadge), typed, granted);
}

const notice = (text, route, label) => h("p.notice.row", h("span", text), linkButton(route, label));

export const versionsNotice = ({ language }, { rater_versions: count }) =>
  count > 1 && notice(t("open.versions", { count }), `/validation?language=${language}`, t("nav.validation"));

/** Return a notice for each thing that may yet change someone's class or report, with a link to those people. */
export function openNotices(sitting, placement, onPlacementPage = false) {
  const { outstanding, releases } = placement;
  const kinds = [
    ["moves", outstanding.moves, "pending=move"],
    ["changed", releases.changed, "release=changed"],
    ["retakes", outstanding.retakes, "pending=retake"],
  ];
  const about = ([kind, count, query]) =>
    count > 0 && notice(t(`open.${kind}`, { count }), `/sittings/${sitting.id}/results?${query}`, t("open.see"));
  const { sections: count } = outstanding;
  const toPlacement = !onPlacementPage && linkButton(`/sittings/${sitting.id}/placement`, t("tab.placement"));
  const unseated = count > 0 && h("p.notice.row", h("span", t("placing.unseated", { count })), toPlacement);
  return [kinds.map(about), unseated, versionsNotice(sitting, placement)];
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

/** Return an input for a time on the clocks of `timeZone`. The Swedish locale is used for its ISO date format. */
export function timeInput(name, iso, timeZone) {
  const value = iso ? new Date(iso).toLocaleString("sv", { timeZone }).slice(0, 16).replace(" ", "T") : "";
  return h("input", { name, type: "datetime-local", min: "2000-01-01T00:00", max: "2200-12-31T23:59", value });
}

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
