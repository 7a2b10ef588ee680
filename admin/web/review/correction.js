// The form for correcting one answer's transcript and labels.

import { post } from "../api.js";
import { field, form, select, toast } from "../controls.js";
import { fill, h } from "../dom.js";
import { named, t } from "../words.js";
import { cancelButton } from "./comments.js";
import { author } from "./history.js";

const OUTCOMES = ["answered", "silent", "other_language", "fault"];
const FUNCTIONS = ["none", "choice", "fact", "describe", "narrate", "compare", "opinion", "hypothesis"];
const MAX_TEXT_CHARS = 20_000;

export function correctionForm(store, number, close) {
  const lang = store.view.language;
  /** The turn as it was when editing began. Only differences from it are sent, so a colleague's other changes stay. */
  let base = store.view.turns[number - 1];
  const text = h("textarea", { lang, rows: 3, maxLength: MAX_TEXT_CHARS, spellcheck: false, value: base.response });
  const choice = (group, codes, value, ...first) =>
    select([...first, ...codes.map((code) => [code, named(group, code)])], { value: String(value ?? "") });
  const unlabelled = ["", t("review.correct.unlabelled")];
  const outcome = choice("review.outcome", OUTCOMES, base.outcome);
  const task = choice("review.function", FUNCTIONS, base.labels.function, unlabelled);
  const appropriate = choice("review.appropriate", ["true", "false"], base.labels.appropriate, unlabelled);
  const clash = h("div.notice", { role: "alert" });

  // Typing words into a silent answer changes its outcome to answered, and deleting them all changes it back.
  text.oninput = () => {
    if (base.outcome === "other_language") return;
    outcome.value = /[\p{L}\p{N}]/u.test(text.value) ? "answered" : base.outcome === "fault" ? "fault" : "silent";
  };
  outcome.onchange = () => (text.oninput = null);

  const { original } = base;
  function restore() {
    text.value = original;
    text.dispatchEvent(new Event("input", { bubbles: true }));
    text.focus();
  }

  function changes() {
    const reworded = text.value !== base.response.replace(/\r\n?/g, "\n");
    const labels = { function: task.value || null, appropriate: appropriate.value ? appropriate.value === "true" : null };
    return {
      ...(reworded && { response: text.value, was: base.response }),
      ...((outcome.value !== base.outcome || (reworded && outcome.value !== "answered")) && { outcome: outcome.value }),
      ...Object.fromEntries(Object.entries(labels).filter(([name, value]) => value !== base.labels[name])),
    };
  }

  /** Show a colleague's conflicting text beside the examiner's own, and make it the base for the next save. */
  function showBoth({ turns, corrections }, sent) {
    const { response, outcome: theirOutcome } = turns[number - 1];
    const labels = Object.fromEntries(Object.entries(base.labels).map(([name, value]) => [name, name in sent ? sent[name] : value]));
    base = { response, outcome: theirOutcome, labels };
    const { by } = corrections.findLast((each) => each.turn === number && !each.clashed && typeof each.changes.response === "string");
    fill(clash, h("strong", t("review.correct.clash", { name: author(by) })), h("p.verbatim", { lang }, response), t("review.correct.clash_hint"));
    element.toggleAttribute("data-unsaved", true);
    text.focus();
  }

  async function save() {
    const sent = changes();
    if (!Object.keys(sent).length) return close();
    const { saved, ...view } = await post(`${store.path}/turns/${number}/corrections`, sent);
    store.update(view);
    if (saved === "clashed") return showBoth(view, sent);
    toast(t(saved === "merged" ? "review.correct.merged" : "common.saved"));
    close({ compare: saved === "merged" });
  }

  const labels = [field(t("review.correct.outcome"), outcome), field(t("review.correct.function"), task), field(t("review.correct.appropriate"), appropriate)];
  const fields = [clash, field(t("review.correct.text"), text, t("review.correct.hint")), h("div.labels", labels)];
  const back = original !== null && h("button.link", { type: "button", onclick: restore }, t("review.correct.restore"));
  const element = form(t("review.correct.save"), fields, save, { beside: [cancelButton(close), back] });
  return element;
}
