// The class editor in a sitting's settings form: each class's name, where it starts, and its sections.

import { button, field, select } from "../controls.js";
import { fill, h } from "../dom.js";
import { LEVELS } from "../parts.js";
import { listed, named, t } from "../words.js";
import { numberInput } from "./common.js";

const [MAX_CLASSES, MAX_SIZE, TOLERANCE] = [50, 20_000, 1e-9];

/** Return the level that a score from 1 (NL) to 10 (S) lies in. */
export const levelAt = (score) => LEVELS[Math.min(Math.max(Math.floor(score + 0.5), 1), LEVELS.length) - 1];
/** Return the lowest score that a class takes. */
export const startOf = ({ lowest, cut }) => cut ?? LEVELS.indexOf(lowest) + 0.5;
/** Return a class as it is stored when it starts at the score `start`. */
export const startingAt = ({ name, max_size, sections }, start) => ({
  name,
  lowest: levelAt(start),
  ...(start % 1 !== 0.5 && { cut: start }),
  ...(max_size && { max_size }),
  ...(sections && { sections }),
});

/** Return the class that a result would be in if an examiner gave it `level`, or undefined if there is none. */
export function classAt({ classes }, { score, other_score, interview_share }, level) {
  const interview = score && levelAt(score) === level ? score : LEVELS.indexOf(level) + 1;
  const combined = other_score ? other_score + interview_share * (interview - other_score) : interview;
  return classes.findLast((each) => combined >= startOf(each) - TOLERANCE);
}

/** Return the `label` and the `text` that tell a user what a sitting's classes are. */
export const describeClasses = (classes) => ({
  label: t("terms.classes"),
  text: listed(classes.map((each) => t("overview.class", { ...each, lowest: each.cut ?? each.lowest }))),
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
    const name = h("input", { value: each.name, required: true, maxLength: 200 });
    name.oninput = () => (each.name = name.value);
    const options = LEVELS.map((level) => [level, `${level} · ${named("level", level)}`]);
    const lowest = select(options, { value: each.lowest });
    const optional = (key, min, max, step) => {
      const input = numberInput(undefined, each[key], min, max, { step });
      input.oninput = () => {
        each[key] = input.value ? input.valueAsNumber : undefined;
        lowest.value = each.lowest = levelAt(startOf(each));
      };
      return input;
    };
    const cut = optional("cut", 0.5, 10.49, "any");
    lowest.oninput = () => {
      Object.assign(each, { lowest: lowest.value, cut: undefined });
      cut.value = "";
    };
    const drop = () => changed(classes.splice(index, 1));
    const remove = button(t("classes.remove"), drop, { ariaLabel: t("classes.remove_number", { number }) });
    return h(
      "div.class-row",
      field(t("classes.name", { number }), name),
      field(t("classes.lowest", { number }), lowest),
      remove,
      h(
        "details",
        { open: Boolean(each.cut || each.sections || each.max_size) },
        h("summary", t("classes.more", { number })),
        h(
          "div.row",
          field(t("classes.cut"), cut),
          field(t("classes.sections"), optional("sections", 1, MAX_SIZE)),
          field(t("classes.max_size"), optional("max_size", 1, MAX_SIZE)),
        ),
        h("p.hint", t("classes.more_hint")),
      ),
    );
  }

  function add() {
    const free = LEVELS.filter((level) => !classes.some((each) => each.lowest === level));
    const top = Math.max(-Infinity, ...classes.map((each) => LEVELS.indexOf(each.lowest)));
    classes.push({ name: "", lowest: free.find((level) => LEVELS.indexOf(level) >= top + 2) ?? free.at(-1) ?? LEVELS.at(-1) });
    changed();
    [...element.querySelectorAll("input[required]")].at(-1).focus();
  }

  const draw = () => fill(element, classes.map(row), classes.length < MAX_CLASSES && button(t("classes.add"), add));

  function read() {
    const found = classes.map((each) => startingAt({ ...each, name: each.name.trim() }, startOf(each)));
    found.sort((one, other) => startOf(one) - startOf(other));
    if (found.some(({ name }) => !name)) throw new Error(t("classes.no_name"));
    for (const [part, of] of Object.entries({ name: ({ name }) => name, lowest: startOf })) {
      if (new Set(found.map(of)).size < found.length) throw new Error(t(`classes.same_${part}`));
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
