// What an adjudicator reads first: each examiner's level, beside the comments that they wrote.

import { h } from "../dom.js";
import { badge, levelBadge } from "../parts.js";
import { named, t } from "../words.js";
import { turnButton } from "./comments.js";
import { byline } from "./history.js";
import { peoplesRatings } from "./store.js";

/** Return each examiner's ratings, oldest first, with their comments. There are none unless the caller must decide. */
function sidesOf(view) {
  const ratings = view.result.stage === "adjudication" && view.may.adjudicate ? peoplesRatings(view) : [];
  const of = (name, entries) => entries.filter(({ by }) => by === name);
  return [...new Set(ratings.map(({ by }) => by))].map((name) => [of(name, ratings), of(name, view.comments)]);
}

function side([ratings, comments], player) {
  const [last, before] = [ratings.at(-1), ratings.at(-2)];
  const level = last.level ? [levelBadge(last.level), h("strong", named("level", last.level))] : badge(t("review.level.unratable"), "bad");
  const comment = ({ turn, text }) => h("li", turn && turnButton(player, turn), h("p.verbatim", text));
  return h(
    "div",
    h("p.headline", level),
    h("p.hint", byline(last), before && ` · ${t("review.dispute.before", { level: before.level ?? t("review.level.unratable") })}`),
    comments.length ? h("ul.comments", comments.map(comment)) : h("p.muted", t("review.dispute.no_comment")),
  );
}

export function disputePanel(store, player) {
  const element = h("section.panel.dispute");
  return store.part(element, sidesOf, (sides) => {
    element.hidden = !sides.length;
    return !element.hidden && [h("h2", t("review.dispute.title")), h("p", t("review.notice.adjudicate")), h("div.pair", sides.map((each) => side(each, player)))];
  });
}
