// The page's translated text. Each element's text is kept as a function, so the language can change at any time.

export const FALLBACK_LANGUAGE = document.documentElement.lang;

/** A run of kanji with its reading, as a translation writes it: 日本語《にほんご》. */
const FURIGANA = /([一-鿿々]+)《([ぁ-ゖー]+)》/g;
/** The same between Unicode's annotation marks. It is converted before values are filled in, so a name stays as it is. */
const ANNOTATION = /\uFFF9(.*?)\uFFFA(.*?)\uFFFB/;
/** The elements that can hold only text. */
const PLAIN_TAGS = ["OPTION", "TITLE"];

const wordings = new Map();
let [words, fallback] = [{}, {}];
/** While `write` calls a wording: whether its element can show `ruby`, and whether the text was `untranslated`. */
let writing = null;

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

/** Join `[piece, reading]` pairs into a text. Inside a wording the readings are kept for `write`, and elsewhere dropped. */
export const joined = (pieces) => pieces.map(([piece, reading]) => (reading && writing?.ruby ? `\uFFF9${piece}\uFFFA${reading}\uFFFB` : piece)).join("");

/** Prepare a text that may have furigana, as `joined` does. */
export const annotated = (marked) => marked.replace(FURIGANA, (_, piece, reading) => joined([[piece, reading]]));

/**
 * Return the translation of `key` with its `{placeholders}` filled in, or `otherwise` if there is none. A value may be
 * a function, for text that itself depends on the language.
 */
export function text(key, values = {}, otherwise = "") {
  if (words[key] === undefined) return otherwise;
  const fill = (whole, name) => (typeof values[name] === "function" ? values[name]() : (values[name] ?? whole));
  const filled = annotated(words[key]).replace(/\{(\w+)\}/g, fill);
  if (writing) writing.untranslated = words[key] === fallback[key] && /[a-z]/.test(words[key].replace(/\{\w+\}/g, ""));
  return filled;
}

function nodeOf(content) {
  const [first, ...rest] = content.split(ANNOTATION);
  if (!rest.length) return first;
  // One span holds the pieces, which a flex container would otherwise lay out one by one.
  const span = document.createElement("span");
  span.append(first);
  for (let at = 0; at < rest.length; at += 3) span.append(withReading(rest.slice(at)), rest[at + 2]);
  return span;
}

/**
 * Set an element's text to `wording()`, now and whenever the language changes. `languageOf()` may return the text's
 * language, if that is not the page's. A gap in a translation is marked as the fallback language without it.
 */
export function write(element, wording, languageOf) {
  const earlier = wordings.get(element);
  const call = (writing = { ruby: !PLAIN_TAGS.includes(element.tagName) });
  let content;
  try {
    content = String(wording() ?? "");
  } finally {
    writing = null;
  }
  const language = languageOf?.() ?? (call.untranslated ? FALLBACK_LANGUAGE : null);
  wordings.set(element, { wording, languageOf, language });
  if (language) element.lang = language;
  else if (earlier?.language) element.removeAttribute("lang");
  // Unchanged text is not rewritten, since a screen reader would announce it again.
  if (element.textContent !== content.replace(/[\uFFF9-\uFFFB]/g, "")) element.replaceChildren(...(content ? [nodeOf(content)] : []));
}

/** Set an element's text to the translation of `key`, or empty the element if there is no key. */
export function say(element, key, values) {
  write(element, () => text(key, values));
}

/**
 * Switch to a translation, update every element's text, and dispatch a "words" event on the document. `untranslated`
 * is the fallback language's text, by which the translation's gaps are known.
 */
export function useWords(language, translation, untranslated = {}) {
  [words, fallback] = [translation, untranslated];
  Object.assign(document.documentElement, { lang: language, dir: words.dir === "rtl" ? "rtl" : "ltr" });
  for (const [element, { wording, languageOf }] of wordings) write(element, wording, languageOf);
  document.dispatchEvent(new Event("words"));
}

for (const element of document.querySelectorAll("[data-text]")) say(element, element.dataset.text);
