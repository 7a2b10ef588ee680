// The text level page: a text's band, and the text with its hard words and its grammar marked.

import { get, post } from "../api.js";
import { button, field, form, select } from "../controls.js";
import { fill, h } from "../dom.js";
import { badge, pageHead, panel } from "../parts.js";
import { table } from "../tables.js";
import { explain, languageName, listed, t } from "../words.js";

const EXAMPLES = 3;
/** The text key for each error code that only this page meets. */
const REFUSALS = { text_empty: "text_level.empty", text_language: "text_level.other_language", practice_off: "text_level.off" };

const unique = (items) => [...new Set(items)];

/**
 * Return the text with hard `words` highlighted and `uses` of grammar underlined. The uses may overlap anything.
 * `letters` are the text's code points, which is what the server's offsets count.
 */
function marked(letters, words, uses) {
  const used = new Uint8Array(letters.length);
  for (const { start, end } of uses) used.fill(1, start, end);
  function stretch(from, to) {
    const runs = [];
    for (let start = from, end = from + 1; end <= to; end++) {
      if (end < to && used[end] === used[start]) continue;
      const run = letters.slice(start, end).join("");
      runs.push(used[start] ? h("u", run) : run);
      start = end;
    }
    return runs;
  }
  const pieces = words.map(({ start, end, band }, index) => [
    stretch(words[index - 1]?.end ?? 0, start),
    h("mark", stretch(start, end), h("sup", " ", band)),
  ]);
  return [pieces, stretch(words.at(-1)?.end ?? 0, letters.length)];
}

function verdict({ band, plus, score }, bands, about) {
  const next = bands[bands.indexOf(band) + 1];
  const steps = bands.map((each) => h(each === band ? "span.here" : "span", each));
  return h(
    "div.verdict",
    h("h2", { tabIndex: -1 }, h("span.visually-hidden", t("common.level"), " "), band, plus && "+"),
    h("div.bands", { ariaHidden: "true" }, steps),
    h(
      "p",
      t(plus ? "text_level.between" : "text_level.within", { band, next }),
      h("span.hint", t("text_level.score", { score: score.toFixed(1), first: bands[0], last: bands.at(-1), top: bands.length }), about),
    ),
  );
}

function hardWords({ words }, bands, lang) {
  const rows = bands.toReversed().flatMap((band) => {
    const found = unique(words.filter((word) => word.band === band).map((word) => word.text.toLowerCase()));
    return found.length ? [h("dt", badge(band, "warn")), h("dd", { lang }, listed(found))] : [];
  });
  return panel(t("text_level.words"), rows.length ? h("dl.hard-words", rows) : h("p.muted", t("text_level.no_words")));
}

function result(text, found, { bands, grammar }, { lang, reader, list }) {
  const letters = [...text];
  const passage = h("div.passage", { lang, dir: "auto", translate: false, tabIndex: 0, role: "group" });
  passage.ariaLabel = t("text_level.marked");
  const usesOf = (id) => found.uses.filter((use) => !id || use.id === id);
  const items = grammar.filter(({ id }) => found.grammar.includes(id));
  items.sort((one, other) => bands.indexOf(other.band) - bands.indexOf(one.band));
  const underlined = select([["", t("text_level.all_grammar")], ...items.map(({ id, name }) => [id, name])]);
  underlined.onchange = () => fill(passage, marked(letters, found.words, usesOf(underlined.value)));
  underlined.onchange();

  const examples = ({ id }) => unique(usesOf(id).map(({ start, end }) => letters.slice(start, end).join("")));
  const columns = [
    { title: t("text_level.item"), cell: ({ name, explanation }) => h("span", { lang }, name, h("span.hint", explanation)) },
    { title: t("common.level"), cell: ({ band }) => badge(band, "info") },
    { title: t("text_level.times"), cell: ({ id }) => t("common.number", { count: usesOf(id).length }), className: "number" },
    { title: t("text_level.examples"), cell: (item) => h("span", { lang }, examples(item).slice(0, EXAMPLES).join(" / ")) },
  ];
  const rule = t(reader ? "text_level.above_reader" : "text_level.above_text", { band: reader });
  return [
    h(
      "section.panel",
      verdict(found, bands, list && [" ", t("text_level.with_list", { name: list.name })]),
      h("p.hint", rule, " ", t("text_level.underlined")),
      passage,
      items.length > 1 && h("div.filters", field(t("text_level.underline"), underlined)),
    ),
    hardWords(found, bands, lang),
    panel(
      t("text_level.grammar"),
      items.length ? table(t("text_level.grammar"), columns, items) : h("p.muted", t("text_level.no_grammar")),
    ),
  ];
}

