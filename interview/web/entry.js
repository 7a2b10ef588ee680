// The steps before the first question: a code or a trial, the window, consent, the microphone, and what to expect.

import { enteredCode, holderOf, ownCode } from "./code.js";
import { amountOf, momentOf } from "./formats.js";
import { checkMicrophone } from "./microphone-check.js";
import { notify } from "./notice.js";
import { showReport } from "./report.js";
import { $, pressed, show } from "./steps.js";
import { awaitOpening } from "./waiting.js";
import { say, text, write } from "./words.js";

const PROBLEMS = { 401: "entry.session_lost", 404: "entry.unknown_code", 429: "entry.too_many" };

/** Words the greetings, and the line under each step by which the wrong person can leave. */
export function introduce({ trial, name, language }, options) {
  const values = { name, language: () => text(`language.${language}`, {}, options.test_languages[language]) };
  for (const greeting of document.querySelectorAll(".whose")) say(greeting, trial ? "whose.trial" : "whose.candidate", values);
  $("name").textContent = name ?? "";
  say($("not-you"), trial ? "start_again" : "not_you");
}

/** Says on the first step why the server refused. */
export function explain({ status, message, retryAfterS }) {
  const wait = amountOf(Math.ceil((retryAfterS || 60) / 60), "minute");
  say($("entry-problem"), PROBLEMS[status] ?? "entry.refused", { detail: message, wait });
}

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

async function identify(options) {
  if (ownCode.get()) return holderOf(ownCode.get());
  show("entry");
  const candidate = await Promise.race([enteredCode(holderOf, explain), trialTaker(options)]);
  ownCode.set(candidate.code ?? null);
  $("code").value = "";
  say($("entry-problem"));
  return candidate;
}

/** Gives the invitation if the code leads to an interview now, and null when it is to be looked up again. */
async function letIn(candidate) {
  const { code, state, report_released: released } = candidate;
  if (state === "finished" || (released && !state && !(await notify("retake")))) {
    if (released) await showReport(code);
    await notify("unreleased");
    return null;
  }
  const admitted = await awaitOpening(candidate);
  if (admitted.state === "finished") return null;
  if (admitted.state || admitted.window.state === "open") return admitted;
  await notify("closed", { time: momentOf(admitted.window.closes_at, admitted.window.time_zone) });
  return null;
}

function consents({ trial, sitting, consent_text: ownText, retention_days: days }) {
  $("consent-own").hidden = !ownText;
  $("consent-own-text").textContent = ownText ?? "";
  say($("consent-own-title"), "consent.own", { sitting });
  $("consent-retention").hidden = trial;
  say($("consent-retention"), days ? "consent.retention" : "consent.no_retention", { period: amountOf(days ?? 0, "day") });
  show("consent");
  return Promise.race([pressed("consent-agree"), pressed("consent-refuse").then(() => false)]);
}

function brief({ time_limit_s: limitS, questions_as_text: asText, accommodations }, typing) {
  const minutes = Math.ceil(limitS / 60);
  say($("briefing-length"), accommodations.includes("extra_time") ? "briefing.extra_time" : "briefing.length", { minutes });
  say($("briefing-questions"), asText ? "briefing.as_text" : "briefing.spoken_only");
  say($("briefing-done"), typing ? "briefing.done_typing" : "briefing.done");
  show("briefing");
  return pressed("start");
}

/** Gives what a session is opened with, or null when the page is to start over. */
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
  const { code, name, language, trial, heard, typed_answers: mayType } = candidate;
  const granted = async () => (await holderOf(code)).typed_answers;
  const typing = !(heard && !mayType) && (await checkMicrophone({ mayType, granted })) === "typing";
  await brief(candidate, typing);
  return { code, name, language, trial, typing };
}
