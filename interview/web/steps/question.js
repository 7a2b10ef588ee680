// The display of the interview step: the question, a role-play card or a picture, the time, and whose turn it is.

import { showFace } from "../face.js";
import { recall, remember } from "../saved.js";
import { $, enable } from "../steps.js";
import { FALLBACK_LANGUAGE, joined, say, text, withReading, write } from "../words.js";

/** The seconds of speech that fill the bar under each hint of length. Nothing happens when it is full. */
const AIM_S = { short: 15, long: 60 };

/** Clear the interview step for a new interview, which may be someone else's. */
export function clearQuestion() {
  delete $("interview").dataset.turn;
  $("progress").value = 0;
  $("question").replaceChildren();
  for (const id of ["card", "picture", "no-picture", "typing", "spoken-only", "switch", "never-studied", "gauge"]) $(id).hidden = true;
  say($("time-left"));
  say($("problem"));
}

/** Show the question's text if `asText`, and the button that switches between speaking and typing if `mayType`. */
export function showConditions({ ruby }, { asText, mayType, typing }) {
  $("question").replaceChildren(...(asText ? ruby.map(withReading) : []));
  $("spoken-only").hidden = asText;
  $("switch").hidden = !mayType;
  say($("switch"), typing ? "interview.speak" : "microphone.type");
}

/** Save the answer typed so far as the draft for `turn`, which will repeat the same question. */
export const carryDraft = (id, turn) => remember("draft", { owner: `${id}/${turn}`, text: $("typed-answer").value });

function showPicture(url) {
  $("picture").hidden = $("no-picture").hidden = !url;
  if (url) Object.assign($("picture-image"), { src: url, alt: text("interview.picture") });
}

/** Show a role play's card: the translation's own, or else the pack's in the page's language or the fallback. */
function showCard({ card, card_id: id, card_ruby: ruby }, tested) {
  $("card").hidden = !card;
  if (!card) return say($("card-text"));
  const key = `card.${id}`;
  const language = () => [document.documentElement.lang].find((own) => own in card) ?? FALLBACK_LANGUAGE;
  const packWords = () => (language() === tested ? joined(ruby) : card[language()]);
  write($("card-text"), () => text(key) || packWords(), () => (text(key) ? null : language()));
}

/** Show how long the answer has lasted. */
export function showSpoken(seconds) {
  const whole = Math.floor(seconds);
  const time = `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, "0")}`;
  if ($("spoken-time").textContent === time) return;
  $("spoken-time").textContent = time;
  $("spoken-bar").value = whole;
}

function showTimes({ progress, minutes_left: minutes, answer_length: length }, typing) {
  $("progress").value = progress;
  say($("time-left"), minutes ? "interview.left" : "interview.nearly_over", { minutes });
  say($("length"), typing && length === "long" ? "length.long_typing" : `length.${length}`);
  $("gauge").hidden = false;
  $("spoken").hidden = $("spoken-bar").hidden = Boolean(typing);
  $("spoken-bar").max = AIM_S[length];
  showSpoken(0);
}

export function showQuestion(question, { id, language, typing }) {
  const { turn, offers_never_studied: mayGiveUp } = question;
  // A typed draft survives a reload, and a refused answer stays in the box to be corrected.
  const [box, owner, draft] = [$("typed-answer"), `${id}/${turn}`, recall("draft")];
  if ($("interview").dataset.turn !== String(turn)) box.value = draft?.owner === owner ? draft.text : "";
  box.oninput = () => remember("draft", { owner, text: box.value });
  $("interview").dataset.turn = turn;
  $("interview").classList.toggle("typed", Boolean(typing));
  $("question").lang = box.lang = language;
  $("typing").hidden = !typing;
  $("never-studied").hidden = !mayGiveUp;
  showTimes(question, typing);
  showCard(question, language);
  showPicture(question.picture_url);
  scrollTo(0, 0);
}

/** Update the face and buttons for `state`: speaking (the question is playing), listening or thinking. */
export function showState(state, typing = false) {
  const look = typing && state === "listening" ? "typing" : state;
  $("interview").dataset.state = state;
  showFace("interview", look);
  say($("state"), `state.${look}`);
  say($("hint"));
  for (const id of ["done", "repeat"]) enable(id, state === "listening");
  for (const id of ["slower", "not-understood", "decline", "never-studied", "no-picture", "switch"]) enable(id, state !== "thinking");
  $("typed-answer").readOnly = state === "thinking";
}
