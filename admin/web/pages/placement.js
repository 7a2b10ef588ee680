// The placement page: sliders for the cuts between classes, and the class sizes that result.

import { edited, get, patch } from "../api.js";
import { button, form, toast } from "../controls.js";
import { fill, h, link, newId, svg } from "../dom.js";
import { LEVELS, badge, emptyState, pageHead, panel } from "../parts.js";
import { language, listed, named, t } from "../words.js";
import { describeClasses } from "./classes.js";
import { linkButton, openNotices } from "./common.js";
import { sayOvertaken } from "./shared-form.js";

const [TOP, BASE, HEIGHT] = [24, 170, 196];
const across = (index) => `${(100 * index) / LEVELS.length}%`;
const shade = (index) => `shade-${index < 0 ? "none" : index % 3}`;

/**
 * Return each class's size, counting those moved into it by hand. `cuts` has the index of each class's lowest level.
 */
function sizesOf({ classes, histogram }, cuts) {
  const within = (index) =>
    LEVELS.slice(cuts[index], cuts[index + 1]).reduce((sum, level) => sum + histogram[level], 0);
  return classes.map(({ moved }, index) => moved + within(index));
}

function levelChart(histogram, cuts) {
  const max = Math.max(1, ...Object.values(histogram));
  const column = (level, index) => {
    const height = ((BASE - TOP) * histogram[level]) / max;
    const kind = shade(cuts.findLastIndex((cut) => cut <= index));
    return [
      svg(`rect.${kind}`, { x: across(index + 0.12), width: across(0.76), y: BASE - height, height, rx: 3 }),
      svg("text", { x: across(index + 0.5), y: BASE - height - 6 }, histogram[level] || ""),
      svg("text.tick", { x: across(index + 0.5), y: BASE + 18 }, level),
    ];
  };
  const label = t("placement.chart", { levels: listed(LEVELS.map((level) => `${level} ${histogram[level]}`)) });
  return svg(
    "svg.plot",
    { role: "img", "aria-label": label, width: "100%", height: HEIGHT },
    svg("line.axis", { x1: 0, x2: "100%", y1: BASE, y2: BASE }),
    LEVELS.map(column),
    cuts.filter(Boolean).map((cut) => svg("line.limit", { x1: across(cut), x2: across(cut), y1: 0, y2: HEIGHT })),
  );
}

function sizeChart(path, { classes }, cuts, sizes) {
  const max = Math.max(1, ...sizes);
  return classes.map(({ name, size, moved }, index) => {
    const levels = LEVELS.slice(cuts[index], cuts[index + 1]);
    const [range, change] = [[...new Set([levels[0], levels.at(-1)])].join("–"), sizes[index] - size];
    const bar = svg(`rect.${shade(index)}`, { width: `${(100 * sizes[index]) / max}%`, height: 12, rx: 3 });
    return h(
      "li",
      h(
        "span",
        link(`${path}/results?${new URLSearchParams({ class_name: name })}`, name),
        " ",
        h("span.muted", range),
      ),
      h(
        "span",
        change !== 0 && badge(change.toLocaleString(language, { signDisplay: "always" }), "info"),
        " ",
        h("strong", t("placement.people", { count: sizes[index] })),
      ),
      svg("svg.plot", { "aria-hidden": true, width: "100%", height: 12 }, bar),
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

export async function placementPage({ sitting, refresh }) {
  const carried = unsaved;
  unsaved = null;
  const path = `/sittings/${sitting.id}`;
  const placement = await get(`${path}/placement`);
  const { classes, histogram, not_started, unplaced, releases, sources } = placement;
  const head = pageHead(
    t("tab.placement"),
    t("placement.lead"),
    classes.length > 0 && linkButton(`${path}/release`, t("placement.next")),
  );
  if (!classes.length)
    return [
      head,
      emptyState(t("placement.none"), t("placement.none_hint"), linkButton(`${path}/settings`, t("placement.add"), true)),
    ];

  const saved = classes.map(({ lowest }) => LEVELS.indexOf(lowest));
  const cuts = withMoved(classes, saved, carried);
  const [levels, sizes, below] = [h("div.levels"), h("ul.sizes"), h("p.notice", { role: "status" })];
  // The lowest class's slider is shown only if that class starts above the lowest level.
  const sliders = classes.map(({ name }, index) => {
    const input = h("input", { id: newId(), type: "range", min: 0, max: LEVELS.length, value: cuts[index] });
    input.oninput = () => {
      cuts[index] = Math.min(
        Math.max(input.valueAsNumber, (cuts[index - 1] ?? -1) + 1),
        (cuts[index + 1] ?? LEVELS.length) - 1,
      );
      draw();
    };
    const shown = h("strong", { ariaHidden: "true" });
    const row = h(
      "div.cut",
      { hidden: !saved[index] },
      input,
      h("div", h("label", { htmlFor: input.id }, t("placement.starts", { name })), " ", shown),
    );
    return { input, shown, row };
  });

  function draw() {
    const now = sizesOf(placement, cuts);
    const told = listed(classes.map(({ name }, index) => t("overview.size", { name, size: now[index] })));
    fill(levels, levelChart(histogram, cuts));
    fill(sizes, sizeChart(path, placement, cuts, now));
    sliders.forEach(({ input, shown }, index) => {
      const level = LEVELS[(input.value = cuts[index])];
      shown.textContent = `${level} · ${named("level", level)}`;
      input.ariaValueText = `${named("level", level)}. ${told}`;
    });
    const count = LEVELS.slice(0, cuts[0]).reduce((sum, level) => sum + histogram[level], 0);
    below.textContent = count ? t("placement.below", { count }) : "";
    const moved = cuts.some((cut, index) => cut !== saved[index]);
    editor.toggleAttribute("data-unsaved", moved);
    for (const control of editor.querySelectorAll(".actions button")) control.disabled = !moved;
  }

  async function save() {
    const termsAt = (places) => ({ classes: classes.map(({ name }, index) => ({ name, lowest: LEVELS[places[index]] })) });
    try {
      await patch(path, edited(termsAt(saved), termsAt(cuts)));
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
  return [
    head,
    openNotices(sitting, placement),
    h(
      "div.columns",
      panel(t("placement.levels"), editor),
      panel(
        t("placement.sizes"),
        sizes,
        notes.map((note) => note && h("p.hint", note)),
      ),
    ),
  ];
}
