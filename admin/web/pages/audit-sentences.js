// Words an entry of the audit log as a sentence, with a line of further details.

import { h, link } from "../dom.js";
import { has, language, listed, moment, named, t } from "../words.js";
import { ERASURES } from "./receipt.js";

const CODES = { role: "role", producer: "source", problem: "import" };
const TIMES = ["opens_at", "closes_at", "open_until", "taken_at"];

/** Return a detail's value in the page's language. */
function shown(name, value) {
  if (Array.isArray(value)) return listed(value.map((each) => (name === "fields" ? named("logged", each) : each)));
  if (typeof value === "boolean") return t(value ? "audit.yes" : "audit.no");
  if (TIMES.includes(name) && Date.parse(value)) return moment(value);
  return name in CODES ? named(CODES[name], value) : String(value);
}

/** Return the sentence for an action, with its blanks unfilled. One that has none of its own is built from its name. */
function templateOf({ action, details }, blanks) {
  const values = Object.fromEntries(blanks.map((name) => [name, `{${name}}`]));
  // Some actions have a second sentence for when a detail is missing, as a class is when a move is undone.
  const lacking = ["to", "user"].filter((name) => !details[name]).map((name) => `sentence.${action}.no_${name}`);
  const key = [...lacking, `sentence.${action}`].find(has);
  const name = named("action", action).replace(/^\p{Lu}(?=\p{Ll})/u, (first) => first.toLocaleLowerCase(language));
  return t(key ?? "audit.sentence", { ...values, action: name });
}

/** Return what happened in an entry. `names` has the names of the candidates who are still on a roster, by key. */
export function happened(entry, names) {
  const { actor, action, sitting_id, subject, details } = entry;
  const { session, ...rest } = details;
  const given = Object.entries(rest).filter(([, value]) => value !== null && value.length !== 0);
  const whose = subject && (names[subject] ?? t("audit.subject", { key: subject.slice(0, 8) }));
  const parts = {
    ...Object.fromEntries(given.map(([name, value]) => [name, shown(name, value)])),
    actor: h("strong", named("audit.by", actor)),
    subject: sitting_id && subject ? link(`/audit?${new URLSearchParams({ subject })}`, whose) : t("audit.someone"),
  };
  const template = templateOf(entry, Object.keys(parts).filter((name) => name !== "count"));
  const unsaid = (name) => !template.includes(`{${name}}`);
  const sentence = template.split(/\{(\w+)\}/).map((piece, index) => (index % 2 ? parts[piece] : piece));
  const more = [
    sitting_id && subject && unsaid("subject") && parts.subject,
    ...given.map(([name]) => unsaid(name) && `${named("logged", name)}: ${parts[name]}`),
    session && (subject in names || subject === session) && link(`/sessions/${session}`, t("results.open")),
    ERASURES.includes(action) && link(`/receipts/${subject}`, t("receipt.open")),
  ].filter(Boolean);
  return [h("span", sentence), more.length > 0 && h("span.hint", more.map((each, index) => [index > 0 && " · ", each]))];
}
