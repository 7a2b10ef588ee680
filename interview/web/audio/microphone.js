// Microphone capture. While open, `microphone` dispatches "block" events with 16-bit samples at 16 kHz, and one "loss"
// event if the device or the system stops the capture.

import { sleep } from "../steps.js";
import { RATE, Resampler } from "./resampler.js";

/** How long without samples counts as losing the microphone, by whether the page was hidden meanwhile. */
const STALL_S = { hidden: 2, visible: 10 };
/** How long the track may be muted, or its context interrupted, before that counts as a loss. Either can be brief. */
const GRACE_S = 1;
/** An iPad calls itself a Mac, and is known by its touch screen. */
const isIos = () => /iPhone|iPad|iPod/.test(navigator.userAgent) || (/Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 1);
const METER_RANGE_DB = 60;
const PROBLEMS = { NotAllowedError: "denied", SecurityError: "denied", NotFoundError: "missing" };

/** Convert an RMS level to a decibel scale from 0 to 1, for a meter. */
export const loudness = (level) => Math.max(0, 1 + (20 * Math.log10(level)) / METER_RANGE_DB);

class Microphone extends EventTarget {
  device = null;
  isOpen = false;
  #opened = null;

  /** Open the microphone. Return null once samples are arriving, or else the name of the problem. */
  async open(device = this.device) {
    this.close();
    if (!isSecureContext) return "insecure";
    if (!navigator.mediaDevices || !window.AudioWorkletNode) return "unsupported";
    const opened = (this.#opened = new AbortController());
    try {
      await this.#connect(device, opened.signal);
    } catch (error) {
      // The chosen device is forgotten only if it failed, and not if this page closed it meanwhile.
      if (!opened.signal.aborted) this.device = null;
      opened.abort();
      return PROBLEMS[error.name] ?? "failed";
    }
    this.isOpen = true;
    return null;
  }

  close() {
    this.#opened?.abort();
    this.isOpen = false;
  }

  /**
   * Close the microphone if it would spoil playback, and return whether it was closed. While it is open, iOS plays
   * quietly or through the earpiece.
   */
  closeForPlayback() {
    if (!this.isOpen || !isIos()) return false;
    this.close();
    return true;
  }

  async #connect(device, signal) {
    // Nothing plays during recording, and these filters for calls suppress soft speech and turn pauses into zeros.
    const audio = { echoCancellation: false, noiseSuppression: false, autoGainControl: true };
    if (device) audio.deviceId = { exact: device };
    const stream = await navigator.mediaDevices.getUserMedia({ audio });
    const [track] = stream.getAudioTracks();
    // The test taker may have left the step while the browser was still asking for permission.
    if (signal.aborted) {
      track.stop();
      throw new Error("closed");
    }
    signal.addEventListener("abort", () => track.stop());

    // The context is new each time and has no forced sample rate, since opening a headset can change the hardware's.
    const context = new AudioContext();
    signal.addEventListener("abort", () => context.close());
    await context.audioWorklet.addModule(new URL("./capture-worklet.js", import.meta.url));
    const capture = new AudioWorkletNode(context, "capture", { channelCount: 1, channelCountMode: "explicit" });
    context.createMediaStreamSource(stream).connect(capture).connect(context.destination);
    context.resume();
    const flowing = new Promise((resolve) => (capture.port.onmessage = resolve));
    const flows = await Promise.race([flowing, sleep(STALL_S.visible)]);
    if (flows && track.muted) await sleep(GRACE_S);
    if (!flows || track.muted || track.readyState === "ended") throw new Error("no sound");

    this.device = track.getSettings().deviceId;
    const isDown = () => track.muted || context.state !== "running";
    const doubt = () => isDown() && sleep(GRACE_S).then(() => !signal.aborted && isDown() && this.#lose());
    track.addEventListener("ended", () => this.#lose(), { signal });
    track.addEventListener("mute", doubt, { signal });
    context.addEventListener("statechange", doubt, { signal });
    this.#relay(capture.port, new Resampler(context.sampleRate), signal);
  }

  /**
   * Resample the worklet's blocks and dispatch them as "block" events. A long gap between blocks counts as a loss: a
   * phone may stop the sound, and freeze the page, without firing any event.
   */
  #relay(port, resampler, signal) {
    let lastBlockAt = Date.now();
    let wasHidden = false;
    const check = () => Date.now() - lastBlockAt > 1000 * (wasHidden ? STALL_S.hidden : STALL_S.visible) && this.#lose();
    const timer = setInterval(check, 500);
    signal.addEventListener("abort", () => clearInterval(timer));
    document.addEventListener("visibilitychange", () => (wasHidden = true), { signal });

    port.onmessage = ({ data }) => {
      if (signal.aborted || check()) return;
      [lastBlockAt, wasHidden] = [Date.now(), document.hidden];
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
