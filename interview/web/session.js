// One candidate's session on the server, and getting each answer there.

import { call, json, Refusal } from "./api.js";
import { recall, remember, unsent } from "./saved.js";
import { sleep } from "./steps.js";

/** The turn was answered already, or is not the server's turn: another tab has been here. */
const OUT_OF_STEP = [404, 409];

async function audioRequest(wav) {
  const digest = btoa(String.fromCharCode(...new Uint8Array(await crypto.subtle.digest("SHA-256", wav))));
  return { body: wav, headers: { "Content-Type": "audio/wav", "Content-Digest": `sha-256=:${digest}:` } };
}

export class Session {
  /** `facts` are the id, the token, the candidate's name, the language, `trial`, `mayType` and `typing`. */
  constructor(facts) {
    Object.assign(this, facts);
  }

  static async open({ code, ...facts }) {
    const entry = facts.trial ? { trial: true, language: facts.language } : { code };
    const { body } = await call("POST", "sessions", json({ ...entry, consent: true }));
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

  /** Each of these gives where the interview stands, once that is asking, paused or finished. */
  async standing() {
    return this.#settled(await this.#call("GET", "state"));
  }

  async resume() {
    return this.#settled(await this.#call("POST", "resume"));
  }

  /** `answer` is `{wav, interrupted}`, `{text}` or `{request}`. It gives null if the server is at another turn. */
  async answer(turn, answer) {
    const request = answer.wav ? await audioRequest(answer.wav) : json(answer);
    const parcel = { session: this.id, turn, query: answer.interrupted ? "?interrupted=true" : "", request };
    await unsent.keep(parcel);
    const reply = await this.#deliver(parcel);
    return reply && this.#settled(reply);
  }

  async sendUnsent() {
    for (const parcel of await unsent.all()) if (parcel.session === this.id) await this.#deliver(parcel);
  }

  async #deliver(parcel) {
    try {
      const reply = await this.#call("PUT", `turns/${parcel.turn}${parcel.query}`, parcel.request);
      await unsent.drop(parcel);
      return reply;
    } catch (error) {
      if (!(error instanceof Refusal) || error.isOfToken) throw error;
      await unsent.drop(parcel);
      if (OUT_OF_STEP.includes(error.status)) return null;
      throw error;
    }
  }

  /** After a 202 the answer is on the server's disk, so there is no need to upload it again. */
  async #settled(reply) {
    while (reply.body.state === "waiting") {
      await sleep(reply.retryAfterS || 1);
      reply = await this.#call("GET", "state");
    }
    return reply.body;
  }

  #call(method, path, request) {
    return call(method, `sessions/${this.id}/${path}`, { ...request, token: this.token });
  }
}
