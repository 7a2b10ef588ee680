// The review page's copy of one interview. Each part of the page is redrawn only when its own data changes, so that a
// save in one place disturbs no form, focus or open section elsewhere.

import { get } from "../api.js";
import { fill } from "../dom.js";

const FIRST_WAIT_MS = 3000;
const MAX_WAIT_MS = 60_000;

export const machineRatings = (view) => view.ratings.filter((rating) => rating.producer === "machine");
export const peoplesRatings = (view) => view.ratings.filter((rating) => rating.producer !== "machine");

/** An observable holder of `view`, the server's reply from `/sessions/ID`. */
export class ReviewStore {
  #watchers = [];
  #changes = 0;
  #timer;

  constructor(context, view, sitting) {
    Object.assign(this, { context, view, sitting, path: `/sessions/${view.id}` });
    context.signal.addEventListener("abort", () => clearTimeout(this.#timer));
    this.#scheduleReload(FIRST_WAIT_MS);
  }

  /** Call `react` with `select(view)` now, and again whenever that value changes. */
  watch(select, react) {
    let last;
    const check = () => {
      const facts = select(this.view);
      if (last !== (last = JSON.stringify([facts]))) react(facts);
    };
    this.#watchers.push(check);
    check();
  }

  /** Keep `element` filled with `draw(select(view))`, and return it. */
  part(element, select, draw) {
    this.watch(select, (facts) => fill(element, draw(facts)));
    return element;
  }

  /** Replace the view with a newer one from the server, and notify the watchers. */
  update(view, waitMs = FIRST_WAIT_MS) {
    this.#changes++;
    this.view = view;
    for (const check of this.#watchers) check();
    this.#scheduleReload(waitMs);
    return view;
  }

  /** Await a request that changes the interview, and show its reply. If it is refused, show what has changed first. */
  async change(request) {
    try {
      return this.update(await request);
    } catch (error) {
      if (error.status === 409) await this.reload().catch(() => {});
      throw error;
    }
  }

  /** Fetch the view again. Discard the reply if another update arrived meanwhile. */
  async reload(waitMs) {
    const before = this.#changes;
    const view = await get(this.path);
    if (before === this.#changes) this.update(view, waitMs);
  }

  /**
   * Schedule a reload if the machine's rating is missing or stale. The wait doubles each time, since each request adds
   * an entry to the audit log.
   */
  #scheduleReload(waitMs) {
    clearTimeout(this.#timer);
    const { stage, stale } = this.view.result;
    if (this.context.signal.aborted || !(stale || stage === "unrated")) return;
    const longer = Math.min(2 * waitMs, MAX_WAIT_MS);
    this.#timer = setTimeout(() => this.reload(longer).catch(() => this.#scheduleReload(longer)), waitMs);
  }
}
