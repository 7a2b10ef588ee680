// The page for a sitting's form: its topics, role plays, pictures and required questions.

import { edited, get, patch } from "../api.js";
import { button, checkbox, field, form, select, toast } from "../controls.js";
import { fill, h } from "../dom.js";
import { pageHead } from "../parts.js";
import { listed, named, t } from "../words.js";
import { sharedForm } from "./shared-form.js";

const PICTURE_WIDTH = 170;
const MAX_QUESTION_CHARS = 400;

const group = (name, values, ...fields) =>
  h("section.panel.group", h("div", h("h2", t(`form.${name}`)), h("p.hint", t(`form.${name}_hint`, values))), h("div", fields));

const announce = (element) => element.dispatchEvent(new Event("input", { bubbles: true }));

/**
 * Return a list of checkboxes as `element`, with `read()`, which gives the ticked ids or null if all are, and `part()`
 * for `sharedForm`. `label` describes an item.
 */
function chooser(name, items, chosen, label) {
  const boxes = items.map((item) => checkbox(label(item), { value: item.id, checked: chosen?.includes(item.id) ?? true }));
  const inputs = boxes.map((box) => box.querySelector("input"));
  const ticked = () => inputs.filter(({ checked }) => checked).map(({ value }) => value);
  const tick = (wanted) => inputs.forEach((input) => (input.checked = wanted(input.value)));
  const all = (checked) => button(t(checked ? "form.all" : "form.none"), () => (tick(() => checked), announce(element)), { className: "link" });
  const element = h("div", { role: "group", ariaLabel: t(`form.${name}`) }, h("div.pair", boxes), h("div.row", all(true), all(false)));
  const part = () => ({
    label: t(`form.${name}`),
    text: t("form.ticked", { ticked: ticked().length, total: items.length }),
    value: JSON.stringify(ticked()),
    set: (typed) => tick((id) => JSON.parse(typed).includes(id)),
  });
  return { element, part, read: () => (ticked().length === items.length ? null : ticked()) };
}

/** Return the editor of required questions, in the same shape as `chooser` does. */
function questionEditor(initial, { functions, max_required }, lang) {
  const questions = structuredClone(initial);
  const element = h("div");
  const tasks = Object.entries(functions).flatMap(([level, names]) =>
    names.map((name) => [`${level} ${name}`, `${named("review.major", level)} · ${named("review.function", name)}`]),
  );

  function row(question, index) {
    const number = index + 1;
    const line = (name, required) =>
      h("input", { value: question[name] ?? "", lang, required, maxLength: MAX_QUESTION_CHARS, oninput: ({ target }) => (question[name] = target.value) });
    const oninput = ({ target }) => ([question.level, question.function] = target.value.split(" "));
    return h(
      "div.field",
      field(t("form.question", { number }), line("text", true)),
      field(t("form.task", { number }), select(tasks, { value: `${question.level} ${question.function}`, oninput })),
      field(t("form.simpler", { number }), line("simpler", false), t("form.simpler_hint")),
      h("div.row", button(t("form.remove", { number }), () => changed(questions.splice(index, 1)))),
    );
  }
  function add() {
    changed(questions.push({ text: "", function: "fact", level: "intermediate", simpler: null }));
    [...element.querySelectorAll("input:required")].at(-1).focus();
  }
  const draw = () => fill(element, questions.map(row), questions.length < max_required && button(t("form.add"), add));
  const changed = () => announce(draw());
  const oneLine = (text) => (text ?? "").replace(/\s+/g, " ").trim();
  const read = () => questions.map((each) => ({ ...each, text: oneLine(each.text), simpler: oneLine(each.simpler) || null }));
  const part = () => ({
    label: t("form.required"),
    text: listed(questions.map(({ text }) => text)),
    value: JSON.stringify(questions),
    set: (typed) => changed(questions.splice(0, questions.length, ...JSON.parse(typed))),
  });
  draw();
  return { element, part, read };
}

function formEditor(stored, choices, lang, save, sharing) {
  const own = (text) => h("span", { lang }, text);
  const editors = {
    topics: chooser("topics", choices.topics, stored.topics, ({ name }) => own(name)),
    role_plays: chooser("role_plays", choices.role_plays, stored.role_plays, ({ level, setup }) => [
      named("review.major", level),
      h("span.hint", own(setup)),
    ]),
    pictures: chooser("pictures", choices.pictures, stored.pictures, ({ name, url }) => [
      own(name),
      h("br"),
      h("img", { src: url, alt: "", width: PICTURE_WIDTH }),
    ]),
    required: questionEditor(stored.required, choices, lang),
  };
  const spared = h("textarea", { name: "without_pictures", rows: 2, value: stored.without_pictures.join("\n") });
  const read = () => ({
    ...Object.fromEntries(Object.entries(editors).map(([name, editor]) => [name, editor.read()])),
    without_pictures: spared.value.split("\n").map((id) => id.trim()).filter(Boolean),
  });
  const before = read();

  function submit() {
    const { seen, ...changes } = edited(before, read());
    // The stored lists may be in another order than the page's, or name something that has been removed.
    return save({ ...changes, seen: Object.fromEntries(Object.keys(seen).map((name) => [name, stored[name]])) });
  }
  const fields = [
    group("topics", { limit: choices.min_topics }, editors.topics.element),
    group("required", { limit: choices.max_required }, editors.required.element),
    group("pictures", {}, editors.pictures.element, field(t("form.without_pictures"), spared, t("form.without_pictures_hint"))),
    group("role_plays", {}, editors.role_plays.element),
  ];
  return { element: form(t("common.save"), fields, sharing(submit)), otherParts: Object.values(editors).map(({ part }) => part) };
}

export async function formPage({ sitting, refresh }) {
  const path = `/sittings/${sitting.id}/form`;
  const [stored, choices] = await Promise.all([get(path), get(`${path}/choices`)]);
  async function save(changes) {
    await patch(path, changes);
    await refresh();
    toast(t("common.saved"));
  }
  const build = (shown, sharing) => formEditor(shown, choices, sitting.language, save, sharing);
  return [pageHead(t("tab.form"), t("form.lead")), sharedForm(stored, () => get(path), build)];
}
