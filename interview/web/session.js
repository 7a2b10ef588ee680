// One candidate's session on the server, and getting each answer there.

import { attempt, call, hex, json, Refusal } from "./api.js";
import { withCode } from "./code.js";
import { recall, remember, unsent } from "./saved.js";
import { sleep } from "./steps.js";
import { AnswerStream } from "./stream.js";
import { HEADER_BYTES } from "./wav.js";

/** The turn was answered already, or is not the server's turn: another tab has been here. */
const OUT_OF_STEP = [404, 409];

/** The upload was cut off or damaged on its way, perhaps. */
const SPOILT = [400, 422];
const UPLOAD_TRIES = 3;

const sha256 = async (bytes) => new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));

async function audioRequest(wav) {
  const digest = btoa(String.fromCharCode(...(await sha256(wav))));
  return { body: wav, headers: { "Content-Type": "audio/wav", "Content-Digest": `sha-256=:${digest}:` } };
}

export class Session {
  /** `facts` are the id, the token, the code, the candidate's name, the language, `trial` and `typing`. */
  constructor(facts) {
    Object.assign(this, facts);
  }

  static async open(facts) {
    const entry = facts.trial ? { trial: true, language: facts.language } : { code: facts.code };
    const { body } = await withCode("sessions", { ...entry, consent: true, speaking: !facts.typing });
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

  /** Each of these gives where the interview stands, once that is queuing, asking, paused or finished. */
  async standing() {
    return this.#settled(await this.#call("GET", "state"));
  }

  async resume() {
    return this.#settled(await this.#call("POST", "resume"));
  }

  /** One quiet look at what the staff may have done in mid-turn. Says whether they have ended or erased it. */
  async look() {
    const { status, body } = await this.#call("GET", "state", {}, attempt);
    if (body?.state) this.#adopt(body);
    return status === 401 || body?.state === "finished";
  }

  openStream(turn, onRefusal) {
    return new AnswerStream((path, request) => this.#call("PUT", `turns/${turn}/${path}`, request, attempt), onRefusal);
  }

  /**
   * `answer` is `{wav, streamed}`, `{wav, interrupted}`, `{text}` or `{request}`, where `streamed` is what its stream's
   * `finish` gave. It gives null if the server is at another turn.
   */
  async answer(turn, { streamed, ...answer }) {
    const parcel = { session: this.id, turn, answer };
    // The browser's disk is slow, so the copy is written, and later dropped, beside the requests.
    unsent.keep(parcel);
    const reply = (streamed && (await this.#closeStream(parcel, streamed))) ?? (await this.#deliver(parcel));
    return reply && this.#settled(reply);
  }

  async sendUnsent() {
    for (const parcel of await unsent.all()) if (parcel.session === this.id) await this.#deliver(parcel);
  }

  /** Gives null on any trouble. The whole file may always follow, even if only the reply to this was lost. */
  async #closeStream(parcel, streamed) {
    const [stored, digest] = await Promise.all([streamed, sha256(new Uint8Array(parcel.answer.wav, HEADER_BYTES))]);
    if (!stored) return null;
    const reply = await this.#call("PUT", `turns/${parcel.turn}`, json({ ...stored, sha256: hex(digest) }), attempt);
    if (![200, 202].includes(reply.status)) return null;
    unsent.drop(parcel);
    return reply;
  }

  async #deliver(parcel, tries = UPLOAD_TRIES) {
    const { turn, answer } = parcel;
    const request = answer.wav ? await audioRequest(answer.wav) : json(answer);
    try {
      const reply = await this.#call("PUT", `turns/${turn}${answer.interrupted ? "?interrupted=true" : ""}`, request);
      unsent.drop(parcel);
      return reply;
    } catch (error) {
      if (!(error instanceof Refusal) || error.isOfToken) throw error;
      if (answer.wav && SPOILT.includes(error.status) && tries > 1) return this.#deliver(parcel, tries - 1);
      unsent.drop(parcel);
      if (OUT_OF_STEP.includes(error.status)) return null;
      throw error;
    }
  }

  /** After a 202 the answer is on the server's disk, so there is no need to upload it again. */
  async #settled(reply) {
    while (reply.body.state === "waiting" && !reply.body.queue) {
      await sleep(reply.retryAfterS ?? 1);
      reply = await this.#call("GET", "state");
    }
    this.#adopt(reply.body);
    return reply.body;
  }

  #adopt({ typed_answers: mayType, questions_as_text: asText }) {
    Object.assign(this, { mayType, asText });
  }

  #call(method, path, request, send = call) {
    return send(method, `sessions/${this.id}/${path}`, { ...request, token: this.token });
  }
}
