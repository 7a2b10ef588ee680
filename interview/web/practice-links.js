// The ways from the test taker's page to practice.

import { attempt } from "./api.js";
import { ownCode } from "./code.js";
import { remember } from "./saved.js";
import { $ } from "./steps.js";

/** Every link is hidden until the server is known to have practice. Whoever it refuses is asked there for a code. */
export async function revealPractice() {
  const { status } = await attempt("GET", "practice/options");
  document.body.classList.toggle("practises", status !== 404);
}

/** The end's link. By then the tab has forgotten them, so it takes their code or their trial's token along. */
export function offerPractice(session) {
  $("end-practice").hidden = !session;
  $("end-practice").onclick = () => {
    ownCode.set(session.code ?? null);
    remember("trial", session.code ? null : session.token);
  };
}
