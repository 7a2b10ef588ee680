// Sends an answer while it is spoken, so that the server has heard most of it by Done.
// It says nothing when it fails: the candidate is in mid-answer, and the whole file can still go afterwards.

import { hex, isFinal } from "./api.js";
import { sleep } from "./steps.js";
import { bytesOf } from "./wav.js";

/** A block is about 0.05 s. The server transcribes at a pause, so only then is there any hurry. */
const BLOCKS = { atPause: 4, otherwise: 10, most: 200 };
const PATIENCE_S = 4;
const FIRST_WAIT_S = 0.25;
const LONGEST_WAIT_S = 2;

export class AnswerStream {
  #id = hex(crypto.getRandomValues(new Uint8Array(8)));
  #waiting = [];
  #due = false;
  #wake = null;
  #over = false;
  #markOver;
  #whenOver = new Promise((resolve) => (this.#markOver = resolve));
  #put;
  #onRefusal;
  #sending;

  /** `put(path, request)` makes one attempt, at a path under the turn's own. */
  constructor(put, onRefusal) {
    this.#put = put;
    this.#onRefusal = onRefusal;
    this.#sending = this.#sendAll();
  }

  add(samples, atPause) {
    this.#waiting.push(samples);
    this.#due ||= this.#waiting.length >= (atPause ? BLOCKS.atPause : BLOCKS.otherwise);
    if (this.#due) this.#wake();
  }

  /** Sends what is left. Gives `{stream, chunks}` if the server then has it all, and otherwise null. */
  finish() {
    this.#over = true;
    this.#markOver();
    this.#wake();
    return this.#sending;
  }

  abandon() {
    this.#waiting = [];
    this.finish();
  }

  async #sendAll() {
    for (let index = 0; ; index++) {
      if (!this.#due && !this.#over) await new Promise((wake) => (this.#wake = wake));
      if (!this.#waiting.length) return index ? { stream: this.#id, chunks: index } : null;
      const body = bytesOf(this.#waiting.splice(0, BLOCKS.most));
      this.#due = this.#waiting.length > 0;
      if (!(await this.#deliver(index, body))) return null;
    }
  }

  /** It keeps trying while they speak. After Done, one failure is enough. */
  async #deliver(index, body) {
    const request = { body, headers: { "Content-Type": "application/octet-stream" }, patienceS: PATIENCE_S };
    for (let waitS = FIRST_WAIT_S; ; waitS = Math.min(2 * waitS, LONGEST_WAIT_S)) {
      const reply = await this.#put(`streams/${this.#id}/${index}`, request);
      if (isFinal(reply) && reply.status !== 200 && !this.#over) this.#onRefusal();
      if (isFinal(reply) || this.#over) return reply.status === 200;
      await Promise.race([sleep(Math.max(reply.retryAfterS ?? 0, waitS)), this.#whenOver]);
    }
  }
}
