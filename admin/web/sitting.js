// One sitting: its sessions, kept up to date, and its exports.

import { download, get } from "./api.js";
import { controls } from "./controls.js";
import { button, cells, h, heading, link, table, trail } from "./dom.js";
import { badge, candidate, interval, language, moment } from "./words.js";

const PAGE_SIZE = 50;
const REFRESH_MS = 10_000;
const COLUMNS = ["Candidate", "ID", "State", "Level", "Interval", "Flags", "Started", "Actions"];
const EXPORTS = { csv: "CSV", xlsx: "Excel", jsonl: "Interviews (JSON Lines)" };

function row(session, refresh) {
  const rating = session.ratings.at(-1);
  return h(
    `tr.${session.state}`,
    cells(
      link(`/sessions/${session.id}`, candidate(session)),
      session.candidate_id,
      badge(session.state),
      rating && h("strong", rating.level ?? "None"),
      interval(rating?.interval),
      rating?.flags.map((flag) => [badge(flag), " "]),
      moment(session.started_at),
      controls(session, refresh),
    ),
  );
}

function pager(id, page, more) {
  const to = (number, label) => link(`/sittings/${id}/page/${number}`, label);
  const links = [page > 1 && to(page - 1, "Newer"), h("span", `Page ${page}`), more && to(page + 1, "Older")];
  return (page > 1 || more) && h("nav.row", { ariaLabel: "Pages" }, links);
}

/** Someone is sitting in front of each paused session, so those are on top of every page. */
function attention(paused, refresh) {
  const who = (session) => h("span", link(`/sessions/${session.id}`, candidate(session)), " ", session.candidate_id);
  return h(
    "section.attention",
    h("h2", `Paused (${paused.length})`),
    h("p", "Three answers in a row met a technical fault. Check the microphone, then resume."),
    h("ul", paused.map((session) => h("li.row.tools", who(session), controls(session, refresh)))),
  );
}

function lists(id, page, [paused, listed], refresh) {
  const rows = listed.slice(0, PAGE_SIZE).map((session) => row(session, refresh));
  return h(
    "div",
    paused.length > 0 && attention(paused, refresh),
    h(
      "section.sessions",
      h("h2", "Sessions"),
      rows.length ? table(COLUMNS, rows) : h("p.muted", "There are no sessions to show yet."),
      pager(id, page, listed.length > PAGE_SIZE),
    ),
  );
}

async function liveSessions(id, page, signal) {
  const [place, stale] = [h("div"), h("p.notice", { role: "status" })];
  const queries = ["state=paused&limit=500", `offset=${(page - 1) * PAGE_SIZE}&limit=${PAGE_SIZE + 1}`];
  let shown;
  async function refresh() {
    const found = await Promise.all(queries.map((query) => get(`/sittings/${id}/sessions?${query}`)));
    stale.textContent = "";
    // Drawing the same rows again would take the focus and the selection away.
    if (JSON.stringify(found) !== shown) place.replaceChildren(lists(id, page, found, refresh));
    shown = JSON.stringify(found);
  }
  async function poll() {
    if (signal.aborted) return;
    await refresh().catch((error) => (stale.textContent = `This list may be out of date. ${error.message}`));
    setTimeout(poll, REFRESH_MS);
  }
  await refresh();
  setTimeout(poll, REFRESH_MS);
  return [stale, place];
}

function adminTools(sitting) {
  const save = (format) => download(`/sittings/${sitting.id}/export?format=${format}`, `${sitting.name}.${format}`);
  return h(
    "div.row.tools",
    !sitting.trial && link(`/sittings/${sitting.id}/roster`, "Roster and codes"),
    h("span.muted", "Export"),
    Object.entries(EXPORTS).map(([format, label]) => button(label, () => save(format))),
  );
}

export async function sittingView({ isAdmin, signal }, id, page = 1) {
  const sitting = await get(`/sittings/${id}`);
  const answers = sitting.typed_answers ? "spoken or typed answers" : "spoken answers";
  return [
    trail(),
    heading(sitting.name),
    h("p.muted", `${language(sitting.language)} · ${answers} · up to ${Math.round(sitting.time_limit_s / 60)} minutes`),
    isAdmin && adminTools(sitting),
    await liveSessions(id, Number(page), signal),
  ];
}
