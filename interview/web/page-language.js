// The menu for the language of the page's own text, which is independent of the language being tested.

import { call } from "./api.js";
import { recall, remember } from "./saved.js";
import { $ } from "./steps.js";
import { FALLBACK_LANGUAGE, useWords } from "./words.js";

function preferred(codes) {
  const wanted = [recall("language"), ...navigator.languages].filter(Boolean).flatMap((tag) => [tag, tag.split("-")[0]]);
  const offered = wanted.map((tag) => codes.find((code) => code.toLowerCase() === tag.toLowerCase()));
  return offered.find(Boolean) ?? FALLBACK_LANGUAGE;
}

export async function offerPageLanguages(names) {
  const chooser = $("page-language");
  for (const [code, name] of Object.entries(names)) chooser.add(Object.assign(new Option(name, code), { lang: code }));
  chooser.value = preferred(Object.keys(names));

  async function load() {
    const code = chooser.value;
    const { body } = await call("GET", `translations/${encodeURIComponent(code)}`);
    if (code === chooser.value) useWords(code, body);
  }

  chooser.onchange = () => {
    remember("language", chooser.value);
    load();
  };
  await load();
}
