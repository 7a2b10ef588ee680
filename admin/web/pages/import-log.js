// The import page's log, which says what became of each file.

import { get, uploadWatchers } from "../api.js";
import { fill, h, link } from "../dom.js";
import { badge, meter } from "../parts.js";
import { explain, has, percent, t } from "../words.js";
import { linkButton, poll } from "./common.js";

const POLL_MS = 2000;
const TONES = { splitting: "info", hearing: "info", marking: "warn", done: "good", failed: "bad" };

export const whyFailed = ({ problem, cause }) => t(has(`import.${cause}`) ? `import.${cause}` : `import.${problem}`);

/**
 * The list of files and their outcomes. A recording may be found unreadable after the page has been left, and its import
 * then leaves no trace in the sitting. So the browser remembers each recording until its outcome has been shown.
 */
export class ImportLog {
  #list = h("ul.log", { ariaLive: "polite" });
  #signal;
  #storageKey;
  #onUpload;

  /** `onUpload` is called after each file has been sent. */
  constructor(path, signal, onUpload) {
    [this.#signal, this.#storageKey, this.#onUpload] = [signal, `mensetsu.imports${path}`, onUpload];
    const onward = [linkButton(`${path}/queue`, t("overview.queue_go")), linkButton(`${path}/results`, t("import.results_go"))];
    this.element = h("section.panel", { hidden: true }, h("h2", t("import.log")), this.#list, h("div.row", onward));
    for (const [session_id, name] of Object.entries(this.#awaited)) {
      this.follow({ session_id, step: "splitting" }, name, this.add(name));
    }
  }

  get #awaited() {
    return JSON.parse(localStorage.getItem(this.#storageKey)) ?? {};
  }

  /** Remember a recording's file name, or forget it if `name` is undefined. */
  #remember(sessionId, name) {
    localStorage.setItem(this.#storageKey, JSON.stringify({ ...this.#awaited, [sessionId]: name }));
  }

  /** Add a line for one file, and return the function that replaces what it says. */
  add(name) {
    const state = h("div.row");
    this.#list.append(h("li", h("strong", name), state));
    this.element.hidden = false;
    return (...said) => fill(state, said);
  }

  /** Show a recording's progress through `tell`, until its speech has been found or its import has failed. */
  follow({ step, problem, cause, session_id }, name, tell) {
    const opens = !["failed", "splitting"].includes(step);
    const way = opens && link(`/sessions/${session_id}`, t(step === "marking" ? "import.mark" : "results.open"));
    const why = problem && h("span", whyFailed({ problem, cause }));
    tell(badge(t(`import.${step}`), TONES[step]), why, way);
    this.#remember(session_id, step === "splitting" ? name : undefined);
    if (step !== "splitting" || this.#signal.aborted) return;
    const settled = new AbortController();
    this.#signal.addEventListener("abort", () => settled.abort(), { signal: settled.signal });
    const erased = (error) => error.status === 404 && { step: "failed", problem: "erased", session_id };
    poll(settled.signal, POLL_MS, async () => {
      const now = await get(`/sessions/${session_id}/speakers`).catch(erased);
      if (!now || now.step === step || this.#signal.aborted) return;
      settled.abort();
      this.follow(now, name, tell);
    });
  }

  /**
   * Upload the files one by one with `send(file, tell)`, going on after a failure, and return how many failed.
   * Meanwhile, leaving the page asks for confirmation.
   */
  async uploadAll(files, send) {
    this.#list.toggleAttribute("data-unsaved", true);
    let failures = 0;
    const lines = files.map((file) => [file, this.add(file.name)]);
    for (const [, tell] of lines) tell(badge(t("import.waiting")));
    for (const [file, tell] of lines) {
      // The share is not live, or a screen reader would read out each step.
      const sent = h("div.time", { ariaLive: "off" });
      uploadWatchers.set(file, (share) => fill(sent, meter(share, 1), percent(share)));
      tell(badge(t("import.uploading"), "info"), sent);
      await send(file, tell).catch((error) => {
        failures += 1;
        tell(badge(t("import.failed"), "bad"), h("span", explain(error)));
      });
      this.#onUpload();
    }
    this.#list.removeAttribute("data-unsaved");
    return failures;
  }
}
