// The probability that a class is right, and the forecast of what further hours of review would leave wrong.

import { fill, h, link, svg } from "../dom.js";
import { panel } from "../parts.js";
import { table } from "../tables.js";
import { percent, t } from "../words.js";
import { linkButton } from "./common.js";

const CHARTED_HOURS = 8;

/** Return a result's probability. It shows as 100% only where a person has settled the class. */
export function probabilityOf({ class_probability: right, review_gain: gain, source }) {
  if (right === null) return null;
  const settles = !gain || right + gain >= 0.99;
  return h(
    "div",
    percent(source === "machine" ? Math.min(right, 0.99) : right),
    !settles && h("span.hint", t("triage.gain", { probability: percent(right + gain) })),
  );
}

export function calibrationNotice({ isAdmin, sitting }, { calibrate, bias }) {
  if (!calibrate) return null;
  const values = { levels: Math.round(Math.abs(bias) * 10) / 10 };
  return h(
    "p.notice.row",
    h("span", bias < 0 ? t("triage.stricter", values) : t("triage.kinder", values), " ", t("triage.calibrate_hint")),
    isAdmin && linkButton(`/calibration?language=${sitting.language}`, t("triage.calibrate")),
  );
}

export function auditNotice({ sitting }, { audit }) {
  if (!audit.drawn) return null;
  return h(
    audit.failed ? "p.notice" : "p",
    t("triage.audit_progress", audit),
    audit.failed && [" ", t("triage.audit_failed")],
    audit.reviewed < audit.drawn && [" ", link(`/sittings/${sitting.id}/queue?audit=true`, t("triage.audit_go"))],
  );
}

/** Plot the misplacements now and after the first hours. The table below it has the same numbers. */
function chart({ misplaced, hours }) {
  const points = [{ hours: 0, misplaced }, ...hours.slice(0, CHARTED_HOURS)];
  const step = 100 / (CHARTED_HOURS + 1);
  const column = (point, index) => {
    const [height, x] = [(64 * point.misplaced) / (misplaced || 1), `${step * (index + 0.5)}%`];
    const count = point.misplaced < 10 ? point.misplaced : Math.round(point.misplaced);
    return [
      svg("rect.shade-0", { x: `${step * (index + 0.2)}%`, width: `${step * 0.6}%`, y: 84 - height, height, rx: 2 }),
      svg("text", { x, y: 79 - height }, t("common.number", { count })),
      svg("text.tick", { x, y: 101 }, index ? t("triage.after", point) : t("triage.now")),
    ];
  };
  const axis = svg("line.axis", { x1: 0, x2: `${step * points.length}%`, y1: 84, y2: 84 });
  return svg("svg.plot", { role: "img", "aria-label": t("triage.chart"), width: "100%", height: 108 }, axis, points.map(column));
}

function grounds(forecast) {
  const { hours, timed_reviews, minutes_per_review: minutes, learned_from, bias, spread_factor: factor } = forecast;
  const column = (name, title) => ({ title, cell: (each) => t("common.number", { count: each[name] }) });
  const columns = [column("hours", t("triage.hours")), column("reviews", t("triage.reviews")), column("misplaced", t("triage.remaining"))];
  // A large sitting has hundreds of hours, so their table is built only when it is asked for.
  const everyHour = h("div");
  const ontoggle = () => fill(everyHour, hours.length > 0 && table(t("triage.chart"), columns, hours, { wide: true }));
  return h(
    "details",
    { ontoggle },
    h("summary", t("triage.details")),
    h("p", timed_reviews ? t("triage.pace_timed", { minutes, total: timed_reviews }) : t("triage.pace_assumed", { minutes })),
    forecast.evidence !== "none" && h("p", t(`triage.evidence.${forecast.evidence}`)),
    learned_from > 0 && h("p", t("triage.learned", { total: learned_from, bias, factor })),
    everyHour,
  );
}

/** Return the queue page's forecast, or nothing if no candidate has a probability. */
export function forecastPanel(context, forecast) {
  const { candidates, misplaced, without_probability, hours } = forecast;
  if (!candidates) return null;
  const floor = hours.at(-1)?.misplaced ?? misplaced;
  const remarks = [
    without_probability > 0 && t("triage.left_out", { total: without_probability }),
    floor >= 0.5 && t("triage.floor", { misplaced: floor }),
    forecast.evidence === "none" && t("triage.evidence.none"),
  ].filter(Boolean);
  const about = h(
    "div",
    h("p", h("strong", t("triage.misplaced", { misplaced: misplaced < 10 ? misplaced : Math.round(misplaced), total: candidates }))),
    remarks.length > 0 && h("p.muted", remarks.join(" ")),
    auditNotice(context, forecast),
  );
  return [
    calibrationNotice(context, forecast),
    panel(t("triage.title"), h("div.pair", about, hours.length > 0 && chart(forecast)), grounds(forecast)),
  ];
}
