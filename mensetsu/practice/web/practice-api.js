// Who is practising, and their requests. Unlike an interview's, these give up: nothing is lost, and they can try again.

import { attempt, json, Refusal } from "./api.js";
import { amountOf } from "./formats.js";
import { fetchSound } from "./player.js";
import { sleep } from "./steps.js";
import { say } from "./words.js";

const BUSY_TRIES = 3;
const PROBLEMS = {
  0: "practice.offline",
  401: "practice.lapsed",
  403: "practice.not_finished",
  429: "practice.too_fast",
  503: "practice.busy",
};

let credentials = {};

/** With neither a code nor a trial's token, they are a visitor who is offered a trial, or staff with their cookie. */
export function practiseAs({ code, token, csrf }) {
  credentials = {
    // A header cannot hold what a Japanese keyboard types.
    ...(code && { "X-Candidate-Code": code.normalize("NFKC").replace(/[^a-z0-9]/gi, "") || "?" }),
    ...(token && { Authorization: `Bearer ${token}` }),
    ...(csrf && { "X-CSRF-Token": csrf }),
  };
}

const signed = ({ body, headers }) => ({ body, headers: { ...headers, ...credentials } });

async function send(method, path, request) {
  for (let tries = 1; ; tries++) {
    const reply = await attempt(method, `practice/${path}`, signed(request));
    if (reply.status === 200) return reply.body;
    if (reply.status !== 503 || tries === BUSY_TRIES) throw new Refusal(reply);
    await sleep(reply.retryAfterS ?? 1);
  }
}

export const choices = () => send("GET", "options", {});
export const ask = (path, body) => send("POST", path, json(body));
export const transcript = (wav, language) =>
  send("POST", `transcripts?language=${language}`, { body: wav, headers: { "Content-Type": "audio/wav" } });
export const speech = (talk, text) => fetchSound("/api/v1/practice/speech", { method: "POST", ...signed(json({ talk, text })) });

/** Says in `element` why a request failed. `own` has other wordings, by status. */
export function explain(element, error, own = {}) {
  if (!(error instanceof Refusal)) throw error;
  const wait = amountOf(Math.ceil((error.retryAfterS || 60) / 60), "minute");
  say(element, own[error.status] ?? PROBLEMS[error.status] ?? "practice.refused", { detail: error.message, wait });
}
