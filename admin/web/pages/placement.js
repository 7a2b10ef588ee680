// The placement page: sliders for the cuts between classes, the class sizes that result, and the panels of placing.js.

import { edited, get, patch } from "../api.js";
import { button, checkbox, form, toast } from "../controls.js";
import { fill, h, link, newId, svg } from "../dom.js";
import { LEVELS, badge, emptyState, intervalText, pageHead, panel } from "../parts.js";
import { language, listed, named, t } from "../words.js";
import { describeClasses, levelAt, startOf, startingAt } from "./classes.js";
import { linkButton, openNotices } from "./common.js";
import { disagreementsPanel, planPanel, scoresPanel, unlinkedNotice } from "./placing.js";
import { sayOvertaken } from "./shared-form.js";

const [TOP, BASE, HEIGHT] = [24, 170, 196];
const [BOTTOM, END, FINE_STEP] = [0.5, 10.5, 0.1];
const across = (score) => `${(100 * (score - BOTTOM)) / LEVELS.length}%`;
const shade = (index) => `shade-${index < 0 ? "none" : index % 3}`;
const tidy = (score) => Number(score.toFixed(6));

/** Count the candidates whose combined score is at least `from`, and below `to`. */
const between = (scores, from, to = Infinity) =>
  scores.reduce((sum, [score, count]) => (from <= score && score < to ? sum + count : sum), 0);

/** Return each class's size, counting those moved into it by hand. `cuts` has the score at which each class starts. */
const sizesOf = ({ classes, scores }, cuts) =>
  classes.map(({ moved }, index) => moved + between(scores, cuts[index], cuts[index + 1]));

/** Return the histogram of the combined scores, with a bar for each `step` of the scale. */
function scoreChart(scores, cuts, step) {
  const starts = Array.from({ length: LEVELS.length / step }, (_, index) => tidy(BOTTOM + index * step));
  const counts = starts.map((start, index) => between(scores, start, starts[index + 1]));
  const max = Math.max(1, ...counts);
  const column = (start, index) => {
    const height = ((BASE - TOP) * counts[index]) / max;
    const kind = shade(cuts.findLastIndex((cut) => cut <= start));
    const [x, width] = [across(start + 0.12 * step), across(BOTTOM + 0.76 * step)];
    return [
      svg(`rect.${kind}`, { x, width, y: BASE - height, height, rx: 3 * step }),
      step === 1 && svg("text", { x: across(start + 0.5), y: BASE - height - 6 }, counts[index] || ""),
    ];
  };
  const byLevel = LEVELS.map((level, index) => `${level} ${between(scores, index + BOTTOM, index + 1 + BOTTOM)}`);
  return svg(
    "svg.plot",
    { role: "img", "aria-label": t("placement.chart", { levels: listed(byLevel) }), width: "100%", height: HEIGHT },
    svg("line.axis", { x1: 0, x2: "100%", y1: BASE, y2: BASE }),
    starts.map(column),
    LEVELS.map((level, index) => svg("text.tick", { x: across(index + 1), y: BASE + 18 }, level)),
    cuts.map((cut) => cut > BOTTOM && svg("line.limit", { x1: across(cut), x2: across(cut), y1: 0, y2: HEIGHT })),
  );
}

function sizeChart(path, { classes }, cuts, sizes) {
  const max = Math.max(1, ...sizes);
  const members = (query, label) => link(`${path}/results?${new URLSearchParams(query)}`, label);
  return classes.map(({ name, size, moved, section_sizes }, index) => {
    const range = intervalText([cuts[index], (cuts[index + 1] ?? END) - 0.001].map(levelAt));
    const change = sizes[index] - size;
    const bar = svg(`rect.${shade(index)}`, { width: `${(100 * sizes[index]) / max}%`, height: 12, rx: 3 });
    const sections = Object.entries(section_sizes).map(([section, count]) =>
      members({ class_name: name, section }, t("placing.section_size", { section, count })),
    );
    return h(
      "li",
      h("span", members({ class_name: name }, name), " ", h("span.muted", range)),
      h(
        "span",
        change !== 0 && badge(change.toLocaleString(language, { signDisplay: "always" }), "info"),
        " ",
        h("strong", t("placement.people", { count: sizes[index] })),
      ),
      svg("svg.plot", { "aria-hidden": true, width: "100%", height: 12 }, bar),
      sections.length > 0 && h("span.hint.seats", sections),
      moved > 0 && h("span.hint", t("placement.moved", { count: moved })),
    );
  });
}

/** The cuts that the user had moved, by their class's name, while the page is drawn again after a refused save. */
let unsaved = null;

/** Return the `saved` cuts of `classes` with those in `moved` put back, unless the classes would then be out of order. */
function withMoved(classes, saved, moved) {
  const cuts = classes.map(({ name }, index) => moved?.get(name) ?? saved[index]);
  return cuts.every((cut, index) => !index || cut > cuts[index - 1]) ? cuts : [...saved];
}

