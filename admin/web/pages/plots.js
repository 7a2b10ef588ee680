// The validation report's plots. Horizontal positions are percentages, so that text keeps its size at any width.

import { h, svg } from "../dom.js";
import { LEVELS } from "../parts.js";
import { language, listed, t } from "../words.js";

export const decimal = (value) =>
  value.toLocaleString(language, { minimumFractionDigits: 2, maximumFractionDigits: 2 });

/**
 * Plot an estimate and its interval on a scale from `low` to `high`, with the `passing` range shaded. It is hidden from
 * screen readers, since the numbers are shown beside it.
 */
export function intervalPlot(figure, [low, high], passing) {
  const share = (value) => Math.min(Math.max((value - low) / (high - low), 0), 1);
  const at = (value) => `${100 * share(value)}%`;
  const limits = passing.filter((value) => value > low && value < high);
  return svg(
    "svg.plot.interval",
    { "aria-hidden": true, width: "100%", height: 36 },
    svg("rect.track", { y: 2, width: "100%", height: 18, rx: 3 }),
    svg("rect.passing", {
      x: at(passing[0]),
      y: 2,
      width: `${100 * (share(passing[1]) - share(passing[0]))}%`,
      height: 18,
    }),
    limits.map((value) => [
      svg("line.limit", { x1: at(value), x2: at(value), y1: 0, y2: 22 }),
      svg("text.tick", { x: at(value), y: 34 }, decimal(value)),
    ]),
    figure && svg("line.whisker", { x1: at(figure.low), x2: at(figure.high), y1: 11, y2: 11 }),
    figure && svg("circle.shade-0", { cx: at(figure.value), cy: 11, r: 5 }),
  );
}

/** Return a confusion matrix, shaded by count. It is a table so that a screen reader can navigate it. */
export function confusionMatrix(title, rowRater, columnRater, counts) {
  const max = Math.max(1, ...counts.flat());
  const cell = (count, same) => {
    const element = h(same ? "td.same" : "td", count || "");
    element.style.setProperty("--share", `${(45 * count) / max}%`);
    return element;
  };
  const head = h(
    "tr",
    h("td"),
    LEVELS.map((level) => h("th", { scope: "col" }, level)),
  );
  const rows = counts.map((row, index) =>
    h(
      "tr",
      h("th", { scope: "row" }, LEVELS[index]),
      row.map((count, other) => cell(count, other === index)),
    ),
  );
  const caption = h(
    "caption",
    h("strong", title),
    h("span.hint", t("validation.axes", { rows: rowRater, columns: columnRater })),
  );
  return h("table.matrix", caption, h("thead", head), h("tbody", rows));
}

/** Plot the machine's scores at each level that the examiners gave. The dashed line is perfect agreement. */
export function boxPlot(rows) {
  const x = (index) => `${8 + 9.2 * (index + 0.5)}%`;
  const y = (score) => 250 - 25 * (score - 0.7);
  const box = ({ level, scores: [min, lower, median, upper, max] }) => {
    const index = LEVELS.indexOf(level);
    return [
      svg("line.whisker", { x1: x(index), x2: x(index), y1: y(min), y2: y(max) }),
      svg("rect.box", { x: x(index - 0.25), width: "4.6%", y: y(upper), height: y(lower) - y(upper), rx: 2 }),
      svg("line.whisker", { x1: x(index - 0.25), x2: x(index + 0.25), y1: y(median), y2: y(median) }),
    ];
  };
  const scored = rows.filter(({ scores }) => scores);
  const label = t("validation.box_label", {
    medians: listed(scored.map(({ level, scores }) => `${level} ${decimal(scores[2])}`)),
  });
  const grid = (level, index) => [
    svg("line.grid", { x1: "8%", x2: "100%", y1: y(index + 1), y2: y(index + 1) }),
    svg("text.tick", { x: "3%", y: y(index + 1) + 4 }, level),
    svg("text.tick", { x: x(index), y: 270 }, level),
  ];
  return svg(
    "svg.plot",
    { role: "img", "aria-label": label, width: "100%", height: 278 },
    LEVELS.map(grid),
    svg("line.limit", { x1: x(0), y1: y(1), x2: x(9), y2: y(10) }),
    scored.map(box),
  );
}
