// Requests to the server. Each is sent again until the server has taken it or refused it.

import { $, sleep } from "./steps.js";
import { say } from "./words.js";

const TRY_LATER = [408, 429];
const FIRST_WAIT_S = 0.5;
const LONGEST_WAIT_S = 10;
const PATIENCE_S = 90;
const SLOWEST_BYTES_PER_S = 20_000;

export class Refusal extends Error {
  constructor(status, detail) {
    super(detail ?? `HTTP ${status}`);
    this.status = status;
  }

  get isOfToken() {
    return this.status === 401 || this.status === 403;
  }
}

export const json = (value) => ({ body: JSON.stringify(value), headers: { "Content-Type": "application/json" } });

async function attempt(path, request) {
  const limitS = PATIENCE_S + (request.body?.byteLength ?? 0) / SLOWEST_BYTES_PER_S;
  try {
    const response = await fetch(`api/v1/${path}`, { ...request, signal: AbortSignal.timeout(Math.ceil(limitS) * 1000) });
    // A proxy's error is not JSON. Nor is a Wi-Fi sign-in page, which must not pass for an acknowledgement.
    const body = await (response.ok ? response.json() : response.json().catch(() => ({})));
    return { status: response.status, body, retryAfterS: Number(response.headers.get("Retry-After")) || 0 };
  } catch {
    return { status: 0, retryAfterS: 0 };
  }
}

export async function call(method, path, { token, body, headers = {} } = {}) {
  const request = { method, body, headers: token ? { ...headers, Authorization: `Bearer ${token}` } : headers };
  for (let waitS = FIRST_WAIT_S; ; waitS = Math.min(2 * waitS, LONGEST_WAIT_S)) {
    const reply = await attempt(path, request);
    if (reply.status && reply.status < 500 && !TRY_LATER.includes(reply.status)) {
      say($("connection"));
      if (reply.status >= 300) throw new Refusal(reply.status, reply.body?.detail);
      return reply;
    }
    say($("connection"), reply.status ? "connection.busy" : "connection.lost");
    // The random part keeps a whole room from coming back in the same instant.
    await sleep(Math.max(reply.retryAfterS, waitS) * (1 + Math.random() / 4));
  }
}
