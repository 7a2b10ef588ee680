// One turn: say the question, then listen until Done, a button, a long silence or the loss of the microphone.

import { loudness, microphone } from "./microphone.js";
import { fetchSound, play, stopPlaying } from "./player.js";
import { carryDraft, showConditions, showQuestion, showState } from "./question.js";
import { SilenceWatch } from "./silence.js";
import { $, sleep } from "./steps.js";
import { wavOf } from "./wav.js";
import { say } from "./words.js";

/** A wireless speaker is still sounding for this long after the page has stopped. */
const ECHO_S = 0.3;
/** People press Done during their last syllable. */
const TAIL_S = 0.2;
const REQUESTS = {
  slower: "slower",
  "not-understood": "not_understood",
  decline: "decline",
  "never-studied-confirm": "never_studied",
};

/**
 * Gives the answer: `{wav, streamed}`, `{wav, interrupted}`, `{text}` or `{request}`. It gives null if they want to
 * switch between speaking and typing.
 */
export async function takeTurn(question, session) {
  let sound = await fetchSound(question.audio_url);
  const turn = new AbortController();
  const { signal } = turn;
  const { typing } = session;
  const silence = new SilenceWatch(Boolean(question.card));
  const blocks = [];
  const stream = session.openStream(question.turn, look);
  let recording = false;
  let unheard = false;
  let end;
  const ended = new Promise((resolve) => (end = resolve));

  const offer = () => showConditions(question, { ...session, asText: session.asText || unheard });

  async function look() {
    if (await session.look()) end({ interrupted: true });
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
    unheard ||= !played;
    if (unheard) offer();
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

  function hear({ detail: block }) {
    if (!recording) return;
    // It says that it is listening only once sound has really arrived.
    if ($("interview").dataset.state === "speaking") showState("listening");
    if ($("confirmation").open) return;
    $("lamp").style.setProperty("--level", loudness(block.level));
    const due = silence.hear(block);
    blocks.push(block.samples);
    stream.add(block.samples, silence.hasJustPaused);
    if (due === "over") end({});
    else if (due || !silence.hasNotBegun) say($("hint"), due && `hint.${due}`);
  }

  async function done() {
    // A nervous press would count as a failed question.
    if (typing ? !$("typed-answer").value.trim() : silence.hasNotBegun) return say($("hint"), "hint.no_answer");
    showState("thinking");
    if (!typing && !silence.hasStopped) await sleep(TAIL_S);
    end(typing ? { text: $("typed-answer").value } : {});
  }

  const onPress = (id, act) => $(id).addEventListener("click", act, { signal });
  for (const [id, request] of Object.entries(REQUESTS)) onPress(id, () => end({ request }));
  onPress("never-studied", () => $("confirmation").showModal());
  onPress("repeat", () => ask(true));
  // Someone who cannot hear presses Repeat, and the staff may just have let them read.
  onPress("repeat", look);
  onPress("switch", () => end(null));
  onPress("done", done);
  microphone.addEventListener("block", hear, { signal });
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
