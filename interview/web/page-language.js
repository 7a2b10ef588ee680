// The menu for the language of the page's own text, which is independent of the language being tested.

import { call } from "./api.js";
import { recall, remember } from "./saved.js";
import { $ } from "./steps.js";
import { FALLBACK_LANGUAGE, useWords } from "./words.js";

/** Return a tag's language with its likely script and region. A school's own code may not be a valid tag. */
function likely(tag) {
  try {
    return new Intl.Locale(tag).maximize();
  } catch {
    return { language: tag };
  }
}

/** Return the code that suits a language tag best, if any is in its language: zh-Hant for zh-TW, and pt for pt-BR. */
function closest(tag, codes) {
  const wanted = likely(tag);
  const matches = (code, part) => likely(code)[part] === wanted[part];
  const score = (code) => 4 * (code.toLowerCase() === tag.toLowerCase()) + 2 * matches(code, "script") + matches(code, "region");
  return codes.filter((code) => matches(code, "language")).sort((a, b) => score(b) - score(a) || a.length - b.length)[0];
}

/** Return the code for the first of `tags` that one of `codes` suits. */
export const preferred = (tags, codes) => tags.map((tag) => closest(tag, codes)).find(Boolean) ?? FALLBACK_LANGUAGE;

const fetchWords = async (code) => (await call("GET", `translations/${encodeURIComponent(code)}?furigana=true`)).body;

export async function offerPageLanguages(names) {
  const chooser = $("page-language");
  for (const [code, name] of Object.entries(names)) chooser.add(Object.assign(new Option(name, code), { lang: code }));
  chooser.value = preferred([recall("language"), ...navigator.languages].filter(Boolean), Object.keys(names));

  async function load() {
    const code = chooser.value;
    const loaded = await Promise.all([...new Set([code, FALLBACK_LANGUAGE])].map(fetchWords));
    if (code === chooser.value) useWords(code, ...loaded);
  }

  chooser.onchange = () => {
    remember("language", chooser.value);
    load();
  };
  await load();
}
