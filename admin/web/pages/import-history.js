// The import page's history: every interview that was brought into the sitting, and how far each has come.

import { get } from "../api.js";
import { fill, h, link } from "../dom.js";
import { badge, meter } from "../parts.js";
import { pagedList } from "../tables.js";
import { moment, named, t } from "../words.js";
import { interviewLink, poll, who } from "./common.js";
import { whyFailed } from "./import-log.js";

const POLL_MS = 3000;
const TONES = { marking: "warn", rated: "good", failed: "bad", erased: "neutral", set_aside: "neutral" };

function standingCell(each) {
  const { standing, turns_heard: done, turns: total } = each;
  return [
    badge(t(`import.standing.${standing}`), TONES[standing] ?? "info"),
    each.problem && h("span.hint", whyFailed(each)),
    total && h("div.time", meter(done, total), t("import.turns_heard", { done, total })),
  ];
}

function wayOn(each) {
  const { standing, session_id, name } = each;
  const marking = { className: "button small", ariaLabel: `${t("import.mark")}: ${name}`, "data-key": session_id };
  if (standing === "marking") return link(`/sessions/${session_id}`, marking, t("import.mark"));
  return standing === "rated" && interviewLink(each);
}

function summary({ rated, marking, working }) {
  const total = rated + marking + working;
  const said = [t("import.rated_of", { rated, total }), marking > 0 && t("import.to_mark", { count: marking }), working > 0 && t("import.working")];
  return total > 0 && [said.filter(Boolean).join(" "), meter(rated, total, "good")];
}

/** Resolve to the history's `element` and `reload()`. It follows the machine's work by itself. */
export async function importHistory(context) {
  const [element, overall] = [h("section.import-history"), h("p")];
  let outdated = false;
  const list = await pagedList(context, {
    label: t("import.history"),
    load: (query) => get(`/sittings/${context.sitting.id}/imports`, query),
    onload(answer) {
      [element.hidden, outdated] = [!answer.total, answer.working + answer.marking > 0];
      fill(overall, summary(answer));
    },
    columns: [
      { title: t("common.candidate"), cell: (each) => (each.name === null ? h("span.muted", t("import.no_one")) : who(each)) },
      { title: t("import.kind"), cell: ({ recording }) => t(recording ? "import.recording" : "import.transcript") },
      { title: t("common.status"), cell: standingCell },
      { title: t("import.when"), cell: ({ at, by }) => [moment(at), h("span.hint", named("actor", by))], className: "tight" },
      { title: t("common.actions"), cell: wayOn, className: "last" },
    ],
    size: 25,
  });
  // A reload that fails is made again at the next poll.
  const reload = () => list.reload().catch(() => (outdated = true));
  poll(context.signal, POLL_MS, () => outdated && reload());
  element.append(h("h2", t("import.history")), overall, list.element);
  return { element, reload };
}
