// The client for one interview session: fetching its status, and uploading each answer reliably.

import { attempt, call, hex, json, Refusal } from "./api.js";
import { AnswerStream } from "./audio/stream.js";
import { HEADER_BYTES } from "./audio/wav.js";
import { postWithCode } from "./code.js";
import { deviceHeader } from "./device.js";
import { handIn, requestFor, sha256 } from "./parcels.js";
import { recall, remember, unsent } from "./saved.js";
import { sleep } from "./steps.js";

/** The statuses for a turn that this page cannot answer: it is over, or another page holds the interview. */
const WRONG_TURN = [404, 409];

/** The statuses that may mean an upload was truncated or corrupted in transit, so that it is worth retrying. */
const DAMAGED_UPLOAD = [400, 422];
const UPLOAD_TRIES = 3;

/** Add to an answer's request whether the test taker gave any sign of being there. */
const withPresence = ({ body, headers }, { present }) => ({ body, headers: { ...headers, "X-Candidate-Present": Boolean(present) } });

export class Session {
  /** `facts` holds `id`, `token`, `code`, `name` (the candidate's), `language`, `trial`, `typing` and `resumed`. */
  constructor(facts) {
    Object.assign(this, facts);
  }

  static async open(facts, startCode) {
    const entry = facts.trial ? { trial: true, language: facts.language } : { code: facts.code, start_code: startCode };
    const { body } = await postWithCode("sessions", { ...entry, consent: true, speaking: !facts.typing, pictures: true });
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

  /** Make this the one page that may answer. A duplicated tab has the same token, so it is exchanged for a new one. */
  async takeOver() {
    const { body } = await this.#call("POST", "take-over");
    Object.assign(this, { token: body.token, resumed: true });
    this.save();
  }

  /** Return whether the server has no record of this page's token. */
  isUnknown() {
    return this.#call("GET", "state").then(() => false, (error) => error.status === 401);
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
   * Fetch the status once, silently, to pick up changes that the staff made during a turn. Return whether this page
   * must stop, because the interview has ended, is erased or is held elsewhere.
   */
  async checkForChanges() {
    const { status, body } = await this.#call("GET", "state", {}, attempt);
    if (body?.state) this.#updateConditions(body);
    return status === 401 || status === 409 || body?.state === "finished";
  }

  /** Tell the server that the test taker cannot see pictures. */
  stopPictures() {
    return this.#call("POST", "no-pictures");
  }

  /** Send events for examiners once, silently, and return the reply. */
  report(events) {
    return this.#call("POST", "events", json({ events }), attempt);
  }

  openStream(turn, onRefusal) {
    return new AnswerStream((path, request) => this.#call("PUT", `turns/${turn}/${path}`, request, attempt), onRefusal);
  }

  /**
   * Send the answer to a turn. Return the new status, or null if it was only kept for the examiner.
   * `answer` is `{wav, streamed, present}`, `{wav, interrupted}`, `{text}` or `{request}`, where `streamed` is the
   * promise returned by `AnswerStream.finish`. With `unrated`, it is not offered as the turn's answer at all.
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
    const request = withPresence(json({ ...stored, sha256: hex(digest) }), parcel.answer);
    const reply = await this.#call("PUT", `turns/${parcel.turn}`, request, attempt);
    if (![200, 202].includes(reply.status)) return null;
    unsent.drop(parcel);
    return reply;
  }

  /** Upload a whole answer, with retries. Return the reply, or null if it was only kept for the examiner. */
  async #deliver(parcel, tries = UPLOAD_TRIES) {
    const { turn, answer } = parcel;
    const keepOnly = () => handIn(parcel, { token: this.token }).then(() => null);
    if (answer.unrated) return keepOnly();
    const request = withPresence(await requestFor(answer), answer);
    try {
      const reply = await this.#call("PUT", `turns/${turn}${answer.interrupted ? "?interrupted=true" : ""}`, request);
      unsent.drop(parcel);
      return reply;
    } catch (error) {
      if (!(error instanceof Refusal) || error.isAuthError) throw error;
      if (answer.wav && DAMAGED_UPLOAD.includes(error.status) && tries > 1) return this.#deliver(parcel, tries - 1);
      if (WRONG_TURN.includes(error.status) || error.code === "spoken_only") return keepOnly();
      unsent.drop(parcel);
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
    return send(method, `sessions/${this.id}/${path}`, { ...request, headers: { ...request?.headers, ...deviceHeader }, token: this.token });
  }
}
