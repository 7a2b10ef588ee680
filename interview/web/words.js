// Every visible word. Each element remembers how it was worded, so the language can change at any moment.

export const FALLBACK_LANGUAGE = document.documentElement.lang;

const wordings = new Map();
let words = {};

/** A value may be a function, for words that themselves depend on the language. */
export function text(key, values = {}, otherwise = "") {
  const fill = (whole, name) => (typeof values[name] === "function" ? values[name]() : (values[name] ?? whole));
  return words[key]?.replace(/\{(\w+)\}/g, fill) ?? otherwise;
}

export function write(element, wording) {
  wordings.set(element, wording);
  // A screen reader would announce the same words again.
  if (element.textContent !== wording()) element.textContent = wording();
}

/** With no key, it empties the element. */
export function say(element, key, values) {
  write(element, () => text(key, values));
}

export function useWords(language, translation) {
  words = translation;
  Object.assign(document.documentElement, { lang: language, dir: words.dir === "rtl" ? "rtl" : "ltr" });
  for (const [element, wording] of wordings) write(element, wording);
  document.dispatchEvent(new Event("words"));
}

for (const element of document.querySelectorAll("[data-text]")) say(element, element.dataset.text);
