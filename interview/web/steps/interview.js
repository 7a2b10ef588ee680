// The interview loop, which runs from whatever state the server reports until the interview is finished.

import { Refusal } from "../api.js";
import { checkMicrophone } from "../audio/microphone-check.js";
import { microphone } from "../audio/microphone.js";
import { fetchSound, play, stopPlaying } from "../audio/player.js";
import { $, pressed, show, sleep } from "../steps.js";
import { say } from "../words.js";
import { showState, withReading } from "./question.js";
import { awaitSeat } from "./queue.js";
import { takeTurn } from "./turn.js";

const PAUSED_POLL_S = 3;

export function showWaiting() {
  showState("thinking");
  show("interview");
}

/** Show the step `id` ("paused" or "end"), and display and play the interviewer's message for it. */
export async function announce(id, { message_ruby: ruby, message_audio_url: url, language }) {
  $(`${id}-message`).lang = language;
  $(`${id}-message`).replaceChildren(...ruby.map(withReading));
  show(id);
  const sound = url && (await fetchSound(url));
  if (!$(id).hidden) play(sound);
}

/** Run the microphone check again, and record whether the test taker goes on by speaking or by typing. */
async function recheck(session) {
  const granted = async () => (await session.checkForChanges(), session.mayType);
  session.typing = (await checkMicrophone({ mayType: session.mayType, granted })) === "typing";
  session.save();
  showWaiting();
}

/**
 * Open the microphone if it is needed and closed, and run the microphone check if that fails. Wait until the page is
 * visible first, since the test taker may be on a call or have a locked screen.
 */
async function ensureMicrophone(session) {
  if (session.typing || microphone.isOpen) return;
  while (document.hidden) await new Promise((wake) => document.addEventListener("visibilitychange", wake, { once: true }));
  if (await microphone.open()) await recheck(session);
}

/**
 * Show the paused step until the test taker rechecks the microphone, or the staff resume or finish the interview.
 * Return the new status.
 */
async function pause(session, status) {
  microphone.close();
  announce("paused", status);
  const continued = pressed("paused-continue");
  while (status.state === "paused") {
    if (await Promise.race([continued, sleep(PAUSED_POLL_S)])) {
      stopPlaying();
      await recheck(session);
      return session.resume();
    }
    status = await session.fetchStatus();
  }
  stopPlaying();
  showWaiting();
  return status;
}

/**
 * Await `sending`. If the server refuses the answer, show why and return null: the turn is still open, so the test
 * taker can answer again.
 */
async function unlessRefused(sending) {
  try {
    return await sending;
  } catch (error) {
    if (!(error instanceof Refusal) || error.isAuthError) throw error;
    say($("problem"), error.status === 413 ? "problem.too_large" : "problem.refused", { detail: error.message });
    return null;
  }
}

async function switchInputMode(session) {
  if (session.typing) return recheck(session);
  microphone.close();
  session.typing = true;
  session.save();
}

/** Ask the next question, send the answer, and return the new status. */
async function exchange(session, { next }) {
  await ensureMicrophone(session);
  const answer = await takeTurn(next, session);
  say($("problem"), answer?.interrupted ? "problem.interrupted" : null);
  if (!answer) return switchInputMode(session).then(() => session.fetchStatus());
  return (await unlessRefused(session.answer(next.turn, answer))) ?? session.fetchStatus();
}

/** Send any answer that a reload or a closed tab left unsent. */
export const catchUp = (session) => unlessRefused(session.sendUnsent());

/** Run the interview to its end, and return its final status. */
export async function runInterview(session) {
  let status = await session.fetchStatus();
  if (status.queue) {
    status = await awaitSeat(session, status);
    showWaiting();
  }
  while (status.state !== "finished") {
    status = await (status.state === "paused" ? pause(session, status) : exchange(session, status));
  }
  return status;
}
