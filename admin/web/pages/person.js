// One person's page across sittings, and the list on which a coordinator settles who is the same person.

import { get, put, remove } from "../api.js";
import { button, confirmed, field, form, select, toast } from "../controls.js";
import { h, link } from "../dom.js";
import { badge, pageHead, panel } from "../parts.js";
import { table } from "../tables.js";
import { t } from "../words.js";
import { caveatNotes, gainOf, standingOf } from "./gains.js";

const DOUBTS_AT_A_TIME = 10;

async function decide(context, key, body) {
  await put(`/candidates/${key}/person`, body);
  toast(t("person.saved"));
  await context.refresh();
}

function doubtPanel(context, doubts, count) {
  const choice = ({ candidate, other, seen }, same) =>
    button(
      t(same ? "person.same" : "person.different"),
      () => decide(context, candidate.key, { sitting_id: other.sitting.id, id: other.id, same, seen }),
      { className: "small" },
    );
  const columns = [
    { title: t("teaching.id"), cell: ({ candidate }) => candidate.id },
    { title: t("person.here"), cell: ({ candidate }) => candidate.name },
    { title: t("person.there"), cell: ({ other }) => [other.name, h("span.hint", other.sitting.name)] },
    { title: t("person.decide"), cell: (doubt) => h("div.row", choice(doubt, true), choice(doubt, false)) },
  ];
  const title = t("person.doubts", { count });
  return count > 0 && panel(title, h("p.muted", t("person.doubts_hint")), table(title, columns, doubts));
}

/** Return the panel with the first of a sitting's doubts, if it has any. Each decision brings up the next. */
export async function doubtList(context, sittingId) {
  const { items, total } = await get(`/sittings/${sittingId}/progress/doubts`, { limit: DOUBTS_AT_A_TIME });
  return doubtPanel(context, items, total);
}

function unlinkButton(context, step, steps, { apart }) {
  const linked = steps.map((each) => each.key).filter((key) => key !== step.key).sort();
  const ask = async () => {
    const done = await confirmed({
      title: t("person.unlink_title"),
      body: t("person.unlink_body", { name: step.name, sitting: step.sitting.name }),
      action: t("person.unlink"),
      work: () => remove(`/candidates/${step.key}/person`, undefined, { seen: { linked, apart } }),
    });
    if (done) await context.refresh();
  };
  return button(t("person.unlink"), ask, { className: "small" });
}

export async function personPage(context, key) {
  const { steps, doubts, others, seen } = await get(`/candidates/${key}/person`);
  const own = steps.find((each) => each.key === key);
  const change = ({ gain, caveat }) =>
    gain ? gainOf(gain) : caveat === "other_version" && badge(t("gains.not_compared"), "warn");
  const columns = [
    { title: t("person.sitting"), cell: (each) => link(`/candidates/${each.key}`, each.sitting.name) },
    { title: t("person.listed_as"), cell: ({ name, id }) => [name, h("span.hint", id)] },
    { title: t("teaching.class"), cell: (each) => each.class_name },
    { title: t("teaching.level"), cell: standingOf },
    { title: t("gains.change"), cell: change },
    steps.length > 1 && { title: t("person.decide"), cell: (each) => unlinkButton(context, each, steps, seen) },
  ];
  const caveats = Object.fromEntries(steps.filter((each) => each.caveat).map((each) => [each.caveat, 1]));
  const fields = [
    field(t("person.sitting"), select(others.map(({ id, name }) => [id, name]), { name: "sitting_id" })),
    field(t("person.other_id"), h("input", { name: "id", required: true, maxLength: 200 })),
  ];
  const linkOther = ({ sitting_id, id }) => decide(context, key, { sitting_id, id: id.trim(), seen });
  return [
    pageHead(own.name, t("person.lead")),
    doubtPanel(context, doubts, doubts.length),
    caveatNotes(caveats, true),
    panel(t("person.sittings"), table(t("person.sittings"), columns, steps), h("p.hint", t("gains.about"))),
    others.length > 0 && panel(t("person.link_title"), form(t("person.link"), fields, linkOther)),
  ];
}
