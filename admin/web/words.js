// The staff pages' translated text, and the formatting of numbers and times in the page's language.

export const PAGE_LANGUAGES = { en: "English", ja: "日本語" };
const STORAGE_KEY = "mensetsu.staff-language";
const SUBJECTS = [
  ...["common", "accounts", "sittings", "roster", "imports", "review", "validation"],
  ...["forms", "calibration", "placement", "campus", "proctoring", "branding"],
  ...["audit", "triage", "progress", "feedback"],
];

export let language;
let texts = {};

/** Flatten nested texts to `[key, text]` pairs: `{"a": {"b": ""}}` has the key `a.b`. */
function flat(tree, prefix = "") {
  return Object.entries(tree).flatMap(([key, value]) =>
    typeof value === "string" ? [[prefix + key, value]] : flat(value, `${prefix}${key}.`),
  );
}

/** Load the texts of the `chosen` language. The default is the language chosen last time, or else the browser's. */
export async function loadWords(chosen) {
  const wanted = [chosen, localStorage.getItem(STORAGE_KEY), ...navigator.languages.map((tag) => tag.split("-")[0])];
  const known = Object.keys(PAGE_LANGUAGES);
  const code = wanted.find((each) => known.includes(each)) ?? known[0];
  const files = await Promise.all(SUBJECTS.map(async (name) => (await fetch(`text/${code}/${name}.json`)).json()));
  texts = Object.fromEntries(files.flatMap((file) => flat(file)));
  document.documentElement.lang = language = code;
  if (chosen) localStorage.setItem(STORAGE_KEY, code);
}

export const has = (key) => Object.hasOwn(texts, key);

/**
 * Return the translation of `key`, filling in each `{name}` from `values`. A text may have the plural forms `key.one`
 * and `key.other`, which `values.count` chooses between.
 */
export function t(key, values = {}) {
  const form = "count" in values && new Intl.PluralRules(language).select(values.count);
  const found = [`${key}.${form}`, `${key}.other`, key].find(has);
  if (!found) console.warn(`no text for ${key}`);
  const written = (value) => (typeof value === "number" ? value.toLocaleString(language) : value);
  return (found ? texts[found] : key).replace(/\{(\w+)\}/g, (_, name) => written(values[name]) ?? "");
}

/** Translate one of the server's codes, as in `named("flag", "recited")`. An unknown code is returned unchanged. */
export const named = (group, code) => (has(`${group}.${code}`) ? t(`${group}.${code}`) : code);

export const codesOf = (group) =>
  Object.keys(texts)
    .filter((key) => key.startsWith(`${group}.`))
    .map((key) => key.slice(group.length + 1));

/** Return the message to show for an error, in the page's language. The server's own English is never shown. */
export function explain(error) {
  if (error.status === undefined) return error.message;
  const keys = [`refusal.${error.code}`, `refusal.${error.code}.other`, `error.${error.status}`, "error.unknown"];
  return t(keys.find(has), error.values);
}

export const languageName = (code) => new Intl.DisplayNames(language, { type: "language" }).of(code);
export const listed = (items) => items.join(t("common.comma"));
export const percent = (share) => share.toLocaleString(language, { style: "percent" });

/** Format a date and time in `timeZone`, with the zone's name, or else in the browser's own zone. */
export function moment(iso, timeZone) {
  const parts = { year: "numeric", month: "short", day: "numeric", hour: "numeric", minute: "2-digit" };
  return new Date(iso).toLocaleString(language, { ...parts, ...(timeZone && { timeZone, timeZoneName: "short" }) });
}
