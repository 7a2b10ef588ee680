// Requests to the server.

import { $, sleep } from "./steps.js";
import { say } from "./words.js";

const TRY_LATER = [408, 429];
const TOO_LARGE = 413;
const BAD_GATEWAY = 502;
const FIRST_WAIT_S = 0.5;
const LONGEST_WAIT_S = 10;
const PATIENCE_S = 90;
const SLOWEST_BYTES_PER_S = 20_000;

// Safari has it only from 16.
AbortSignal.timeout ??= (ms) => {
  const controller = new AbortController();
  setTimeout(() => controller.abort(), ms);
  return controller.signal;
};

export class Refusal extends Error {
  constructor({ status, body, retryAfterS }) {
    super(body?.detail ?? `HTTP ${status}`);
    Object.assign(this, { status, code: body?.code, retryAfterS });
  }

  get isOfToken() {
    return this.status === 401 || this.status === 403;
  }
}

export const json = (value) => ({ body: JSON.stringify(value), headers: { "Content-Type": "application/json" } });

export const hex = (bytes) => Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");

/** Whether the server has taken the request or refused it, so that sending it again would change nothing. */
export const isFinal = ({ status }) => status > 0 && status < 500 && !TRY_LATER.includes(status);

/** One try, of which the page shows nothing. With no reply, the status is 0. */
export async function attempt(method, path, { token, body, headers = {}, patienceS = PATIENCE_S } = {}) {
  const limitS = patienceS + (body?.byteLength ?? 0) / SLOWEST_BYTES_PER_S;
  const request = { method, body, headers: token ? { ...headers, Authorization: `Bearer ${token}` } : headers };
  try {
    const response = await fetch(`api/v1/${path}`, { ...request, signal: AbortSignal.timeout(Math.ceil(limitS) * 1000) });
    // A proxy's error is not JSON. Nor is a Wi-Fi sign-in page, which must not pass for an acknowledgement.
    const content = await (response.ok ? response.json() : response.json().catch(() => ({})));
    // A proxy may say 404 while the server restarts. Only its limit on size is there to stay.
    const status = response.ok || content?.detail || response.status === TOO_LARGE ? response.status : BAD_GATEWAY;
    const retryAfterS = parseFloat(response.headers.get("Retry-After"));
    const sentAt = Date.parse(response.headers.get("Date")) || Date.now();
    return { status, body: content, retryAfterS: retryAfterS >= 0 ? retryAfterS : null, sentAt };
  } catch {
    return { status: 0 };
  }
}

/** Sends the request until the server has taken it or refused it. `refusedIf` is one more status to stop at. */
export async function call(method, path, { refusedIf, ...request } = {}) {
  for (let waitS = FIRST_WAIT_S; ; waitS = Math.min(2 * waitS, LONGEST_WAIT_S)) {
    const reply = await attempt(method, path, request);
    if (isFinal(reply) || reply.status === refusedIf) {
      say($("connection"));
      if (reply.status >= 300) throw new Refusal(reply);
      return reply;
    }
    say($("connection"), reply.status ? "connection.busy" : "connection.lost");
    // The random part keeps a whole room from coming back in the same instant.
    await sleep(Math.max(reply.retryAfterS ?? 0, waitS) * (1 + Math.random() / 4));
  }
}
