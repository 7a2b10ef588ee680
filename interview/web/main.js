// The test taker's page, from the code to the report.

import { call, Refusal } from "./api.js";
import { holderOf, opensAnother, ownCode, takeLink } from "./code.js";
import { admit, explain, introduce } from "./entry.js";
import { announce, catchUp, holdInterview, showWaiting } from "./interview.js";
import { microphone } from "./microphone.js";
import { notify } from "./notice.js";
import { offerPageLanguages } from "./page-language.js";
import { offerPractice, revealPractice } from "./practice-links.js";
import { clearQuestion } from "./question.js";
import { awaitResult } from "./result.js";
import { forgetAllBut, unsent } from "./saved.js";
import { Session } from "./session.js";
import { $, pressed, show, sleep } from "./steps.js";
import { keepAwake } from "./wake-lock.js";
import { say } from "./words.js";

/** A retake follows the staff's ending of an interview. Much later, someone else may be at this computer. */
const RESTART_POLLS_S = [2, 5, 10, 20, 30, 30, 30, 60, 60, 60];
const OUTSIDE_WINDOW = ["not_open_yet", "closed"];

function forget() {
  ownCode.set(null);
  forgetAllBut("language");
}

/** A reload leaves nothing of the last person on the page. */
function startAfresh() {
  forget();
  location.reload();
}

async function begin(options) {
  let candidate;
  while (!(candidate = await admit(options)));
  clearQuestion();
  showWaiting();
  return Session.open(candidate);
}

/** Sound may not play before a tap, but an unsent answer need not wait for one. */
function comeBack(session, options) {
  introduce(session, options);
  show("resume");
  return Promise.all([catchUp(session), pressed("resume-continue").then(showWaiting)]);
}

/** Shows the end, unless or until the code opens a new interview. Says whether it does. */
async function conclude(session, standing) {
  if (session.code && (await opensAnother(session.code))) return true;
  offerPractice(null);
  announce("end", standing);
  await awaitResult(session, standing);
  // Only now, so that a reload does not cost them a result that is still being worked out.
  forget();
  offerPractice(session);
  for (const waitS of session.code ? RESTART_POLLS_S : []) {
    await sleep(waitS);
    if (await opensAnother(session.code)) return true;
  }
  return false;
}

/** A token that is no longer known may be an erasure, and then the code is gone too. */
async function isErased(session, { status }) {
  if (status !== 401) return status === 404;
  return !session.code || holderOf(session.code).then(() => false, (error) => error.status === 404);
}

async function turnAway(session, refusal) {
  Session.forget();
  if (OUTSIDE_WINDOW.includes(refusal.code)) return;
  if (session && (await isErased(session, refusal))) {
    unsent.dropOf(session.id);
    say($("entry-problem"), "entry.erased");
  } else {
    $("code").value = ownCode.get() ?? "";
    explain(refusal);
  }
  forget();
}

function release() {
  microphone.close();
  keepAwake(false);
}

/** Says whether there is nothing more to do. */
async function sit(options) {
  let session = Session.saved();
  try {
    await (session ? comeBack(session, options) : catchUp((session = await begin(options))));
    keepAwake(true);
    const standing = await holdInterview(session);
    release();
    if (!(await conclude(session, standing))) return true;
    Session.forget();
    await notify("restarted");
    ownCode.set(session.code);
  } catch (error) {
    release();
    if (!(error instanceof Refusal)) throw error;
    await turnAway(session, error);
  }
  return false;
}

async function main() {
  takeLink();
  $("not-you").onclick = $("finish").onclick = $("report-close").onclick = startAfresh;
  unsent.dropOld();
  revealPractice();
  const { body: options } = await call("GET", "options");
  await offerPageLanguages(options.page_languages);
  while (!(await sit(options)));
}

main().catch((error) => {
  say($("connection"), "broken");
  throw error;
});
