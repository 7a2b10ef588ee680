// Opening the session, with the step that asks for the proctor's start code if the sitting has one.

import { amountOf } from "../formats.js";
import { Session } from "../session.js";
import { $, enable, show } from "../steps.js";
import { say } from "../words.js";
import { showWaiting } from "./interview.js";

const PROBLEMS = { start_code_needed: "start_code.blank", wrong_start_code: "start_code.wrong", too_many_tries: "start_code.too_many" };

function enteredStartCode() {
  enable("start-code-submit", true);
  show("start-code");
  $("start-code-digits").focus();
  return new Promise((resolve) => {
    $("start-code-form").onsubmit = (event) => {
      event.preventDefault();
      say($("start-code-problem"));
      enable("start-code-submit", false);
      resolve($("start-code-digits").value);
    };
  });
}

/** Open a session as `Session.open` does. The start code may also have been turned on since the code was looked up. */
export async function openSession({ needsStartCode: asks, ...facts }) {
  $("start-code-digits").value = "";
  say($("start-code-problem"));
  for (;;) {
    try {
      if (!asks) showWaiting();
      const session = await Session.open(facts, asks ? await enteredStartCode() : null);
      showWaiting();
      return session;
    } catch (error) {
      if (asks ? !PROBLEMS[error.code] : error.code !== "start_code_needed") throw error;
      const wait = amountOf(Math.ceil((error.retryAfterS || 60) / 60), "minute");
      if (asks) say($("start-code-problem"), PROBLEMS[error.code], { wait });
      asks = true;
    }
  }
}
