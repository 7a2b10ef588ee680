// The interview, from wherever the server says that it stands to its end.

import { Refusal } from "./api.js";
import { checkMicrophone } from "./microphone-check.js";
import { microphone } from "./microphone.js";
import { fetchSound, play, stopPlaying } from "./player.js";
import { showState, withReading } from "./question.js";
import { awaitSeat } from "./queue.js";
import { $, pressed, show, sleep } from "./steps.js";
import { takeTurn } from "./turn.js";
import { say } from "./words.js";

const PAUSED_POLL_S = 3;

export function showWaiting() {
  showState("thinking");
  show("interview");
}

/** Shows and speaks what the interviewer says in the step `id`, which is a pause or the end. */
export async function announce(id, { message_ruby: ruby, message_audio_url: url, language }) {
  $(`${id}-message`).lang = language;
  $(`${id}-message`).replaceChildren(...ruby.map(withReading));
  show(id);
  const sound = url && (await fetchSound(url));
  if (!$(id).hidden) play(sound);
}

async function recheck(session) {
  const granted = async () => (await session.look(), session.mayType);
  session.typing = (await checkMicrophone({ mayType: session.mayType, granted })) === "typing";
  session.save();
  showWaiting();
}

/** Asks nothing of someone who is on a call or behind a locked screen. */
async function ensureMicrophone(session) {
  if (session.typing || microphone.isOpen) return;
  while (document.hidden) await new Promise((wake) => document.addEventListener("visibilitychange", wake, { once: true }));
  if (await microphone.open()) await recheck(session);
}

/** It ends when they have checked the microphone, or when the staff resume or finish the interview. */
async function pause(session, standing) {
  microphone.close();
  announce("paused", standing);
  const continued = pressed("paused-continue");
  while (standing.state === "paused") {
    if (await Promise.race([continued, sleep(PAUSED_POLL_S)])) {
      stopPlaying();
      await recheck(session);
      return session.resume();
    }
    standing = await session.standing();
  }
  stopPlaying();
  showWaiting();
  return standing;
}

/** After a refused answer the turn is still open, so they are told and can answer again. */
async function unlessRefused(sending) {
  try {
    return await sending;
  } catch (error) {
    if (!(error instanceof Refusal) || error.isOfToken) throw error;
    say($("problem"), error.status === 413 ? "problem.too_large" : "problem.refused", { detail: error.message });
    return null;
  }
}

async function switchWays(session) {
  if (session.typing) return recheck(session);
  microphone.close();
  session.typing = true;
  session.save();
}

async function exchange(session, { next }) {
  await ensureMicrophone(session);
  const answer = await takeTurn(next, session);
  say($("problem"), answer?.interrupted ? "problem.interrupted" : null);
  if (!answer) return switchWays(session).then(() => session.standing());
  return (await unlessRefused(session.answer(next.turn, answer))) ?? session.standing();
}

/** Sends any answer that a reload or a closed tab left behind. */
export const catchUp = (session) => unlessRefused(session.sendUnsent());

/** Gives the standing of the finished interview. */
export async function holdInterview(session) {
  let standing = await session.standing();
  if (standing.queue) {
    standing = await awaitSeat(session, standing);
    showWaiting();
  }
  while (standing.state !== "finished") {
    standing = await (standing.state === "paused" ? pause(session, standing) : exchange(session, standing));
  }
  return standing;
}
