// Requests to the server's API, with timeouts and retries.

import { $, sleep } from "./steps.js";
import { say } from "./words.js";

const TRY_LATER = [408, 429];
const TOO_LARGE = 413;
const BAD_GATEWAY = 502;
const FIRST_WAIT_S = 0.5;
const MAX_WAIT_S = 10;
const TIMEOUT_S = 90;
/** The slowest upload that is allowed for. A request's timeout grows with its body at this rate. */
const MIN_BYTES_PER_S = 20_000;

// Safari has AbortSignal.timeout only from version 16.
AbortSignal.timeout ??= (ms) => {
  const controller = new AbortController();
  setTimeout(() => controller.abort(), ms);
  return controller.signal;
};

/**
 * An error reply from the server, with its HTTP `status`, its error `code` and any Retry-After in seconds. The message
 * is only the status, since the server's own words are in English and no page may show them.
 */
export class Refusal extends Error {
  constructor({ status, body, retryAfterS }) {
    super(`HTTP ${status}`);
    Object.assign(this, { status, code: body?.code, retryAfterS });
  }

  /** Whether the token opens nothing at all. */
  get isAuthError() {
    return this.status === 401 || this.status === 403 || this.code === "new_code";
  }

  get isTakenOver() {
    return this.code === "taken_over";
  }
}

export const json = (value) => ({ body: JSON.stringify(value), headers: { "Content-Type": "application/json" } });

export const hex = (bytes) => Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");

/** Return whether the server has accepted or refused the request, so that a retry would change nothing. */
export const isFinal = ({ status }) => status > 0 && status < 500 && !TRY_LATER.includes(status);

/** Send a request once, show nothing on the page, and return the reply. The status is 0 if there was no reply. */
export async function attempt(method, path, { token, body, headers = {}, timeoutS = TIMEOUT_S } = {}) {
  const limitS = timeoutS + (body?.byteLength ?? 0) / MIN_BYTES_PER_S;
  const request = { method, body, headers: token ? { ...headers, Authorization: `Bearer ${token}` } : headers };
  try {
    const response = await fetch(`api/v1/${path}`, { ...request, signal: AbortSignal.timeout(Math.ceil(limitS) * 1000) });
    // A proxy's error page is not JSON. Nor is a Wi-Fi sign-in page, whose 200 must not count as success.
    const content = await (response.ok ? response.json() : response.json().catch(() => ({})));
    // An error without our `detail` comes from a proxy, which may say 404 while the server restarts. So it is treated
    // as temporary, unless it is the proxy's size limit.
    const status = response.ok || content?.detail || response.status === TOO_LARGE ? response.status : BAD_GATEWAY;
    const retryAfterS = parseFloat(response.headers.get("Retry-After"));
    const sentAt = Date.parse(response.headers.get("Date")) || Date.now();
    return { status, body: content, retryAfterS: retryAfterS >= 0 ? retryAfterS : null, sentAt };
  } catch {
    return { status: 0 };
  }
}

/**
 * Retry a request, with backoff and a notice on the page, until the server accepts it. Throw a Refusal if the server
 * refuses it. `finalStatus` is one more status that counts as a refusal and is not retried.
 */
export async function call(method, path, { finalStatus, ...request } = {}) {
  for (let waitS = FIRST_WAIT_S; ; waitS = Math.min(2 * waitS, MAX_WAIT_S)) {
    const reply = await attempt(method, path, request);
    if (isFinal(reply) || reply.status === finalStatus) {
      say($("connection"));
      if (reply.status >= 300) throw new Refusal(reply);
      return reply;
    }
    say($("connection"), reply.status ? "connection.busy" : "connection.lost");
    // The jitter keeps a whole room of test takers from retrying at the same instant.
    await sleep(Math.max(reply.retryAfterS ?? 0, waitS) * (1 + Math.random() / 4));
  }
}
