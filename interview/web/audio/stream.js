// Uploading an answer in chunks while it is spoken, so that the server has transcribed most of it by Done. Failures are
// silent, since the test taker is in mid-answer and the whole file can still be uploaded afterwards.

import { hex, isFinal } from "../api.js";
import { sleep } from "../steps.js";
import { bytesOf } from "./wav.js";

/**
 * The number of blocks (about 0.05 s each) that triggers an upload, and the maximum per chunk. The server transcribes
 * at pauses, so chunks are sent sooner during one.
 */
const BLOCKS = { atPause: 4, otherwise: 10, max: 200 };
const TIMEOUT_S = 4;
const FIRST_WAIT_S = 0.25;
const MAX_WAIT_S = 2;

export class AnswerStream {
  // It starts with the time, so that an examiner hears a turn's streams in order.
  #id = Date.now().toString(16).padStart(12, "0") + hex(crypto.getRandomValues(new Uint8Array(8)));
  #waiting = [];
  #due = false;
  #wake = null;
  #over = false;
  #markOver;
  #whenOver = new Promise((resolve) => (this.#markOver = resolve));
  #put;
  #onRefusal;
  #sending;

  /**
   * `put(path, request)` sends one request, to a path under the turn's. `onRefusal` is called if the server refuses a
   * chunk before the answer ends.
   */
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

  /** Send the remaining blocks. Resolve to `{stream, chunks}` if the server then has them all, or else to null. */
  finish() {
    this.#over = true;
    this.#markOver();
    this.#wake();
    return this.#sending;
  }

  async #sendAll() {
    for (let index = 0; ; index++) {
      if (!this.#due && !this.#over) await new Promise((wake) => (this.#wake = wake));
      if (!this.#waiting.length) return index ? { stream: this.#id, chunks: index } : null;
      const body = bytesOf(this.#waiting.splice(0, BLOCKS.max));
      this.#due = this.#waiting.length > 0;
      if (!(await this.#deliver(index, body))) return null;
    }
  }

  /** Upload one chunk, and return whether the server stored it. Retry only while the answer is still being spoken. */
  async #deliver(index, body) {
    const request = { body, headers: { "Content-Type": "application/octet-stream" }, timeoutS: TIMEOUT_S };
    for (let waitS = FIRST_WAIT_S; ; waitS = Math.min(2 * waitS, MAX_WAIT_S)) {
      const reply = await this.#put(`streams/${this.#id}/${index}`, request);
      if (isFinal(reply) && reply.status !== 200 && !this.#over) this.#onRefusal();
      if (isFinal(reply) || this.#over) return reply.status === 200;
      await Promise.race([sleep(Math.max(reply.retryAfterS ?? 0, waitS)), this.#whenOver]);
    }
  }
}
