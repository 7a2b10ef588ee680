// A calibration's report, and the history of those that were put into use.

import { h } from "../dom.js";
import { LEVELS, badge, panel } from "../parts.js";
import { table } from "../tables.js";
import { listed, moment, named, percent, t } from "../words.js";
import { decimal } from "./plots.js";

const FORMATS = { exact: percent, adjacent: percent, in_interval: percent, mean_error: decimal, qwk: decimal };

/** Return the verdict on a new scale, with the agreement before and after. */
export function reportPart(report) {
  const { outcome, compared, seen_before, left_out, levels, scale, exact_after } = report;
  const column = (side) => ({
    title: t(`calibration.${side}`),
    cell: (name) => (report[side][name] === null ? "–" : FORMATS[name](report[side][name])),
    className: "number",
  });
  const columns = [{ title: t("calibration.measure"), cell: (name) => t(`calibration.figure.${name}`) }, column("before"), column("after")];
  const untried = LEVELS.filter((level) => !levels[level]);
  const notes = [
    t(`calibration.method.${scale.method}`),
    t("calibration.expect", { count: compared, low: percent(exact_after.low), high: percent(exact_after.high) }),
    untried.length > 0 && t("calibration.untried", { levels: listed(untried) }),
    seen_before > 0 && t("calibration.seen_before", { count: seen_before }),
    ...Object.entries(left_out).map(([reason, count]) => t(`calibration.left_out.${reason}`, { count })),
  ];
  return [
    h("h3", badge(t(`calibration.${outcome}`), outcome === "better" ? "good" : "warn")),
    h("p", t(`calibration.${outcome}_body`)),
    table(t("calibration.agreement"), columns, Object.keys(FORMATS)),
    h("ul", notes.filter(Boolean).map((note) => h("li", note))),
  ];
}

/** Return the calibrations that were put into use, newest first. */
export function historyPanel(history) {
  const columns = [
    { title: t("validation.when"), cell: ({ at, by, undone }) => [moment(at), " ", undone && badge(t("calibration.undone")), h("span.hint", named("actor", by))] },
    { title: t("validation.count"), cell: ({ report }) => report.interviews, className: "number" },
    { title: t("calibration.figure.exact"), cell: ({ report }) => `${percent(report.before.exact)} → ${percent(report.after.exact)}`, className: "number" },
  ];
  const title = t("validation.history");
  return history.length > 0 && panel(title, table(title, columns, [...history].reverse()));
}