/**
 * Return a file input for the teacher's own word list (`view`), and `of(code)`, which resolves to a language's list.
 */
function wordListInput(language) {
  const lists = {};
  const input = h("input", { type: "file", accept: ".csv,.tsv,.txt,.xlsx,.xls,.ods" });
  const state = h("div", { role: "status" });
  function draw() {
    const list = lists[language.value];
    const drop = () => {
      delete lists[language.value];
      input.focus();
      draw();
    };
    fill(state, list && h("p", t("text_level.list_read", list), " ", button(t("text_level.list_drop"), drop, { className: "link" })));
  }
  let reading = Promise.resolve();
  async function read(file, code) {
    delete lists[code];
    fill(state, h("p.muted", t("common.loading")));
    try {
      const { word_list: words } = await post("/word-lists", file, { language: code });
      lists[code] = { name: file.name, words, count: Object.values(words).flat().length };
      draw();
    } catch (error) {
      fill(state, h("p.error", explain(error)));
    }
  }
  input.onchange = () => {
    const [[file], code] = [input.files, language.value];
    // Clear the input. Otherwise choosing the same file again, after fixing it, would fire no change event.
    input.value = "";
    if (file) reading = reading.then(() => read(file, code));
  };
  language.addEventListener("change", draw);
  const view = [field(t("text_level.list"), input, t("text_level.list_hint")), state];
  return { view, of: (code) => reading.then(() => lists[code]) };
}

export async function textLevelPage() {
  const head = pageHead(t("text_level.title"), t("text_level.lead"));
  const options = await get("/practice/options").catch((error) => (error.status === 404 ? null : Promise.reject(error)));
  if (!options) return [head, h("p.notice", t("text_level.off"))];
  const { languages, max_text_chars: most } = options;
  const language = select(Object.keys(languages).map((code) => [code, languageName(code)]));
  const reader = h("select");
  const box = h("textarea", { rows: 10, dir: "auto", spellcheck: false });
  language.onchange = () => {
    const { bands } = languages[(box.lang = language.value)];
    fill(reader, new Option(t("text_level.no_reader"), ""), bands.map((band) => new Option(band)));
  };
  language.onchange();
  const lists = wordListInput(language);
  const place = h("div");
  const working = h("span.muted", { role: "status" });

  async function check() {
    const [text, lang, band] = [box.value, language.value, reader.value];
    const length = [...text].length;
    fill(place);
    if (!text.trim()) throw new Error(t("text_level.empty"));
    if (length > most) throw new Error(t("text_level.too_long", { length, most }));
    working.textContent = t("text_level.working");
    try {
      const list = await lists.of(lang);
      const found = await post("/practice/level", { language: lang, text, reader_band: band || null, word_list: list?.words });
      fill(place, result(text, found, languages[lang], { lang, reader: band, list })).querySelector("h2").focus();
    } catch (error) {
      const key = REFUSALS[error.code];
      throw key ? new Error(t(key, { language: languageName(lang) })) : error;
    } finally {
      working.textContent = "";
    }
  }

  const fields = [
    h("div.pair", field(t("text_level.language"), language), field(t("text_level.reader"), reader)),
    field(t("text_level.text"), box, t("text_level.text_hint", { most })),
    lists.view,
  ];
  const asking = h("section.panel", form(t("text_level.check"), fields, check, { beside: working }));
  return [head, h("div.text-level", asking, place)];
}
