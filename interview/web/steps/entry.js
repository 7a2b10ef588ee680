// The steps before the first question: code or trial, booking, time window, consent, microphone check and briefing.

import { checkMicrophone } from "../audio/microphone-check.js";
import { enteredCode, fetchInvitation, ownCode } from "../code.js";
import { amountOf, momentOf } from "../formats.js";
import { handInLate } from "../parcels.js";
import { $, pressed, show } from "../steps.js";
import { say, text, write } from "../words.js";
import { offerBooking } from "./booking.js";
import { notify } from "./notice.js";
import { showReport } from "./report.js";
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
  $("consent-retention").hidden = $("consent-watched").hidden = trial;
  say($("consent-retention"), days ? "consent.retention" : "consent.no_retention", { period: amountOf(days ?? 0, "day") });
  show("consent");
  return Promise.race([pressed("consent-agree"), pressed("consent-refuse").then(() => false)]);
}

function showBriefing({ time_limit_s: limitS, questions_as_text: asText, accommodations, state }, typing) {
  const minutes = Math.ceil(limitS / 60);
  say($("briefing-length"), accommodations.includes("extra_time") ? "briefing.extra_time" : "briefing.length", { minutes });
  say($("briefing-questions"), asText ? "briefing.as_text" : "briefing.spoken_only");
  say($("briefing-done"), typing ? "briefing.done_typing" : "briefing.done");
  $("briefing-resumed").hidden = !state;
  say($("start"), state ? "resume.continue" : "briefing.start");
  show("briefing");
  return pressed("start");
}

/** Run the entry steps. Return the argument for `openSession`, or null if the page should start over. */
export async function admit(options) {
  const known = await identify(options);
  introduce(known, options);
  const candidate = known.trial ? known : await letIn(known);
  if (!candidate) return null;
  if (!(await consents(candidate))) {
    ownCode.set(null);
    say($("entry-problem"), "consent.refused");
    return null;
  }
  const { code, name, language, trial, microphoneChecked, typed_answers: mayType } = candidate;
  const granted = async () => (await fetchInvitation(code)).typed_answers;
  const typing = !(microphoneChecked && !mayType) && (await checkMicrophone({ mayType, granted })) === "typing";
  await showBriefing(candidate, typing);
  return { code, name, language, trial, typing, resumed: Boolean(candidate.state), needsStartCode: candidate.needs_start_code };
}
