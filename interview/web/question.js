// What the interview step shows: the question, a role play's card, and whose turn it is.

import { recall, remember } from "./saved.js";
import { $, enable } from "./steps.js";
import { FALLBACK_LANGUAGE, say, text, write } from "./words.js";

const NEVER_STUDIED_TURNS = 3;

export function withReading([piece, reading]) {
  if (!reading) return piece;
  const [ruby, above] = [document.createElement("ruby"), document.createElement("rt")];
  above.textContent = reading;
  // A screen reader would say each word twice.
  above.setAttribute("aria-hidden", "true");
  ruby.append(piece, above);
  return ruby;
}

/** For a new interview, which may be someone else's. */
export function clearQuestion() {
  delete $("interview").dataset.turn;
  $("progress").value = 0;
  $("question").replaceChildren();
  $("card").hidden = $("typing").hidden = $("spoken-only").hidden = $("switch").hidden = true;
  say($("problem"));
}

/** The question's words, if `asText`, and the way to switch between speaking and typing. */
export function showConditions({ ruby }, { asText, mayType, typing }) {
  $("question").replaceChildren(...(asText ? ruby.map(withReading) : []));
  $("spoken-only").hidden = asText;
  $("switch").hidden = !mayType;
  say($("switch"), typing ? "interview.speak" : "microphone.type");
}

/** What is typed so far goes on to `turn`, which asks the same again. */
export const carryDraft = (id, turn) => remember("draft", { owner: `${id}/${turn}`, text: $("typed-answer").value });

export function showQuestion({ turn, card, card_id: cardId, progress }, { id, language, typing }) {
  // A typed answer outlives a reload, and one that was refused stays, to be mended.
  const [box, owner, draft] = [$("typed-answer"), `${id}/${turn}`, recall("draft")];
  if ($("interview").dataset.turn !== String(turn)) box.value = draft?.owner === owner ? draft.text : "";
  box.oninput = () => remember("draft", { owner, text: box.value });
  $("interview").dataset.turn = turn;
  $("progress").value = progress;
  $("question").lang = box.lang = language;
  $("typing").hidden = !typing;
  // It keeps its room, or Done would move to where another button was.
  $("never-studied").style.visibility = turn > NEVER_STUDIED_TURNS ? "hidden" : "";
  $("card").hidden = !card;
  const ownWords = () => card?.[document.documentElement.lang] ?? card?.[FALLBACK_LANGUAGE];
  write($("card-text"), () => text(`card.${cardId}`, {}, ownWords()));
  scrollTo(0, 0);
}

/** `state` is speaking, listening or thinking. */
export function showState(state, typing = false) {
  const sign = typing && state === "listening" ? "typing" : state;
  $("interview").dataset.state = state;
  $("lamp").dataset.sign = sign;
  say($("state"), `state.${sign}`);
  say($("hint"));
  for (const id of ["done", "repeat"]) enable(id, state === "listening");
  for (const id of ["slower", "not-understood", "decline", "never-studied", "switch"]) enable(id, state !== "thinking");
  $("typed-answer").readOnly = state === "thinking";
}
