// The panel that shows the machine's rating and the evidence for it.

import { post } from "../api.js";
import { button, toast } from "../controls.js";
import { h } from "../dom.js";
import { probabilityOf } from "../pages/forecast.js";
import { facts, flagBadge, intervalText, levelBadge, LEVELS } from "../parts.js";
import { has, listed, named, percent, t } from "../words.js";
import { turnButton } from "./comments.js";
import { deliveryFacts, tenths } from "./delivery.js";
import { machineRatings } from "./store.js";

/**
 * Return the paragraph for one aspect of the rating. The server's summary is in English, so each translation decides
 * whether to quote it or to build its own sentence from the measures.
 */
function wording(name, { summary, measures, forms }) {
  if (!has(`review.profile.${name}`)) return h("p", summary);
  const shares = Object.entries(name === "tasks" ? measures : {}).map(([level, share]) => `${named("review.major", level)} ${percent(share)}`);
  const values = Object.entries(measures).flatMap(([key, value]) => [[key, tenths(value)], [`${key}_percent`, percent(value)]]);
  const used = listed(forms.map((form) => `${form.name} (${form.count})`)) || "–";
  return h("p", t(`review.profile.${name}`, { ...Object.fromEntries(values), summary, used, shares: listed(shares) || "–" }));
}

/** Return the list of probable errors, each with a button that plays its turn. */
function errorList(errors, view, player) {
  const item = ({ turn, quote }) => h("li", turnButton(player, turn), " ", h("span", { lang: view.language }, quote));
  return h("details.errors", h("summary", t("review.evidence.errors", { count: errors.length })), h("ul", errors.map(item)));
}

/** Return the levels that have at least a 5% chance, each with its probability. */
const likelyLevels = (probabilities) =>
  listed(Object.entries(probabilities).filter(([, share]) => share >= 0.05).map(([level, share]) => `${level} ${percent(share)}`));

function aspect(name, each, view, player) {
  const unit = view.turns.map((turn) => (turn.final_transcript ?? turn.transcript)?.delivery?.unit).find(Boolean);
  const delivery = () => [deliveryFacts(each.measures, unit), "fluency" in each.measures && h("p.hint", t("review.delivery.caveat"))];
  const cited = each.turns.map((turn) => turnButton(player, turn));
  const own = each.score && h("span.hint", ` ${t("review.evidence.suggests", { level: LEVELS[Math.round(each.score) - 1] })}`);
  const body = name === "delivery" ? delivery() : wording(name, each);
  return h("div.aspect", h("h3", named("review.aspect", name), own), body, each.errors.length ? errorList(each.errors, view, player) : h("p.cited", cited));
}

function summary(rating, result, player) {
  const major = (level) => (level ? named("review.major", level) : t("review.evidence.not_shown"));
  const flags = [...(result.across_cut ? ["across_cut"] : []), ...rating.flags];
  const cited = (turns) => turns && h("p.cited", turns.map((turn) => turnButton(player, turn)));
  const flag = (name) => h("li", flagBadge(name), " ", has(`review.why.${name}`) && t(`review.why.${name}`), cited(rating.marked[name]));
  return [
    h("p.headline", levelBadge(rating.level, rating.provisional), rating.level && h("span", named("level", rating.level))),
    flags.length > 0 && h("ul.flags", flags.map(flag)),
    facts(
      [t("review.evidence.interval"), intervalText(rating.interval)],
      [t("review.evidence.probabilities"), likelyLevels(rating.probabilities)],
      [t("triage.probability"), probabilityOf(result)],
      [t("review.evidence.floor"), major(rating.floor)],
      [t("review.evidence.ceiling"), major(rating.ceiling)],
      [t("review.evidence.score"), rating.score?.toFixed(1)],
      ["CEFR", rating.cefr?.replace(/^below (.+)/, (_, band) => t("review.evidence.below", { band }))],
      ["SST", rating.sst_level],
      [t("review.evidence.shift"), rating.delivery_shift?.toFixed(2)],
      [t("review.evidence.accommodations"), listed(rating.accommodations.map((each) => named("accommodation", each)))],
    ),
    rating.provisional && h("p.hint", t("review.evidence.provisional")),
  ];
}

export function evidencePanel(store, player) {
  async function rateAgain() {
    await store.change(post(`${store.path}/rate-again`));
    toast(t("review.evidence.rated_again"));
  }
  const element = h("section.panel.evidence");
  const select = (view) => [machineRatings(view), view.result.stale, view.result.across_cut, view.result.class_probability];
  return store.part(element, select, ([ratings, stale]) => {
    const rating = ratings.at(-1);
    element.hidden = !rating;
    // List the earlier ratings, except where the next one only added the "recited" flag, which is not a correction.
    const moved = ratings.slice(0, -1).filter(({ score }, index) => score !== ratings[index + 1].score || !ratings[index + 1].marked.recited);
    const scored = ({ level, score }) => (level ? `${level} (${score.toFixed(1)})` : t("common.no_level"));
    const earlier = (name, some) => some.length > 0 && h("p.hint", t(`review.evidence.${name}`, { levels: listed(some.map(scored)) }));
    return rating && [
      h("h2", t("review.evidence.title")),
      stale && h("div.notice", h("p", t("review.evidence.stale")), button(t("review.evidence.rate_again"), rateAgain, { className: "small" })),
      summary(rating, store.view.result, player),
      earlier("earlier", moved.filter(({ version }) => version === rating.version)),
      earlier("earlier_version", moved.filter(({ version }) => version !== rating.version)),
      Object.entries(rating.profile).map(([name, each]) => aspect(name, each, store.view, player)),
    ];
  });
}
