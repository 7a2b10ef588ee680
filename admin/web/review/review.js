// The review page for one interview: audio and transcript on one side, the evidence and examiner's level on the other.

import { get } from "../api.js";
import { toast } from "../controls.js";
import { h } from "../dom.js";
import { emptyState } from "../parts.js";
import { t } from "../words.js";
import { chart } from "./chart.js";
import { commentsPanel } from "./comments.js";
import { descriptions } from "./descriptions.js";
import { disputePanel } from "./dispute.js";
import { errorsAt } from "./error-marks.js";
import { eventsPanel } from "./events.js";
import { evidencePanel } from "./evidence.js";
import { keyboard, speedKeys } from "./keys.js";
import { levelPanel } from "./level.js";
import { overview } from "./overview.js";
import { Player, playerBar } from "./player.js";
import { speakersPart } from "./speakers.js";
import { head, notices } from "./standing.js";
import { ReviewStore, peoplesRatings } from "./store.js";
import { transcript } from "./transcript.js";

const JUMP_S = 3;

const hasDoubts = ({ turns }) => turns.some((turn) => turn.audio_url && turn.words.some((word) => word.doubtful));
const hasErrors = (view) => view.turns.some(({ number }) => errorsAt(view, number).length);

function shortcuts(store, player, turns, level, next) {
  const doubtful = () =>
    player.stepWord(1, (word) => word.doubtful) || toast(t(hasDoubts(store.view) ? "review.player.no_doubtful" : "review.player.none_doubtful"));
  const jump = (index) => player.seek(player.sound.at + (index ? JUMP_S : -JUMP_S));
  return [
    { name: "turn", keys: ["j", "k"], shown: ["J", "K"], act: (index) => player.show(player.turn + (index ? -1 : 1)), hint: true },
    { name: "jump", keys: ["ArrowLeft", "ArrowRight"], shown: ["←", "→"], act: jump },
    { name: "word", keys: [",", "."], shown: [",", "."], act: (index) => player.stepWord(index ? 1 : -1) },
    { name: "doubtful", keys: ["d"], shown: ["D"], act: doubtful, hint: true },
    speedKeys(player.sound),
    { name: "interviewer", keys: ["i"], shown: ["I"], act: () => player.skipping.control.click() },
    { name: "correct", keys: ["e"], shown: ["E"], act: turns.correct, hint: true },
    { name: "comment", keys: ["c"], shown: ["C"], act: turns.comment },
    { name: "level", keys: [..."1234567890"], shown: ["1–0"], act: level.choose, hint: true },
    { name: "save", keys: ["Enter"], shown: ["Enter"], act: level.submit },
    { name: "next", keys: ["n"], shown: ["N"], act: () => next.click() },
  ];
}

function interview(store, levels, next, warnings) {
  const player = new Player(store);
  const turns = transcript(store, player);
  const { veiled, level: standing } = store.view.result;
  const described = descriptions(levels, standing ?? peoplesRatings(store.view)[0]?.level, veiled);
  const level = levelPanel(store, described.show);
  const hints = keyboard(store.context.signal, () => player.toggle(), shortcuts(store, player, turns, level, next));
  const toLevel = h("button.small.to-level", { type: "button", onclick: level.focus }, t("review.level.go"));
  const bar = h("div.player", overview(store, player), playerBar(player, store), hints);
  const none = emptyState(t("review.no_turns"));
  const legend = store.part(h("p.hint.legend"), (view) => [hasDoubts(view), hasErrors(view)], ([doubts, errors]) => [
    doubts && h("span", h("mark", t("review.doubtful")), " ", t("review.doubtful_hint")),
    errors && h("span", h("u.marked-error", t("review.error")), " ", t("review.error_hint")),
  ]);
  store.watch(
    (view) => view.turns.length > 0,
    (any) => ([none.hidden, bar.hidden, turns.list.hidden] = [any, !any, !any]),
  );
  const said = h("section", h("h2.visually-hidden", t("review.transcript")), bar, legend, turns.list, none);
  const side = [level.element, chart(store, player), eventsPanel(store, player), described.element, evidencePanel(store, player), commentsPanel(store, player)];
  const dispute = disputePanel(store, player);
  // The first answer may be out of view on a small screen, or below lost turns. What must be read first keeps its place.
  if (dispute.hidden && !warnings.hasChildNodes()) requestAnimationFrame(turns.reveal);
  return h("div.review-columns", h("div", dispute, toLevel, said), h("div.review-side", side));
}

export async function reviewPage(context, id) {
  const [view, levels] = await Promise.all([get(`/sessions/${id}`), get("/levels")]);
  const store = new ReviewStore(context, view, await get(`/sittings/${view.sitting_id}`));
  const { element, next } = head(store);
  const marking = ({ result }) => result.stage === "marking";
  if (marking(view)) return h("div.review", element, await speakersPart(store));
  // A recording that was still being split may turn out to need its speakers marked. If so, rebuild the page.
  store.watch(marking, (now) => now && context.refresh());
  const warnings = notices(store);
  return h("div.review", element, warnings, interview(store, levels, next, warnings));
}
