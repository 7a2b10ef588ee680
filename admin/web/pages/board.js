// The live board page, which polls for who has not started, is speaking, needs help or has finished.

import { get, post } from "../api.js";
import { button, checkbox, dialog, showError, toast } from "../controls.js";
import { fill, h } from "../dom.js";
import { badge, emptyState, facts, meter, pageHead } from "../parts.js";
import { clock } from "../review/sound.js";
import { pagedList } from "../tables.js";
import { language, moment, t } from "../words.js";
import { interviewLink, linkButton, poll, rowButton, who, windowBadge, windowText } from "./common.js";
import { decision } from "./decisions.js";

const POLL_MS = 5000;
const TONES = {
  audio_trouble: "bad",
  stuck: "warn",
  speaking: "info",
  queued: "neutral",
  not_started: "neutral",
  finished: "good",
};

function ago(iso, now) {
  const minutes = Math.floor((new Date(now) - new Date(iso)) / 60_000);
  if (minutes < 1) return t("board.just_now");
  const [size, unit] = minutes < 60 ? [1, "minute"] : minutes < 1440 ? [60, "hour"] : [1440, "day"];
  return new Intl.RelativeTimeFormat(language).format(-Math.floor(minutes / size), unit);
}

function timeCell({ used_s, time_limit_s }) {
  if (used_s === null) return null;
  const [used, limit] = [Math.round(used_s), Math.round(time_limit_s)];
  const text = t("board.time_text", { used: clock(used), left: clock(Math.max(limit - used, 0)) });
  return h("div.time", meter(used, limit), text);
}

const statusCell = ({ status, cause, attempt }) => [
  badge(t(`board.${status}`), TONES[status]),
  cause && h("span.hint", t(`board.cause_${cause}`)),
  attempt > 1 && h("span.hint", t("board.attempt", { attempt })),
];

async function act({ name, session_id }, verb, query) {
  const { state } = await post(`/sessions/${session_id}/${verb}`, {}, query);
  toast(t(state === "finished" ? "board.finish_done" : "board.resume_done", { name }));
}

/** Show an interview that is under way. Only this dialog offers to end it, so that no slip in the list can. */
function openDetail(seat, { sitting, isAdmin }, reload) {
  const { name, key, session_id, attempt, asked, started_at } = seat;
  const question = {
    title: t("board.finish_title", { name }),
    body: [h("p", t("board.finish_body")), attempt > 1 && h("p.notice", t("board.finish_retake"))],
    action: t("board.finish"),
    danger: true,
    work: () => act(seat, "finish", { asked }),
  };
  dialog(name, (close) => [
    h("p", statusCell(seat)),
    facts([t("candidate.attempt"), moment(started_at, sitting.time_zone)], [t("board.asked"), asked], [t("board.time"), timeCell(seat)]),
    h(
      "div.row",
      linkButton(`/sessions/${session_id}`, t("board.so_far")),
      isAdmin && linkButton(`/candidates/${key}`, t("board.help")),
      button(t("common.close"), close, { className: "link", autofocus: true }),
    ),
    h(
      "div.aside",
      h("p.hint", t("board.finish_hint")),
      button(t("board.finish"), () => decision(question).then(close).then(reload), { className: "small danger" }),
    ),
  ]);
}

function actions(seat, context, reload) {
  const { name, session_id, status, cause } = seat;
  if (["queued", "not_started"].includes(status)) return null;
  if (status === "finished") return interviewLink(seat);
  const resume = () => act(seat, "resume").then(reload);
  return h(
    "div.row",
    ["paused", "server"].includes(cause) && rowButton(t("board.resume"), name, session_id, resume, "small primary"),
    rowButton(t("board.detail"), name, session_id, () => openDetail(seat, context, reload)),
  );
}

export async function boardPage(context) {
  const { sitting, isAdmin, signal } = context;
  const path = `/sittings/${sitting.id}`;
  const [news, stale, opening] = [
    h("p.visually-hidden", { role: "status" }),
    h("p.notice", { role: "status" }),
    h("span"),
  ];
  const tiles = Object.entries(TONES).map(([status, tone]) => {
    const tile = h(
      `button.${tone}`,
      { type: "button", value: status },
      h("strong"),
      " ",
      h("span", t(`board.${status}`)),
    );
    tile.onclick = () => list.choose({ status: tile.ariaPressed === "true" ? "" : status }).catch(showError);
    return tile;
  });
  const say = (element, text) => element.textContent === text || (element.textContent = text);

  function onload({ counts, window }, { status }) {
    for (const tile of tiles) {
      say(tile.firstChild, counts[tile.value].toLocaleString(language));
      tile.ariaPressed = String(tile.value === status);
      tile.classList.toggle("some", counts[tile.value] > 0);
    }
    const count = counts.audio_trouble + counts.stuck;
    say(news, count ? t("board.need_help", { count }) : "");
    say(stale, "");
    fill(opening, windowBadge(window), " ", windowText(window));
  }

  const list = await pagedList(context, {
    label: t("tab.board"),
    load: (query) => get(`${path}/board`, query),
    onload,
    filters: [
      { name: "q", label: t("common.search") },
      {
        name: "status",
        label: t("common.status"),
        options: [["", t("common.all")], ...Object.keys(TONES).map((each) => [each, t(`board.${each}`)])],
      },
    ],
    columns: ({ now }) => [
      { title: t("common.candidate"), cell: (seat) => who(seat, isAdmin), className: "named" },
      { title: t("common.status"), cell: statusCell },
      { title: t("board.time"), cell: timeCell, className: "tight" },
      { title: t("board.asked"), cell: ({ asked }) => asked, className: "number" },
      { title: t("board.active"), cell: ({ active_at }) => active_at && ago(active_at, now), className: "tight" },
      { title: t("common.actions"), cell: (seat) => actions(seat, context, () => list.reload()), className: "last" },
    ],
    empty: emptyState(t("roster.none"), null, isAdmin && linkButton(`${path}/roster`, t("roster.upload"), true)),
  });
  const live = checkbox(t("board.live"), { checked: true });
  poll(signal, POLL_MS, () => live.control.checked && list.reload().catch(() => say(stale, t("board.stale"))));
  return [pageHead(t("tab.board"), opening, live), stale, news, h("div.counts", tiles), list.element];
}
