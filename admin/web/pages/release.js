// The release page, for releasing results to test takers and exporting them for the registrar or for research.

import { get, post } from "../api.js";
import { button, checkbox, field, select, showError, toast } from "../controls.js";
import { fill, h, link } from "../dom.js";
import { pageHead, panel } from "../parts.js";
import { percent, t } from "../words.js";
import { downloadLink, linkButton, openNotices } from "./common.js";
import { decision } from "./decisions.js";
import { tablePanel } from "./export-layouts.js";
import { auditNotice, calibrationNotice } from "./forecast.js";

/** The reasons for holding a result back that the review queue is the place to settle. */
const FOR_REVIEW = ["blind", "adjudication", "requested", "reopened", "flagged", "audit", "across_cut", "doubtful"];

const PROBABILITIES = [0.95, 0.9, 0.85, 0.8, 0.75, 0.7, 0.6, 0.5, 0];
const AUDIT_SHARES = [0.02, 0.05, 0.1, 0.2];
/** About how many reviews it takes to show that a school's standards differ from the machine's. */
const FIRST_REVIEWS = 15;

async function exportsPanel(path) {
  const file = (format, query) => downloadLink(t(`exports.${format}`), `${path}/export`, { format, ...query });
  const research = h("div.row");
  const draw = (pseudonyms) => fill(research, file("jsonl", { pseudonyms }), file("zip", { pseudonyms }));
  draw(false);
  const pseudonyms = checkbox(
    t("exports.pseudonyms"),
    { onchange: ({ target }) => draw(target.checked) },
    t("exports.pseudonyms_hint"),
  );
  return h(
    "div.pair",
    await tablePanel(path),
    panel(t("exports.research"), h("p.muted", t("exports.research_hint")), pseudonyms, research),
  );
}

function progress(sitting, placement) {
  const path = `/sittings/${sitting.id}`;
  const { releases, stages } = placement;
  const tile = (count, label, query) =>
    link(`${path}/results?${query}`, h("strong", t("common.number", { count: count ?? 0 })), " ", h("span", label));
  const states = ["released", "unreleased", "changed"].map((each) =>
    tile(releases[each], t(`release_state.${each}`), `release=${each}`),
  );
  return [
    h("div.counts", states, tile(stages.requested, t("stage.requested"), "stage=requested")),
    stages.requested > 0 &&
      h(
        "p.notice.row",
        h("span", t("release.requests", { count: stages.requested })),
        linkButton(`${path}/queue?stage=requested`, t("release.see_requests")),
      ),
    openNotices(sitting, placement),
  ];
}

const outlook = ({ released, expected_misplaced, drawn }) =>
  h("p", t("triage.release_outlook", { released, misplaced: expected_misplaced, drawn }));

export async function releasePage(context) {
  const { sitting } = context;
  const path = `/sittings/${sitting.id}`;
  const hasCuts = sitting.classes.some(({ lowest, cut }) => lowest !== "NL" || cut > 0.5);
  const redraw = (which) => ({ onchange: () => drawOffer(which).catch(showError) });
  const shares = (values, value) => select(values.map((each) => [each, percent(each)]), { value, ...redraw("likely") });
  const across = checkbox(t("release.across"), redraw("unflagged"), t("release.across_hint"));
  const [least, audited] = [shares(PROBABILITIES, 0.8), shares(AUDIT_SHARES, 0.05)];
  const options = {
    reviewed: () => ({}),
    unflagged: () => ({ across_cuts: across.control.checked }),
    ...(hasCuts && { likely: () => ({ min_probability: Number(least.value), audit_share: Number(audited.value) }) }),
  };
  const offers = Object.fromEntries(Object.keys(options).map((which) => [which, h("div.offer")]));
  const [counts, untested] = [h("div"), h("p.notice")];
  const release = (choice) => post(`${path}/release`, choice);

  async function go(choice, dryRun) {
    const { released: count, without_level, digest } = dryRun;
    const body = [
      h("p", t("release.confirm_body")),
      choice.which !== "reviewed" && h("p.notice", t("release.confirm_unreviewed")),
      choice.which === "likely" && outlook(dryRun),
      without_level > 0 && h("p.notice", t("placing.without_level", { count: without_level })),
    ];
    const work = () => release({ ...choice, seen: { digest } }).then(() => toast(t("release.done", { count })));
    await decision({ title: t("release.confirm", { count }), body, action: t("decide.release"), work });
    await draw();
  }

  function offer(choice, dryRun) {
    const { released: count, drawn, held_back } = dryRun;
    const held = Object.entries(held_back).map(([reason, count]) =>
      h("li", t("release.held", { reason: t(`held.${reason}`), count })),
    );
    return [
      choice.which === "likely" && count + drawn > 0 && outlook(dryRun),
      held.length > 0 && [
        h("h3", t("release.held_back")),
        h("ul.muted", held),
        FOR_REVIEW.some((reason) => held_back[reason]) && h("p", link(`${path}/queue`, t("release.to_queue"))),
      ],
      count + drawn
        ? button(t(`release.${choice.which}_go`, { count }), () => go(choice, dryRun), { className: "primary" })
        : h("p.quoted", t("release.nothing")),
    ];
  }

  async function drawOffer(which) {
    const chosen = () => ({ which, ...options[which]() });
    const choice = chosen();
    // Until the answer comes, the button would release by the earlier choice.
    offers[which].querySelector("button")?.setAttribute("disabled", "");
    const dryRun = await release({ ...choice, dry_run: true });
    // A slow answer must not replace the one for a later choice.
    if (JSON.stringify(choice) === JSON.stringify(chosen())) fill(offers[which], offer(choice, dryRun));
  }

  async function draw() {
    const [placement, forecast] = await Promise.all([
      get(`${path}/placement`),
      hasCuts && get(`${path}/review-forecast`),
      ...Object.keys(offers).map(drawOffer),
    ]);
    fill(counts, progress(sitting, placement), forecast && [calibrationNotice(context, forecast), auditNotice(context, forecast)]);
    const total = forecast.learned_from;
    fill(untested, forecast.hours?.length > 0 && total < FIRST_REVIEWS && t("triage.untested", { total, needed: FIRST_REVIEWS }));
  }

  await draw();
  const card = (which, more) =>
    panel(t(`release.${which}`), h("p.muted", t(`release.${which}_hint`)), more, offers[which]);
  return [
    pageHead(t("tab.release"), t("release.lead")),
    counts,
    h(
      "div.pair",
      card("reviewed"),
      hasCuts && card("likely", [untested, h("div.row", field(t("triage.least"), least), field(t("triage.audit_share"), audited))]),
      card("unflagged", hasCuts && across),
    ),
    await exportsPanel(path),
  ];
}
