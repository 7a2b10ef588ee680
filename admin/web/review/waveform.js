// A recording's waveform: a close view that follows the playback position above a strip of the whole, or the whole alone.
//
// Only what is in view is drawn, so an hour costs no more than a minute. It is a slider to the keyboard and to screen
// readers, and whatever its regions show must be given as text elsewhere.

import { h } from "../dom.js";
import { clock } from "./sound.js";

const VIEW_S = 30;
const BAND_PX = 8;
const KEY_STEPS_S = { ArrowLeft: -0.2, ArrowRight: 0.2, ArrowDown: -2, ArrowUp: 2, PageDown: -VIEW_S, PageUp: VIEW_S, Home: -Infinity, End: Infinity };
const WHOLE_KEY_STEPS_S = { ...KEY_STEPS_S, ArrowLeft: -3, ArrowRight: 3, ArrowDown: -10, ArrowUp: 10 };

export class Waveform {
  #peaks;
  #perSecond;
  #viewS;
  #regions = [];
  #at = 0;
  #from = 0;
  #close = h("canvas.close");
  #whole = h("canvas.whole");
  #marker = h("div.marker");

  /**
   * `peaks` is the server's `{ per_second, peaks }`. `seek(seconds)` is called when the user chooses a position. With
   * `whole`, the close view spans all of the recording, and there is no strip.
   */
  constructor({ per_second, peaks }, { label, seek, signal, whole = false }) {
    [this.#peaks, this.#perSecond, this.duration] = [peaks, per_second, peaks.length / per_second];
    this.#viewS = whole ? this.duration : Math.min(VIEW_S, this.duration);
    const steps = whole ? WHOLE_KEY_STEPS_S : KEY_STEPS_S;
    const slider = { role: "slider", tabIndex: 0, ariaLabel: label, ariaValueMin: "0", ariaValueMax: String(this.duration) };
    this.element = h("div.waveform", slider, this.#close, !whole && h("div.strip", this.#whole, this.#marker));
    const go = (seconds) => seek((this.at = Math.min(Math.max(seconds, 0), this.duration)));
    this.#close.onclick = ({ offsetX, target }) => go(this.#from + (this.#viewS * offsetX) / target.clientWidth);
    this.#whole.onclick = ({ offsetX, target }) => go((this.duration * offsetX) / target.clientWidth);
    this.element.onkeydown = (event) => {
      if (!(event.key in steps) || event.altKey || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      event.stopPropagation();
      go(this.#at + steps[event.key]);
    };
    const resized = new ResizeObserver(() => this.#drawBoth());
    resized.observe(this.element);
    signal.addEventListener("abort", () => resized.disconnect());
    matchMedia("(prefers-color-scheme: dark)").addEventListener("change", () => this.#drawBoth(), { signal });
    this.at = 0;
  }

  /**
   * Colour parts of the recording. A region is `{ start_s, end_s, colour, band?, shaded?, current?, label? }`. `colour`
   * names a CSS variable, and `band` is "top" or "bottom", so that regions differ in more than colour.
   */
  set regions(regions) {
    this.#regions = regions;
    this.#drawBoth();
  }

  /** Move the playback position. The close view turns a page when the position nears its edge. */
  set at(seconds) {
    const [view, share] = [this.#viewS, (seconds - this.#from) / this.#viewS];
    if (share < 0.05 || share > 0.9) this.#from = Math.min(Math.max(seconds - 0.15 * view, 0), this.duration - view);
    this.#at = seconds;
    Object.assign(this.element, { ariaValueNow: seconds.toFixed(1), ariaValueText: clock(seconds) });
    Object.assign(this.#marker.style, { left: `${(100 * this.#from) / this.duration}%`, width: `${(100 * view) / this.duration}%` });
    this.#draw(this.#close, this.#from, view);
  }

  #drawBoth() {
    this.#draw(this.#close, this.#from, this.#viewS);
    this.#draw(this.#whole, 0, this.duration);
  }

  #draw(canvas, from, seconds) {
    const { clientWidth: width, clientHeight: height } = canvas;
    if (!width || !seconds) return;
    [canvas.width, canvas.height] = [width * devicePixelRatio, height * devicePixelRatio];
    const [pen, style, isClose] = [canvas.getContext("2d"), getComputedStyle(canvas), canvas === this.#close];
    const [x, band] = [(time) => (width * (time - from)) / seconds, isClose ? BAND_PX : BAND_PX / 2];
    const paint = (colour, ...box) => {
      pen.fillStyle = style.getPropertyValue(colour);
      pen.fillRect(...box);
    };
    pen.scale(devicePixelRatio, devicePixelRatio);
    for (const region of this.#regions.filter(({ start_s, end_s }) => end_s > from && start_s < from + seconds)) {
      const [left, across] = [x(region.start_s), Math.max(x(region.end_s) - x(region.start_s), 1)];
      pen.globalAlpha = region.shaded ? 0.45 : 0.14;
      paint(region.colour, left, 0, across, height);
      pen.globalAlpha = 1;
      if (region.band) paint(region.colour, left, region.band === "top" ? 0 : height - band, across, band);
      if (region.label && pen.measureText(region.label).width + 2 < across) {
        pen.fillStyle = style.getPropertyValue("--text");
        pen.fillText(region.label, left + 2, 10);
      }
      if (region.current && isClose) for (const edge of [left, left + across - 1]) paint("--text", edge, 0, 1, height);
    }
    pen.fillStyle = style.getPropertyValue("--muted");
    const index = (column) => (from + (seconds * column) / width) * this.#perSecond;
    for (let column = 0; column < width; column++) {
      const peak = Math.max(0, ...this.#peaks.slice(Math.floor(index(column)), Math.ceil(index(column + 1))));
      const bar = Math.max(((height - 3 * band) * peak) / 100, 1);
      pen.fillRect(column, (height - bar) / 2, 1, bar);
    }
    if (isClose) paint("--bad", x(this.#at) - 1, 0, 2, height);
  }
}
