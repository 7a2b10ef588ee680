// A result's one status in the list of results, and the dialog that gives all that lies behind it.

import { button, dialog } from "../controls.js";
import { h } from "../dom.js";
import { STAGE_TONES, badge, candidateName, facts, flagName, isSerious } from "../parts.js";
import { named, t } from "../words.js";
import {
  combinedScore,
  finalLevel,
  linkButton,
  placeText,
  releaseState,
  retakeIsPending,
  statusBadges,
} from "./common.js";
import { changeClass, releasable, releaseOne, settleMove } from "./decisions.js";
import { probabilityOf } from "./forecast.js";

/** The stages at which an interview waits for a person. */
const AWAITING = ["marking", "blind", "adjudication", "requested", "reopened"];

/** Return the `[text, tone]` of a result's status: the first thing that someone must do about it, or else its step. */
function statusOf(result) {
  const { stage, state, release, level, flags, across_cut, scores_disagree, move_outdated } = result;
  const unreviewed = stage === "unreviewed";
  const statuses = [
    [AWAITING.includes(stage), named("stage", stage), STAGE_TONES[stage]],
    [move_outdated, t("results.move_outdated"), "warn"],
    [release === "changed", t("release_state.changed"), "warn"],
    [retakeIsPending(result), t("results.retake"), "info"],
    [release === "released", t("release_state.released"), "good"],
    [stage === "unrated" && state !== "finished", t("results.under_way"), "info"],
    [unreviewed && flags?.some(isSerious), t("results.flagged"), "bad"],
    [result.source && !level, t("common.no_level"), "warn"],
    [scores_disagree, t("export_field.scores_disagree"), "warn"],
    [unreviewed && across_cut, flagName("across_cut"), "warn"],
    [stage === "reviewed", t("stage.reviewed"), "info"],
    [true, named("stage", stage ?? "not_started"), "neutral"],
  ];
  return statuses.find(([holds]) => holds).slice(1);
}

function openDetail({ sitting, isAdmin }, result, reload) {
  const { id, key, session_id, extra, moved_by, moved_reason, move_outdated, retake, scores_disagree } = result;
  const disagree = scores_disagree && [" ", badge(t("export_field.scores_disagree"), "warn")];
  dialog(candidateName(result), (close) => {
    const decide = (label, decision, className) =>
      button(label, () => decision(sitting, result).then(close).then(reload), { className });
    return [
      facts(
        [t("common.id"), id],
        [t("common.level"), finalLevel(result)],
        [t("common.class"), placeText(result)],
        [t("triage.probability"), probabilityOf(result)],
        [t("export_field.combined_score"), result.other_score && [combinedScore(result), disagree]],
      ),
      extra && facts(...Object.entries(extra)),
      facts([t("results.review"), statusBadges(result)], [t("results.release"), key && result.release && releaseState(result)]),
      retake && h("p", t(`retake.${retake}`)),
      moved_by && h("p.quoted", h("span.hint", t("candidate.moved_by", { name: moved_by })), moved_reason),
      move_outdated && h("p.notice", t(`move_outdated.${move_outdated}`), " ", t("candidate.move_waits")),
      h(
        "div.row",
        isAdmin && key && [
          move_outdated && decide(t("decide.settle"), settleMove, "primary"),
          releasable(result) && decide(t("decide.release"), releaseOne, "primary"),
          sitting.classes.length > 0 && decide(t("decide.move"), changeClass),
        ],
        session_id && linkButton(`/sessions/${session_id}`, t("results.open")),
        button(t("common.close"), close, { className: "link", autofocus: true }),
      ),
    ];
  });
}

/** Return a result's status as a button that opens its detail. `reload` is called after any decision made there. */
export function statusButton(context, result, reload) {
  const [text, tone] = statusOf(result);
  const name = candidateName(result);
  return button(badge(text, tone), () => openDetail(context, result, reload), {
    className: "status",
    ariaLabel: t("results.detail", { status: text, name }),
    ariaHasPopup: "dialog",
    "data-key": `status ${result.key ?? result.session_id}`,
    // A list is redrawn only if its markup changes, and the detail shows more than the row does.
    "data-result": JSON.stringify(result),
  });
}
