// The links from the test taker's page to the practice page.

import { attempt } from "./api.js";
import { ownCode } from "./code.js";
import { remember } from "./saved.js";
import { $ } from "./steps.js";

/**
 * Show the practice links unless the server has practice turned off (404). Any other refusal still shows them, since
 * the practice page then asks for a code.
 */
export async function revealPractice() {
  const { status } = await attempt("GET", "practice/options");
  document.body.classList.toggle("practises", status !== 404);
}

/**
 * Show the end step's practice link, or hide it if `session` is null. The tab has forgotten the test taker by then, so
 * a click saves their code or trial token again for the practice page.
 */
export function offerPractice(session) {
  $("end-practice").hidden = !session;
  $("end-practice").onclick = () => {
    ownCode.set(session.code ?? null);
    remember("trial", session.code ? null : session.token);
  };
}
