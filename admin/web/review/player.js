// Playing an interview turn after turn, and knowing which word is being said.

import { checkbox, toast } from "../controls.js";
import { h } from "../dom.js";
import { t } from "../words.js";
import { Sound, clock, playButton } from "./sound.js";

const STORED = "mensetsu.review-questions";
/** A recogniser's word times are a little off. */
const MARGIN_S = 0.08;

/** Sends `move` when `turn`, `asking` or `word` changes, and `jump` at another turn, with `detail` if it was asked for. */
export class Player extends EventTarget {
  turn = 1;
  /** Whether it is at the question, and not at the answer. */
  asking = false;
  word = -1;
  /** The turns that the sound does not run on from. */
  stopsAfter = new Set();
  #desk;

  constructor(desk) {
    super();
    this.#desk = desk;
    this.sound = new Sound(desk.context.signal);
    this.skipping = checkbox(t("review.player.skip"), { checked: !localStorage.getItem(STORED) });
    this.skipping.onchange = () => this.#skipChanged();
    this.sound.addEventListener("tick", () => this.#follow());
    this.sound.addEventListener("end", () => this.#carryOn());
    this.sound.addEventListener("fail", (event) => {
      // Our questions are spoken afresh, which a busy server may not manage. The answers matter more.
      if (!this.asking) return;
      event.preventDefault();
      toast(t("review.player.no_question"));
      this.#carryOn();
    });
  }

  get #turns() {
    return this.#desk.view.turns;
  }

  get #url() {
    return this.#turns[this.turn - 1]?.[this.asking ? "question_audio_url" : "audio_url"];
  }

  get loaded() {
    return Boolean(this.#url) && this.sound.audio.getAttribute("src") === this.#url;
  }

  #place(turn, asking, word = -1) {
    const jumped = turn !== this.turn;
    Object.assign(this, { turn, asking, word });
    this.dispatchEvent(new Event("move"));
    if (jumped) this.dispatchEvent(new Event("jump"));
  }

  #follow() {
    if (!this.loaded || this.asking || this.sound.until !== null) return;
    const word = this.#turns[this.turn - 1].words.findLastIndex((each) => each.start_s <= this.sound.at + MARGIN_S + 0.01);
    if (word !== this.word) this.#place(this.turn, false, word);
  }

  #asks(turn) {
    return !this.skipping.control.checked && Boolean(turn.question_audio_url);
  }

  #playFrom(number) {
    const next = this.#turns.slice(number - 1).find((turn) => turn.audio_url || this.#asks(turn));
    if (next) this.play(next.number, this.#asks(next));
  }

  #carryOn() {
    if (this.asking && this.#turns[this.turn - 1].audio_url) this.play(this.turn);
    else if (!this.stopsAfter.has(this.turn)) this.#playFrom(this.turn + 1);
  }

  #skipChanged() {
    localStorage.setItem(STORED, this.skipping.control.checked ? "" : "yes");
    if (this.skipping.control.checked && this.asking && this.sound.playing) this.#carryOn();
  }

  play(number, asking = false) {
    this.#place(number, asking);
    this.sound.play(this.#url);
  }

  /** From this word on, or else that word `alone`. */
  playWord(number, index, alone = false) {
    const { words, audio_url } = this.#turns[number - 1];
    this.#place(number, false, index);
    this.sound.play(audio_url, words[index].start_s - MARGIN_S, alone ? words[index].end_s + MARGIN_S : null);
  }

  toggle() {
    if (this.sound.playing) this.sound.audio.pause();
    else if (this.loaded && !this.sound.audio.ended) this.sound.play(this.#url, this.sound.at);
    else this.#playFrom(this.turn);
  }

  /** Goes to a turn. The sound follows if it is playing, or is to `play`. */
  show(number, play = this.sound.playing) {
    const turn = this.#turns[number - 1];
    if (!turn) return;
    this.sound.audio.pause();
    this.sound.audio.removeAttribute("src");
    this.#place(number, this.#asks(turn));
    this.dispatchEvent(new CustomEvent("jump", { detail: true }));
    if (play && this.#url) this.sound.play(this.#url);
  }

  seek(seconds) {
    if (!this.loaded) return;
    this.sound.until = null;
    this.sound.audio.currentTime = Math.max(seconds, 0);
  }

  /** Plays the next word that is `wanted`, or with a `step` of -1 the one before. False if there is none. */
  stepWord(step, wanted = () => true) {
    const heard = this.#turns.filter((turn) => turn.audio_url);
    const words = heard.flatMap(({ number, words }) => words.map((word, index) => ({ number, index, word })));
    const fits = ({ number, index, word }) => step * (number - this.turn || index - this.word) > 0 && wanted(word);
    const found = step > 0 ? words.find(fits) : words.findLast(fits);
    if (found) this.playWord(found.number, found.index, true);
    return Boolean(found);
  }
}

export function playerBar(player, desk) {
  const { sound } = player;
  const step = (by, name, sign) =>
    h("button.step", { type: "button", ariaLabel: t(name), title: t(name), onclick: () => player.show(player.turn + by) }, sign);
  const position = h("input", { type: "range", min: 0, step: 0.1, ariaLabel: t("review.player.position") });
  position.oninput = () => player.seek(Number(position.value));
  const where = h("span.where");
  const draw = () => {
    const known = desk.view.turns[player.turn - 1]?.recording?.duration_s ?? 0;
    const [at, length] = player.loaded ? [sound.at, sound.audio.duration || known] : [0, known];
    const time = `${clock(at)} / ${clock(length)}`;
    const text = `${t("review.turn", { turn: player.turn })} · ${time}`;
    Object.assign(position, { max: length, value: at, disabled: !player.loaded });
    if (where.textContent === text) return;
    where.textContent = text;
    position.ariaValueText = time;
  };
  sound.addEventListener("tick", draw);
  player.addEventListener("move", draw);
  draw();
  const [back, on] = [step(-1, "review.player.previous", "‹"), step(1, "review.player.next", "›")];
  const controls = [playButton(sound, () => player.toggle()), back, on, where, position, sound.speeds, player.skipping];
  return h("div.transport", { role: "group", ariaLabel: t("review.player.title") }, controls, sound.audio);
}
