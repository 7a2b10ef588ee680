// The entry point of the test taker's page, which leads from the access code to the report.

import { call, Refusal } from "./api.js";
import { microphone } from "./audio/microphone.js";
import { stopPlaying } from "./audio/player.js";
import { fetchInvitation, opensNewInterview, ownCode, takeLink } from "./code.js";
import { offerPageLanguages } from "./page-language.js";
import { tellFate } from "./parcels.js";
import { offerPractice, revealPractice } from "./practice-links.js";
import { forgetAllBut, unsent } from "./saved.js";
import { Session } from "./session.js";
import { $, sleep } from "./steps.js";
import { admit, explain, introduce } from "./steps/entry.js";
import { keepFitted } from "./steps/fit.js";
import { announce, catchUp, runInterview, showWaiting } from "./steps/interview.js";
import { notify } from "./steps/notice.js";
import { clearQuestion } from "./steps/question.js";
import { awaitResult } from "./steps/result.js";
import { welcomeBack } from "./steps/resume.js";
import { openSession } from "./steps/start-code.js";
import { keepAwake } from "./wake-lock.js";
import { say } from "./words.js";

/**
 * The waits between checks, after the end, for whether the staff have opened a new interview. The checks stop after
 * about five minutes, since by then someone else may be at this computer.
 */
const RESTART_POLLS_S = [2, 5, 10, 20, 30, 30, 30, 60, 60, 60];
/** The refusals that the entry steps explain by themselves, once they have looked the code up again. */
const EXPLAINED_AT_ENTRY = ["not_open_yet", "closed", "outside_networks"];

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
  tellFate(null);
  return openSession(candidate);
}

/** Show the resume step, and meanwhile send any unsent answer. */
async function offerResume(session, options) {
  introduce(session, options);
  await Promise.all([catchUp(session), welcomeBack().then(showWaiting)]);
  await session.takeOver();
}

/** Run the interview, and return its final status. While another page holds it, stop and offer to go on here. */
async function hold(session) {
  for (;;) {
    try {
      keepAwake(true);
      return await runInterview(session);
    } catch (error) {
      if (!error.isTakenOver) throw error;
    } finally {
      releaseDevices();
    }
    await notify("moved");
    clearQuestion();
    showWaiting();
    await session.takeOver();
  }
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
 * Return "erased" or "new_code" if that is why a session was refused, and otherwise null. Either makes the code
 * unknown, but only an erasure makes the token unknown too.
 */
async function causeOf(session, { status, code }) {
  if (code === "new_code") return code;
  if (status === 404) return (await session.isUnknown()) ? "erased" : session.code && "new_code";
  if (status !== 401) return null;
  return !session.code || (await fetchInvitation(session.code).then(() => false, (error) => error.status === 404)) ? "erased" : null;
}

/** Drop the session after a refusal, and put the reason on the entry step. */
async function handleRefusal(session, refusal) {
  Session.forget();
  if (EXPLAINED_AT_ENTRY.includes(refusal.code)) return;
  const cause = session && (await causeOf(session, refusal));
  if (cause === "erased") await unsent.dropOf(session.id);
  if (session) tellFate((await unsent.all()).some((parcel) => parcel.session === session.id) ? "waiting" : null);
  if (cause) {
    say($("entry-problem"), `entry.${cause}`);
  } else {
    $("code").value = ownCode.get() ?? "";
    explain(refusal);
  }
  forget();
}

function releaseDevices() {
  microphone.close();
  stopPlaying();
  keepAwake(false);
}

/** Take one test taker through the test. Return true when done, or false if the page should start over. */
async function takeTest(options) {
  let session = Session.saved();
  try {
    await (session ? offerResume(session, options) : catchUp((session = await begin(options))));
    if (!(await conclude(session, await hold(session)))) return true;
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
  keepFitted();
  const { body: options } = await call("GET", "options");
  await offerPageLanguages(options.page_languages);
  while (!(await takeTest(options)));
}

main().catch((error) => {
  say($("connection"), "broken");
  throw error;
});
