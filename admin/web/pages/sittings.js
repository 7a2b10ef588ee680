// The sittings page, which lists every sitting, newest first, with its progress.

import { get } from "../api.js";
import { button } from "../controls.js";
import { fill, h, link } from "../dom.js";
import { sittingName } from "../frame.js";
import { badge, demoBadge, emptyState, meter, pageHead } from "../parts.js";
import { languageName, t } from "../words.js";
import { linkButton, windowBadge, windowText } from "./common.js";

const PAGE_SIZE = 48;
const STEPS = { finished: "info", reviewed: "info", released: "good" };

function bars(progress) {
  if (!progress) return h("p.muted", t("sittings.no_roster"));
  const { candidates: total } = progress;
  const step = ([name, tone]) =>
    h("div", h("dt", t(`sittings.${name}`)), h("dd", meter(progress[name], total, tone), t("sittings.of", { done: progress[name], total })));
  return h("dl.completion", Object.entries(STEPS).map(step));
}

function card(sitting, progress) {
  const route = `/sittings/${sitting.id}${sitting.trial ? "/results" : ""}`;
  const marks = [
    !sitting.trial && windowBadge(sitting),
    badge(languageName(sitting.language)),
    sitting.demo && demoBadge(),
  ];
  const about = sitting.trial ? t("sittings.trial") : windowText(sitting);
  const title = h("h2", link(route, sittingName(sitting)));
  return h("li.panel", title, h("p.muted", about), !sitting.trial && bars(progress), h("div.badges", marks));
}

export async function sittingsPage({ isAdmin }) {
  const [list, foot] = [h("ul.tiles"), h("div")];
  async function more() {
    const offset = list.children.length;
    const { items, total } = await get("/sittings", { offset, limit: PAGE_SIZE });
    const progress = await get("/completion", { sitting_id: items.map(({ id }) => id) });
    list.append(...items.map((sitting) => card(sitting, progress.find((each) => each.sitting_id === sitting.id))));
    fill(foot, list.children.length < total && button(t("list.more"), more, { "data-key": "more" }));
  }
  await more();
  const create = isAdmin && linkButton("/sittings/new", t("sittings.new"), true);
  const head = (action) => pageHead(t("nav.sittings"), t(isAdmin ? "sittings.lead" : "sittings.lead_examiner"), action);
  if (list.children.length) return [head(create), list, foot];
  return [head(), emptyState(t("sittings.none"), t(isAdmin ? "sittings.none_hint" : "sittings.none_examiner"), create)];
}
