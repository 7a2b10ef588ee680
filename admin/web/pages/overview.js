// The overview page: a sitting's progress, and what to do next.

import { get } from "../api.js";
import { h } from "../dom.js";
import { badge, facts, pageHead, panel } from "../parts.js";
import { listed, percent, t } from "../words.js";
import { describeClasses } from "./classes.js";
import { linkButton, openNotices, windowBadge, windowText } from "./common.js";

const sum = (counts, names = Object.keys(counts)) => names.reduce((total, name) => total + (counts[name] ?? 0), 0);
const hasClosed = ({ closes_at }) => Boolean(closes_at) && new Date(closes_at) < new Date();

/** Return an admin's checklist for a sitting. Each step is `[tab, done, text]`. */
function adminSteps(sitting, counts, { stages, releases, classes, unplaced, outstanding }) {
  const [total, finished, released] = [sum(counts), counts.finished, sum(releases, ["released", "changed"])];
  const [waiting, unreviewed] = [
    sum(stages, ["marking", "blind", "adjudication", "requested", "reopened"]),
    stages.unreviewed ?? 0,
  ];
  const settled = sum(stages) > 0 && !waiting && !stages.unrated && !sum(outstanding, ["review", "retakes"]);
  const told = [t("overview.release_due", { released, total })];
  if (outstanding.release) told.push(t("overview.release_left", { count: outstanding.release }));
  const sizes = listed(classes.map(({ name, size }) => t("overview.size", { name, size })));
  const unfinished = total - finished - counts.not_started;
  const over = total > 0 && (finished === total || (hasClosed(sitting) && !unfinished));
  const board = [t("overview.board_due", { finished, total })];
  if (unfinished && hasClosed(sitting)) board.push(t("overview.unfinished", { count: unfinished }));
  return [
    ["roster", total > 0, total ? t("overview.roster_done", { count: total }) : t("overview.roster_due")],
    ["links", sum(stages) > 0 || total > counts.not_started, t("overview.links_due")],
    ["board", over, board.join(" ")],
    ["queue", settled, t("overview.queue_due", { waiting, unreviewed, reviewed: stages.reviewed ?? 0 })],
    [
      "placement",
      classes.length > 0 && settled && !sum(outstanding, ["placement", "sections", "moves"]),
      classes.length ? t("overview.placement_done", { sizes, unplaced }) : t("overview.placement_due"),
    ],
    ["release", released > 0 && !sum(outstanding, ["release", "moves", "retakes"]), told.join(" ")],
  ];
}

function examinerSteps(counts, { total: left }) {
  return [
    ["queue", counts.finished > 0 && !left, [t("queue.left", { total: left }), h("br"), t("overview.queue_examiner")]],
    ["board", counts.finished > 0 && counts.finished === sum(counts), t("overview.board_due", { finished: counts.finished, total: sum(counts) })],
  ];
}

function duration({ capacity, remaining_s: seconds }) {
  const whole = Math.ceil(seconds / 60);
  const [hours, minutes] = [Math.floor(whole / 60), whole % 60];
  return panel(
    t("overview.duration"),
    h("p", h("strong", t(hours ? "overview.hours" : "overview.minutes", { hours, minutes }))),
    h("p.muted", t("overview.capacity", { capacity })),
  );
}

export async function overviewPage({ sitting, isAdmin }) {
  const path = `/sittings/${sitting.id}`;
  if (sitting.trial) return location.replace(`#${path}/results`);
  // For an examiner, fetch nothing that shows a level, since having seen one spoils a blind rating.
  const [{ counts }, work, forecast] = await Promise.all([
    get(`${path}/board`, { limit: 1 }),
    isAdmin ? get(`${path}/placement`) : get(`${path}/queue`, { limit: 0 }),
    // There is no forecast until the models have loaded and been timed.
    get(`${path}/forecast`).catch(() => null),
  ]);
  const steps = isAdmin ? adminSteps(sitting, counts, work) : examinerSteps(counts, work);
  const next = steps.find(([, done]) => !done);
  const item = (step, index) => {
    const [tab, done, text] = step;
    const state = done ? badge(t("overview.done"), "good") : step === next && badge(t("overview.next"), "info");
    const mark = h("span.mark", { ariaHidden: "true" }, done ? "✓" : index + 1);
    const words = h("div", h("h2", t(`overview.${tab}`), " ", state), h("p.muted", text));
    return h(done ? "li.done" : "li", mark, words, linkButton(`${path}/${tab}`, t(`overview.${tab}_go`), step === next));
  };
  const terms = facts(
    [t("terms.window"), [windowBadge(sitting), " ", windowText(sitting)]],
    [t("overview.time_limit"), t("common.minutes", { count: sitting.time_limit_s / 60 })],
    [t("overview.answers"), t(sitting.typed_answers ? "overview.typed" : "overview.spoken")],
    [t("terms.classes"), describeClasses(sitting.classes).text],
    [t("terms.blind"), percent(sitting.blind_share)],
    [
      t("overview.retention"),
      sitting.retention_days ? t("common.days", { count: sitting.retention_days }) : t("overview.kept"),
    ],
  );
  return [
    pageHead(t("tab.overview"), sitting.demo && t("overview.demo")),
    isAdmin && openNotices(sitting, work),
    h(
      "div.columns",
      h("ol.panel.steps", steps.map(item)),
      h(
        "div.summary",
        panel(t("overview.terms"), terms, isAdmin && linkButton(`${path}/settings`, t("overview.change"))),
        forecast?.remaining_s > 0 && !hasClosed(sitting) && duration(forecast),
      ),
    ),
  ];
}
