// Parcels are answers on their way to the server: `{session, turn, answer}`. One that cannot be its turn's answer is
// handed in for the examiner, and the page says so.

import { call, json, Refusal } from "./api.js";
import { codeHeader } from "./code.js";
import { unsent } from "./saved.js";
import { $ } from "./steps.js";
import { say } from "./words.js";

export const sha256 = async (bytes) => new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));

/** Return the body and the headers that carry a whole answer. */
export async function requestFor({ wav, text, request }) {
  if (!wav) return json({ text, request });
  const digest = btoa(String.fromCharCode(...(await sha256(wav))));
  return { body: wav, headers: { "Content-Type": "audio/wav", "Content-Digest": `sha-256=:${digest}:` } };
}

/** Say, above whichever step is showing, what became of an answer: "kept", "lost" or "waiting". Null says nothing. */
export const tellFate = (fate) => say($("fate"), fate && `fate.${fate}`);

/** Hand in a parcel that will not be rated, with the session's `token` or else the candidate's `code`. */
export async function handIn(parcel, { token, code }) {
  const { session, turn, answer } = parcel;
  try {
    if (answer.wav || answer.text) {
      const { body, headers } = await requestFor(answer);
      const request = { token, body, headers: token ? headers : { ...headers, ...codeHeader(code) } };
      const reply = await call("POST", `sessions/${session}/turns/${turn}/unrated`, request);
      tellFate(reply.body.kept ? "kept" : null);
    }
  } catch (error) {
    if (!(error instanceof Refusal) || error.isAuthError) throw error;
    tellFate("lost");
  }
  unsent.drop(parcel);
}

/** Hand in whatever this browser still holds of a candidate's finished interviews, given their invitation. */
export async function handInLate({ code, finished_sessions: finished }) {
  for (const parcel of await unsent.all()) if (finished.includes(parcel.session)) await handIn(parcel, { code });
}
