// The display of a conversation's lines and corrections, and the dictionary dialog that a tap on a word opens.

import { ask, explain } from "./practice-api.js";
import { $ } from "./steps.js";
import { say, withReading } from "./words.js";

function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

function translated(tag, properties, key) {
  const made = element(tag, properties);
  say(made, key);
  return made;
}

/**
 * Split a text into words and the gaps between them. Offsets start at `end` and count code points, as the server's do.
 */
function partsOf(text, language, end = 0) {
  return Array.from(new Intl.Segmenter(language, { granularity: "word" }).segment(text), ({ segment, isWordLike }) => ({
    text: segment,
    isWord: isWordLike,
    at: end,
    end: (end += [...segment].length),
  }));
}

let lookUps = 0;

/** Return one meaning of a word as a list item, with its translation into the language `lang` if it has one. */
function sense(meaning, translation, lang) {
  const item = element("li", {}, meaning);
  if (translation) item.append(element("span", { className: "translation", lang, translate: false }, translation));
  return item;
}

async function lookUp(text, language, at) {
  const mine = ++lookUps;
  const mark = (start, end) => {
    for (const word of $("dictionary-words").children) word.ariaPressed = word.dataset.at < end && word.dataset.end > start;
  };
  mark(at, at + 1);
  $("article").hidden = true;
  say($("dictionary-state"), "practice.looking");
  try {
    const entry = await ask("dictionary", { language, text, at });
    if (mine !== lookUps) return;
    mark(entry.start, entry.end);
    Object.assign($("article-word"), { textContent: entry.word, lang: language });
    Object.assign($("article-reading"), { textContent: entry.reading === entry.word ? "" : (entry.reading ?? ""), lang: language });
    say($("article-band"), entry.band && "practice.word_band", entry);
    $("article-meanings").replaceChildren(...entry.meanings.map((meaning, index) => sense(meaning, entry.translations[index], entry.translations_in)));
    $("article-source").textContent = entry.source;
    say($("dictionary-state"));
    $("article").hidden = false;
  } catch (error) {
    if (mine === lookUps) explain($("dictionary-state"), error, { 404: "practice.no_entry" });
  }
}

/**
 * Open the dictionary dialog for a line, and look up the word at offset `at`, if given. The words are buttons here and
 * not in the line itself, where they would break up a screen reader's speech.
 */
function openDictionary(text, language, at = null) {
  const words = partsOf(text, language).filter(({ isWord }) => isWord);
  const buttons = words.map((word) => {
    const button = element("button", { ariaPressed: false, onclick: () => lookUp(text, language, word.at) }, word.text);
    Object.assign(button.dataset, { at: word.at, end: word.end });
    return button;
  });
  Object.assign($("dictionary-words"), { lang: language }).replaceChildren(...buttons);
  lookUps++;
  $("article").hidden = true;
  say($("dictionary-state"), "practice.choose_word");
  $("dictionary").showModal();
  buttons[words.findIndex(({ end }) => end > at)]?.focus();
  if (at !== null) lookUp(text, language, at);
}

/**
 * Return a speech bubble whose words can be tapped. `pieces` are `[text, reading]` pairs, and a reading may be empty.
 */
function bubble(pieces, language, corrections = []) {
  const whole = pieces.map(([piece]) => piece).join("");
  const said = element("p", { className: "said", lang: language, dir: "auto", translate: false });
  let place = 0;
  for (const [piece, reading] of pieces) {
    const parts = reading ? [{ text: piece, isWord: true, at: place }] : partsOf(piece, language, place);
    place += [...piece].length;
    for (const { text, isWord, at, end } of parts) {
      const span = element("span", {}, withReading([text, reading]));
      if (isWord) Object.assign(span, { className: "word", onclick: () => openDictionary(whole, language, at) });
      if (corrections.some((each) => each.start < end && each.end > at)) span.classList.add("mended");
      said.append(span);
    }
  }
  return said;
}

const tool = (key, onclick) => translated("button", { className: "link", onclick }, key);
const speaker = (key) => translated("span", { className: "visually-hidden" }, key);

export function partnerLine({ text, ruby, offer, source }, language, listen) {
  const line = element("div", { className: "line partner" }, speaker("practice.partner"), bubble(ruby, language));
  if (offer) line.append(bubble([[offer, ""]], language));
  if (source) line.append(element("small", { className: "muted" }, source));
  const all = offer ? `${text} ${offer}` : text;
  const tools = [tool("practice.listen", () => listen(all)), tool("practice.words", () => openDictionary(all, language))];
  line.append(element("div", { className: "tools" }, ...tools));
  return line;
}

function correction({ original, suggestion, reason }, language, reasonsIn) {
  const change = element("span", { lang: language, translate: false }, original, " → ", element("strong", {}, suggestion));
  const lead = element("p", {}, translated("span", { className: "muted" }, "practice.better"), " ", change);
  return element("div", { className: "correction" }, lead, element("p", { lang: reasonsIn, dir: "auto" }, reason));
}

export function learnerLine({ text, spoken, corrections, reasonsIn }, language) {
  const who = spoken ? translated("small", { className: "muted" }, "practice.heard") : speaker("practice.you");
  const notes = corrections.map((each) => correction(each, language, reasonsIn));
  return element("div", { className: "line learner" }, who, bubble([[text, ""]], language, corrections), ...notes);
}

// Close the dialog on a tap on its backdrop. The position is checked, since a tap on its padding has the same target.
$("dictionary").onclick = ({ target, clientX: x, clientY: y }) => {
  const { left, right, top, bottom } = $("dictionary").getBoundingClientRect();
  if (target === $("dictionary") && (x < left || x > right || y < top || y > bottom)) target.close();
};
