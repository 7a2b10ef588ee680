// The roster page: a sitting's candidates, with the ways to import, add and correct them.

import { get } from "../api.js";
import { button } from "../controls.js";
import { h } from "../dom.js";
import { badge, pageHead } from "../parts.js";
import { pagedList, remember } from "../tables.js";
import { t } from "../words.js";
import { extraColumns, linkButton, rowButton, who } from "./common.js";
import { uploader } from "./roster-import.js";
import { addPerson, correctPerson } from "./roster-person.js";

function allowances({ extra_time_s, questions_as_text, typed_answers, open_until, restart, hold }) {
  const granted = { extra_time: extra_time_s, questions_as_text, typed_answers, open_until, [restart]: restart };
  const names = Object.keys(granted).filter((name) => granted[name]);
  const marks = [
    ...names.map((name) => badge(t(`accommodation.${name}`), "info")),
    hold && badge(t("common.hold"), "warn"),
  ];
  return marks.some(Boolean) && h("div.badges", marks);
}

/** Return the roster page. With `correct=KEY` in its address, it opens that candidate's form. */
export async function rosterPage(context) {
  const path = `/sittings/${context.sitting.id}`;
  const titles = new Set();
  let listed = false;
  const note = (people) => extraColumns(people).forEach(({ title }) => titles.add(title));
  const correct = (person) => correctPerson(path, person, [...titles], () => list.reload());
  const list = await pagedList(context, {
    label: t("tab.roster"),
    load: (query) => get(`${path}/roster`, query).then(({ candidates, total }) => ({ items: candidates, total })),
    onload: ({ total, items }, { q }) => {
      listed = Boolean(total || q);
      note(items);
    },
    filters: [{ name: "q", label: t("common.search") }],
    columns: ({ items }) => [
      { title: t("common.candidate"), cell: (each) => who(each, true) },
      { title: t("common.actions"), cell: (each) => rowButton(t("roster.correct"), each.name, each.key, () => correct(each)), className: "tight" },
      { title: t("candidate.code"), cell: ({ code }) => h("code", code), className: "tight" },
      { title: t("candidate.accommodations"), cell: allowances },
      ...extraColumns(items),
    ],
  });
  const wanted = context.query.get("correct");
  if (wanted) {
    remember({ correct: "" });
    const person = await get(`/candidates/${encodeURIComponent(wanted)}`);
    note([person]);
    // The router closes every dialog when it puts this page in place.
    setTimeout(() => context.signal.aborted || correct(person));
  }
  const upload = uploader(path, context.refresh);
  const add = button(t("roster.add"), () => addPerson(path, [...titles]));
  if (!listed)
    return [pageHead(t("tab.roster"), t("roster.first_lead"), add), h("section.panel", h("h2", t("roster.upload")), upload)];
  return [
    pageHead(t("tab.roster"), t("roster.lead"), add, linkButton(`${path}/links`, t("roster.next"), true)),
    h("details.panel", h("summary", t("roster.again")), h("p.muted", t("roster.again_hint")), upload),
    list.element,
  ];
}
