// The server's values, as an examiner reads them.

import { h } from "./dom.js";

const LANGUAGES = new Intl.DisplayNames("en", { type: "language" });
const MOMENTS = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });
const TONES = { paused: "warn", finished: "good", fault: "bad", silent: "warn", other_language: "warn" };

export const plain = (name) => name && name[0].toUpperCase() + name.slice(1).replaceAll("_", " ");
export const language = (code) => LANGUAGES.of(code);
export const moment = (iso) => MOMENTS.format(new Date(iso));
export const interval = (levels) => levels && [...new Set(levels)].join("–");
export const candidate = (session) => session.candidate_name ?? `Trial ${session.id.slice(0, 6)}`;
export const badge = (name, tone = TONES[name] ?? "neutral") => h(`span.badge.${tone}`, plain(name));
