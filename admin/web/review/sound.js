// One audio element, which plays a stretch of any recording at the examiner's speed.

import { select, showError } from "../controls.js";
import { h } from "../dom.js";
import { t } from "../words.js";

const SPEEDS = [0.75, 1, 1.25, 1.5, 1.75, 2];
const STORED = "mensetsu.review-speed";

export const clock = (seconds) => `${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, "0")}`;

/** Sends `tick` as it moves, starts or stops, `end` at the end of a recording, and `fail`, which can be cancelled. */
export class Sound extends EventTarget {
  audio = h("audio", { preload: "auto" });
  /** Where it is to stop, if it is playing only a stretch. */
  until = null;
  #frame;

  constructor(signal) {
    super();
    const stored = Number(localStorage.getItem(STORED));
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
    // It is refused when another recording takes its place, and a recording that cannot be had is an `error` event.
    this.audio.play().catch(() => {});
  }

  changeSpeed(steps) {
    this.speeds.selectedIndex = Math.min(Math.max(this.speeds.selectedIndex + steps, 0), SPEEDS.length - 1);
    this.audio.playbackRate = this.audio.defaultPlaybackRate = Number(this.speeds.value);
    localStorage.setItem(STORED, this.speeds.value);
  }

  #fail() {
    this.audio.pause();
    if (this.dispatchEvent(new Event("fail", { cancelable: true }))) showError(new Error(t("review.player.failed")));
    this.#tick();
  }

  /** `timeupdate` comes four times a second, which is longer than many words last. */
  #tick() {
    cancelAnimationFrame(this.#frame);
    if (this.until !== null && this.at >= this.until) this.audio.pause();
    this.dispatchEvent(new Event("tick"));
    if (this.playing) this.#frame = requestAnimationFrame(() => this.#tick());
  }
}

/** The button that starts and stops `sound`. */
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
