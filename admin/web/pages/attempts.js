// The candidate page's panel of interviews, with a reset, a retake, and cancelling a retake.

import { post, remove } from "../api.js";
import { toast } from "../controls.js";
import { h } from "../dom.js";
import { badge, panel } from "../parts.js";
import { table } from "../tables.js";
import { moment, t } from "../words.js";
import { finalLevel, interviewLink, retakeIsPending, statusBadges } from "./common.js";
import { asSeen, decision } from "./decisions.js";

const GROUNDS = ["attempt", "session_id", "level", "source", "retake", "released_at"];

/** Return the sentences that say what a reset will do to this candidate's interviews and report. */
function resetEffects({ time_zone }, { name, attempts, result }) {
  const [last, ...earlier] = attempts.filter(({ stage }) => stage !== "set_aside").reverse();
  if (!last) return [t("candidate.reset_opens")];
  const standing = earlier.find(({ level }) => level);
  return [
    t("candidate.reset_body", { name, time: moment(last.started_at, time_zone) }),
    standing && t("candidate.reset_earlier", { level: standing.level }),
    result.released_at &&
      t(result.released_session === last.session_id ? "candidate.reset_withdraws" : "candidate.reset_leaves"),
    t("candidate.reset_opens"),
  ];
}

export function attemptsPanel(sitting, person, act) {
  const { attempts, attempt, key, name, result } = person;
  const present = attempts.find((each) => each.attempt === attempt);
  const columns = [
    {
      title: t("candidate.attempt"),
      cell: (each) => [
        moment(each.started_at, sitting.time_zone),
        " ",
        attempts.length > 1 && each.counts && badge(t("candidate.counts"), "good"),
      ],
    },
    { title: t("common.level"), cell: finalLevel, className: "tight" },
    { title: t("common.status"), cell: statusBadges },
    { title: t("common.actions"), cell: interviewLink },
  ];
  const closed = () => person.window.state === "closed" && h("p.notice", t("candidate.closed"));
  const seen = asSeen({ ...result, attempt }, GROUNDS);

  function action(verb, sentences, send, { opens = true, danger = true } = {}) {
    const label = t(`candidate.${verb}`);
    const ask = () =>
      decision({
        title: label,
        body: [sentences.map((each) => each && h("p", each)), opens && closed()],
        reason: opens && { id: `${verb} ${key}`, required: false },
        action: label,
        danger,
        work: ({ reason }) => send(reason).then(() => toast(t(`candidate.${verb}_done`))),
      });
    return h("div", act(label, ask), h("span.hint", t(`candidate.${verb}_hint`)));
  }
  const restart = (verb) => (reason) => post(`/candidates/${key}/${verb}`, { reason, ...seen });
  const cancel = () => remove(`/candidates/${key}/retake`, {}, seen);
  const cancelled = [t("candidate.cancel_retake_body", { name }), present && t("candidate.cancel_retake_begun")];
  return panel(
    t("candidate.interviews"),
    attempts.length > 0 && table(t("candidate.interviews"), columns, attempts),
    result.retake && h("p.notice", t(`candidate.retake_${result.retake}`)),
    !present && (closed() || h("p.muted", t(attempts.length ? "candidate.may_restart" : "candidate.no_interview"))),
    h(
      "div.pair",
      retakeIsPending(result) && action("cancel_retake", cancelled, cancel, { opens: false }),
      present && action("reset", resetEffects(sitting, person), restart("reset")),
      present?.state === "finished" &&
        action("retake", [t("candidate.retake_body", { name })], restart("retake"), { danger: false }),
    ),
  );
}
