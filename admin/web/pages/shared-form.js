// A form that a colleague may save first. It then shows what they saved, keeps what was typed, and can be saved again.

import { showError } from "../controls.js";
import { fill, h } from "../dom.js";
import { listed, t } from "../words.js";

/** Return one named input as a part: its `label`, its `value`, that value as `text`, and `set` to change it. */
function partOf(input) {
  // `input.labels` is empty until the form is in the document.
  const label = (input.closest("label") ?? input.closest(".field").querySelector("label")).cloneNode(true);
  label.querySelector(".hint")?.remove();
  const property = input.type === "checkbox" ? "checked" : "value";
  const value = input[property];
  const written = input.type === "datetime-local" ? value.replace("T", " ") : (input.selectedOptions?.[0]?.text ?? value);
  const text = property === "checked" ? t(value ? "meanwhile.on" : "meanwhile.off") : written;
  return { label: label.textContent, value, text, set: (typed) => (input[property] = typed) };
}

/** Say on `form` that nothing was saved, since a colleague has saved `changes`, each with a `label` and a `text`. */
export function sayOvertaken(form, changes) {
  const said = changes.map(({ label, text }) => `${label}: ${text || t("meanwhile.blank")}`);
  const message = said.length ? t("meanwhile.saved_first", { changes: listed(said) }) : t("meanwhile.try_again");
  showError(new Error(message), form);
}

/**
 * Return an element that holds the form for the record `stored`. `load` fetches that record afresh.
 *
 * `build(record, sharing)` returns the form as `element`, and in `otherParts` a function for each part that is no named
 * input. It wraps the form's work in `sharing`.
 */
export function sharedForm(stored, load, build) {
  const place = h("div");
  let [form, shown] = [];

  function parts() {
    const inputs = [...form.element.elements].filter(({ name }) => name);
    return [...inputs.map(partOf), ...(form.otherParts ?? []).map((part) => part())];
  }
  function draw(record) {
    form = build(record, sharing);
    fill(place, form.element);
    shown = parts();
  }
  function rebase(record) {
    const [before, typed] = [shown, parts()];
    const differs = ({ value }, index) => value !== before[index].value;
    draw(record);
    for (const [index, part] of typed.entries()) if (differs(part, index)) shown[index].set(part.value);
    form.element.toggleAttribute("data-unsaved", true);
    sayOvertaken(form.element, shown.filter(differs));
    form.element.querySelector(".actions button").focus();
  }
  function sharing(work) {
    return async (values) => {
      try {
        await work(values);
      } catch (error) {
        if (error.code !== "changed_meanwhile") throw error;
        rebase(await load());
      }
    };
  }
  draw(stored);
  return place;
}
