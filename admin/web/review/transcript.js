// The interview's transcript, highlighted in step with playback.

import { h } from "../dom.js";
import { named, t } from "../words.js";
import { answerOf, earlierOf } from "./answer.js";
import { resultMark, tasksOf } from "./chart.js";
import { commentForm, commentList } from "./comments.js";
import { correctionForm } from "./correction.js";
import { errorsAt } from "./error-marks.js";
import { history } from "./history.js";
import { shownPictures } from "./picture.js";
import { machineRatings } from "./store.js";

/** Return the flags whose evidence is in this turn. A blind rater is sent no rating, and so sees none. */
const flagsAt = (view, number) => Object.entries(machineRatings(view).at(-1)?.marked ?? {}).flatMap(([flag, turns]) => (turns.includes(number) ? [flag] : []));

function planOf({ plan, tasks }) {
  const demands = (task) => [named("review.major", task.level), task.function !== "none" && named("review.function", task.function)];
  const described = (...names) => h("span.muted", names.flat().filter(Boolean).join(" · "));
  // An examiner may have set another task than the planned one, so the rating's own tasks are shown if it has any.
  const phase = plan && named("review.phase", plan.phase);
  if (!tasks.length) return plan && described(phase, demands(plan));
  return tasks.map((task, index) => [described(index === 0 && phase, demands(task)), resultMark(task.result)]);
}

function turnItem(store, player, number, picture) {
  const of = (view) => view.turns[number - 1];
  const lang = store.view.language;
  const forms = h("div.turn-forms");
  const details = h("details", h("summary", t("review.history.title")), history(store, number));
  const opened = {};

  function open(name, build) {
    const close = ({ compare = false } = {}) => {
      opened[name].remove();
      delete opened[name];
      if (!opened.correction) player.stopsAfter.delete(number);
      details.open ||= compare;
      item.focus({ preventScroll: true });
    };
    if (!opened[name]) forms.append((opened[name] = build(store, number, close)));
    if (opened.correction) player.stopsAfter.add(number);
    opened[name].scrollIntoView({ block: "nearest" });
    opened[name].querySelector("[name=text]").focus();
  }
  const correct = () => store.view.may.correct && of(store.view).response !== null && open("correction", correctionForm);
  const comment = () => open("comment", commentForm);
  const tool = (name, onclick) =>
    h("button.link", { type: "button", ariaLabel: t(`review.tool.${name}_turn`, { turn: number }), "data-key": name, onclick }, t(`review.tool.${name}`));
  const listen = () => {
    player.play(number);
    // Move the focus off the button, so that Space pauses playback and does not restart it.
    item.focus({ preventScroll: true });
  };
  const tools = ([hasAudio, correctable]) => [hasAudio && tool("play", listen), correctable && tool("correct", correct), tool("comment", comment)];
  const { question_audio_url } = of(store.view);
  const onclick = () => question_audio_url && getSelection().isCollapsed && player.play(number, true);

  const item = h(
    "li.turn",
    { tabIndex: -1 },
    h(
      "div.turn-head",
      h("h3", t("review.turn", { turn: number })),
      store.part(h("div.plan"), (view) => ({ plan: of(view).plan, tasks: tasksOf(view, of(view)) }), planOf),
      store.part(h("div.tools"), (view) => [of(view).audio_url, view.may.correct && of(view).response !== null], tools),
    ),
    store.part(h("p.asked", { lang, onclick, className: question_audio_url ? "audible" : "" }), (view) => of(view).question, String),
    picture,
    store.part(h("div"), (view) => [of(view).earlier_recordings, of(view).earlier_texts], () => earlierOf(of(store.view), lang, player)),
    store.part(h("div.answer"), (view) => [of(view), flagsAt(view, number), errorsAt(view, number)], (facts) => answerOf(...facts, lang, player)),
    store.part(h("div"), (view) => view.comments.filter(({ turn }) => turn === number), commentList),
    forms,
    details,
  );
  return { item, correct, comment };
}

/**
 * Return the `list` of turns, with `correct()` and `comment()`, which open a form at the player's current turn, and
 * `reveal()`, which scrolls to it.
 */
export function transcript(store, player) {
  const [list, turns] = [h("ol.turns"), []];
  const current = () => turns[player.turn - 1];
  store.watch(
    (view) => view.turns.length,
    (count) => {
      const pictureOf = shownPictures(store.view);
      while (turns.length < count) {
        turns.push(turnItem(store, player, turns.length + 1, pictureOf(turns.length + 1)));
        list.append(turns.at(-1).item);
      }
    },
  );

  function mark() {
    for (const each of list.querySelectorAll(".now")) each.classList.remove("now");
    for (const each of turns) each.item.ariaCurrent = each === current() ? "true" : null;
    current()?.item.querySelector(player.asking ? ".asked" : `[data-word="${player.word}"]`)?.classList.add("now");
  }
  player.addEventListener("move", mark);
  player.addEventListener("jump", ({ detail: asked }) => {
    // When playback reaches the next turn by itself, do not scroll away from someone who is typing.
    if (!asked && document.activeElement.matches("textarea")) return;
    current().item.scrollIntoView({ block: "nearest" });
    if (asked) current().item.focus({ preventScroll: true });
  });
  mark();
  return { list, reveal: () => current()?.item.scrollIntoView({ block: "nearest" }), correct: () => current()?.correct(), comment: () => current()?.comment() };
}
