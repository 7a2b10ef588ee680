// The editor for marking who speaks when in an imported recording.

import { get, put, url } from "../api.js";
import { confirmed, field, form, showError, toast } from "../controls.js";
import { fill, h } from "../dom.js";
import { speakerNames } from "../pages/import-files.js";
import { t } from "../words.js";
import { keyboard, speedKeys } from "./keys.js";
import { Sound, clock, playButton } from "./sound.js";
import { SpeakerDraft } from "./speaker-draft.js";

const SPEAKERS = ["interviewer", "candidate", "neither"];
const MIN_SEGMENT_S = 0.2;

/** Reword the refusal of a save that a colleague has overtaken, since this page shows their marks without a reload. */
const overtaken = (error, key) => (error.code === "changed_meanwhile" ? new Error(t(key)) : error);

/** Ask for confirmation, and settle the speakers with `body()`. That is refused if the marks are not the ones shown. */
async function settle(store, draft, body, query) {
  const [title, text, action] = ["title", "body", "action"].map((part) => t(`review.speakers.confirm.${part}`));
  await draft.save();
  const work = () =>
    put(`${store.path}/speakers`, body(), { ...query, revision: draft.intake.revision }).catch(async (error) => {
      if (error.code === "changed_meanwhile") await draft.reload();
      throw overtaken(error, "review.speakers.overtaken_all");
    });
  if (await confirmed({ title, body: text, action, work })) store.context.refresh();
}

function fileForm(store, draft) {
  const file = h("input", { type: "file", name: "file", required: true });
  const fields = [field(t("review.speakers.file"), file, t("review.speakers.file_hint")), speakerNames()];
  const send = ({ file, ...names }) => settle(store, draft, () => file, names);
  return h("details.panel", h("summary", h("h2", t("review.speakers.from_file"))), form(t("review.speakers.send"), fields, send, { guarded: false }));
}

export async function speakersPart(store) {
  const { signal } = store.context;
  const draft = new SpeakerDraft(`${store.path}/speakers`, await get(`${store.path}/speakers`));
  const [sound, track] = [new Sound(signal), url(`${store.path}/speakers/audio`)];
  const [list, progress] = [h("ol.stretches"), h("span.where")];
  let segments = [];
  let current = 0;

  /** Show the draft. The rows are built again only when a segment has been divided, so that the focus stays. */
  function draw() {
    const [before, shown] = [segments, segments[current]];
    segments = draft.segments;
    if (segments.length !== before.length || segments.some((each, index) => each.end_s !== before[index].end_s)) {
      fill(list, segments.map(row));
      // Stay at the same place in the recording or, on opening, go to where the marks stop.
      current = Math.max(segments.findIndex((each) => (shown ? each.start_s >= shown.start_s : !each.speaker)), 0);
    }
    for (const [index, item] of [...list.children].entries()) {
      item.ariaCurrent = index === current ? "true" : null;
      for (const radio of item.querySelectorAll("input")) radio.checked = radio.value === segments[index].speaker;
    }
    list.toggleAttribute("data-unsaved", draft.unsaved);
    progress.textContent = t("review.speakers.progress", { marked: segments.filter(({ speaker }) => speaker).length, total: segments.length });
  }

  function play(index) {
    if (!segments[index]) return;
    current = index;
    draw();
    list.children[index].scrollIntoView({ block: "nearest" });
    sound.play(track, segments[index].start_s, segments[index].end_s);
  }

  const within = () => sound.at > segments[current].start_s + MIN_SEGMENT_S && sound.at < segments[current].end_s - MIN_SEGMENT_S;
  const toggle = () => (sound.playing ? sound.audio.pause() : within() ? sound.play(track, sound.at, segments[current].end_s) : play(current));
  const edit = (index, change) =>
    draft.edit(segments[index], change).then(
      () => showError(null),
      (error) => showError(overtaken(error, "review.speakers.overtaken")),
    );

  function row(segment, index) {
    const times = { start: clock(segment.start_s), end: clock(segment.end_s), number: index + 1 };
    const option = (speaker) => {
      const properties = { type: "radio", name: `speaker ${index}`, value: speaker, "data-key": `${segment.start_s} ${speaker}` };
      return h("label", h("input", { ...properties, onchange: () => edit(index, { speaker }) }), t(`review.speakers.${speaker}`));
    };
    const listen = h("button.small", { type: "button", onclick: () => play(index) }, t("review.speakers.play", times));
    return h("li", listen, h("div.scale", { role: "radiogroup", ariaLabel: t("review.speakers.who", times) }, SPEAKERS.map(option)));
  }

  /** Split the current segment at the playback position, for when the speaker changes without a pause. */
  function split() {
    if (!within()) return toast(t("review.speakers.split_how"));
    edit(current, { split_s: sound.at });
    play(current);
  }

  function markAndGoOn(index) {
    const radio = list.children[current].querySelectorAll("input")[index];
    radio.click();
    radio.focus();
    play(current + 1);
  }

  async function save() {
    await draft.save();
    await draft.reload();
    const unmarked = segments.findIndex(({ speaker }) => !speaker);
    if (unmarked < 0) return settle(store, draft, () => ({ segments }));
    play(unmarked);
    showError(new Error(t("refusal.stretch_unmarked", { at: clock(segments[unmarked].start_s) })));
  }

  const hints = keyboard(signal, toggle, [
    { name: "speaker", keys: ["1", "2", "3"], shown: ["1", "2", "3"], act: markAndGoOn, hint: true },
    { name: "stretch", keys: ["j", "k"], shown: ["J", "K"], act: (index) => play(current + (index ? -1 : 1)), hint: true },
    { name: "split", keys: ["s"], shown: ["S"], act: split },
    speedKeys(sound),
  ]);
  const entry = form(t("review.speakers.save"), list, save, { guarded: false });
  const splitter = h("button.small", { type: "button", onclick: split }, t("review.speakers.split"));
  const bar = h("div.player", h("div.transport", playButton(sound, toggle), progress, splitter, sound.speeds, sound.audio), hints);
  draft.addEventListener("change", draw, { signal });
  draw();
  const { problem } = draft.intake;
  const lead = [h("h2", t("review.speakers.title")), h("p.muted", t("review.speakers.lead")), problem && h("p.notice", t(`review.speakers.problem.${problem}`))];
  return h("div.review-columns", h("section", lead, bar, h("div.panel", entry)), h("div.review-side", fileForm(store, draft)));
}
