// Buttons, forms, dialogs and messages.

import { fill, h, newId } from "./dom.js";
import { explain, t } from "./words.js";

const TOAST_MS = 5000;

/** Show a brief message that an action succeeded. */
export function toast(message) {
  const note = h("p.toast", message);
  fill(document.querySelector("#news"), note);
  setTimeout(() => note.remove(), TOAST_MS);
}

/**
 * Show an error until it is dismissed or the next action starts. A null error clears it. If the element `near` is in a
 * form or dialog that has an error area, the error appears there.
 */
export function showError(error, near) {
  const place = near?.closest("form, dialog")?.querySelector(".error[role=alert]");
  if (place?.isConnected) {
    place.textContent = error ? explain(error) : "";
    if (error) place.scrollIntoView({ block: "nearest" });
    return;
  }
  const dismiss = h("button.link", { type: "button", onclick: () => showError(null) }, t("common.close"));
  fill(document.querySelector("#problems"), error && h("p.toast.failed", h("span", explain(error)), dismiss));
}

/** Run `work` and show any error. Further presses of `control` are ignored until it ends. */
export async function attempt(control, work) {
  if (control.ariaDisabled) return;
  control.ariaDisabled = "true";
  showError(null, control);
  try {
    await work();
  } catch (error) {
    showError(error, control);
  } finally {
    control.ariaDisabled = null;
  }
}

/** Return a button that runs `work`. `properties.className` may hold `primary`, `danger`, `small` and `link`. */
export function button(label, work, properties = {}) {
  const control = h("button", { type: "button", onclick: () => attempt(control, work), ...properties }, label);
  return control;
}

export function field(label, input, hint) {
  input.id ||= newId();
  const note = hint && h("span.hint", { id: newId() }, hint);
  if (note) input.setAttribute("aria-describedby", note.id);
  return h("div.field", h("label", { htmlFor: input.id }, label), input, note);
}

export function checkbox(label, properties, hint) {
  return h(
    "label.choice",
    h("input", { type: "checkbox", ...properties }),
    h("span", label, hint && h("span.hint", hint)),
  );
}

/** Return a <select>. `options` is a list of `[value, label]`. */
export function select(options, properties = {}) {
  return h(
    "select",
    properties,
    options.map(([value, label]) => h("option", { value }, label)),
  );
}

/** Return what is wrong with a field, in the page's language. The browser's own message is in the browser's. */
function problemOf({ validity, validationMessage, minLength, min, max, labels }) {
  const problems = [
    [validity.customError, () => validationMessage],
    [validity.valueMissing, () => t("refusal.field_blank")],
    [validity.tooShort, () => t("refusal.field_too_short", { limit: minLength })],
    [validity.rangeUnderflow, () => t("refusal.field_too_low", { limit: min })],
    [validity.rangeOverflow, () => t("refusal.field_too_high", { limit: max })],
    [true, () => t("refusal.field_invalid")],
  ];
  const problem = problems.find(([holds]) => holds)[1]();
  return labels?.length ? `${labels[0].textContent}: ${problem}` : problem;
}

/**
 * Return a form that passes its fields' values, by name, to `work`. If `guarded`, input counts as unsaved until `work`
 * succeeds, and leaving the page asks for confirmation. Any other element can get the same guard with the attribute
 * `data-unsaved`.
 */
export function form(label, fields, work, { danger = false, beside = null, guarded = true } = {}) {
  const submit = h(danger ? "button.danger" : "button.primary", label);
  const element = h("form.form", fields, h("p.error", { role: "alert" }), h("div.row.actions", submit, beside));
  element.oninput = () => element.toggleAttribute("data-unsaved", guarded);
  element.noValidate = true;
  element.onsubmit = (event) => {
    event.preventDefault();
    attempt(submit, async () => {
      const wrong = [...element.elements].find((each) => each.willValidate && !each.validity.valid);
      if (wrong) {
        wrong.focus();
        throw new Error(problemOf(wrong));
      }
      // The mark is removed first, since `work` may navigate to another page.
      element.removeAttribute("data-unsaved");
      try {
        await work(Object.fromEntries(new FormData(element)), element);
      } catch (error) {
        element.toggleAttribute("data-unsaved", guarded);
        throw error;
      }
    });
  };
  return element;
}

/** Open a modal dialog, which is removed when it closes. `content(close)` returns its children. */
export function dialog(title, content) {
  const heading = h("h2", { id: newId() }, title);
  const element = h("dialog", { "aria-labelledby": heading.id });
  fill(
    element,
    heading,
    content(() => element.close()),
  );
  element.addEventListener("close", () => element.remove());
  element.oncancel = () => !element.querySelector("[data-unsaved] textarea") || confirm(t("common.leave"));
  document.body.append(element);
  element.showModal();
  return element;
}

/** Ask for confirmation, then run `work` with the values of any fields in `body`. Resolve to whether it was done. */
export function confirmed({ title, body, action, danger = false, work = () => {} }) {
  return new Promise((resolve) => {
    const element = dialog(title, (close) => {
      const cancel = h("button", { type: "button", onclick: close }, t("common.cancel"));
      const go = async (values) => {
        await work(values);
        resolve(true);
        close();
      };
      return form(action, typeof body === "string" ? h("p", body) : body, go, { danger, beside: cancel });
    });
    element.addEventListener("close", () => resolve(false));
    // Move the focus to Cancel, so that a stray Enter destroys nothing.
    if (danger && document.activeElement.matches(".danger")) document.activeElement.nextElementSibling.focus();
  });
}
