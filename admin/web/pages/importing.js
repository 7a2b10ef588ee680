// The import page, for uploading recordings or transcripts of interviews that human examiners held.

import { get, post, put } from "../api.js";
import { field, form, select } from "../controls.js";
import { fill, h, link } from "../dom.js";
import { badge, pageHead, panel } from "../parts.js";
import { explain, t } from "../words.js";
import { linkButton, poll } from "./common.js";

const POLL_MS = 5000;
/** The file types that say who speaks when in the recording of the same name. */
const TIMES_FILE = /\.(eaf|csv|tsv|txt|xlsx)$/i;
const TONES = { splitting: "info", hearing: "info", marking: "warn", done: "good", failed: "bad" };
const stem = ({ name }) => name.replace(/\.[^.]*$/, "");

/** Add a line for one file to the upload log. Return `tell`, which replaces its status, and `failed(error)`. */
function entry(log, file) {
  const state = h("div.row");
  log.append(h("li", h("strong", file.name), state));
  log.closest("section").hidden = false;
  const tell = (...said) => fill(state, said);
  tell(badge(t("import.uploading"), "info"));
  return { tell, failed: (error) => tell(badge(t("import.failed"), "bad"), explain(error)) };
}

/** Show an imported recording's progress. Poll only until it is split, since each request adds to the audit log. */
function follow(intake, tell, signal) {
  const { step, problem, session_id } = intake;
  const way =
    step !== "failed" &&
    step !== "splitting" &&
    link(`/sessions/${session_id}`, t(step === "marking" ? "import.mark" : "results.open"));
  tell(badge(t(`import.${step}`), TONES[step]), problem && t(`import.${problem}`), way);
  if (step !== "splitting") return;
  const settled = new AbortController();
  poll(AbortSignal.any([signal, settled.signal]), POLL_MS, async () => {
    const now = await get(`/sessions/${session_id}/speakers`).catch(() => intake);
    if (now.step === step) return;
    settled.abort();
    follow(now, tell, signal);
  });
}

/**
 * Upload the files one by one with `send`, going on after a failure, and return those that failed. Meanwhile, leaving
 * the page asks for confirmation.
 */
async function uploadAll(files, log, send) {
  log.toggleAttribute("data-unsaved", true);
  const refused = [];
  for (const file of files) {
    const { tell, failed } = entry(log, file);
    await send(file, tell).catch((error) => refused.push(file) && failed(error));
  }
  log.removeAttribute("data-unsaved");
  return refused;
}

function recordingsForm(path, log, signal) {
  const [rows, people] = [h("div"), new Map()];
  const input = h("input", {
    type: "file",
    multiple: true,
    required: true,
    accept: "audio/*,.webm,.mp4,.m4a,.eaf,.csv,.tsv,.txt,.xlsx",
  });
  const tier = (name) => field(t(`import.tier_${name}`), h("input", { name, defaultValue: name, maxLength: 200 }));
  const tiers = h("div.pair", { hidden: true }, tier("candidate"), tier("interviewer"));
  const draw = () =>
    fill(
      rows,
      [...people.values()].map(({ row }) => row),
    );
  input.onchange = () => {
    people.clear();
    for (const file of [...input.files].filter(({ name }) => !TIMES_FILE.test(name))) {
      const [id, name] = [
        h("input", { value: stem(file), required: true, maxLength: 64 }),
        h("input", { maxLength: 200 }),
      ];
      const marks = [...input.files].find((other) => TIMES_FILE.test(other.name) && stem(other) === stem(file));
      const legend = h("legend", file.name, marks && ` + ${marks.name}`);
      people.set(file, {
        id,
        name,
        marks,
        row: h("fieldset", legend, h("div.pair", field(t("common.id"), id), field(t("import.name"), name))),
      });
    }
    tiers.hidden = ![...people.values()].some(({ marks }) => marks);
    draw();
  };
  async function upload({ channel, candidate, interviewer }, element) {
    if (!people.size) throw new Error(t("import.no_recording"));
    const refused = await uploadAll([...people.keys()], log, async (file, tell) => {
      const { id, name, marks } = people.get(file);
      let intake = await post(`${path}/recordings`, file, {
        candidate_id: id.value,
        name: name.value,
        candidate_channel: channel,
      });
      people.delete(file);
      // The recording is already stored, so a bad file of speaker times only means marking the speakers by hand.
      let note;
      if (marks) {
        const marked = put(`/sessions/${intake.session_id}/speakers`, marks, { candidate, interviewer });
        intake = await marked.catch((error) => (note = h("span.error", explain(error))) && intake);
      }
      follow(intake, (...said) => tell(said, note), signal);
    });
    draw();
    if (refused.length) throw new Error(t("import.some_failed", { count: refused.length }));
    element.reset();
    tiers.hidden = true;
  }
  const channels = select(
    ["", "left", "right"].map((side) => [side, t(`import.channel_${side || "none"}`)]),
    { name: "channel" },
  );
  return form(
    t("import.recordings_go"),
    [
      field(t("import.recording_files"), input, t("import.recording_files_hint")),
      rows,
      tiers,
      field(t("import.channel"), channels, t("import.channel_hint")),
    ],
    upload,
  );
}

function transcriptsForm(path, log) {
  const input = h("input", { type: "file", multiple: true, required: true });
  async function upload(_, element) {
    const refused = await uploadAll([...input.files], log, async (file, tell) => {
      const imported = await post(`${path}/transcripts`, file, { filename: file.name });
      tell(badge(t("import.done"), "good"), t("import.interviews", { count: imported.length }));
    });
    element.reset();
    if (refused.length) throw new Error(t("import.some_failed", { count: refused.length }));
  }
  return form(
    t("import.transcripts_go"),
    field(t("import.transcript_files"), input, t("import.transcript_files_hint")),
    upload,
    { guarded: false },
  );
}

export function importPage({ sitting, signal }) {
  const path = `/sittings/${sitting.id}`;
  const log = h("ul.log", { ariaLive: "polite" });
  return [
    pageHead(t("import.title"), t("import.lead")),
    h(
      "div.pair",
      panel(t("import.recordings"), recordingsForm(path, log, signal)),
      panel(t("import.transcripts"), transcriptsForm(path, log)),
    ),
    h("section.panel", { hidden: true }, h("h2", t("import.log")), log, linkButton(`${path}/queue`, t("overview.queue_go"))),
  ];
}
