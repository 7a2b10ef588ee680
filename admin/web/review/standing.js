// The review page's header and notices: the candidate, the interview's stage, and the actions available.

import { get, post, put, remove } from "../api.js";
import { button, confirmed, toast } from "../controls.js";
import { fill, h, link } from "../dom.js";
import { sittingName } from "../frame.js";
import { releaseState } from "../pages/common.js";
import { badge, candidateName, demoBadge, flagBadge, levelBadge, pageHead, stageBadge } from "../parts.js";
import { moment, named, t } from "../words.js";
import { decision } from "../pages/decisions.js";
import { showReceipt } from "../pages/receipt.js";
import { notBlindWarning, seenByWarning } from "./blind.js";
import { commentList } from "./comments.js";
import { countInQueue, goToNext, queueRoute } from "./queue.js";

const small = { className: "small" };

function adminActions(store, { key, stage, release }) {
  const { path } = store;
  const ask = (name, work, danger) => {
    const [title, body, action] = ["title", "body", "action"].map((part) => t(`review.${name}.${part}`));
    const full = () => [h("p", body), name === "draw" && seenByWarning(store.view)];
    return button(action, () => confirmed({ title, body: full(), action, danger, work }), { className: danger ? "small danger" : "small" });
  };
  const draw = (blind) => () => store.change(put(`${path}/blind`, { blind, seen: { stage } }));
  const erase = () => remove(path).then(() => showReceipt(store.view.id));
  return [
    key && stage === "unreviewed" && release === "unreleased" && ask("draw", draw(true)),
    stage === "blind" && ask("undraw", draw(false)),
    key ? link(`/candidates/${key}`, { className: "button small" }, t("review.record")) : ask("erase", erase, true),
  ];
}

function particulars({ result, demo, ending }, sitting) {
  const { id, started_at, attempt, stage, level, source, provisional, class_name, extra, accommodations, answers, counts, release } = result;
  const pair = (name, value) => h("span", h("span.muted", name), " ", value);
  return [
    stageBadge(stage),
    counts && release !== "unreleased" && releaseState(result),
    demo && demoBadge(),
    answers && answers !== "spoken" && badge(t(`answers.${answers}`), "info"),
    (accommodations ?? []).map((each) => badge(named("accommodation", each), "info")),
    id && pair(t("common.id"), id),
    source && pair(t("review.final", { source: named("source", source) }), levelBadge(level, provisional)),
    class_name && pair(t("common.class"), class_name),
    Object.entries(extra ?? {}).map(([name, value]) => value && pair(name, value)),
    attempt > 1 && h("span.muted", t("review.attempt", { attempt })),
    h("span.muted", moment(started_at, sitting.time_zone)),
    ending && ending !== "floor_and_ceiling_shown" && h("span.muted", named("review.ending", ending)),
  ];
}

export function head(store) {
  const { context, sitting, view } = store;
  const actions = store.part(h("div.row"), (now) => now.result, (result) => context.isAdmin && adminActions(store, result));
  const next = button(t("review.next"), () => goToNext(sitting.id, context, view.id), small);
  const left = h("span.muted.left");
  const count = () => countInQueue(sitting.id, context.query).then((total) => (left.textContent = t("queue.left", { total })), () => {});
  store.watch((now) => [now.result.stage, now.ratings.length], count);
  const back = link(queueRoute(sitting.id, context.query), t("review.back", { sitting: sittingName(sitting) }));
  const select = ({ result, demo, ending }) => ({ result, demo, ending });
  const line = store.part(h("p.particulars"), select, (facts) => particulars(facts, sitting));
  return { element: h("div.review-head", h("p.back", back), pageHead(candidateName(view.result), null, actions, left, next), line), next };
}

const notice = (tone, text, ...more) => h(`div.notice.${tone}`, h("p", text), more);

function unfinished(store, state) {
  const act = async (verb, query) => {
    await post(`${store.path}/${verb}`, {}, query);
    await store.reload();
    toast(t(`review.${verb}.done`));
  };
  const [title, body, action] = ["title", "body", "action"].map((part) => t(`review.finish.${part}`));
  async function ask() {
    const asked = store.view.turns.length;
    if (!(await decision({ title, body, action, danger: true, work: () => act("finish", { asked }) }))) await store.reload();
  }
  const finish = button(action, ask, small);
  const resume = state === "paused" && button(t("review.resume.action"), () => act("resume"), { className: "small primary" });
  return notice("warn", t(`review.state.${state}`), h("div.row", resume, finish));
}

/** Return the notice for an interview that is set aside. If it is a failed import, fetch and show the reason. */
function setAside({ path, view }) {
  const element = notice("warn", t("refusal.set_aside"));
  const explain = ({ step, problem }) => step === "failed" && fill(element, h("p", t(`review.speakers.problem.${problem}`)));
  if (view.result.imported && !view.turns.length) get(`${path}/speakers`).then(explain, () => {});
  return element;
}

/** Return the notice that lists what the machine has found since the interview was reviewed or released. */
function reopened(grounds) {
  const item = (name) => h("li", flagBadge(name), " ", t(`review.why.${name}`));
  return notice("warn", t("review.notice.reopened"), h("ul.flags", grounds.map(item)));
}

export function notices(store) {
  const select = (view) => {
    const { stage, veiled, counts, release, reopened_for: grounds } = view.result;
    const request = view.comments.filter(({ by }) => by === "(candidate)").slice(-1);
    return { state: view.state, stage, veiled, counts, release, grounds, adjudicates: view.may.adjudicate, request, warning: notBlindWarning(view) };
  };
  return store.part(h("div.notices", { role: "status" }), select, ({ state, stage, veiled, counts, release, grounds, adjudicates, request, warning }) => {
    if (stage === "set_aside") return setAside(store);
    if (state !== "finished") return unfinished(store, state);
    if (stage === "unrated") return notice("info", t("review.notice.unrated"));
    return [
      // A retake that does not count has no level, which a blind rater must not be told.
      !counts && !veiled && notice("warn", t("review.notice.superseded")),
      warning && notice("warn", warning),
      stage === "blind" && !warning && notice("info", t(veiled ? "review.notice.blind" : "review.notice.blind_admin")),
      stage === "adjudication" && !adjudicates && notice("warn", t("review.notice.differ")),
      stage === "requested" && notice("warn", t("review.why.requested"), commentList(request)),
      grounds && reopened(grounds),
      counts && release === "changed" && notice("info", t("review.notice.release_again")),
    ];
  });
}
