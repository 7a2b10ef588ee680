// One session: its rating, and each answer's sound beside its transcript.

import { get, send } from "./api.js";
import { controls } from "./controls.js";
import { button, facts, h, heading, link, trail } from "./dom.js";
import { ratingPanel } from "./rating.js";
import { badge, candidate, language, moment, plain } from "./words.js";

const percent = (share) => `${Math.round(100 * share)}%`;

/** An audio element cannot send a token, so the sound is fetched here. As a blob it can also be sought in. */
function player(turn, signal) {
  const label = `Play answer ${turn.number}`;
  const start = button(`${label} (${Math.max(Math.round(turn.recording.duration_s), 1)} s)`, async () => {
    const sound = await (await send(turn.audio_url)).blob();
    if (signal.aborted) return;
    const audio = h("audio", { src: URL.createObjectURL(sound), controls: true, autoplay: true, ariaLabel: label });
    audio.onplay = () => document.querySelectorAll("audio").forEach((other) => other !== audio && other.pause());
    signal.addEventListener("abort", () => URL.revokeObjectURL(audio.src));
    start.replaceWith(audio);
    audio.focus();
  });
  return start;
}

/** A fault or a request to hear it again is no attempt at the question, so it is not shown as a failure. */
function verdict({ move, verdict: { appropriate, p_appropriate, next_difficulty, p_difficult } }) {
  if (move === "fault") return null;
  if (move !== "answer") return h("span.muted", `Taken as: ${plain(move).toLowerCase()}`);
  const chances = `appropriate ${percent(p_appropriate)}, difficult ${percent(p_difficult)}`;
  return [
    appropriate ? badge("appropriate", "good") : badge("not_appropriate", "bad"),
    h("span.muted", `The model chose ${next_difficulty} next (${chances})`),
  ];
}

function answer(turn, lang, signal) {
  if (!turn.answered_at) return h("p.muted", "Not answered.");
  const { transcript, analysis } = turn;
  const source = transcript?.request ? "Button" : transcript?.producer === "typed" ? "Typed" : "No recording";
  return h(
    "div.answer",
    h("div", turn.recording ? player(turn, signal) : h("span.muted", source)),
    h(
      "div",
      !transcript && h("p.muted", "Not transcribed yet."),
      transcript?.text && h("p.transcript", { lang }, transcript.text),
      transcript?.problem && h("p.muted", transcript.problem),
      transcript && h("p.row.verdict", badge(transcript.outcome), analysis && verdict(analysis)),
    ),
  );
}

function turnItem(turn, lang, signal, cited) {
  const { phase, level, function: task, topic, reason } = turn.plan;
  return h(
    "li.panel.turn",
    { tabIndex: -1, className: cited ? "cited" : "" },
    h("div.row", h("h3", `Turn ${turn.number}`), h("span.muted", [phase, level, task, topic].map(plain).join(" · "))),
    h("p.question", { lang }, turn.question),
    h("p.muted.reason", `Why: ${reason}`),
    answer(turn, lang, signal),
  );
}

export async function sessionView({ signal, refresh }, id, cited) {
  const session = await get(`/sessions/${id}`);
  const sitting = await get(`/sittings/${session.sitting_id}`);
  return [
    trail(link(`/sittings/${sitting.id}`, sitting.name)),
    h("div.row.tools", heading(candidate(session)), controls(session, refresh)),
    facts(
      ["ID", session.candidate_id],
      ["State", badge(session.state)],
      ["Language", language(session.language)],
      ["Started", moment(session.started_at)],
      ["Why it ended", plain(session.ending)],
    ),
    session.ratings.map((rating) => ratingPanel(id, rating)),
    h("h2", "Turns"),
    h("ol.turns", session.turns.map((turn) => turnItem(turn, session.language, signal, turn.number === Number(cited)))),
  ];
}
