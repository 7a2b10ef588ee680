// The test taker's code: where it comes from, and what the server says of it.

import { attempt, call, json, Refusal } from "./api.js";
import { recall, remember } from "./saved.js";
import { $, enable } from "./steps.js";
import { say } from "./words.js";

const LOOK_PATIENCE_S = 5;

let held = recall("code");

/** The tab holds it, since a reload no longer finds it in the address. */
export const ownCode = {
  get: () => held,
  set: (code) => remember("code", (held = code)),
};

const linkedCode = () => new URLSearchParams(location.hash.slice(1)).get("code");

/** Takes a personal link's code out of the address bar and the tab's history. */
export function takeLink() {
  // A link that is opened over this very page does not load it again.
  addEventListener("hashchange", () => linkedCode() === null || location.reload());
  const code = linkedCode();
  if (code === null) return;
  history.replaceState(null, "", location.pathname + location.search);
  if (!code || code === held) return;
  remember("session", null);
  ownCode.set(code);
}

/** Gives what `lookUp` makes of the first code in the form that it does not refuse. */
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

/** Here a 429 is about the code, and each try would count as one more guess. */
export const withCode = (path, body) => call("POST", path, { ...json(body), refusedIf: 429 });

/** One quiet try, since nothing should stand between them and the end. It throws only if the code is gone. */
export async function opensAnother(code) {
  const reply = await attempt("POST", "codes/check", { ...json({ code }), patienceS: LOOK_PATIENCE_S });
  if (reply.status === 404) throw new Refusal(reply);
  return reply.status === 200 && reply.body.state !== "finished";
}

/** The server's invitation. `opensInS` goes by the server's clock, since the device's may be wrong. */
export async function holderOf(code) {
  const { body, sentAt } = await withCode("codes/check", { code });
  return { ...body, code, trial: false, opensInS: (Date.parse(body.window.opens_at) - sentAt) / 1000 };
}
