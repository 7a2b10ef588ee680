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

/** Return the analysis of an answer that its rating rests on. */
export const analysisOf = (turn) => turn.corrected_analysis ?? turn.final_analysis ?? turn.analysis;

/** Return the name of the reason that a question was asked. The plan's own `reason` is a sentence in English. */
function ruleOf({ manner, phase, rule }) {
  if (manner !== "new") return manner === "again" ? "ask_again" : "reword_once";
  return rule ?? (["level_check", "probe"].includes(phase) ? "model" : phase);
}

function machineRows(turn) {
  const { plan, transcript, final_transcript, absent } = turn;
  const { move, verdict } = analysisOf(turn) ?? {};
  const delivery = (final_transcript ?? transcript)?.delivery;
  const judged = () => t("review.history.judged", { verdict: t(`review.appropriate.${verdict.appropriate}`), chance: percent(verdict.p_appropriate) });
  return [
    plan && [t("review.history.why"), named("review.rule", ruleOf(plan))],
    // An audio fault or a request to repeat is not an attempt to answer, so it is not shown as a failure.
    move && !absent && [t("review.history.verdict"), move === "answer" ? judged() : named("review.move", move)],
    delivery?.speech_s && [t("review.aspect.delivery"), deliveryFacts(delivery, delivery.unit)],
  ];
}

export function history(store, number) {
  const select = (view) => [view.turns[number - 1], view.corrections.filter(({ turn }) => turn === number)];
  const quote = (text) => (text ? h("p.verbatim", { lang: store.view.language }, text) : h("p.muted", t("review.history.no_words")));
  function change({ changes, clashed }) {
    const [question, response] = [changes.question, changes.response].map((text) => typeof text === "string" && quote(text));
    const labels = listed(labelNames(changes));
    return [
      question && [h("span.hint", t("review.correct.question")), question],
      clashed && badge(t("review.history.clashed"), "warn"),
      response,
      labels || (!question && !response && t("review.history.unlabelled")),
    ];
  }
  return store.part(h("dl.history"), select, ([turn, corrections]) => {
    const live = turn.transcript && (turn.final_transcript || turn.transcript.live);
    const rows = [
      live && [t("review.history.live"), quote(turn.transcript.text)],
      turn.original_question !== null && [t("review.history.original_question"), quote(turn.original_question)],
      turn.original !== null && [t("review.history.original"), quote(turn.original)],
      ...corrections.map((each) => [byline(each), change(each)]),
      ...machineRows(turn),
    ].filter(Boolean);
    return (rows.length ? rows : [[t("review.history.original"), t("review.history.unchanged")]]).map(([name, value]) => [h("dt", name), h("dd", value)]);
  });
}
