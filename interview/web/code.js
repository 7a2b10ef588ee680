// The test taker's access code: reading it from a link or the form, and checking it with the server.

import { attempt, call, json, Refusal } from "./api.js";
import { deviceHeader } from "./device.js";
import { recall, remember } from "./saved.js";
import { $, enable } from "./steps.js";
import { say } from "./words.js";

const CHECK_TIMEOUT_S = 5;

let savedCode = recall("code");

/** The current access code. It is kept in sessionStorage, since it is removed from the address bar. */
export const ownCode = {
  get: () => savedCode,
  set: (code) => remember("code", (savedCode = code)),
};

const linkedCode = () => new URLSearchParams(location.hash.slice(1)).get("code");

/** Save the code from a personal link, and remove it from the address bar and the tab's history. */
export function takeLink() {
  // Opening a link while this page is showing changes only the hash, which does not reload the page.
  addEventListener("hashchange", () => linkedCode() === null || location.reload());
  const code = linkedCode();
  if (code === null) return;
  history.replaceState(null, "", location.pathname + location.search);
  if (!code || code === savedCode) return;
  remember("session", null);
  ownCode.set(code);
}

/** Pass each code submitted in the form to `lookUp`, and resolve to its first result. Refusals go to `explain`. */
export function enteredCode(lookUp, explain) {
  return new Promise((resolve) => {
    $("code-form").onsubmit = async (event) => {
      event.preventDefault();
      const code = $("code").value.trim();
      say($("entry-problem"), code ? null : "entry.no_code");
      if (!code) return;
      enable("code-submit", false);
      try {
        resolve(await lookUp(code));
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        explain(error);
      } finally {
        enable("code-submit", true);
      }
    };
  });
}

/** Return the header that carries a code. It is reduced to ASCII, since a header cannot hold full-width characters. */
export const codeHeader = (code) => ({ "X-Candidate-Code": code.normalize("NFKC").replace(/[^a-z0-9]/gi, "") || "?" });

/** Send a body that holds an access code. A 429 is not retried, since each retry would count as another guess. */
export function postWithCode(path, content, method = "POST") {
  const { body, headers } = json(content);
  return call(method, path, { body, headers: { ...headers, ...deviceHeader }, finalStatus: 429 });
}

/**
 * Return whether the code now opens a new interview. Throw only if the code no longer exists. There is one short,
 * silent attempt, so that a bad connection cannot delay the end step.
 */
export async function opensNewInterview(code) {
  const reply = await attempt("POST", "codes/check", { ...json({ code }), timeoutS: CHECK_TIMEOUT_S });
  if (reply.status === 404) throw new Refusal(reply);
  return reply.status === 200 && reply.body.state !== "finished";
}

/**
 * Fetch the invitation for a code: the candidate's name, test conditions and time window. `opensInS` is computed from
 * the server's clock, since the device's may be wrong.
 */
export async function fetchInvitation(code) {
  const { body, sentAt } = await postWithCode("codes/check", { code });
  return { ...body, code, trial: false, opensInS: (Date.parse(body.window.opens_at) - sentAt) / 1000 };
}
