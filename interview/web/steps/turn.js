// One turn: play the question, then record until Done, another button, a long silence or the loss of the microphone.

import { loudness, microphone } from "../audio/microphone.js";
import { fetchSound, play, stopPlaying } from "../audio/player.js";
import { SilenceWatch } from "../audio/silence.js";
import { wavOf } from "../audio/wav.js";
import { $, sleep } from "../steps.js";
import { say } from "../words.js";
import { carryDraft, showConditions, showQuestion, showState } from "./question.js";

/** The wait between playback and recording, since a wireless speaker lags the page by about this long. */
const ECHO_S = 0.3;
/** How long recording continues after Done, since people press it during their last syllable. */
const TAIL_S = 0.2;
const REQUESTS = {
  slower: "slower",
  "not-understood": "not_understood",
  decline: "decline",
  "never-studied-confirm": "never_studied",
};

/**
 * Ask a question and return the answer: `{wav, streamed}`, `{wav, interrupted}`, `{text}` or `{request}`. Return null
 * if the test taker wants to switch between speaking and typing.
 */
export async function takeTurn(question, session) {
  let sound = await fetchSound(question.audio_url);
  const turn = new AbortController();
  const { signal } = turn;
  const { typing } = session;
  const silence = new SilenceWatch(Boolean(question.card));
  const blocks = [];
  const stream = session.openStream(question.turn, checkForChanges);
  let recording = false;
  let playbackFailed = false;
  let end;
  const ended = new Promise((resolve) => (end = resolve));

  const offer = () => showConditions(question, { ...session, asText: session.asText || playbackFailed });

  async function checkForChanges() {
    if (await session.checkForChanges()) end({ interrupted: true });
    else if (!signal.aborted) offer();
  }

  async function ask(again) {
    recording = false;
    showState("speaking");
    if (again) sound ??= await fetchSound(question.audio_url);
    if (signal.aborted) return;
    const played = await play(sound);
    if (!typing) await sleep(ECHO_S);
    if (signal.aborted) return;
    playbackFailed ||= !played;
    if (playbackFailed) offer();
    if (again || !played) say($("problem"), played ? null : "problem.no_sound");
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
    $("lamp").style.setProperty("--level", loudness(block.level));
    const due = silence.push(block);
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
  onPress("switch", () => end(null));
  onPress("done", done);
  microphone.addEventListener("block", onBlock, { signal });
  microphone.addEventListener("loss", () => end({ interrupted: true }), { signal });
  showQuestion(question, session);
  offer();
  ask(false);

  const ending = await ended;
  turn.abort();
  stopPlaying();
  $("confirmation").close();
  showState("thinking");
  if (typing && ending?.request === "slower") carryDraft(session.id, question.turn + 1);
  const recorded = !typing && ending && !ending.request;
  if (recorded && !ending.interrupted) return { streamed: stream.finish(), wav: wavOf(blocks) };
  stream.abandon();
  return recorded ? { ...ending, wav: wavOf(blocks) } : ending;
}
