// The release page, for releasing results to test takers and exporting them for the registrar or for research.

import { get, post } from "../api.js";
import { button, checkbox, confirmed, showError, toast } from "../controls.js";
import { fill, h, link } from "../dom.js";
import { pageHead, panel } from "../parts.js";
import { t } from "../words.js";
import { download, linkButton } from "./common.js";

function exportsPanel(path) {
  const file = (format, query) => download(t(`exports.${format}`), `${path}/export`, { format, ...query });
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
    panel(t("exports.registrar"), h("p.muted", t("exports.registrar_hint")), h("div.row", file("xlsx"), file("csv"))),
    panel(t("exports.research"), h("p.muted", t("exports.research_hint")), pseudonyms, research),
  );
}

function progress(path, { releases, stages }) {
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
  ];
}

export async function releasePage({ sitting }) {
  const path = `/sittings/${sitting.id}`;
  const across = checkbox(t("release.across"), { onchange: () => draw().catch(showError) }, t("release.across_hint"));
  const [counts, offers] = [h("div"), { reviewed: h("div.offer"), unflagged: h("div.offer") }];
  const release = (which, dry_run) => post(`${path}/release`, { which, across_cuts: across.control.checked, dry_run });

  async function go(which) {
    // Count again with a dry run, since more interviews may have finished while the page was open.
    const count = (await release(which, true)).released;
    const body = [
      h("p", t("release.confirm_body")),
      which === "unflagged" && h("p.notice", t("release.confirm_unreviewed")),
    ];
    const work = async () => toast(t("release.done", { count: (await release(which, false)).released }));
    if (count) await confirmed({ title: t("release.confirm", { count }), body, action: t("decide.release"), work });
    await draw();
  }

  function offer(which, { released: count, held_back }) {
    const held = Object.entries(held_back).map(([reason, count]) =>
      h("li", t("release.held", { reason: t(`held.${reason}`), count })),
    );
    return [
      held.length > 0 && [
        h("h3", t("release.held_back")),
        h("ul.muted", held),
        h("p", link(`${path}/queue`, t("release.to_queue"))),
      ],
      count
        ? button(t(`release.${which}_go`, { count }), () => go(which), { className: "primary" })
        : h("p.quoted", t("release.nothing")),
    ];
  }

  async function draw() {
    const [placement, ...ready] = await Promise.all([
      get(`${path}/placement`),
      ...Object.keys(offers).map((which) => release(which, true)),
    ]);
    fill(counts, progress(path, placement));
    Object.entries(offers).forEach(([which, place], index) => fill(place, offer(which, ready[index])));
  }

  await draw();
  const card = (which, more) =>
    panel(t(`release.${which}`), h("p.muted", t(`release.${which}_hint`)), more, offers[which]);
  return [
    pageHead(t("tab.release"), t("release.lead")),
    counts,
    h("div.pair", card("reviewed"), card("unflagged", sitting.classes.length > 0 && across)),
    exportsPanel(path),
  ];
}
