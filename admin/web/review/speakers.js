// The editor for marking who speaks when in an imported recording.

import { get, put, url } from "../api.js";
import { confirmed, field, form, toast } from "../controls.js";
import { fill, h } from "../dom.js";
import { t } from "../words.js";
import { keyboard, speedKeys } from "./keys.js";
import { Sound, clock, playButton } from "./sound.js";

const SPEAKERS = ["interviewer", "candidate", "neither"];
const MIN_SEGMENT_S = 0.2;

function confirmSpeakers(store, body, query) {
  const [title, text, action] = ["title", "body", "action"].map((part) => t(`review.speakers.confirm.${part}`));
  return confirmed({ title, body: text, action, work: () => put(`${store.path}/speakers`, body, query) });
}

function fileForm(store) {
  const called = (name) => field(t(`review.speakers.called_${name}`), h("input", { name, value: name, required: true, maxLength: 200 }));
  const file = h("input", { type: "file", name: "file", required: true, accept: ".eaf,.csv,.tsv,.xlsx" });
  const fields = [field(t("review.speakers.file"), file, t("review.speakers.file_hint")), called("interviewer"), called("candidate")];
  const send = async ({ file, ...names }) => (await confirmSpeakers(store, file, names)) && store.context.refresh();
  return h("details.panel", h("summary", h("h2", t("review.speakers.from_file"))), form(t("review.speakers.send"), fields, send, { guarded: false }));
}

export async function speakersPart(store) {
  const { signal, refresh } = store.context;
  const { segments, problem } = await get(`${store.path}/speakers`);
  const [sound, track] = [new Sound(signal), url(`${store.path}/speakers/audio`)];
  const [list, progress] = [h("ol.stretches"), h("span.where")];
  let current = 0;

  function mark() {
    for (const [index, item] of [...list.children].entries()) item.ariaCurrent = index === current ? "true" : null;
    progress.textContent = t("review.speakers.progress", { marked: segments.filter(({ speaker }) => speaker).length, total: segments.length });
  }

  function play(index) {
    if (!segments[index]) return;
    current = index;
    mark();
    list.children[index].scrollIntoView({ block: "nearest" });
    sound.play(track, segments[index].start_s, segments[index].end_s);
  }

  const within = () => sound.at > segments[current].start_s + MIN_SEGMENT_S && sound.at < segments[current].end_s - MIN_SEGMENT_S;
  const toggle = () => (sound.playing ? sound.audio.pause() : within() ? sound.play(track, sound.at, segments[current].end_s) : play(current));

  function row(segment, index) {
    const times = { start: clock(segment.start_s), end: clock(segment.end_s), number: index + 1 };
    const choose = (speaker) => {
      segment.speaker = speaker;
      mark();
    };
    const option = (speaker) => {
      const properties = { type: "radio", name: `speaker ${index}`, required: true, checked: segment.speaker === speaker };
      return h("label", h("input", { ...properties, onchange: () => choose(speaker) }), t(`review.speakers.${speaker}`));
    };
    const listen = h("button.small", { type: "button", onclick: () => play(index) }, t("review.speakers.play", times));
    return h("li", listen, h("div.scale", { role: "radiogroup", ariaLabel: t("review.speakers.who", times) }, SPEAKERS.map(option)));
  }

  /** Split the current segment at the playback position, for when the speaker changes without a pause. */
  function split() {
    if (!within()) return toast(t("review.speakers.split_how"));
    const [whole, at] = [segments[current], sound.at];
    segments.splice(current, 1, { ...whole, end_s: at }, { ...whole, start_s: at, speaker: null });
    entry.toggleAttribute("data-unsaved", true);
    fill(list, segments.map(row));
    play(current);
  }

  function markAndGoOn(index) {
    const radio = list.children[current].querySelectorAll("input")[index];
    radio.click();
    radio.focus();
    play(current + 1);
  }

  async function save() {
    if (await confirmSpeakers(store, { segments })) return refresh();
    entry.toggleAttribute("data-unsaved", true);
  }

  const hints = keyboard(signal, toggle, [
    { name: "speaker", keys: ["1", "2", "3"], shown: ["1", "2", "3"], act: markAndGoOn, hint: true },
    { name: "stretch", keys: ["j", "k"], shown: ["J", "K"], act: (index) => play(current + (index ? -1 : 1)), hint: true },
    { name: "split", keys: ["s"], shown: ["S"], act: split },
    speedKeys(sound),
  ]);
  const entry = form(t("review.speakers.save"), fill(list, segments.map(row)), save);
  const splitter = h("button.small", { type: "button", onclick: split }, t("review.speakers.split"));
  const bar = h("div.player", h("div.transport", playButton(sound, toggle), progress, splitter, sound.speeds, sound.audio), hints);
  mark();
  const lead = [h("h2", t("review.speakers.title")), h("p.muted", t("review.speakers.lead")), problem && h("p.notice", t(`review.speakers.problem.${problem}`))];
  return h("div.review-columns", h("section", lead, bar, h("div.panel", entry)), h("div.review-side", fileForm(store)));
}
