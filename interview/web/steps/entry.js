// The steps before the first question: code or trial, booking, time window, consent and briefing.

import { enteredCode, fetchInvitation, ownCode } from "../code.js";
import { amountOf, momentOf } from "../formats.js";
import { handInLate } from "../parcels.js";
import { $, pressed, show } from "../steps.js";
import { say, text, write } from "../words.js";
import { offerBooking } from "./booking.js";
import { brief } from "./briefing.js";
import { notify } from "./notice.js";
import { showReport } from "./report.js";
import { welcomeBack } from "./resume.js";
import { awaitOpening } from "./waiting.js";

const PROBLEMS = { 401: "entry.session_lost", 404: "entry.unknown_code", 429: "entry.too_many" };

/** Fill in the greetings, and the "Not you?" footer that lets the wrong person leave. */
export function introduce({ trial, name, language }, options) {
  const values = { name, language: () => text(`language.${language}`, {}, options.test_languages[language]) };
  for (const greeting of document.querySelectorAll(".whose")) say(greeting, trial ? "whose.trial" : "whose.candidate", values);
  $("name").textContent = name ?? "";
  say($("not-you"), trial ? "start_again" : "not_you");
}

/** Show on the entry step why the server refused a request. */
export function explain({ status, message, retryAfterS }) {
  const wait = amountOf(Math.ceil((retryAfterS || 60) / 60), "minute");
  say($("entry-problem"), PROBLEMS[status] ?? "entry.refused", { detail: message, wait });
}

/** Offer a trial, if trials are on. Once it is chosen, return an object shaped like an invitation. */
async function trialTaker(options) {
  $("trial").hidden = !options.trial;
  $("trial-language").replaceChildren();
  for (const [code, name] of Object.entries(options.test_languages)) {
    write($("trial-language").appendChild(new Option("", code)), () => text(`language.${code}`, {}, name));
  }
  await pressed("trial-start");
  const conditions = { typed_answers: true, questions_as_text: true, time_limit_s: options.trial_time_limit_s };
  return { ...conditions, accommodations: [], language: $("trial-language").value, trial: true };
}

/** Return the invitation for the saved code, or else for the code or trial that is chosen on the entry step. */
async function identify(options) {
  if (ownCode.get()) return fetchInvitation(ownCode.get());
  show("entry");
  const candidate = await Promise.race([enteredCode(fetchInvitation, explain), trialTaker(options)]);
  ownCode.set(candidate.code ?? null);
  $("code").value = "";
  say($("entry-problem"));
  return candidate;
}

/**
 * Return the invitation if its code opens an interview now, waiting for the sitting to open if need be. Otherwise show
 * the report or a notice, and return null so that the code is looked up again.
 */
async function letIn(candidate) {
  const { code, state, window: opening, accommodations, report_released: released } = candidate;
  await handInLate(candidate);
  const prefersInterview = () => opening.state !== "closed" && notify(accommodations.includes("retake") ? "retake" : "placed");
  if (state === "finished" || (released && !state && !(await prefersInterview()))) {
    if (released) await showReport(code);
    await notify(released ? "withdrawn" : candidate.ended_by_staff ? "ended" : "unreleased");
    return null;
  }
  const admitted = await awaitOpening(await offerBooking(candidate));
  if (admitted.state === "finished") return null;
  const isOpen = admitted.state || admitted.window.state === "open";
  if (isOpen && !admitted.outside_networks) return admitted;
  await (isOpen ? notify("network") : notify("closed", { time: momentOf(admitted.window.closes_at, admitted.window.time_zone) }));
  return null;
}

/** Show the consent step, and return whether the test taker agrees. */
function consents({ trial, sitting, consent_text: ownText, retention_days: days }) {
  $("consent-own").hidden = !ownText;
  $("consent-own-text").textContent = ownText ?? "";
  say($("consent-own-title"), "consent.own", { sitting });
  $("consent-erasing").hidden = $("consent-watched").hidden = trial;
  say($("consent-retention"), days ? "consent.retention" : "consent.no_retention", { period: amountOf(days ?? 0, "day") });
  show("consent");
  return Promise.race([pressed("consent-agree"), pressed("consent-refuse").then(() => false)]);
}

/**
 * Run the entry steps. Return the argument for `openSession`, or null if the page should start over. Someone who has
 * begun has consented and been briefed already.
 */
export async function admit(options) {
  const known = await identify(options);
  introduce(known, options);
  const candidate = known.trial ? known : await letIn(known);
  if (!candidate) return null;
  const resumed = Boolean(candidate.state);
  if (!resumed && !(await consents(candidate))) {
    ownCode.set(null);
    say($("entry-problem"), "consent.refused");
    return null;
  }
  const typing = await (resumed ? welcomeBack({ offersTyping: candidate.typed_answers }) : brief(candidate));
  const { code, name, language, trial } = candidate;
  return { code, name, language, trial, typing, resumed, needsStartCode: candidate.needs_start_code };
}
