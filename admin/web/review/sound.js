// A wrapper for one audio element, which plays all or part of a recording at the examiner's chosen speed.

import { select, showError } from "../controls.js";
import { h } from "../dom.js";
import { t } from "../words.js";

const SPEEDS = [0.75, 1, 1.25, 1.5, 1.75, 2];
const STORAGE_KEY = "mensetsu.review-speed";

export const clock = (seconds) => `${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, "0")}`;

/**
 * An audio element with a speed menu. It dispatches "tick" as it plays, starts or stops, "end" at the end of a
 * recording, and "fail" on an error. Cancelling "fail" suppresses the error message.
 */
export class Sound extends EventTarget {
  audio = h("audio", { preload: "auto" });
  /** The time at which to stop, in seconds, or null to play to the end. */
  until = null;
  #frame;

  constructor(signal) {
    super();
    const stored = Number(localStorage.getItem(STORAGE_KEY));
    const options = SPEEDS.map((speed) => [speed, `${speed}×`]);
    this.speeds = select(options, { ariaLabel: t("review.player.speed"), value: SPEEDS.includes(stored) ? stored : 1 });
    this.speeds.onchange = () => this.changeSpeed(0);
    this.changeSpeed(0);
    for (const name of ["play", "pause", "timeupdate", "durationchange"]) {
      this.audio.addEventListener(name, () => this.#tick(), { signal });
    }
    this.audio.addEventListener("ended", () => this.until === null && this.dispatchEvent(new Event("end")), { signal });
    this.audio.addEventListener("error", () => this.#fail(), { signal });
    signal.addEventListener("abort", () => this.audio.pause());
  }

  get playing() {
    return !this.audio.paused;
  }

  get at() {
    return this.audio.currentTime;
  }

  play(url, from = 0, until = null) {
    if (this.audio.getAttribute("src") !== url || this.audio.error) this.audio.src = url;
    this.audio.currentTime = Math.max(from, 0);
    this.until = until;
    // play() rejects when another recording replaces this one. A failure to load is handled as an "error" event.
    this.audio.play().catch(() => {});
  }

  changeSpeed(steps) {
    this.speeds.selectedIndex = Math.min(Math.max(this.speeds.selectedIndex + steps, 0), SPEEDS.length - 1);
    this.audio.playbackRate = this.audio.defaultPlaybackRate = Number(this.speeds.value);
    localStorage.setItem(STORAGE_KEY, this.speeds.value);
  }

  #fail() {
    this.audio.pause();
    if (this.dispatchEvent(new Event("fail", { cancelable: true }))) showError(new Error(t("review.player.failed")));
    this.#tick();
  }

  /**
   * Dispatch "tick" on every frame while playing. "timeupdate" fires four times a second, too rarely for short words.
   */
  #tick() {
    cancelAnimationFrame(this.#frame);
    if (this.until !== null && this.at >= this.until) this.audio.pause();
    this.dispatchEvent(new Event("tick"));
    if (this.playing) this.#frame = requestAnimationFrame(() => this.#tick());
  }
}

/** Return the button that plays and pauses `sound`. */
export function playButton(sound, toggle) {
  const control = h("button.primary.play", { type: "button", onclick: toggle });
  const draw = () => {
    const label = t(sound.playing ? "review.player.pause" : "review.player.play");
    if (control.textContent !== label) control.textContent = label;
    control.classList.toggle("playing", sound.playing);
  };
  sound.addEventListener("tick", draw);
  draw();
  return control;
}
