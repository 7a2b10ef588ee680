// The panel that shows the description of one level at a time.

import { select } from "../controls.js";
import { fill, h } from "../dom.js";
import { LEVELS } from "../parts.js";
import { language, named, t } from "../words.js";

/**
 * Return the panel's `element`, and `show(level)`, which switches it to a level. `levels` is the reply from `/levels`.
 */
export function descriptions(levels, first, open) {
  const own = levels[language];
  const notes = h("dl.notes");
  const options = LEVELS.map((level) => [level, `${level} · ${named("level", level)}`]);
  const chooser = select(options, { ariaLabel: t("review.describe.which"), onchange: () => show(chooser.value) });
  function show(level) {
    chooser.value = level;
    const given = Object.entries(own[level].examiner).filter(([, text]) => text);
    fill(notes, given.map(([name, text]) => [h("dt", t(`review.describe.${name}`)), h("dd", text)]));
  }
  show(first ?? LEVELS[0]);
  const element = h("details.panel", { open }, h("summary", h("h2", t("review.describe.title"))), chooser, notes, h("p.hint", t("review.describe.source")));
  return { element, show };
}
