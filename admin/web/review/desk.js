// One interview as the page last saw it. Its parts are drawn again only when their own facts change, so that a save in
// one place disturbs no form, focus or open section elsewhere.

import { get } from "../api.js";
import { fill } from "../dom.js";

const FIRST_WAIT_MS = 3000;
const LONGEST_WAIT_MS = 60_000;

export const machineRatings = (view) => view.ratings.filter((rating) => rating.producer === "machine");
export const peoplesRatings = (view) => view.ratings.filter((rating) => rating.producer !== "machine");

export class Desk {
  #watchers = [];
  #changes = 0;
  #timer;

  constructor(context, view, sitting) {
    Object.assign(this, { context, view, sitting, path: `/sessions/${view.id}` });
    context.signal.addEventListener("abort", () => clearTimeout(this.#timer));
    this.#expect(FIRST_WAIT_MS);
  }

  /** Calls `react` now, and whenever what `select` takes from the view has changed. */
  watch(select, react) {
    let last;
    const check = () => {
      const facts = select(this.view);
      if (last !== (last = JSON.stringify([facts]))) react(facts);
    };
    this.#watchers.push(check);
    check();
  }

  part(element, select, draw) {
    this.watch(select, (facts) => fill(element, draw(facts)));
    return element;
  }

  /** Takes the server's answer to a change. */
  update(view, waitMs = FIRST_WAIT_MS) {
    this.#changes++;
    this.view = view;
    for (const check of this.#watchers) check();
    this.#expect(waitMs);
    return view;
  }

  async reload(waitMs) {
    const before = this.#changes;
    const view = await get(this.path);
    if (before === this.#changes) this.update(view, waitMs);
  }

  /** While the machine has work to do. Each look is an entry in the audit log, so they grow rarer. */
  #expect(waitMs) {
    clearTimeout(this.#timer);
    const { stage, stale } = this.view.result;
    if (this.context.signal.aborted || !(stale || stage === "unrated")) return;
    const longer = Math.min(2 * waitMs, LONGEST_WAIT_MS);
    this.#timer = setTimeout(() => this.reload(longer).catch(() => this.#expect(longer)), waitMs);
  }
}