/** Return the panels for moving the cuts, and for the class sizes that result. */
function cutPanels({ sitting, refresh }, placement, carried) {
  const path = `/sittings/${sitting.id}`;
  const { classes, scores, not_started, unplaced, releases, sources } = placement;
  const saved = classes.map(startOf);
  const cuts = withMoved(classes, saved, carried);
  const [levels, sizes, below] = [h("div.levels"), h("ul.sizes"), h("p.notice", { role: "status" })];
  const inside = cuts.some((cut) => cut % 1 !== BOTTOM);
  const fine = checkbox(t("placing.fine"), { checked: inside, disabled: inside, onchange: draw });
  const step = () => (fine.control.checked ? FINE_STEP : 1);
  // The lowest class's slider is shown only if that class starts above the lowest level.
  const sliders = classes.map(({ name }, index) => {
    const input = h("input", { id: newId(), type: "range", min: BOTTOM, max: END });
    input.oninput = () => {
      const [low, high] = [index ? cuts[index - 1] + step() : BOTTOM, (cuts[index + 1] ?? END) - step()].map(tidy);
      if (low <= high) cuts[index] = Math.min(Math.max(tidy(input.valueAsNumber), low), high);
      draw();
    };
    const shown = h("strong", { ariaHidden: "true" });
    const row = h(
      "div.cut",
      { hidden: saved[index] === BOTTOM },
      input,
      h("div", h("label", { htmlFor: input.id }, t("placement.starts", { name })), " ", shown),
    );
    return { input, shown, row };
  });

  function draw() {
    const now = sizesOf(placement, cuts);
    const told = listed(classes.map(({ name }, index) => t("overview.size", { name, size: now[index] })));
    fill(levels, scoreChart(scores, cuts, step()));
    fill(sizes, sizeChart(path, placement, cuts, now));
    sliders.forEach(({ input, shown }, index) => {
      Object.assign(input, { step: step(), value: cuts[index] });
      const level = levelAt(cuts[index]);
      const score = fine.control.checked ? ` (${cuts[index].toLocaleString(language)})` : "";
      shown.textContent = `${level} · ${named("level", level)}${score}`;
      input.ariaValueText = `${named("level", level)}${score}. ${told}`;
    });
    const count = between(scores, BOTTOM, cuts[0]);
    below.textContent = count ? t("placement.below", { count }) : "";
    const moved = cuts.some((cut, index) => cut !== saved[index]);
    editor.toggleAttribute("data-unsaved", moved);
    for (const control of editor.querySelectorAll(".actions button")) control.disabled = !moved;
  }

  async function save() {
    const stored = classes.map(({ size, moved, section_sizes, ...own }) => own);
    try {
      await patch(path, edited({ classes: stored }, { classes: stored.map((each, index) => startingAt(each, cuts[index])) }));
    } catch (error) {
      if (error.code !== "changed_meanwhile") throw error;
      unsaved = new Map(classes.map(({ name }, index) => [name, cuts[index] === saved[index] ? null : cuts[index]]));
      await refresh();
      const redrawn = document.querySelector("main form");
      if (!redrawn) throw error;
      return sayOvertaken(redrawn, [describeClasses((await get(path)).classes)]);
    }
    await refresh();
    toast(t("placement.saved"));
  }
  function undo() {
    Object.assign(cuts, saved);
    draw();
    sliders.at(-1).input.focus();
  }
  const fields = [
    levels,
    classes.some(({ moved }) => moved) && h("p.hint", t("placement.without_moved")),
    sliders.map(({ row }) => row),
    fine,
    below,
    (releases.released > 0 || releases.changed > 0) && h("p.hint", t("placement.released")),
  ];
  const editor = form(t("placement.save"), fields, save, { beside: button(t("placement.undo"), undo) });
  editor.oninput = null;
  draw();
  const notes = [
    unplaced > 0 && t("placement.unplaced", { count: unplaced, not_started }),
    sources.machine > 0 && t("placement.by_machine", { count: sources.machine }),
    t("placement.one_person"),
  ];
  return h(
    "div.columns",
    panel(t("placement.levels"), editor),
    panel(
      t("placement.sizes"),
      sizes,
      notes.map((note) => note && h("p.hint", note)),
    ),
  );
}

export async function placementPage(context) {
  const carried = unsaved;
  unsaved = null;
  const { sitting } = context;
  const path = `/sittings/${sitting.id}`;
  const [placement, roster] = await Promise.all([get(`${path}/placement`), get(`${path}/columns`)]);
  const hasClasses = placement.classes.length > 0;
  const addClasses = linkButton(`${path}/settings`, t("placement.add"), true);
  return [
    pageHead(t("tab.placement"), t("placement.lead"), hasClasses && linkButton(`${path}/release`, t("placement.next"))),
    openNotices(sitting, placement, true),
    unlinkedNotice(placement),
    hasClasses
      ? cutPanels(context, placement, carried)
      : emptyState(t("placement.none"), t("placement.none_hint"), addClasses),
    !sitting.trial && h("div.columns", planPanel(context, roster), scoresPanel(context)),
    placement.disagreements > 0 && (await disagreementsPanel(context)),
  ];
}
