// The test taker's page, from the code to the result.

import { call, Refusal } from "./api.js";
import { admit, introduce } from "./entry.js";
import { announce, catchUp, holdInterview, showWaiting } from "./interview.js";
import { microphone } from "./microphone.js";
import { offerPageLanguages } from "./page-language.js";
import { awaitResult } from "./result.js";
import { unsent } from "./saved.js";
import { Session } from "./session.js";
import { $, pressed, show } from "./steps.js";
import { keepAwake } from "./wake-lock.js";
import { say } from "./words.js";

/** A reload leaves nothing of the last person on the page. */
function startAfresh() {
  Session.forget();
  location.reload();
}

async function begin(options) {
  let candidate;
  while (!(candidate = await admit(options))) say($("entry-problem"), "consent.refused");
  showWaiting();
  const session = await Session.open(candidate);
  await catchUp(session);
  return session;
}

/** Sound may not play before a tap, but an unsent answer need not wait for one. */
async function comeBack(session, options) {
  introduce($("resume-whose"), session, options);
  show("resume");
  await Promise.all([catchUp(session), pressed("resume-continue").then(showWaiting)]);
  return session;
}

/** Says whether the interview came to its end. */
async function sit(options) {
  const saved = Session.saved();
  try {
    const session = await (saved ? comeBack(saved, options) : begin(options));
    keepAwake(true);
    const standing = await holdInterview(session);
    microphone.close();
    announce("end", standing);
    await awaitResult(session, standing);
    // Only now, so that a reload does not cost them a result that is still being worked out.
    Session.forget();
    return true;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    Session.forget();
    say($("entry-problem"), error.status === 401 ? "entry.session_lost" : "entry.refused", { detail: error.message });
    return false;
  } finally {
    microphone.close();
    keepAwake(false);
  }
}

async function main() {
  $("not-you").onclick = $("finish").onclick = startAfresh;
  unsent.dropOld();
  const { body: options } = await call("GET", "options");
  await offerPageLanguages(options.page_languages);
  let finished = false;
  while (!finished) finished = await sit(options);
}

main().catch((error) => {
  say($("connection"), "broken");
  throw error;
});
