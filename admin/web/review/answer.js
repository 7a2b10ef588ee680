// One turn's answer in the transcript: its words, its marks, and anything else that the candidate said in that turn.

import { h } from "../dom.js";
import { badge } from "../parts.js";
import { named, t } from "../words.js";
import { errorPlaces } from "./error-marks.js";
import { analysisOf, labelNames } from "./history.js";
import { clock } from "./sound.js";

/** Find each timed word in the answer's text. The words are not joined, so that the spacing is right in any script. */
function located({ response, words, audio_url }) {
  let end = 0;
  return (audio_url ? words : []).flatMap(({ text, doubtful }, index) => {
    const start = response.indexOf(text.trim(), end);
    if (start < 0) return [];
    end = start + text.trim().length;
    return [{ index, start, end, doubtful }];
  });
}

/** Return an answer's text, with each timed word clickable, and each error and passage in another language marked. */
function said(turn, errors, player) {
  const { number, response, other_languages } = turn;
  const [words, places] = [located(turn), errorPlaces(errors, response)];
  let at = 0;
  const plainTo = (end) => response.slice(at, (at = Math.max(at, end)));
  function textTo(limit) {
    // An error may run over several words. Only its last piece has the note that a screen reader reads.
    const about = (end) => ({ title: t("review.error"), "data-note": end <= limit ? t("review.error") : null });
    const marked = ({ start, end }) => [plainTo(start), h("u.marked-error", about(end), plainTo(Math.min(end, limit)))];
    return [places.filter(({ start, end }) => Math.max(start, at) < Math.min(end, limit)).map(marked), plainTo(limit)];
  }
  function word({ index, start, end, doubtful }) {
    const own = { "data-word": index, onclick: () => getSelection().isCollapsed && player.playWord(number, index) };
    const note = { "data-note": t("review.doubtful"), title: t("review.doubtful") };
    return [textTo(start), doubtful ? h("mark.word", { ...own, ...note }, textTo(end)) : h("span.word", own, textTo(end))];
  }
  const upTo = (end) => [words.filter(({ start }) => at <= start && start < end).map(word), textTo(end)];
  // The server counts code points, and a string's indices count UTF-16 units.
  const offset = (points) => [...response].slice(0, points).join("").length;
  const passage = ({ start, end, language }) => [upTo(offset(start)), h("i.other-language", { lang: language ?? "" }, upTo(offset(end)))];
  return [other_languages.map(passage), upTo(response.length)];
}

/** Return the explanation of a turn that went wrong through no fault of the candidate's, if it did. */
function mishap(turn) {
  if (turn.absent) return t("review.absent");
  if (turn.outcome === "fault" && turn.fault) return t(`review.fault.${turn.fault}`);
  return analysisOf(turn)?.crashed && t("review.crashed");
}

/** Return a turn's answer. `flags` are those whose evidence is in this turn, and `errors` those marked in it. */
export function answerOf(turn, flags, errors, lang, player) {
  const { response, outcome, given, original, original_question, other_languages, answered_at } = turn;
  if (response === null) return h("p.muted", t(answered_at ? "review.being_heard" : "review.unanswered"));
  const marks = [
    outcome !== "answered" && badge(named("review.outcome", outcome), "warn"),
    given !== "spoken" && badge(named("review.given", given)),
    (original ?? original_question) !== null && badge(t("review.corrected"), "info"),
    flags.map((flag) => badge(t(`review.marked.${flag}`), "warn")),
    labelNames(turn.labels).map((name) => badge(name, "info")),
  ].flat();
  const asides = outcome === "answered" && other_languages.length > 0;
  const hints = [asides && t("review.other_language"), mishap(turn)];
  return [response && h("p.said", { lang }, said(turn, errors, player)), marks.some(Boolean) && h("p.badges", marks), hints.map((hint) => hint && h("p.hint", hint))];
}

/** Return the recordings and typed texts of a turn that are kept beside its answer, if it has any. */
export function earlierOf({ number, earlier_recordings, earlier_texts }, lang, player) {
  if (!earlier_recordings.length && !earlier_texts.length) return null;
  const listen = ({ duration_s }, index) => {
    const label = t("review.earlier.listen", { number: index + 1, length: clock(Math.max(Math.round(duration_s), 1)) });
    return h("button.small", { type: "button", onclick: () => player.playEarlier(number, index) }, label);
  };
  const typed = earlier_texts.map((text) => h("p.verbatim", { lang }, text));
  return h("div.earlier", h("p.hint", t("review.earlier.title")), h("div.row", earlier_recordings.map(listen)), typed);
}
