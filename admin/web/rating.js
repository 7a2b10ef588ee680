// A rating, with its reasons.

import { facts, h, link } from "./dom.js";
import { badge, interval, plain } from "./words.js";

function aspect(sessionId, name, { summary, turns }) {
  const links = turns.map((number) => [link(`/sessions/${sessionId}/turns/${number}`, `Turn ${number}`), " "]);
  return h("div", h("h3", plain(name)), h("p", summary), h("p.citations", links));
}

export function ratingPanel(sessionId, rating) {
  return h(
    "section.panel.rating",
    h("h2", "Rating ", rating.provisional && badge("provisional", "warn")),
    facts(
      ["Level", h("strong", rating.level ?? "None")],
      ["CEFR", rating.cefr],
      ["Interval", interval(rating.interval)],
      ["Score (1 to 10)", rating.score?.toFixed(1)],
      ["SST level", rating.sst_level],
      ["Floor", plain(rating.floor) ?? "Not shown"],
      ["Ceiling", plain(rating.ceiling) ?? "Not shown"],
      ["Rated by", plain(rating.producer)],
    ),
    rating.flags.length > 0 && h("p", rating.flags.map((flag) => [badge(flag), " "])),
    h("ul", rating.notes.map((note) => h("li", note))),
    h("div.profile", Object.entries(rating.profile).map(([name, each]) => aspect(sessionId, name, each))),
  );
}
