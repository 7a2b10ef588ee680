// The display of the interview step: the question, a role-play card or a picture, and whose turn it is.

import { recall, remember } from "../saved.js";
import { $, enable } from "../steps.js";
import { FALLBACK_LANGUAGE, say, text, write } from "../words.js";

/** Return a piece of text as a <ruby> element with its reading above it, or as a string if it has no reading. */
export function withReading([piece, reading]) {
  if (!reading) return piece;
  const [ruby, above] = [document.createElement("ruby"), document.createElement("rt")];
  above.textContent = reading;
  // Otherwise a screen reader would say each word twice.
  above.setAttribute("aria-hidden", "true");
  ruby.append(piece, above);
  return ruby;
}

/** Clear the interview step for a new interview, which may be someone else's. */
export function clearQuestion() {
  delete $("interview").dataset.turn;
  $("progress").value = 0;
  $("question").replaceChildren();
  $("card").hidden = $("picture").hidden = $("typing").hidden = $("spoken-only").hidden = $("switch").hidden = true;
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
  $("picture").hidden = !url;
  if (url) Object.assign($("picture-image"), { src: url, alt: text("interview.picture") });
}

export function showQuestion(question, { id, language, typing }) {
  const { turn, card, card_id: cardId, progress, offers_never_studied: mayGiveUp } = question;
  // A typed draft survives a reload, and a refused answer stays in the box to be corrected.
  const [box, owner, draft] = [$("typed-answer"), `${id}/${turn}`, recall("draft")];
  if ($("interview").dataset.turn !== String(turn)) box.value = draft?.owner === owner ? draft.text : "";
  box.oninput = () => remember("draft", { owner, text: box.value });
  $("interview").dataset.turn = turn;
  $("progress").value = progress;
  $("question").lang = box.lang = language;
  $("typing").hidden = !typing;
  // The hidden button keeps its space. Otherwise Done would move to where another button was.
  $("never-studied").style.visibility = mayGiveUp ? "" : "hidden";
  $("card").hidden = !card;
  const ownWords = () => card?.[document.documentElement.lang] ?? card?.[FALLBACK_LANGUAGE];
  write($("card-text"), () => text(`card.${cardId}`, {}, ownWords()));
  showPicture(question.picture_url);
  scrollTo(0, 0);
}

/** Update the indicator and buttons for `state`: speaking (the question is playing), listening or thinking. */
export function showState(state, typing = false) {
  const sign = typing && state === "listening" ? "typing" : state;
  $("interview").dataset.state = state;
  $("lamp").dataset.sign = sign;
  say($("state"), `state.${sign}`);
  say($("hint"));
  for (const id of ["done", "repeat"]) enable(id, state === "listening");
  for (const id of ["slower", "not-understood", "decline", "never-studied", "no-picture", "switch"]) enable(id, state !== "thinking");
  $("typed-answer").readOnly = state === "thinking";
}
