// The editor for marking who speaks when in an imported recording, or correcting what the machine has proposed.

import { get, put, url } from "../api.js";
import { checkbox, confirmed, field, form, showError, toast } from "../controls.js";
import { fill, h } from "../dom.js";
import { speakerNames } from "../pages/import-files.js";
import { t } from "../words.js";
import { keyboard, speedKeys } from "./keys.js";
import { Sound, clock, playButton } from "./sound.js";
import { SpeakerDraft } from "./speaker-draft.js";
import { proposalPanel, proposalText, regionOf } from "./speaker-proposal.js";
import { Waveform } from "./waveform.js";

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
  const path = `${store.path}/speakers`;
  const [intake, peaks] = await Promise.all([get(path), get(`${path}/peaks`)]);
  const [draft, sound, track] = [new SpeakerDraft(path, intake), new Sound(signal), url(`${path}/audio`)];
  const wave = new Waveform(peaks, { label: t("review.speakers.waveform"), seek, signal });
  const [list, where] = [h("ol.stretches"), h("span.where")];
  let segments = [];
  let current = 0;

  /** Show the draft. The rows are built again only when the segments' times change, so that the focus stays. */
  function draw() {
    const [before, shown] = [segments, segments[current]];
    segments = draft.segments;
    if (segments.length !== before.length || segments.some((each, index) => each.end_s !== before[index].end_s)) {
      fill(list, segments.map(row));
      // Stay at the same place in the recording or, on opening, go to the first stretch to mark.
      current = Math.max(segments.findIndex((each) => (shown ? each.start_s >= shown.start_s : !each.speaker)), 0);
    }
    for (const [index, item] of [...list.children].entries()) {
      const segment = segments[index];
      const [note, text] = [item.lastChild, proposalText(segment)];
      item.ariaCurrent = index === current ? "true" : null;
      item.hidden = filter.control.checked && Boolean(segment.speaker) && index !== current && !item.contains(document.activeElement);
      item.classList.toggle("open", !segment.speaker);
      if (note.textContent !== text) note.textContent = text;
      for (const radio of item.querySelectorAll("input")) radio.checked = radio.value === segment.speaker;
    }
    list.toggleAttribute("data-unsaved", draft.unsaved);
    wave.regions = segments.map((each, index) => regionOf(each, index === current));
    const { start_s, end_s, speaker } = segments[current];
    const said = proposalText(segments[current]) || (speaker ? t(`review.speakers.${speaker}`) : "");
    where.textContent = `${clock(start_s)}–${clock(end_s)} ${said}`;
  }

  /** Go to a position that was chosen on the waveform, and make the segment there, or else the next, the current one. */
  function seek(seconds) {
    const index = segments.findIndex(({ end_s }) => seconds < end_s);
    const playing = sound.playing;
    current = index < 0 ? segments.length - 1 : index;
    draw();
    list.children[current].scrollIntoView({ block: "nearest" });
    sound.play(track, seconds, segments[current].end_s);
    if (!playing) sound.audio.pause();
  }

  /** Play the next segment that has no speaker, going round to the start. */
  function playUnmarked() {
    const open = segments.flatMap(({ speaker }, index) => (speaker ? [] : index));
    if (open.length) play(open.find((index) => index > current) ?? open[0]);
    else toast(t("review.speakers.none_left"));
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
      return h("label", h("input", { ...properties, onclick: () => edit(index, { speaker }) }), t(`review.speakers.${speaker}`));
    };
    const listen = h("button.small", { type: "button", onclick: () => play(index) }, t("review.speakers.play", times));
    return h("li", listen, h("div.scale", { role: "radiogroup", ariaLabel: t("review.speakers.who", times) }, SPEAKERS.map(option)), h("span.hint"));
  }

  /** Split the current segment at the playback position, for when the speaker changes without a pause. */
  function split() {
    if (!within()) return toast(t("review.speakers.split_how"));
    edit(current, { split_s: sound.at });
    play(current);
  }

  function markAndGoOn(index) {
    const radio = list.children[current].querySelectorAll("input")[index];
    const corrected = segments[current].speaker;
    radio.click();
    if (document.activeElement !== wave.element) radio.focus();
    if (corrected) play(current + 1);
    else playUnmarked();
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
    { name: "unmarked", keys: ["d"], shown: ["D"], act: playUnmarked, hint: true },
    { name: "split", keys: ["s"], shown: ["S"], act: split },
    speedKeys(sound),
  ]);
  const entry = form(t("review.speakers.save"), list, save, { guarded: false });
  const splitter = h("button.small", { type: "button", onclick: split }, t("review.speakers.split"));
  const transport = h("div.transport", playButton(sound, toggle), where, splitter, sound.speeds, sound.audio);
  const bar = h("div.player", transport, wave.element, hints);
  const filter = checkbox(t("review.speakers.only_open"), { onchange: draw });
  const revise = (name) => draft.revise(name).catch((error) => Promise.reject(overtaken(error, "review.speakers.overtaken_many")));
  draft.addEventListener("change", draw, { signal });
  sound.addEventListener("tick", () => (wave.at = sound.at), { signal });
  draw();
  wave.at = segments[current].start_s;
  const problem = intake.problem && h("p.notice", t(`review.speakers.problem.${intake.problem}`));
  const lead = [h("h2", t("review.speakers.title")), problem, proposalPanel(draft, revise, signal), h("p.hint", t("review.speakers.legend"))];
  return h("div.review-columns", h("section.marking", lead, bar, h("div.panel", filter, entry)), h("div.review-side", fileForm(store, draft)));
}
