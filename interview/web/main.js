// The entry point of the test taker's page, which leads from the access code to the report.

import { call, Refusal } from "./api.js";
import { microphone } from "./audio/microphone.js";
import { fetchInvitation, opensNewInterview, ownCode, takeLink } from "./code.js";
import { offerPageLanguages } from "./page-language.js";
import { offerPractice, revealPractice } from "./practice-links.js";
import { forgetAllBut, unsent } from "./saved.js";
import { Session } from "./session.js";
import { $, pressed, show, sleep } from "./steps.js";
import { admit, explain, introduce } from "./steps/entry.js";
import { announce, catchUp, runInterview, showWaiting } from "./steps/interview.js";
import { notify } from "./steps/notice.js";
import { clearQuestion } from "./steps/question.js";
import { awaitResult } from "./steps/result.js";
import { keepAwake } from "./wake-lock.js";
import { say } from "./words.js";

/**
 * The waits between checks, after the end, for whether the staff have opened a new interview. The checks stop after
 * about five minutes, since by then someone else may be at this computer.
 */
const RESTART_POLLS_S = [2, 5, 10, 20, 30, 30, 30, 60, 60, 60];
const OUTSIDE_WINDOW = ["not_open_yet", "closed"];

function forget() {
  ownCode.set(null);
  forgetAllBut("language");
}

/** Forget the test taker and reload, so that nothing of theirs is left on the page. */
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

/** Show the resume step, since a browser plays no sound before a tap. Meanwhile, send any unsent answer. */
function offerResume(session, options) {
  introduce(session, options);
  show("resume");
  return Promise.all([catchUp(session), pressed("resume-continue").then(showWaiting)]);
}

/** Show the end step. Return true as soon as the code opens a new interview, or false if it never does. */
async function conclude(session, status) {
  if (session.code && (await opensNewInterview(session.code))) return true;
  offerPractice(null);
  announce("end", status);
  await awaitResult(session, status);
  // The session is forgotten only now, so that a reload does not lose a result that is still being computed.
  forget();
  offerPractice(session);
  for (const waitS of session.code ? RESTART_POLLS_S : []) {
    await sleep(waitS);
    if (await opensNewInterview(session.code)) return true;
  }
  return false;
}

/**
 * Return whether a refusal means that the test taker's data was erased. After a 401 (unknown token) the code is looked
 * up, since an erasure removes the code too.
 */
async function isErased(session, { status }) {
  if (status !== 401) return status === 404;
  return !session.code || fetchInvitation(session.code).then(() => false, (error) => error.status === 404);
}

/** Drop the session after a refusal, and put the reason on the entry step. */
async function handleRefusal(session, refusal) {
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

function releaseDevices() {
  microphone.close();
  keepAwake(false);
}

/** Take one test taker through the test. Return true when done, or false if the page should start over. */
async function takeTest(options) {
  let session = Session.saved();
  try {
    await (session ? offerResume(session, options) : catchUp((session = await begin(options))));
    keepAwake(true);
    const status = await runInterview(session);
    releaseDevices();
    if (!(await conclude(session, status))) return true;
    Session.forget();
    await notify("restarted");
    ownCode.set(session.code);
  } catch (error) {
    releaseDevices();
    if (!(error instanceof Refusal)) throw error;
    await handleRefusal(session, error);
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
  while (!(await takeTest(options)));
}

main().catch((error) => {
  say($("connection"), "broken");
  throw error;
});
