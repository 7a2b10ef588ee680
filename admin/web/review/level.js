// The panel in which an examiner or adjudicator gives the interview a level.

import { post } from "../api.js";
import { checkbox, field, form, toast } from "../controls.js";
import { h } from "../dom.js";
import { classAt } from "../pages/classes.js";
import { LEVELS, badge, candidateName, intervalText, levelBadge } from "../parts.js";
import { named, t } from "../words.js";
import { notBlindWarning } from "./blind.js";
import { commentBox } from "./comments.js";
import { byline } from "./history.js";
import { goToNext } from "./queue.js";
import { peoplesRatings } from "./store.js";

const UNRATABLE = "none";

const isOutside = (level, [low, high]) => LEVELS.indexOf(level) < LEVELS.indexOf(low) || LEVELS.indexOf(level) > LEVELS.indexOf(high);
const mustAdjudicate = ({ may, result }) => may.adjudicate && (result.stage === "adjudication" || !may.rate);

function ratingList(ratings) {
  const item = (each, index) => {
    const replaced = ratings.slice(index + 1).some(({ by, producer }) => by === each.by && producer === each.producer);
    const marks = [each.producer === "adjudicator" && badge(t("source.adjudicator"), "good"), each.blind && badge(t("review.level.blind"), "info")];
    const level = each.level ? levelBadge(each.level) : badge(t("review.level.unratable"), "bad");
    return h("li", level, marks, replaced && badge(t("review.level.replaced")), h("span.hint", byline(each)));
  };
  return ratings.length > 0 && h("ul.given", { ariaLabel: t("review.level.given") }, ratings.map(item));
}

/**
 * Build the level panel, which calls `onChoose` with each level that is picked. In the returned object, `choose(index)`
 * picks a level by its place on the scale, and `submit()` saves it.
 */
export function levelPanel(store, onChoose) {
  const { user } = store.context;
  const preview = h("p.hint.outlook", { role: "status" });
  function chosen(level) {
    // A class that was chosen by hand does not follow the level.
    const placed = !store.view.result.moved_by && classAt(store.sitting, store.view.result, level);
    const names = { level: named("level", level), class_name: placed?.name };
    preview.textContent = level === UNRATABLE ? t("review.level.unratable_hint") : placed ? t("review.level.places", names) : names.level;
    if (level === UNRATABLE) return;
    // The server sends a blind rater no interval.
    const { interval } = store.view.result;
    if (interval && isOutside(level, interval)) preview.append(h("strong", t("review.level.outside", { interval: intervalText(interval) })));
    onChoose(level);
  }
  // No level is preselected, so that a stray Enter cannot give one.
  const radios = [...LEVELS, UNRATABLE].map((value) => h("input", { type: "radio", name: "level", value, onchange: () => chosen(value) }));
  const labelled = (radio, index) =>
    radio.value === UNRATABLE
      ? h("label.unratable", radio, t("review.level.unratable"))
      : h("label", { title: named("level", radio.value), "data-digit": (index + 1) % 10 }, radio, radio.value);
  const overruling = checkbox(t("review.level.overrule"), { name: "overrule" });
  const conflict = h("p.notice", { role: "alert" });
  let onward = true;

  async function save({ level, comment, overrule }, element) {
    if (!level) throw new Error(t("review.level.unchosen"));
    const { view: before } = store;
    const leaving = onward;
    const adjudicate = mustAdjudicate(before) || Boolean(overrule);
    const body = { level: level === UNRATABLE ? null : level, adjudicate, comment: comment.trim() || null, seen: before.basis };
    conflict.textContent = "";
    const view = await store.change(post(`${store.path}/ratings`, body)).catch((error) => {
      if (!["changed_meanwhile", "must_adjudicate"].includes(error.code)) throw error;
      const disputed = !adjudicate && mustAdjudicate(store.view);
      throw new Error(t(disputed ? "review.level.disputed_meanwhile" : "review.level.outdated"));
    });
    element.reset();
    preview.textContent = "";
    const others = (each) => peoplesRatings(each).filter(({ by }) => by !== user.name);
    const meanwhile = others(view).slice(others(before).length);
    if (before.result.stage !== "blind" && meanwhile.some((each) => each.level !== body.level)) {
      conflict.textContent = t("review.level.met");
      return;
    }
    const differs = view.result.stage === "adjudication";
    const names = { name: candidateName(view.result), level: body.level ?? t("review.level.unratable") };
    toast(t(differs ? "review.level.saved_differing" : "review.level.saved", names));
    if (leaving) await goToNext(view.sitting_id, store.context, view.id);
  }

  const title = store.part(h("h2"), mustAdjudicate, (must) => t(must ? "review.level.adjudicate" : "review.level.title"));
  const scale = h("div.scale", { role: "radiogroup", ariaLabel: t("common.level") }, radios.map(labelled));
  const warning = store.part(h("p.notice"), notBlindWarning, (text) => text && t("review.blind.short"));
  const fields = [warning, scale, preview, field(t("review.level.comment"), commentBox({ name: "comment", rows: 1 }), t("review.comments.lasting")), overruling];
  const stay = h("button", t("common.save"));
  const entry = form(t("review.level.save_next"), fields, save, { beside: stay });
  entry.addEventListener("submit", ({ submitter }) => (onward = submitter !== stay), { capture: true });
  const closed = h("p.muted");
  const element = h("section.panel.own-level", title, store.part(h("div"), peoplesRatings, ratingList), conflict, entry, closed);

  store.watch(
    (view) => [view.may, view.result.stage, peoplesRatings(view).length],
    ([may, stage, count]) => {
      const open = may.rate || may.adjudicate;
      // If a colleague's adjudication has just closed rating, a filled-in form stays, with its comment and the error.
      entry.hidden = !open && !entry.elements.level.value && !entry.elements.comment.value;
      overruling.hidden = !may.adjudicate || mustAdjudicate(store.view) || !(count || stage === "blind");
      closed.hidden = open;
      closed.textContent = t(stage === "set_aside" ? "refusal.set_aside" : may.correct ? "refusal.adjudicated" : "review.level.not_yet");
    },
  );

  function choose(index) {
    if (entry.hidden) return;
    radios[index].click();
    radios[index].focus();
  }
  const submit = () => entry.elements.level.value && entry.requestSubmit();
  return { element, choose, submit, focus: () => (radios.find((radio) => radio.checked) ?? radios[0]).focus() };
}
