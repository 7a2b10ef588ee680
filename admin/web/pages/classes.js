// The class editor in a sitting's settings form: each class's name and lowest level.

import { button, field, select } from "../controls.js";
import { fill, h } from "../dom.js";
import { LEVELS } from "../parts.js";
import { listed, named, t } from "../words.js";

const byLevel = (one, other) => LEVELS.indexOf(one.lowest) - LEVELS.indexOf(other.lowest);

/** Return the `label` and the `text` that tell a user what a sitting's classes are. */
export const describeClasses = (classes) => ({
  label: t("terms.classes"),
  text: listed(classes.map((each) => t("overview.class", each))),
});

/**
 * Return the editor's `element`, `read()`, which returns the classes sorted from the lowest level up, and `part()`,
 * which returns them as a part of a `sharedForm`.
 */
export function classEditor(initial) {
  const classes = structuredClone(initial);
  const element = h("div");

  function changed() {
    draw();
    element.dispatchEvent(new Event("input", { bubbles: true }));
  }

  function row(each, index) {
    const number = index + 1;
    const keep = ({ target }) => (each[target.dataset.field] = target.value);
    const name = h("input", { value: each.name, required: true, maxLength: 200, oninput: keep, "data-field": "name" });
    const options = LEVELS.map((level) => [level, `${level} · ${named("level", level)}`]);
    const lowest = select(options, { value: each.lowest, oninput: keep, "data-field": "lowest" });
    const drop = () => changed(classes.splice(index, 1));
    const remove = button(t("classes.remove"), drop, { ariaLabel: t("classes.remove_number", { number }) });
    return h(
      "div.class-row",
      field(t("classes.name", { number }), name),
      field(t("classes.lowest", { number }), lowest),
      remove,
    );
  }

  function add() {
    const free = LEVELS.filter((level) => !classes.some((each) => each.lowest === level));
    const top = Math.max(-Infinity, ...classes.map((each) => LEVELS.indexOf(each.lowest)));
    classes.push({ name: "", lowest: free.find((level) => LEVELS.indexOf(level) >= top + 2) ?? free.at(-1) });
    changed();
    [...element.querySelectorAll("input")].at(-1).focus();
  }

  const draw = () => fill(element, classes.map(row), classes.length < LEVELS.length && button(t("classes.add"), add));

  function read() {
    const found = classes.map(({ name, lowest }) => ({ name: name.trim(), lowest })).sort(byLevel);
    if (found.some(({ name }) => !name)) throw new Error(t("classes.no_name"));
    for (const part of ["name", "lowest"]) {
      if (new Set(found.map((each) => each[part])).size < found.length) throw new Error(t(`classes.same_${part}`));
    }
    return found;
  }

  function part() {
    const set = (typed) => changed(classes.splice(0, classes.length, ...JSON.parse(typed)));
    return { ...describeClasses(classes), value: JSON.stringify(classes), set };
  }

  draw();
  return { element, read, part };
}
