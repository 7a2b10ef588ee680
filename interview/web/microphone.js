// The microphone. While open it sends "block" events of 16-bit samples at 16 kHz, and one "loss" if the device or the
// system takes it away.

import { RATE, Resampler } from "./resampler.js";
import { sleep } from "./steps.js";

const STALL_S = { hidden: 2, visible: 10 };
const METER_RANGE_DB = 60;
const PROBLEMS = { NotAllowedError: "denied", SecurityError: "denied", NotFoundError: "missing" };

/** From 0 to 1, for a meter. */
export const loudness = (level) => Math.max(0, 1 + (20 * Math.log10(level)) / METER_RANGE_DB);

class Microphone extends EventTarget {
  device = null;
  isOpen = false;
  #opened = null;

  /** Gives null once sound is arriving, and otherwise the name of the problem. */
  async open(device = this.device) {
    this.close();
    if (!isSecureContext) return "insecure";
    if (!navigator.mediaDevices || !window.AudioWorkletNode) return "unsupported";
    const opened = (this.#opened = new AbortController());
    try {
      await this.#connect(device, opened.signal);
    } catch (error) {
      opened.abort();
      this.device = null;
      return PROBLEMS[error.name] ?? "failed";
    }
    this.isOpen = true;
    return null;
  }

  close() {
    this.#opened?.abort();
    this.isOpen = false;
  }

  async #connect(device, signal) {
    // Nothing plays while it records, and the filters meant for calls eat soft speech and turn pauses into zeros.
    const audio = { echoCancellation: false, noiseSuppression: false, autoGainControl: true };
    if (device) audio.deviceId = { exact: device };
    const stream = await navigator.mediaDevices.getUserMedia({ audio });
    const [track] = stream.getAudioTracks();
    // They may have left the step while the browser was still asking.
    if (signal.aborted) {
      track.stop();
      throw new Error("closed");
    }
    signal.addEventListener("abort", () => track.stop());

    // Made afresh and at no forced rate, since opening a headset can change the hardware's.
    const context = new AudioContext();
    signal.addEventListener("abort", () => context.close());
    await context.audioWorklet.addModule("capture-worklet.js");
    const capture = new AudioWorkletNode(context, "capture", { channelCount: 1, channelCountMode: "explicit" });
    context.createMediaStreamSource(stream).connect(capture).connect(context.destination);
    context.resume();
    const flowing = new Promise((resolve) => (capture.port.onmessage = resolve));
    const flows = await Promise.race([flowing, sleep(STALL_S.visible)]);
    if (!flows || track.muted || track.readyState === "ended") throw new Error("no sound");

    this.device = track.getSettings().deviceId;
    for (const type of ["ended", "mute"]) track.addEventListener(type, () => this.#lose(), { signal });
    context.addEventListener("statechange", () => context.state === "running" || this.#lose(), { signal });
    this.#relay(capture.port, new Resampler(context.sampleRate), signal);
  }

  /** A phone may stop the sound with no event at all, and freeze the page too, so that only the gap shows it. */
  #relay(port, resampler, signal) {
    let heardAt = Date.now();
    let wasHidden = false;
    const check = () => Date.now() - heardAt > 1000 * (wasHidden ? STALL_S.hidden : STALL_S.visible) && this.#lose();
    const timer = setInterval(check, 500);
    signal.addEventListener("abort", () => clearInterval(timer));
    document.addEventListener("visibilitychange", () => (wasHidden = true), { signal });

    port.onmessage = ({ data }) => {
      if (signal.aborted || check()) return;
      [heardAt, wasHidden] = [Date.now(), document.hidden];
      const samples = resampler.push(data);
      const level = Math.sqrt(samples.reduce((sum, sample) => sum + sample * sample, 0) / samples.length) / 32767;
      this.dispatchEvent(new CustomEvent("block", { detail: { samples, level, seconds: samples.length / RATE } }));
    };
  }

  #lose() {
    this.close();
    this.dispatchEvent(new Event("loss"));
    return true;
  }
}

export const microphone = new Microphone();
