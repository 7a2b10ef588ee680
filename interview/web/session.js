// The client for one interview session: fetching its status, and uploading each answer reliably.

import { attempt, call, hex, json, Refusal } from "./api.js";
import { AnswerStream } from "./audio/stream.js";
import { HEADER_BYTES } from "./audio/wav.js";
import { postWithCode } from "./code.js";
import { recall, remember, unsent } from "./saved.js";
import { sleep } from "./steps.js";

/** The statuses for a turn that is already answered or is not the current one, as when another tab has answered. */
const WRONG_TURN = [404, 409];

/** The statuses that may mean an upload was truncated or corrupted in transit, so that it is worth retrying. */
const DAMAGED_UPLOAD = [400, 422];
const UPLOAD_TRIES = 3;

const sha256 = async (bytes) => new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));

async function audioRequest(wav) {
  const digest = btoa(String.fromCharCode(...(await sha256(wav))));
  return { body: wav, headers: { "Content-Type": "audio/wav", "Content-Digest": `sha-256=:${digest}:` } };
}

export class Session {
  /** `facts` holds `id`, `token`, `code`, `name` (the candidate's), `language`, `trial` and `typing`. */
  constructor(facts) {
    Object.assign(this, facts);
  }

  static async open(facts) {
    const entry = facts.trial ? { trial: true, language: facts.language } : { code: facts.code };
    const { body } = await postWithCode("sessions", { ...entry, consent: true, speaking: !facts.typing });
    const session = new Session({ ...facts, id: body.id, token: body.token });
    session.save();
    return session;
  }

  static saved() {
    const facts = recall("session");
    return facts && new Session(facts);
  }

  static forget() {
    remember("session", null);
  }

  save() {
    remember("session", this);
  }

  /** Return the interview's status, once it is queued, asking, paused or finished. */
  async fetchStatus() {
    return this.#settled(await this.#call("GET", "state"));
  }

  /** Resume a paused interview, and return its status as `fetchStatus` does. */
  async resume() {
    return this.#settled(await this.#call("POST", "resume"));
  }

  /**
   * Fetch the status once, silently, to pick up changes that the staff made during a turn. Return whether they have
   * ended or erased the interview.
   */
  async checkForChanges() {
    const { status, body } = await this.#call("GET", "state", {}, attempt);
    if (body?.state) this.#updateConditions(body);
    return status === 401 || body?.state === "finished";
  }

  openStream(turn, onRefusal) {
    return new AnswerStream((path, request) => this.#call("PUT", `turns/${turn}/${path}`, request, attempt), onRefusal);
  }

  /**
   * Send the answer to a turn. Return the new status, or null if the server is at another turn.
   * `answer` is `{wav, streamed}`, `{wav, interrupted}`, `{text}` or `{request}`, where `streamed` is the promise
   * returned by `AnswerStream.finish`.
   */
  async answer(turn, { streamed, ...answer }) {
    const parcel = { session: this.id, turn, answer };
    // IndexedDB is slow, so the backup copy is written, and later dropped, without waiting for it.
    unsent.keep(parcel);
    const reply = (streamed && (await this.#closeStream(parcel, streamed))) ?? (await this.#deliver(parcel));
    return reply && this.#settled(reply);
  }

  async sendUnsent() {
    for (const parcel of await unsent.all()) if (parcel.session === this.id) await this.#deliver(parcel);
  }

  /**
   * Submit the streamed chunks as the answer. Return the reply, or null on any failure. Uploading the whole file
   * afterwards is always safe, even if only this reply was lost.
   */
  async #closeStream(parcel, streamed) {
    const [stored, digest] = await Promise.all([streamed, sha256(new Uint8Array(parcel.answer.wav, HEADER_BYTES))]);
    if (!stored) return null;
    const reply = await this.#call("PUT", `turns/${parcel.turn}`, json({ ...stored, sha256: hex(digest) }), attempt);
    if (![200, 202].includes(reply.status)) return null;
    unsent.drop(parcel);
    return reply;
  }

  /** Upload a whole answer, with retries. Return the reply, or null if the server is at another turn. */
  async #deliver(parcel, tries = UPLOAD_TRIES) {
    const { turn, answer } = parcel;
    const request = answer.wav ? await audioRequest(answer.wav) : json(answer);
    try {
      const reply = await this.#call("PUT", `turns/${turn}${answer.interrupted ? "?interrupted=true" : ""}`, request);
      unsent.drop(parcel);
      return reply;
    } catch (error) {
      if (!(error instanceof Refusal) || error.isAuthError) throw error;
      if (answer.wav && DAMAGED_UPLOAD.includes(error.status) && tries > 1) return this.#deliver(parcel, tries - 1);
      unsent.drop(parcel);
      if (WRONG_TURN.includes(error.status)) return null;
      throw error;
    }
  }

  /**
   * Poll while the server is working on an answer, and return the status that follows. After a 202 the answer is on the
   * server's disk, so it is not uploaded again.
   */
  async #settled(reply) {
    while (reply.body.state === "waiting" && !reply.body.queue) {
      await sleep(reply.retryAfterS ?? 1);
      reply = await this.#call("GET", "state");
    }
    this.#updateConditions(reply.body);
    return reply.body;
  }

  #updateConditions({ typed_answers: mayType, questions_as_text: asText }) {
    Object.assign(this, { mayType, asText });
  }

  #call(method, path, request, send = call) {
    return send(method, `sessions/${this.id}/${path}`, { ...request, token: this.token });
  }
}
