// Shrinks the interview step until the question, its card or picture, and the buttons are all on the screen.

import { $ } from "../steps.js";

/** The last of the steps that interview.css defines. Past it the question scrolls, and the buttons stay in view. */
const TIGHTEST = 3;
/** From this step on, the page's header may scroll off the screen, which is better than still smaller text. */
const WITHOUT_HEADER = 2;

function fit() {
  const step = $("interview");
  if (step.hidden) return;
  for (let tight = $("picture").hidden ? 0 : 1; tight <= TIGHTEST; tight++) {
    step.dataset.tight = tight;
    if ((tight < WITHOUT_HEADER ? step.offsetTop : 0) + step.offsetHeight <= innerHeight + 1) break;
  }
}

function fitAndScroll() {
  fit();
  const { hidden, offsetTop, offsetHeight } = $("interview");
  const needed = Math.min(offsetTop, offsetTop + offsetHeight - innerHeight);
  if (!hidden && needed > scrollY) scrollTo(0, needed);
}

export function keepFitted() {
  const observer = new MutationObserver(fitAndScroll);
  for (const id of ["prompt", "hint"]) observer.observe($(id), { childList: true, subtree: true, attributeFilter: ["hidden"] });
  observer.observe($("interview"), { attributeFilter: ["hidden"] });
  document.addEventListener("words", fitAndScroll);
  // A phone resizes the page while it is being scrolled, so this must not scroll.
  addEventListener("resize", fit);
}
