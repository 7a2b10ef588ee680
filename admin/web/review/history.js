// A turn's history: its transcripts, who corrected them, and the machine's analysis.

import { h } from "../dom.js";
import { badge } from "../parts.js";
import { listed, moment, named, percent, t } from "../words.js";
import { deliveryFacts } from "./delivery.js";

/** The text keys for the server's placeholder names of authors who have no account. */
const UNNAMED = { "(candidate)": "common.candidate", "(imported)": "review.from_file" };
export const author = (name) => (Object.hasOwn(UNNAMED, name) ? t(UNNAMED[name]) : name);
export const byline = ({ by, at }) => `${author(by)} · ${moment(at)}`;

export function labelNames({ function: task, appropriate, outcome }) {
  const verdict = typeof appropriate === "boolean" && t(`review.appropriate.${appropriate}`);
  return [outcome && named("review.outcome", outcome), task && named("review.function", task), verdict].filter(Boolean);
}

function machineRows({ plan, analysis, final_analysis, corrected_analysis, transcript, final_transcript }) {
  const { move, verdict } = corrected_analysis ?? final_analysis ?? analysis ?? {};
  const delivery = (final_transcript ?? transcript)?.delivery;
  const judged = () => t("review.history.judged", { verdict: t(`review.appropriate.${verdict.appropriate}`), chance: percent(verdict.p_appropriate) });
  return [
    plan && [t("review.history.why"), t("review.history.reason", { reason: plan.reason, rule: named("review.rule", plan.rule ?? "model") })],
    // An audio fault or a request to repeat is not an attempt to answer, so it is not shown as a failure.
    move && [t("review.history.verdict"), move === "answer" ? judged() : named("review.move", move)],
    delivery?.speech_s && [t("review.aspect.delivery"), deliveryFacts(delivery, delivery.unit)],
  ];
}

export function history(store, number) {
  const select = (view) => [view.turns[number - 1], view.corrections.filter(({ turn }) => turn === number)];
  const quote = (text) => (text ? h("p.verbatim", { lang: store.view.language }, text) : h("p.muted", t("review.history.no_words")));
  const change = ({ changes, clashed }) => [
    clashed && badge(t("review.history.clashed"), "warn"),
    typeof changes.response === "string" ? [quote(changes.response), listed(labelNames(changes))] : listed(labelNames(changes)) || t("review.history.unlabelled"),
  ];
  return store.part(h("dl.history"), select, ([turn, corrections]) => {
    const live = turn.transcript && (turn.final_transcript || turn.transcript.live);
    const rows = [
      live && [t("review.history.live"), quote(turn.transcript.text)],
      turn.original !== null && [t("review.history.original"), quote(turn.original)],
      ...corrections.map((each) => [byline(each), change(each)]),
      ...machineRows(turn),
    ].filter(Boolean);
    return (rows.length ? rows : [[t("review.history.original"), t("review.history.unchanged")]]).map(([name, value]) => [h("dt", name), h("dd", value)]);
  });
}
