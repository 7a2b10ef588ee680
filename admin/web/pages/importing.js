// The import page, for uploading recordings or transcripts of interviews that human examiners held.

import { post, put } from "../api.js";
import { field, form, select } from "../controls.js";
import { fill, h } from "../dom.js";
import { badge, pageHead, panel } from "../parts.js";
import { explain, listed, t } from "../words.js";
import { isTimed, paired, speakerNames, stem } from "./import-files.js";
import { importHistory } from "./import-history.js";
import { ImportLog } from "./import-log.js";

const MAX_RECORDING_MB = 400;
const MAX_TRANSCRIPT_MB = 20;
const MAX_LISTED = 10;

/** Refuse a file that is too large before it is sent, since the server may hang up on it. */
function requireSmall(file, megabytes) {
  if (file.size > megabytes * 1e6) throw new Error(t("refusal.body_too_large", { megabytes }));
}

/** Return a `row` of fields for whose interview a file is, and `query()`, which gives their values. */
function whose(file, marks) {
  const id = h("input", { value: stem(file), required: true, maxLength: 64 });
  const name = h("input", { maxLength: 200 });
  const legend = h("legend", file.name, marks && ` + ${marks.name}`);
  const row = h("fieldset", legend, h("div.pair", field(t("common.id"), id), field(t("import.name"), name)));
  return { row, query: () => ({ candidate_id: id.value, name: name.value }) };
}

/** End an upload. After a failure the form keeps the files that were refused, so that they can be sent again. */
function finish(failures, element, ...emptied) {
  if (failures) throw new Error(t("import.some_failed", { count: failures }));
  element.reset();
  for (const each of emptied) fill(each);
}

function recordingsForm(path, log) {
  const [rows, names, waiting] = [h("div"), h("div"), new Map()];
  const input = h("input", { type: "file", multiple: true, required: true });
  let unused = new Map();
  input.onchange = () => {
    const sorted = paired([...input.files]);
    unused = sorted.unused;
    waiting.clear();
    for (const [file, marks] of sorted.recordings) waiting.set(file, { marks, ...whose(file, marks) });
    const notes = [...unused].map(([file, why]) => h("p.notice", `${file.name}: ${t(`import.${why}`)}`));
    fill(rows, [...waiting.values()].map(({ row }) => row), notes);
    fill(names, [...sorted.recordings.values()].some(Boolean) && speakerNames());
  };
  async function upload({ channel, candidate, interviewer }, element) {
    if (!waiting.size) throw new Error(t("import.no_recording"));
    for (const [file, why] of unused) log.add(file.name)(badge(t("import.failed"), "bad"), h("span", t(`import.${why}`)));
    unused.clear();
    const failures = await log.uploadAll([...waiting.keys()], async (file, tell) => {
      const { marks, row, query } = waiting.get(file);
      requireSmall(file, MAX_RECORDING_MB);
      let intake = await post(`${path}/recordings`, file, { ...query(), candidate_channel: marks ? null : channel });
      waiting.delete(file);
      row.remove();
      // The recording is already stored, so a bad speaker file only means marking the speakers on the review page.
      let note;
      try {
        const said = { candidate, interviewer, recording: file.name };
        if (marks) intake = await put(`/sessions/${intake.session_id}/speakers`, marks, said);
      } catch (error) {
        note = h("span.error", t("import.marks_unused", { name: marks.name, why: explain(error) }));
      }
      log.follow(intake, file.name, (...said) => tell(said, note));
    });
    finish(failures, element, rows, names);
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
      names,
      field(t("import.channel"), channels, t("import.channel_hint")),
    ],
    upload,
  );
}

/** Say how many interviews a file held, where each will appear, and which files of an archive were not read. */
function outcomeOf(imported) {
  const withLevel = imported.filter(({ level }) => level).length;
  const unread = imported[0].passed_over;
  const files = listed([...unread.slice(0, MAX_LISTED), ...(unread.length > MAX_LISTED ? ["…"] : [])]);
  return [
    imported.length > withLevel && t("import.interviews", { count: imported.length - withLevel }),
    withLevel > 0 && t("import.with_level", { count: withLevel }),
    unread.length > 0 && t("import.passed_over", { count: unread.length, files }),
  ].map((sentence) => sentence && h("span", sentence));
}

function transcriptsForm(path, log) {
  const [rows, names, waiting] = [h("div"), h("div"), new Map()];
  const input = h("input", { type: "file", multiple: true, required: true });
  input.onchange = () => {
    waiting.clear();
    for (const file of input.files) waiting.set(file, isTimed(file) ? whose(file) : null);
    fill(rows, [...waiting.values()].map((person) => person?.row));
    fill(names, waiting.size > 0 && speakerNames());
  };
  async function upload({ candidate, interviewer }, element) {
    const failures = await log.uploadAll([...waiting.keys()], async (file, tell) => {
      requireSmall(file, MAX_TRANSCRIPT_MB);
      const query = { filename: file.name, candidate, interviewer, ...waiting.get(file)?.query() };
      const imported = await post(`${path}/transcripts`, file, query);
      waiting.get(file)?.row.remove();
      waiting.delete(file);
      tell(badge(t("import.done"), "good"), outcomeOf(imported));
    });
    finish(failures, element, rows, names);
  }
  const fields = [field(t("import.transcript_files"), input, t("import.transcript_files_hint")), rows, names];
  return form(t("import.transcripts_go"), fields, upload, { guarded: false });
}

export async function importPage(context) {
  const path = `/sittings/${context.sitting.id}`;
  const history = await importHistory(context);
  const log = new ImportLog(path, context.signal, history.reload);
  return [
    pageHead(t("import.title"), t("import.lead")),
    h(
      "div.pair",
      panel(t("import.recordings"), recordingsForm(path, log)),
      panel(t("import.transcripts"), transcriptsForm(path, log)),
    ),
    log.element,
    history.element,
  ];
}
