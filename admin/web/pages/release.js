// The release page, for releasing results to test takers and exporting them for the registrar or for research.

import { get, post } from "../api.js";
import { button, checkbox, showError, toast } from "../controls.js";
import { fill, h, link } from "../dom.js";
import { pageHead, panel } from "../parts.js";
import { t } from "../words.js";
import { downloadLink, linkButton, openNotices } from "./common.js";
import { decision } from "./decisions.js";
import { tablePanel } from "./export-layouts.js";

/** The reasons for holding a result back that the review queue is the place to settle. */
const FOR_REVIEW = ["blind", "adjudication", "requested", "reopened", "flagged", "across_cut"];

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

export async function releasePage({ sitting }) {
  const path = `/sittings/${sitting.id}`;
  const across = checkbox(t("release.across"), { onchange: () => draw().catch(showError) }, t("release.across_hint"));
  const [counts, offers] = [h("div"), { reviewed: h("div.offer"), unflagged: h("div.offer") }];
  const release = (choice) => post(`${path}/release`, choice);

  async function go(choice, { released: count, without_level, digest }) {
    const body = [
      h("p", t("release.confirm_body")),
      choice.which === "unflagged" && h("p.notice", t("release.confirm_unreviewed")),
      without_level > 0 && h("p.notice", t("placing.without_level", { count: without_level })),
    ];
    const work = () => release({ ...choice, seen: { digest } }).then(() => toast(t("release.done", { count })));
    await decision({ title: t("release.confirm", { count }), body, action: t("decide.release"), work });
    await draw();
  }

  function offer(choice, dryRun) {
    const { released: count, held_back } = dryRun;
    const held = Object.entries(held_back).map(([reason, count]) =>
      h("li", t("release.held", { reason: t(`held.${reason}`), count })),
    );
    return [
      held.length > 0 && [
        h("h3", t("release.held_back")),
        h("ul.muted", held),
        FOR_REVIEW.some((reason) => held_back[reason]) && h("p", link(`${path}/queue`, t("release.to_queue"))),
      ],
      count
        ? button(t(`release.${choice.which}_go`, { count }), () => go(choice, dryRun), { className: "primary" })
        : h("p.quoted", t("release.nothing")),
    ];
  }

  async function draw() {
    const choices = Object.keys(offers).map((which) => ({ which, across_cuts: across.control.checked }));
    const [placement, ...ready] = await Promise.all([
      get(`${path}/placement`),
      ...choices.map((choice) => release({ ...choice, dry_run: true })),
    ]);
    fill(counts, progress(sitting, placement));
    choices.forEach((choice, index) => fill(offers[choice.which], offer(choice, ready[index])));
  }

  await draw();
  const card = (which, more) =>
    panel(t(`release.${which}`), h("p.muted", t(`release.${which}_hint`)), more, offers[which]);
  return [
    pageHead(t("tab.release"), t("release.lead")),
    counts,
    h("div.pair", card("reviewed"), card("unflagged", sitting.classes.length > 0 && across)),
    await exportsPanel(path),
  ];
}
