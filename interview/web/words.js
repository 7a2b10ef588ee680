// The page's translated text. Each element's text is kept as a function, so the language can change at any time.

export const FALLBACK_LANGUAGE = document.documentElement.lang;

const wordings = new Map();
let words = {};

/**
 * Return the translation of `key` with its `{placeholders}` filled in, or `otherwise` if there is none. A value may be
 * a function, for text that itself depends on the language.
 */
export function text(key, values = {}, otherwise = "") {
  const fill = (whole, name) => (typeof values[name] === "function" ? values[name]() : (values[name] ?? whole));
  return words[key]?.replace(/\{(\w+)\}/g, fill) ?? otherwise;
}

/** Set an element's text to `wording()`, now and whenever the language changes. */
export function write(element, wording) {
  wordings.set(element, wording);
  // Unchanged text is not rewritten, since a screen reader would announce it again.
  if (element.textContent !== wording()) element.textContent = wording();
}

/** Set an element's text to the translation of `key`, or empty the element if there is no key. */
export function say(element, key, values) {
  write(element, () => text(key, values));
}

/** Switch to a translation, update every element's text, and dispatch a "words" event on the document. */
export function useWords(language, translation) {
  words = translation;
  Object.assign(document.documentElement, { lang: language, dir: words.dir === "rtl" ? "rtl" : "ltr" });
  for (const [element, wording] of wordings) write(element, wording);
  document.dispatchEvent(new Event("words"));
}

for (const element of document.querySelectorAll("[data-text]")) say(element, element.dataset.text);
