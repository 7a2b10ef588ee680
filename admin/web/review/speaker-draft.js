// The speaker marks of an imported recording while people are making them. Each is saved as soon as it is made.

import { get, patch, post } from "../api.js";

const isSame = (one, other) => one.start_s === other.start_s && one.end_s === other.end_s;

/** Return `segments` with one edit made, as the server makes it. */
function edited(segments, { speaker, split_s, ...times }) {
  return segments.flatMap((segment) => {
    if (!isSame(segment, times)) return segment;
    const marked = { ...segment, speaker: speaker ?? segment.speaker, proposed: null, confidence: null };
    if (split_s === undefined) return marked;
    return [
      { ...marked, end_s: split_s, text: null },
      { ...marked, start_s: split_s, speaker: null, text: null },
    ];
  });
}

/**
 * The segments as the server last gave them, with this page's edits that it has yet to take. It dispatches "change"
 * whenever either changes.
 */
export class SpeakerDraft extends EventTarget {
  #path;
  #unsent = [];
  #sending = null;

  constructor(path, intake) {
    super();
    [this.#path, this.intake] = [path, intake];
  }

  get segments() {
    return this.#unsent.reduce(edited, this.intake.segments);
  }

  get unsaved() {
    return this.#unsent.length > 0;
  }

  /** Mark a segment with `{ speaker }`, or divide it with `{ split_s }`, and save that. */
  edit({ start_s, end_s, speaker }, change) {
    this.#unsent.push({ start_s, end_s, seen: { speaker }, ...change });
    this.dispatchEvent(new Event("change"));
    return this.save();
  }

  /** Send the edits in order. One that did not reach the server is kept for the next call, and a refused one dropped. */
  save() {
    return (this.#sending ??= this.#sendAll().finally(() => (this.#sending = null)));
  }

  /** Have the server change many segments at once, by "swap" or "proposal", unless a colleague has changed some. */
  async revise(name) {
    await this.save();
    try {
      this.intake = await post(`${this.#path}/${name}`, { seen: { revision: this.intake.revision } });
    } catch (error) {
      if (error.code === "changed_meanwhile") await this.reload();
      throw error;
    }
    this.dispatchEvent(new Event("change"));
  }

  /** Fetch the marks again, with those that colleagues have made. */
  async reload() {
    this.intake = await get(this.#path);
    this.dispatchEvent(new Event("change"));
  }

  async #sendAll() {
    let refusal;
    while (this.unsaved) {
      try {
        this.intake = await patch(this.#path, this.#unsent[0]);
      } catch (error) {
        if (![404, 409, 413, 422].includes(error.status) || error.code === "outcome_unknown") throw error;
        refusal = error;
        this.intake = await get(this.#path);
      }
      this.#unsent.shift();
      this.dispatchEvent(new Event("change"));
    }
    if (refusal) throw refusal;
  }
}
