// The step in which they record a few words and hear them back.

import { loudness, microphone } from "./microphone.js";
import { play, stopPlaying } from "./player.js";
import { $, enable, pressed, show } from "./steps.js";
import { wavOf } from "./wav.js";
import { say } from "./words.js";

const RECORDING_S = 5;
const AUDIBLE = 0.01;
const BUTTONS = { opening: "record", ready: "record", recording: "stop", hearing: "stop" };

async function listDevices() {
  const devices = (await navigator.mediaDevices.enumerateDevices()).filter(({ kind }) => kind === "audioinput");
  $("microphone-device").replaceChildren(...devices.map(({ label, deviceId }) => new Option(label, deviceId)));
  $("microphone-device").value = microphone.device;
  $("microphone-choice").hidden = devices.length < 2;
}

/** Gives true if they will type, and false once the microphone is open and has been heard. */
export async function checkMicrophone(mayType) {
  const step = new AbortController();
  const { signal } = step;
  let take = null;
  let sound = null;

  /** `state` is opening, ready, recording, hearing, recorded or stopped. */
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
    $("microphone-type").hidden = !(mayType && problem);
    if (!microphone.isOpen) $("microphone-level").value = 0;
  }

  async function open(device) {
    take = null;
    stopPlaying();
    enter("opening");
    const problem = await microphone.open(device);
    if (!problem) await listDevices();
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

  function hear({ detail: { samples, level, seconds } }) {
    $("microphone-level").value = loudness(level);
    if (!take) return;
    take.blocks.push(samples);
    take.seconds += seconds;
    take.peak = Math.max(take.peak, level);
    if (take.seconds >= RECORDING_S) finish();
    else if (level >= AUDIBLE) enter("hearing");
  }

  function lose() {
    take = null;
    enter("stopped", "failed");
  }

  microphone.addEventListener("block", hear, { signal });
  microphone.addEventListener("loss", lose, { signal });
  $("microphone-record").onclick = () => (take ? finish() : record());
  $("microphone-play").onclick = () => play(sound);
  $("microphone-device").onchange = () => open($("microphone-device").value);
  show("microphone");
  open();

  const typing = await Promise.race([pressed("microphone-type"), pressed("microphone-continue").then(() => false)]);
  step.abort();
  stopPlaying();
  if (typing) microphone.close();
  return typing;
}
