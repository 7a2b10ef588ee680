// The interview player, which plays turn after turn and tracks the word being spoken.

import { checkbox, toast } from "../controls.js";
import { h } from "../dom.js";
import { t } from "../words.js";
import { Sound, clock, playButton } from "./sound.js";

const STORAGE_KEY = "mensetsu.review-questions";
/** The margin played around a word, since a recogniser's word times are slightly off. */
const MARGIN_S = 0.08;

/**
 * The playback position in an interview. It dispatches "move" when `turn`, `asking` or `word` changes, and "jump" when
 * the turn changes. A jump that the user asked for has `detail` set to true.
 */
export class Player extends EventTarget {
  /** The number of the current turn. It is at first that of the first answer, past any turn lost to a fault. */
  turn;
  /** Whether the position is in the question, and not in the answer. */
  asking = false;
  word = -1;
  /** The index of the turn's earlier recording that is loaded in place of its answer, or null. */
  earlier = null;
  /** The numbers of the turns after which playback stops. */
  stopsAfter = new Set();
  #store;

  constructor(store) {
    super();
    this.#store = store;
    this.turn = this.#turns.find(({ response }) => response)?.number ?? 1;
    this.sound = new Sound(store.context.signal);
    this.skipping = checkbox(t("review.player.skip"), { checked: !localStorage.getItem(STORAGE_KEY) });
    this.skipping.onchange = () => this.#skipChanged();
    this.sound.addEventListener("tick", () => this.#follow());
    this.sound.addEventListener("end", () => this.#playNext());
    this.sound.addEventListener("fail", (event) => {
      // Questions are synthesized on request, which can fail on a busy server. If so, go on to the answer.
      if (!this.asking) return;
      event.preventDefault();
      toast(t("review.player.no_question"));
      this.#playNext();
    });
  }

  get #turns() {
    return this.#store.view.turns;
  }

  get #url() {
    const turn = this.#turns[this.turn - 1];
    return turn?.earlier_recordings[this.earlier]?.audio_url ?? turn?.[this.asking ? "question_audio_url" : "audio_url"];
  }

  get loaded() {
    return Boolean(this.#url) && this.sound.audio.getAttribute("src") === this.#url;
  }

  #moveTo(turn, asking, word = -1, earlier = null) {
    const jumped = turn !== this.turn;
    Object.assign(this, { turn, asking, word, earlier });
    this.dispatchEvent(new Event("move"));
    if (jumped) this.dispatchEvent(new Event("jump"));
  }

  #follow() {
    if (!this.loaded || this.asking || this.earlier !== null || this.sound.until !== null) return;
    const word = this.#turns[this.turn - 1].words.findLastIndex((each) => each.start_s <= this.sound.at + MARGIN_S + 0.01);
    if (word !== this.word) this.#moveTo(this.turn, false, word);
  }

  #playsQuestion(turn) {
    return !this.skipping.control.checked && Boolean(turn.question_audio_url);
  }

  #playFrom(number) {
    const next = this.#turns.slice(number - 1).find((turn) => turn.audio_url || this.#playsQuestion(turn));
    if (next) this.play(next.number, this.#playsQuestion(next));
  }

  #playNext() {
    if (this.earlier !== null) return;
    if (this.asking && this.#turns[this.turn - 1].audio_url) this.play(this.turn);
    else if (!this.stopsAfter.has(this.turn)) this.#playFrom(this.turn + 1);
  }

  #skipChanged() {
    localStorage.setItem(STORAGE_KEY, this.skipping.control.checked ? "" : "yes");
    if (this.skipping.control.checked && this.asking && this.sound.playing) this.#playNext();
  }

  play(number, asking = false, fromS = 0) {
    this.#moveTo(number, asking);
    this.sound.play(this.#url, fromS);
  }

  /** Play one of the recordings that a turn has besides its answer, and stop after it. */
  playEarlier(number, index) {
    this.#moveTo(number, false, -1, index);
    this.sound.play(this.#url);
  }

  /** Play from word `index` of turn `number` onwards, or only that word if `alone`. */
  playWord(number, index, alone = false) {
    const { words, audio_url } = this.#turns[number - 1];
    this.#moveTo(number, false, index);
    this.sound.play(audio_url, words[index].start_s - MARGIN_S, alone ? words[index].end_s + MARGIN_S : null);
  }

  toggle() {
    if (this.sound.playing) this.sound.audio.pause();
    else if (this.loaded && !this.sound.audio.ended) this.sound.play(this.#url, this.sound.at);
    else this.#playFrom(this.turn);
  }

  /** Go to a turn, and play it if `play`. By default it plays if sound is playing already. */
  show(number, play = this.sound.playing) {
    const turn = this.#turns[number - 1];
    if (!turn) return;
    this.sound.audio.pause();
    this.sound.audio.removeAttribute("src");
    this.#moveTo(number, this.#playsQuestion(turn));
    this.dispatchEvent(new CustomEvent("jump", { detail: true }));
    if (play && this.#url) this.sound.play(this.#url);
  }

  seek(seconds) {
    if (!this.loaded) return;
    this.sound.until = null;
    this.sound.audio.currentTime = Math.max(seconds, 0);
  }

  /** Play the next word that satisfies `wanted`, or the previous one if `step` is -1. Return false if there is none. */
  stepWord(step, wanted = () => true) {
    const recorded = this.#turns.filter((turn) => turn.audio_url);
    const words = recorded.flatMap(({ number, words }) => words.map((word, index) => ({ number, index, word })));
    const fits = ({ number, index, word }) => step * (number - this.turn || index - this.word) > 0 && wanted(word);
    const found = step > 0 ? words.find(fits) : words.findLast(fits);
    if (found) this.playWord(found.number, found.index, true);
    return Boolean(found);
  }
}

export function playerBar(player, store) {
  const { sound } = player;
  const step = (by, name, sign) =>
    h("button.step", { type: "button", ariaLabel: t(name), title: t(name), onclick: () => player.show(player.turn + by) }, sign);
  const position = h("input", { type: "range", min: 0, step: 0.1, ariaLabel: t("review.player.position") });
  position.oninput = () => player.seek(Number(position.value));
  const where = h("span.where");
  const draw = () => {
    const known = store.view.turns[player.turn - 1]?.recording?.duration_s ?? 0;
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
