// The personal part of the report: a bar for each criterion, and points to keep and to practise, with examples.

import { $ } from "../steps.js";
import { text, write } from "../words.js";

/** Build an element. A string child becomes text, and a falsy one is left out. */
export function element(tag, properties, ...children) {
  const built = Object.assign(document.createElement(tag), properties);
  built.append(...children.filter(Boolean));
  return built;
}

/** Build an element whose text is `wording()`, in whatever language the page has. */
export function written(tag, wording, properties = {}) {
  const built = element(tag, properties);
  write(built, wording);
  return built;
}

const said = (tag, key, properties) => written(tag, () => text(key), properties);
const part = (title, ...children) => element("div", { className: "part personal" }, said("h2", title), ...children);

function barOf({ criterion, score }, level, levels) {
  // A level's step on the scale runs from half a point below its score to half a point above.
  const share = (points) => `${(100 * (points - 0.5)) / levels.length}%`;
  const track = element("span", { className: "track" }, element("span", {}));
  track.style.setProperty("--score", share(score));
  track.style.setProperty("--level", share(levels.indexOf(level) + 1));
  const nearest = levels[Math.round(score) - 1];
  const name = written("span", () => text(`level.${nearest}`), { className: "muted" });
  return element("li", {}, said("span", `report.criterion.${criterion}`), track, name);
}

function example(label, language, ...words) {
  const quoted = element("span", { lang: language, dir: "auto", translate: false }, ...words);
  return element("p", { className: "example" }, said("span", label, { className: "label" }), " ", quoted);
}

function practiceLink(form, language, describedBy) {
  const href = `practice.html#${new URLSearchParams({ language, ...(form && { grammar: form.id }) })}`;
  const link = said("a", "report.practise_this", { href, className: "button to-practice" });
  link.setAttribute("aria-describedby", describedBy);
  return link;
}

function pointsOf(kind, points, language) {
  const items = points.map(({ about, form, quote }, index) => {
    const id = `report-${kind}-${index}`;
    return element(
      "li",
      { className: about },
      written("p", () => text(`report.${kind}.${about}`, { form: form?.name }), { id, className: "claim" }),
      quote && example("report.own_words", language, quote.before, quote.marked && element("u", {}, quote.marked), quote.after),
      kind === "next" && form && example("report.model", language, form.model),
      kind === "next" && practiceLink(form, language, id),
    );
  });
  return element("ul", { id: `report-${kind}`, className: "points personal" }, ...items);
}

/** Add whatever feedback the report has, in place of any that is shown. `levels` are all ten, from the lowest. */
export function showFeedback({ level, language, feedback: { bars, well, practise } }, levels) {
  for (const shown of $("report").querySelectorAll(".personal")) shown.remove();
  const toPractise = $("report-practise").parentElement;
  if (bars.length) {
    const list = element("ul", { id: "report-bars" }, ...bars.map((each) => barOf(each, level, levels)));
    $("report-outcome").after(part("report.criteria", list, said("p", "report.criteria_about", { className: "muted small" })));
  }
  if (well.length) toPractise.before(part("report.well", pointsOf("well", well, language)));
  if (practise.length) $("report-practise").before(pointsOf("next", practise, language));
  $("report-practice").hidden = practise.length > 0;
  if ([...well, ...practise].some((each) => each.quote)) {
    $("report-source").after(said("p", "report.examples_about", { className: "personal" }));
  }
}
