// The chart of each question's level, and whether the answer held at that level. Clicking a column plays its turn.

import { h, svg } from "../dom.js";
import { listed, named, t } from "../words.js";
import { machineRatings } from "./store.js";

const MAJORS = ["superior", "advanced", "intermediate", "novice"];
const [ROW, AXIS, MIN_COLUMN] = [24, 20, 17];
/** The SVG path for each task result. The shapes differ, so that no result is shown by colour alone. */
const SHAPES = {
  held: "M-7 0a7 7 0 1 0 14 0a7 7 0 1 0-14 0",
  short: "M-7-6H7L0 7Z",
  broke_down: "M-6-6L6 6M6-6L-6 6",
  unsure: "M0-7L7 0L0 7L-7 0Z",
  uncounted: "M-5 0H5",
};

const shape = (result) => svg(`path.shape.${result}`, { d: SHAPES[result] });
export const resultMark = (result) =>
  h("span.result", svg("svg", { viewBox: "-9 -9 18 18", "aria-hidden": true }, shape(result)), named("review.result", result));

/**
 * Return a turn's tasks: each level that it tested, with the result. An imported question may count at two levels, or
 * at none.
 */
export function tasksOf(view, { number, plan, corrected_function }) {
  const rating = machineRatings(view).at(-1);
  const tasks = rating?.tasks.filter((task) => task.turn === number) ?? [];
  return tasks.length || !plan || !rating ? tasks : [{ level: plan.level, function: corrected_function ?? plan.function, result: "uncounted" }];
}

const heightOf = (level) => (MAJORS.indexOf(level) + 0.5) * ROW;

function plot(columns, player) {
  const across = (place) => `${(100 * place) / columns.length}%`;
  const points = columns.flatMap((tasks, index) => tasks.slice(-1).map(({ level }) => [across(index + 0.5), heightOf(level)]));
  const path = points.slice(1).map(([x2, y2], index) => svg("line.path", { x1: points[index][0], y1: points[index][1], x2, y2 }));
  const column = (tasks, index) => {
    const turn = index + 1;
    const said = tasks.map((task) => t("review.chart.task", { level: named("review.major", task.level), result: named("review.result", task.result) }));
    const label = t("review.chart.column", { turn, tasks: listed(said) || t("review.result.uncounted") });
    const onclick = () => player.show(turn, true);
    const onkeydown = (event) => {
      if (event.key !== "Enter" && event.key !== " ") return;
      event.preventDefault();
      onclick();
    };
    return svg(
      "g.column",
      { role: "button", tabindex: 0, "aria-label": label, "data-key": `column ${turn}`, onclick, onkeydown },
      svg("title", label),
      svg("rect", { x: across(index), width: across(1), height: "100%", rx: 6 }),
      tasks.map(({ level, result }) => svg("svg", { x: across(index + 0.5), y: heightOf(level), overflow: "visible" }, shape(result))),
      svg("text", { x: across(index + 0.5), y: MAJORS.length * ROW + AXIS - 6 }, String(turn)),
    );
  };
  const rules = MAJORS.map((level) => svg("line.rule", { x2: "100%", y1: heightOf(level), y2: heightOf(level) }));
  const size = { width: "100%", height: MAJORS.length * ROW + AXIS };
  const drawn = svg("svg", { ...size, role: "group", "aria-label": t("review.chart.title") }, rules, path, columns.map(column));
  drawn.style.minWidth = `${columns.length * MIN_COLUMN}px`;
  return drawn;
}

export function chart(store, player) {
  const element = h("section.panel.task-chart");
  const select = (view) => {
    const { floor, ceiling } = machineRatings(view).at(-1) ?? {};
    return { floor, ceiling, columns: view.turns.map((turn) => tasksOf(view, turn)) };
  };
  store.part(element, select, ({ columns, ...bounds }) => {
    const results = Object.keys(SHAPES).filter((result) => columns.flat().some((task) => task.result === result));
    const bound = (level) => Object.keys(bounds).find((name) => bounds[name] === level);
    const rows = MAJORS.map((level) => h("li", named("review.major", level), bound(level) && h("b", t(`review.evidence.${bound(level)}`))));
    element.hidden = !results.length;
    if (element.hidden) return null;
    const head = h("div.chart-head", h("h2", t("review.chart.title")), h("div", results.map(resultMark)));
    return [head, h("div.chart-body", h("ul", rows), h("div", plot(columns, player)))];
  });
  const mark = () => element.querySelectorAll(".column").forEach((each, index) => each.classList.toggle("current", index + 1 === player.turn));
  player.addEventListener("jump", mark);
  store.watch(select, mark);
  return element;
}
