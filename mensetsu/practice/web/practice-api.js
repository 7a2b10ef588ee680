// The practice page's requests and credentials. Unlike an interview's requests, these are not retried indefinitely: a
// failure loses nothing, and the learner can try again.

import { attempt, json, Refusal } from "./api.js";
import { fetchSound } from "./audio/player.js";
import { codeHeader } from "./code.js";
import { amountOf } from "./formats.js";
import { sleep } from "./steps.js";
import { say } from "./words.js";

const BUSY_TRIES = 3;
/** The text key for each error code, and for each status where the code has none. */
const PROBLEMS = {
  practice_not_open: "practice.not_finished",
  practice_off: "practice.off",
  talk_unusable: "practice.start_again",
  unknown_code: "practice.code_ended",
  many_wrong_codes: "practice.code_ended",
  0: "practice.offline",
  401: "practice.lapsed",
  403: "practice.lapsed",
  429: "practice.too_fast",
  503: "practice.busy",
};

let credentials = {};

/**
 * Set the credentials for later requests. A learner with neither a code nor a trial token is either an anonymous
 * visitor, if trials are on, or a member of staff with a cookie.
 */
export function practiseAs({ code, token, csrf }) {
  credentials = {
    ...(code && codeHeader(code)),
    ...(token && { Authorization: `Bearer ${token}` }),
    ...(csrf && { "X-CSRF-Token": csrf }),
  };
}

const withCredentials = ({ body, headers }) => ({ body, headers: { ...headers, ...credentials } });

async function send(method, path, request) {
  for (let tries = 1; ; tries++) {
    const reply = await attempt(method, `practice/${path}`, withCredentials(request));
    if (reply.status === 200) return reply.body;
    if (reply.status !== 503 || tries === BUSY_TRIES) throw new Refusal(reply);
    await sleep(reply.retryAfterS ?? 1);
  }
}

export const choices = () => send("GET", "options", {});
export const ask = (path, body) => send("POST", path, json(body));
export const transcript = (wav, language) =>
  send("POST", `transcripts?language=${language}`, { body: wav, headers: { "Content-Type": "audio/wav" } });
export const speech = (talk, text) => fetchSound("/api/v1/practice/speech", { method: "POST", ...withCredentials(json({ talk, text })) });

/** Show in `element` why a request failed. `own` has text keys that override those of `PROBLEMS`. */
export function explain(element, error, own = {}) {
  if (!(error instanceof Refusal)) throw error;
  const wait = amountOf(Math.ceil((error.retryAfterS || 60) / 60), "minute");
  const keys = { ...PROBLEMS, ...own };
  say(element, keys[error.code] ?? keys[error.status] ?? "practice.refused", { detail: error.message, wait });
}
