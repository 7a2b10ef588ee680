// The form for correcting one turn: the answer's transcript and outcome, the labels, and an imported question.

import { edited, post } from "../api.js";
import { field, form, select, toast } from "../controls.js";
import { fill, h } from "../dom.js";
import { named, t } from "../words.js";
import { cancelButton } from "./comments.js";
import { author } from "./history.js";

const OUTCOMES = ["answered", "silent", "other_language", "fault"];
const FUNCTIONS = ["none", "choice", "fact", "describe", "narrate", "compare", "opinion", "hypothesis"];
const MAX_TEXT_CHARS = 20_000;

/** Return the fields of a turn that a colleague's change makes the server refuse. The answer's text is merged instead. */
const guardedFields = ({ question, outcome, labels }) => ({ question, outcome, ...labels });
/** Return whether a text box still holds `text`. It changes line ends by itself. */
const holds = (box, text) => box.value === text.replace(/\r\n?/g, "\n");

export function correctionForm(store, number, close) {
  const { language: lang, result } = store.view;
  const turn = store.view.turns[number - 1];
  /** What the examiner began from. Only differences from it are sent, so a colleague's other changes stay. */
  let [was, before] = [turn.response, guardedFields(turn)];
  const box = (properties) => h("textarea", { lang, maxLength: MAX_TEXT_CHARS, spellcheck: false, ...properties });
  const text = box({ name: "text", rows: 3, value: was });
  const choice = (group, codes, value, ...first) =>
    select([...first, ...codes.map((code) => [code, named(group, code)])], { value: String(value ?? "") });
  const unlabelled = ["", t("review.correct.unlabelled")];
  const inputs = {
    question: box({ rows: 1, value: before.question }),
    outcome: choice("review.outcome", OUTCOMES, before.outcome),
    function: choice("review.function", FUNCTIONS, before.function, unlabelled),
    appropriate: choice("review.appropriate", ["true", "false"], before.appropriate, unlabelled),
  };
  const clash = h("div.notice", { role: "alert" });
  /** Whether the turn has a function label that the rating does not follow, such as one from an imported file. */
  let unapplied = !result.veiled && before.function !== null && before.function !== turn.corrected_function;

  // Typing words into a silent answer changes its outcome to answered, and deleting them all changes it back.
  text.oninput = () => {
    if (before.outcome === "other_language") return;
    inputs.outcome.value = /[\p{L}\p{N}]/u.test(text.value) ? "answered" : before.outcome === "fault" ? "fault" : "silent";
  };
  inputs.outcome.onchange = () => (text.oninput = null);

  function restore() {
    text.value = turn.original;
    text.dispatchEvent(new Event("input", { bubbles: true }));
    text.focus();
  }

  const entered = () => ({
    question: holds(inputs.question, before.question) ? before.question : inputs.question.value,
    outcome: inputs.outcome.value,
    function: inputs.function.value || null,
    appropriate: inputs.appropriate.value ? inputs.appropriate.value === "true" : null,
  });

  function changes() {
    const now = entered();
    const body = edited(before, now);
    const reworded = !holds(text, was);
    // New words would reset the outcome, so it is sent with them even if it is unchanged.
    for (const name of [reworded && "outcome", unapplied && "function"].filter(Boolean)) {
      [body[name], body.seen[name]] = [now[name], before[name]];
    }
    return reworded ? { ...body, response: text.value, was } : body;
  }

  /** Begin again from the turn as it now is. The fields that the examiner has not changed take its values. */
  function rebase() {
    const [mine, theirs] = [entered(), guardedFields(store.view.turns[number - 1])];
    for (const [name, input] of Object.entries(inputs)) {
      if (mine[name] === before[name]) input.value = String(theirs[name] ?? "");
    }
    [before, unapplied] = [theirs, false];
  }

  /** Show a colleague's conflicting text beside the examiner's own, and make it the base for the next save. */
  function showBoth({ turns, corrections }) {
    rebase();
    was = turns[number - 1].response;
    const { by } = corrections.findLast((each) => each.turn === number && !each.clashed && typeof each.changes.response === "string");
    fill(clash, h("strong", t("review.correct.clash", { name: author(by) })), h("p.verbatim", { lang }, was), t("review.correct.clash_hint"));
    element.toggleAttribute("data-unsaved", true);
    text.focus();
  }

  async function save() {
    const sent = changes();
    if (!Object.keys(sent.seen).length) return close();
    const { saved } = await store.change(post(`${store.path}/turns/${number}/corrections`, sent)).catch((error) => {
      if (error.code !== "changed_meanwhile") throw error;
      rebase();
      throw new Error(t("review.correct.outdated"));
    });
    if (saved === "clashed") return showBoth(store.view);
    toast(t(saved === "merged" ? "review.correct.merged" : "common.saved"));
    close({ compare: saved === "merged" });
  }

  const labels = [
    field(t("review.correct.outcome"), inputs.outcome),
    field(t("review.correct.function"), inputs.function, t(unapplied ? "review.correct.function_unapplied" : "review.correct.function_hint")),
    field(t("review.correct.appropriate"), inputs.appropriate, t("review.correct.appropriate_hint")),
  ];
  const fields = [
    clash,
    result.imported && field(t("review.correct.question"), inputs.question),
    field(t("review.correct.text"), text, t("review.correct.hint")),
    h("div.labels", labels),
  ];
  const back = turn.original !== null && h("button.link", { type: "button", onclick: restore }, t("review.correct.restore"));
  const element = form(t("review.correct.save"), fields, save, { beside: [cancelButton(close), back] });
  return element;
}
