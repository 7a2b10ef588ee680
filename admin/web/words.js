// The page's language, its texts, and numbers and times as it writes them.

export const PAGE_LANGUAGES = { en: "English", ja: "日本語" };
const STORED = "mensetsu.staff-language";
const FOLDERS = ["text", "review/text"];

export let language;
let texts = {};

/** The files' keys may be nested: `{"a": {"b": ""}}` is the key `a.b`. */
function flat(tree, prefix = "") {
  return Object.entries(tree).flatMap(([key, value]) =>
    typeof value === "string" ? [[prefix + key, value]] : flat(value, `${prefix}${key}.`),
  );
}

/** With no `chosen` language, the one chosen before, or else the browser's. */
export async function loadWords(chosen) {
  const wanted = [chosen, localStorage.getItem(STORED), ...navigator.languages.map((tag) => tag.split("-")[0])];
  const known = Object.keys(PAGE_LANGUAGES);
  const code = wanted.find((each) => known.includes(each)) ?? known[0];
  const files = await Promise.all(FOLDERS.map(async (folder) => (await fetch(`${folder}/${code}.json`)).json()));
  texts = Object.fromEntries(files.flatMap((file) => flat(file)));
  document.documentElement.lang = language = code;
  if (chosen) localStorage.setItem(STORED, code);
}

export const has = (key) => Object.hasOwn(texts, key);

/** `t("key", { name })` fills in `{name}`. A text may have the forms `key.one` and `key.other`, chosen by `count`. */
export function t(key, values = {}) {
  const form = "count" in values && new Intl.PluralRules(language).select(values.count);
  const found = [`${key}.${form}`, `${key}.other`, key].find(has);
  if (!found) console.warn(`no text for ${key}`);
  const written = (value) => (typeof value === "number" ? value.toLocaleString(language) : value);
  return (found ? texts[found] : key).replace(/\{(\w+)\}/g, (_, name) => written(values[name]) ?? "");
}

/** The name of one of the server's codes, such as `named("flag", "recited")`. An unknown one is shown as it is. */
export const named = (group, code) => (has(`${group}.${code}`) ? t(`${group}.${code}`) : code);

export const codesOf = (group) =>
  Object.keys(texts)
    .filter((key) => key.startsWith(`${group}.`))
    .map((key) => key.slice(group.length + 1));

/** What to tell a person about an error. The server's own words are English, and follow a translated lead. */
export function explain(error) {
  if (has(`refusal.${error.code}`)) return t(`refusal.${error.code}`);
  if (error.status === 0) return t("error.offline");
  if (error.status === undefined) return error.message;
  return `${t(has(`error.${error.status}`) ? `error.${error.status}` : "error.lead")} ${error.message}`;
}

export const languageName = (code) => new Intl.DisplayNames(language, { type: "language" }).of(code);
export const listed = (items) => items.join(t("common.comma"));
export const percent = (share) => share.toLocaleString(language, { style: "percent" });

/** In `timeZone` and naming it, or else in the browser's own. */
export function moment(iso, timeZone) {
  const parts = { year: "numeric", month: "short", day: "numeric", hour: "numeric", minute: "2-digit" };
  return new Date(iso).toLocaleString(language, { ...parts, ...(timeZone && { timeZone, timeZoneName: "short" }) });
}
