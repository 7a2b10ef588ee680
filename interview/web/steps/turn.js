// One turn: play the question, then record until Done, another button, a long silence or the loss of the microphone.

import { microphone } from "../audio/microphone.js";
import { fetchSound, play, stopPlaying } from "../audio/player.js";
import { playThenListen } from "../audio/prompt.js";
import { SilenceWatch } from "../audio/silence.js";
import { wavOf } from "../audio/wav.js";
import { report, watchConduct } from "../conduct.js";
import { showLevel } from "../face.js";
import { $, sleep } from "../steps.js";
import { say } from "../words.js";
import { carryDraft, showConditions, showQuestion, showSpoken, showState } from "./question.js";

/** How long recording continues after Done, since people press it during their last syllable. */
const TAIL_S = 0.2;
/** How often a page that streams nothing asks whether it still holds the interview. */
const TYPING_POLL_S = 8;
const REQUESTS = {
  slower: "slower",
  "not-understood": "not_understood",
  decline: "decline",
  "never-studied-confirm": "never_studied",
};

/**
 * Ask a question, and return `{answer, unrated, switching, notice}`. Each may be missing.
 *
 * `answer` is for `Session.answer`. `unrated` is what was said or typed before a button or the server cut the turn
 * short, if the server lacks it. `switching` asks to change between speaking and typing, and `notice` is the key of
 * what to say with the next question. `present` is true if the test taker has just said that they are there.
 */
export async function takeTurn(question, session, present) {
  let sound = await fetchSound(question.audio_url);
  const turn = new AbortController();
  const { signal } = turn;
  const { typing } = session;
  const silence = new SilenceWatch(Boolean(question.card || question.picture_url));
  const blocks = [];
  const stream = session.openStream(question.turn, checkForChanges);
  let recording = false;
  let spoke = false;
  let spokenS = 0;
  let unheard = false;
  let end;
  const ended = new Promise((resolve) => (end = resolve));

  const offer = () => showConditions(question, { ...session, asText: session.asText || unheard });

  /** Show the question's text because its sound has failed, and tell the examiners if it would have been hidden. */
  function showText() {
    if (!unheard && !session.asText) report(session, { kind: "text_shown", turn: question.turn });
    unheard = true;
    offer();
  }

  async function checkForChanges() {
    if ((await session.checkForChanges()) || (typing && !session.mayType)) end({ stopped: true });
    else if (!signal.aborted) offer();
  }

  async function watch() {
    while (await sleep(TYPING_POLL_S).then(() => !signal.aborted)) await checkForChanges();
  }

  async function ask(again) {
    recording = false;
    showState("speaking");
    if (again) sound ??= await fetchSound(question.audio_url);
    if (signal.aborted) return;
    const played = await (typing ? play(sound) : playThenListen(sound, signal));
    if (signal.aborted) return;
    if (!played) showText();
    if (!played) say($("problem"), "problem.no_sound");
    else if (again) say($("problem"), spoke ? "problem.go_on" : null);
    if (typing) {
      showState("listening", typing);
      if (!$("confirmation").open) $("typed-answer").focus();
    } else if (microphone.isOpen) {
      silence.restart();
      recording = true;
    } else {
      end({ interrupted: true });
    }
  }

  function onBlock({ detail: block }) {
    if (!recording) return;
    // The page shows "listening" only once samples have really arrived.
    if ($("interview").dataset.state === "speaking") showState("listening");
    if ($("confirmation").open) return;
    showLevel("interview", block.level);
    showSpoken((spokenS += block.seconds));
    const due = silence.push(block);
    spoke ||= silence.hasSpoken;
    blocks.push(block.samples);
    stream.add(block.samples, silence.hasJustPaused);
    if (due === "over") end({});
    else if (due || !silence.hasNotBegun) say($("hint"), due && `hint.${due}`);
  }

  async function done() {
    // Done is ignored before any answer, since a nervous press would count as a failed question.
    if (typing ? !$("typed-answer").value.trim() : silence.hasNotBegun) return say($("hint"), "hint.no_answer");
    showState("thinking");
    if (!typing && !silence.hasStopped) await sleep(TAIL_S);
    end(typing ? { text: $("typed-answer").value } : {});
  }

  const onPress = (id, act) => $(id).addEventListener("click", act, { signal });
  for (const [id, request] of Object.entries(REQUESTS)) onPress(id, () => end({ request }));
  onPress("never-studied", () => $("confirmation").showModal());
  onPress("repeat", () => ask(true));
  // Someone who cannot hear presses Repeat, and the staff may just have allowed them to see the questions as text.
  onPress("repeat", checkForChanges);
  onPress("switch", () => end({ switching: true }));
  onPress("no-picture", () => end({ request: "repeat", unseen: true }));
  onPress("cannot-hear", showText);
  onPress("done", done);
  for (const type of ["click", "keydown"]) document.addEventListener(type, () => (present = true), { signal, capture: true });
  microphone.addEventListener("block", onBlock, { signal });
  microphone.addEventListener("loss", () => end({ interrupted: true }), { signal });
  watchConduct(session, question.turn, signal);
  showQuestion(question, session);
  offer();
  ask(false);
  if (typing) watch();

  const { request, interrupted, stopped, switching, text, unseen } = await ended;
  turn.abort();
  stopPlaying();
  $("confirmation").close();
  showState("thinking");
  const streamed = stream.finish();
  if (unseen) await session.stopPictures();
  const pressed = request && { request };
  if (typing) {
    if (request === "slower") carryDraft(session.id, question.turn + 1);
    const draft = $("typed-answer").value;
    return { answer: text ? { text } : pressed, unrated: stopped && draft.trim() && { text: draft }, switching };
  }
  const wav = wavOf(blocks);
  if (interrupted) return { answer: { wav, interrupted }, notice: "problem.interrupted" };
  if (!request && !stopped && !switching) return { answer: { wav, streamed, present } };
  // The server keeps a stream that does not become the answer, so the file is needed only if the stream fell short.
  const whole = await streamed;
  const notice = spoke && (request === "slower" || switching) ? "problem.start_again" : null;
  return { answer: pressed, unrated: spoke && (stopped || !whole) && { wav }, switching, notice };
}
