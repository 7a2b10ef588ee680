// The interview loop, which runs from whatever state the server reports until the interview is finished.

import { Refusal } from "../api.js";
import { checkMicrophone } from "../audio/microphone-check.js";
import { microphone } from "../audio/microphone.js";
import { fetchSound, play, stopPlaying } from "../audio/player.js";
import { tellFate } from "../parcels.js";
import { $, pressed, show, sleep } from "../steps.js";
import { say, withReading } from "../words.js";
import { showState } from "./question.js";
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
  if (session.typing && !session.mayType) {
    say($("microphone-notice"), "microphone.spoken_only");
    await recheck(session);
    say($("microphone-notice"));
  }
  if (session.typing || microphone.isOpen) return;
  while (document.hidden) await new Promise((wake) => document.addEventListener("visibilitychange", wake, { once: true }));
  if (await microphone.open()) await recheck(session);
}

/**
 * Show the paused step until the test taker goes on, or the staff resume or finish the interview. Return the new
 * status, in which `present` is true if the test taker pressed a button.
 */
async function pause(session, status) {
  microphone.close();
  const cause = status.paused_for;
  say($("paused-help"), cause === "fault" ? "paused.help" : `paused.${cause}`);
  say($("paused-about"), cause === "absent" ? "paused.absent_about" : "paused.about");
  say($("paused-continue"), cause === "fault" ? "paused.continue" : "resume.continue");
  $("paused-check").hidden = cause !== "absent";
  announce("paused", status);
  const checks = cause === "fault" ? "check" : "go on";
  const chosen = Promise.race([pressed("paused-continue").then(() => checks), pressed("paused-check").then(() => "check")]);
  while (status.state === "paused") {
    const next = await Promise.race([chosen, sleep(PAUSED_POLL_S)]);
    if (next) {
      stopPlaying();
      await (next === "check" ? recheck(session) : showWaiting());
      return { ...(await session.resume()), present: true };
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
    if (!(error instanceof Refusal) || error.isAuthError || error.isTakenOver) throw error;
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
async function exchange(session, { next, present = false }) {
  await ensureMicrophone(session);
  const { answer, unrated, switching, notice } = await takeTurn(next, session, present);
  tellFate(null);
  say($("problem"));
  if (unrated) await session.answer(next.turn, { ...unrated, unrated: true });
  if (switching) await switchInputMode(session);
  const status = answer && (await unlessRefused(session.answer(next.turn, answer)));
  if (notice && (status || switching)) say($("problem"), notice);
  return status ?? session.fetchStatus();
}

/** Send any answer that a reload or a closed tab left unsent. */
export const catchUp = (session) => unlessRefused(session.sendUnsent());

/** Run the interview to its end, and return its final status. */
export async function runInterview(session) {
  let status = await session.fetchStatus();
  if (session.resumed && status.next && !session.typing && !$("problem").textContent) say($("problem"), "problem.resumed");
  if (status.queue) {
    status = await awaitSeat(session, status);
    showWaiting();
  }
  while (status.state !== "finished") {
    status = await (status.state === "paused" ? pause(session, status) : exchange(session, status));
  }
  return status;
}
