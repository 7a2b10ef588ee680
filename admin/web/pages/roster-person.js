// The dialogs that add one person to a roster, and correct one.

import { edited, get, patch, post } from "../api.js";
import { dialog, field, form, toast } from "../controls.js";
import { h } from "../dom.js";
import { listed, t } from "../words.js";

const PREFIX = "extra.";
const MAX_CHARS = { id: 64, name: 200 };

/** Return a person's cells by field: `id`, `name`, and `extra.` with the header of each of `columns`. */
function fieldsOf({ id = "", name = "", extra = {} }, columns) {
  const cells = columns.map((title) => [PREFIX + title, Object.hasOwn(extra, title) ? extra[title] : ""]);
  return { id, name, ...Object.fromEntries(cells) };
}

/** Return the request body for some fields, in which the other columns are grouped under `extra`. */
function bodyOf({ id, name, seen, ...cells }) {
  const extra = Object.fromEntries(Object.entries(cells).map(([key, value]) => [key.slice(PREFIX.length), value]));
  return { id, name, extra, seen };
}

const labelOf = (key) => (key.startsWith(PREFIX) ? key.slice(PREFIX.length) : t(`common.${key}`));

/** Open a dialog with a field for each of `values`, and pass their inputs to `save`. */
function personDialog(title, action, hint, values, save) {
  const inputs = Object.entries(values).map(([key, value]) =>
    h(value.includes("\n") ? "textarea" : "input", {
      name: `cell.${key}`,
      "data-field": key,
      defaultValue: value,
      maxLength: MAX_CHARS[key] ?? 10_000,
      autocomplete: "off",
    }),
  );
  dialog(title, (close) => {
    const cancel = h("button", { type: "button", onclick: close }, t("common.cancel"));
    const fields = inputs.map((input) => field(labelOf(input.dataset.field), input));
    async function submit() {
      const blank = inputs.find(({ dataset, value }) => dataset.field in MAX_CHARS && !value.trim());
      blank?.focus();
      if (blank) throw new Error(t(`refusal.no_${blank.dataset.field}`));
      await save(inputs);
      close();
    }
    return form(action, [h("p.muted", hint), fields], submit, { beside: cancel });
  });
}

/** Ask for one person's id, name and other `columns`, add them, and open their page, which has their code. */
export function addPerson(path, columns) {
  personDialog(t("roster.add"), t("roster.add_go"), t("roster.add_hint"), fieldsOf({}, columns), async (inputs) => {
    const values = Object.fromEntries(inputs.map(({ dataset, value }) => [dataset.field, value]));
    const { key, name } = await post(`${path}/candidates`, bodyOf(values));
    toast(t("roster.added", { name }));
    location.hash = `/candidates/${key}`;
  });
}

/** Let the user correct `person`'s cells, and call `saved` afterwards. */
export function correctPerson(path, person, columns, saved) {
  let before = fieldsOf(person, columns);
  // A text area reports every line break as \n.
  const touched = ({ value, defaultValue }) => value !== defaultValue.replace(/\r\n?/g, "\n");

  /** Say what a colleague has saved meanwhile, and let the next save replace it. What was typed stays. */
  async function conflict(inputs) {
    const now = fieldsOf(await get(`/candidates/${person.key}`), columns);
    const changed = Object.keys(now).filter((key) => now[key] !== before[key]);
    for (const input of inputs) if (!touched(input)) input.value = input.defaultValue = now[input.dataset.field];
    before = now;
    const changes = changed.map((key) => `${labelOf(key)}: ${now[key] || t("roster.blank")}`);
    return new Error(t("roster.corrected_meanwhile", { changes: listed(changes) }));
  }

  async function save(inputs) {
    const typed = inputs.filter(touched).map(({ dataset, value }) => [dataset.field, value]);
    try {
      await patch(`${path}/candidates/${person.key}`, bodyOf(edited(before, Object.fromEntries(typed))));
    } catch (error) {
      throw error.code === "changed_meanwhile" ? await conflict(inputs) : error;
    }
    toast(t("common.saved"));
    await saved();
  }
  personDialog(t("roster.correct_title"), t("common.save"), t("roster.correct_hint"), before, save);
}
