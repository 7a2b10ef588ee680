// The microphone check: the test taker answers the practice question, or says a few words, and hears that played back.

import { showFace, showLevel } from "../face.js";
import { $, enable, pressed, show, sleep } from "../steps.js";
import { say, withReading } from "../words.js";
import { loudness, microphone } from "./microphone.js";
import { play, stopPlaying } from "./player.js";
import { playThenListen } from "./prompt.js";
import { wavOf } from "./wav.js";

const RECORDING_S = { check: 5, sample: 30 };
/** The RMS level, from 0 to 1, below which a recording is reported as too quiet. */
const AUDIBLE = 0.003;
const GRANT_POLL_S = 5;
/** For each state: the face's look, the status line, and the main button. In "hearing", sound has been detected. */
const STATES = {
  opening: ["calm", "microphone.opening", "microphone.record"],
  ready: ["calm", "microphone.ready", "microphone.record"],
  asking: ["speaking", "state.speaking", "interview.done"],
  recording: ["listening", "microphone.recording", "interview.done"],
  hearing: ["listening", "microphone.recording", "interview.done"],
  recorded: ["glad", "microphone.recorded", "microphone.again"],
  stopped: ["calm", null, "microphone.again"],
};
const OUTCOMES = { "microphone-continue": "heard", "microphone-type": "typing", "microphone-leave": "left" };

async function listDevices() {
  const devices = (await navigator.mediaDevices.enumerateDevices()).filter(({ kind }) => kind === "audioinput");
  $("microphone-device").replaceChildren(...devices.map(({ label, deviceId }) => new Option(label, deviceId)));
  $("microphone-device").value = microphone.device;
  $("microphone-choice").hidden = devices.length < 2;
}

function showSample(sample) {
  say($("microphone-title"), sample ? "sample.title" : "microphone.title");
  say($("microphone-about"), sample ? "sample.about" : "microphone.about");
  $("sample").hidden = !sample;
  if (sample) Object.assign($("sample-question"), { lang: sample.language }).replaceChildren(...sample.ruby.map(withReading));
}

/**
 * Run the microphone check. Return "heard" if it passed, or else "typing" or "left". With a `sample`, the interviewer
 * first asks that question. While the microphone has a problem, `granted()` is polled to learn whether the staff have
 * allowed typing.
 */
export async function checkMicrophone({ mayType = false, granted, mayLeave = false, sample = null }) {
  const step = new AbortController();
  const { signal } = step;
  let take = null;
  let sound = null;

  function enter(state, problem) {
    const [look, status, button] = STATES[state];
    const [recorded, busy] = [state === "recorded", state === "opening" || state === "asking"];
    $("microphone").dataset.state = state;
    showFace("microphone", look);
    say($("microphone-status"), status);
    say($("microphone-problem"), problem && `microphone.${problem}`);
    say($("microphone-record"), button);
    enable("microphone-record", !busy);
    $("microphone-device").disabled = busy;
    $("microphone-record").classList.toggle("primary", !recorded);
    $("microphone-continue").hidden = $("microphone-play").hidden = !recorded;
    if (!microphone.isOpen) $("microphone-level").value = 0;
    if (problem) $("microphone-problem").scrollIntoView({ block: "nearest" });
  }

  async function open(device) {
    take = null;
    stopPlaying();
    enter("opening");
    const problem = await microphone.open(device);
    if (!problem) await listDevices();
    if (signal.aborted) return;
    if (sample && !problem) return record();
    enter(problem ? "stopped" : "ready", problem);
  }

  async function record() {
    stopPlaying();
    if ($("microphone").dataset.state === "stopped" || !microphone.isOpen) return open();
    if (sample) {
      enter("asking");
      const question = await sample.sound;
      if (!signal.aborted) await playThenListen(question, signal);
      if (signal.aborted) return;
      if (!microphone.isOpen) return onLoss();
    }
    take = { blocks: [], seconds: 0, peak: 0 };
    enter("recording");
  }

  function finish() {
    const { blocks, peak } = take;
    take = null;
    if (!peak) return enter("stopped", "no_signal");
    sound = new Blob([wavOf(blocks)], { type: "audio/wav" });
    microphone.closeForPlayback();
    enter("recorded", peak < AUDIBLE ? "quiet" : null);
    play(sound);
  }

  function onBlock({ detail: { samples, level, seconds } }) {
    $("microphone-level").value = loudness(level);
    if (!take) return;
    showLevel("microphone", level);
    take.blocks.push(samples);
    take.seconds += seconds;
    take.peak = Math.max(take.peak, level);
    if (take.seconds >= RECORDING_S[sample ? "sample" : "check"]) finish();
    else if (level >= AUDIBLE && $("microphone").dataset.state === "recording") enter("hearing");
  }

  function onLoss() {
    take = null;
    enter("stopped", "failed");
  }

  async function awaitGrant() {
    while (!signal.aborted && $("microphone-type").hidden) {
      const allowed = $("microphone-problem").textContent && (await granted().catch(() => false));
      if (allowed && !signal.aborted) $("microphone-type").hidden = false;
      await sleep(GRANT_POLL_S);
    }
  }

  microphone.addEventListener("block", onBlock, { signal });
  microphone.addEventListener("loss", onLoss, { signal });
  $("microphone-record").onclick = () => (take ? finish() : record());
  $("microphone-play").onclick = () => play(sound);
  $("microphone-device").onchange = () => open($("microphone-device").value);
  $("microphone-type").hidden = !mayType;
  $("microphone-leave").hidden = !mayLeave;
  showSample(sample);
  show("microphone");
  open();
  if (granted) awaitGrant();

  const outcome = await Promise.race(Object.entries(OUTCOMES).map(([id, name]) => pressed(id).then(() => name)));
  step.abort();
  stopPlaying();
  if (outcome !== "heard") microphone.close();
  return outcome;
}
