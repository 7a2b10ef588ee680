// The dialogs for deciding one candidate's class and releasing their result. Each resolves to whether it was done.

import { post, put, remove } from "../api.js";
import { checkbox, confirmed, field, select, toast } from "../controls.js";
import { h } from "../dom.js";
import { facts, flagBadge, levelBadge } from "../parts.js";
import { t } from "../words.js";
import { numberInput, placeText, reportSays } from "./common.js";

const MOVE_GROUNDS = ["session_id", "level", "class_name", "class_by_level", "moved_reason", "moved_section"];
const RELEASE_GROUNDS = ["session_id", "level", "source", "class_name", "section", "flags", "released_at"];

/** The reasons that were typed and not saved, so that none is lost when its dialog is opened again. */
const drafts = new Map();

/** Return the part of a request that has the server refuse it unless these fields are still as `shown`. */
export const asSeen = (shown, names) => ({ seen: Object.fromEntries(names.map((name) => [name, shown[name]])) });

/**
 * Ask for confirmation as `confirmed` does. The caller draws its page again afterwards, since a refusal may be why the
 * dialog was closed. `reason` is `{ id, required }`, and adds a field whose trimmed text, or null, goes to `work`.
 */
export function decision({ body, work, reason, ...question }) {
  const box =
    reason &&
    field(
      t(reason.required ? "decide.reason" : "decide.optional_reason"),
      h("textarea", {
        name: "reason",
        rows: 3,
        maxLength: 10_000,
        ariaRequired: String(reason.required),
        value: drafts.get(reason.id),
        oninput: ({ target }) => drafts.set(reason.id, target.value),
      }),
    );
  async function decide(values) {
    const text = values.reason?.trim() || null;
    if (reason?.required && !text) throw new Error(t("decide.no_reason"));
    try {
      await work({ ...values, reason: text });
    } catch (error) {
      throw error.code === "changed_meanwhile" ? new Error(t("decide.outdated")) : error;
    }
    drafts.delete(reason?.id);
  }
  return confirmed({ ...question, body: [body, box], work: decide });
}

async function moveTo(result, class_name, section, reason) {
  await put(`/candidates/${result.key}/class`, { class_name, section, reason, ...asSeen(result, MOVE_GROUNDS) });
  toast(t("decide.moved", { name: result.name, class: class_name }));
}

export const dropMove = (result) => remove(`/candidates/${result.key}/class`, {}, asSeen(result, MOVE_GROUNDS));

export function changeClass(sitting, result) {
  const classes = select(
    sitting.classes.map((each) => [each.name, each.name]),
    { name: "class_name", value: result.class_name },
  );
  const divided = sitting.max_size || sitting.classes.some((each) => each.sections || each.max_size);
  const number = numberInput("section", result.moved_section, 1, 20_000);
  classes.oninput = () => (number.value = "");
  const section = divided && field(t("export_field.section"), number, t("placing.section_hint"));
  return decision({
    title: t("decide.move_title", { name: result.name }),
    body: [h("p.muted", t("decide.move_body")), field(t("common.class"), classes), section],
    reason: { id: `move ${result.key}`, required: true },
    action: t("decide.move"),
    work: ({ class_name, section, reason }) => moveTo(result, class_name, Number(section) || null, reason),
  });
}

/** Ask whether a move by hand still stands, after what it rested on has changed. */
export function settleMove(_, result) {
  const { name, level, class_name, class_by_level, moved_by, moved_reason, move_outdated } = result;
  const option = (value, label) => checkbox(label, { type: "radio", name: "choice", value });
  const body = [
    h("p", t(`move_outdated.${move_outdated}`)),
    h("p.quoted", h("span.hint", t("candidate.moved_by", { name: moved_by })), moved_reason),
    facts([t("common.level"), levelBadge(level, result.provisional)]),
    option("keep", t("decide.keep", { class: class_name })),
    option("drop", class_by_level ? t("decide.drop", { class: class_by_level }) : t("decide.drop_to_none")),
  ];
  async function work({ choice }) {
    if (!choice) throw new Error(t("decide.no_choice"));
    if (choice === "keep") return moveTo(result, class_name, result.moved_section, moved_reason ?? t("scores.reason"));
    await dropMove(result);
    toast(t("candidate.move_back_done"));
  }
  return decision({ title: t("decide.settle_title", { name }), body, action: t("common.save"), work });
}

export const releasable = ({ key, level, stage, release, class_name, move_outdated }) =>
  key &&
  (level || class_name) &&
  !move_outdated &&
  release !== "released" &&
  [null, "reviewed", "unreviewed"].includes(stage);

export function releaseOne(sitting, result) {
  const { key, name, level, provisional, source, flags, retake } = result;
  async function work() {
    const choice = { keys: [key], ...asSeen(result, RELEASE_GROUNDS) };
    const [obstacle] = Object.keys((await post(`/sittings/${sitting.id}/release`, choice)).held_back);
    if (obstacle) throw new Error(t("decide.held", { reason: t(`held.${obstacle}`) }));
    toast(t("release.done", { count: 1 }));
  }
  const caution = !level ? "class_alone" : source === "machine" && "unreviewed";
  const body = [
    facts([t("common.level"), levelBadge(level, provisional)], [t("common.class"), placeText(result)]),
    caution && [flags?.length > 0 && h("p.badges", flags.map(flagBadge)), h("p.notice", t(`decide.${caution}`))],
    h("p", t(retake === "under_way" ? "decide.release_later" : "decide.release_body"), " ", reportSays(result)),
  ];
  return decision({ title: t("decide.release_title", { name }), body, action: t("decide.release"), work });
}
