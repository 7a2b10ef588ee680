// The steps before the first question: a code or a trial, consent, the microphone, and what to expect.

import { call, json, Refusal } from "./api.js";
import { checkMicrophone } from "./microphone-check.js";
import { $, enable, pressed, show } from "./steps.js";
import { say, text, write } from "./words.js";

/** Words the greeting in `element`, and the line under each step by which the wrong person can leave. */
export function introduce(element, { trial, name, language }, options) {
  const values = { name, language: () => text(`language.${language}`, {}, options.test_languages[language]) };
  say(element, trial ? "whose.trial" : "whose.candidate", values);
  $("name").textContent = name ?? "";
  say($("not-you"), trial ? "start_again" : "not_you");
}

function codeHolder() {
  return new Promise((resolve) => {
    $("code-form").onsubmit = async (event) => {
      event.preventDefault();
      const code = $("code").value.trim();
      say($("entry-problem"), code ? null : "entry.no_code");
      if (!code) return;
      enable("code-submit", false);
      try {
        const { body } = await call("POST", "codes/check", json({ code }));
        const { name, language, typed_answers: mayType, time_limit_s: limitS } = body;
        if (body.state === "finished") say($("entry-problem"), "entry.finished");
        else resolve({ code, name, language, mayType, limitS, trial: false });
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        say($("entry-problem"), error.status === 404 ? "entry.unknown_code" : "entry.refused", { detail: error.message });
      } finally {
        enable("code-submit", true);
      }
    };
  });
}

async function trialTaker(options) {
  $("trial").hidden = !options.trial;
  $("trial-language").replaceChildren();
  for (const [code, name] of Object.entries(options.test_languages)) {
    write($("trial-language").appendChild(new Option("", code)), () => text(`language.${code}`, {}, name));
  }
  await pressed("trial-start");
  return { language: $("trial-language").value, mayType: true, limitS: options.trial_time_limit_s, trial: true };
}

/** Gives what a session is opened with, or null if they do not consent. */
export async function admit(options) {
  show("entry");
  const { limitS, ...candidate } = await Promise.race([codeHolder(), trialTaker(options)]);
  $("code").value = "";
  say($("entry-problem"));

  introduce($("consent-whose"), candidate, options);
  show("consent");
  if (!(await Promise.race([pressed("consent-agree"), pressed("consent-refuse").then(() => false)]))) return null;

  const typing = await checkMicrophone(candidate.mayType);

  say($("briefing-length"), "briefing.length", { minutes: Math.ceil(limitS / 60) });
  say($("briefing-done"), typing ? "briefing.done_typing" : "briefing.done");
  show("briefing");
  await pressed("start");
  return { ...candidate, typing };
}
