// The microphone check: the step in which the test taker records a few words and hears them played back.

import { $, enable, pressed, show, sleep } from "../steps.js";
import { say } from "../words.js";
import { loudness, microphone } from "./microphone.js";
import { play, stopPlaying } from "./player.js";
import { wavOf } from "./wav.js";

const RECORDING_S = 5;
/** The RMS level, from 0 to 1, below which a recording is reported as too quiet. */
const AUDIBLE = 0.003;
const GRANT_POLL_S = 5;
const BUTTONS = { opening: "record", ready: "record", recording: "stop", hearing: "stop" };
const OUTCOMES = { "microphone-continue": "heard", "microphone-type": "typing", "microphone-leave": "left" };

async function listDevices() {
  const devices = (await navigator.mediaDevices.enumerateDevices()).filter(({ kind }) => kind === "audioinput");
  $("microphone-device").replaceChildren(...devices.map(({ label, deviceId }) => new Option(label, deviceId)));
  $("microphone-device").value = microphone.device;
  $("microphone-choice").hidden = devices.length < 2;
}

/**
 * Run the microphone check. Return "heard" if it passed, with the microphone left open, or else "typing" or "left".
 * While the microphone has a problem, `granted()` is polled to learn whether the staff have allowed typing.
 */
export async function checkMicrophone({ mayType = false, granted, mayLeave = false }) {
  const step = new AbortController();
  const { signal } = step;
  let take = null;
  let sound = null;

  /** Update the controls for `state`: opening, ready, recording, hearing (sound is detected), recorded or stopped. */
  function enter(state, problem) {
    const recorded = state === "recorded";
    $("microphone").dataset.state = state;
    say($("microphone-status"), state === "stopped" ? null : `microphone.${state}`);
    say($("microphone-problem"), problem && `microphone.${problem}`);
    say($("microphone-record"), `microphone.${BUTTONS[state] ?? "again"}`);
    enable("microphone-record", state !== "opening");
    $("microphone-device").disabled = state === "opening";
    $("microphone-record").classList.toggle("primary", !recorded);
    $("microphone-continue").hidden = $("microphone-play").hidden = !recorded;
    if (!microphone.isOpen) $("microphone-level").value = 0;
  }

  async function open(device) {
    take = null;
    stopPlaying();
    enter("opening");
    const problem = await microphone.open(device);
    if (!problem) await listDevices();
    if (signal.aborted) return;
    enter(problem ? "stopped" : "ready", problem);
  }

  function record() {
    stopPlaying();
    if ($("microphone").dataset.state === "stopped") return open();
    take = { blocks: [], seconds: 0, peak: 0 };
    enter("recording");
  }

  function finish() {
    const { blocks, peak } = take;
    take = null;
    if (!peak) return enter("stopped", "no_signal");
    sound = new Blob([wavOf(blocks)], { type: "audio/wav" });
    enter("recorded", peak < AUDIBLE ? "quiet" : null);
    play(sound);
  }

  function onBlock({ detail: { samples, level, seconds } }) {
    $("microphone-level").value = loudness(level);
    if (!take) return;
    take.blocks.push(samples);
    take.seconds += seconds;
    take.peak = Math.max(take.peak, level);
    if (take.seconds >= RECORDING_S) finish();
    else if (level >= AUDIBLE) enter("hearing");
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
  show("microphone");
  open();
  if (granted) awaitGrant();

  const outcome = await Promise.race(Object.entries(OUTCOMES).map(([id, name]) => pressed(id).then(() => name)));
  step.abort();
  stopPlaying();
  if (outcome !== "heard") microphone.close();
  return outcome;
}
