// The conversation: their lines, typed or spoken, the buttons that steer it, and the partner's replies.

import { loudness, microphone } from "./microphone.js";
import { play, stopPlaying } from "./player.js";
import { ask, explain, speech, transcript } from "./practice-api.js";
import { learnerLine, partnerLine } from "./practice-lines.js";
import { recall, remember } from "./saved.js";
import { SilenceWatch } from "./silence.js";
import { $, enable, pressed, show, sleep } from "./steps.js";
import { wavOf } from "./wav.js";
import { say, text } from "./words.js";

const REQUESTS = ["dont_know", "exercise", "decline", "slower", "easier", "harder"];
/** The partner says these in the language that is practised, which a beginner may not follow. */
const NOTICES = ["empty", "unheard", "other_language", "unsuitable", "distress"];
const KEPT_LINES = 200;
/** The server takes 60. */
const LONGEST_S = 58;
const TAIL_S = 0.2;

/** Counts what was to be played, so that a sound which arrives late does not talk over a later one, or over them. */
let sounds = 0;

function hush() {
  sounds++;
  stopPlaying();
}

const toEnd = () => scrollTo(0, document.documentElement.scrollHeight);

/** `state` is ready, opening, recording or thinking. */
function enter(state) {
  $("talk").dataset.state = state;
  say($("state"), { opening: "microphone.opening", recording: "state.listening", thinking: "state.thinking" }[state]);
  say($("record-label"), state === "recording" ? "interview.done" : "practice.speak");
  for (const id of [...REQUESTS, "send", "change"]) enable(id, state === "ready");
  enable("record", state === "ready" || state === "recording");
  $("line").readOnly = state !== "ready";
}

/** Gives a WAV file once they have finished, or null. The microphone is open only meanwhile. */
async function record() {
  enter("opening");
  const problem = await microphone.open();
  if (problem) {
    say($("problem"), `microphone.${problem}`);
    return null;
  }
  const take = new AbortController();
  const { signal } = take;
  const [blocks, silence] = [[], new SilenceWatch(false)];
  let seconds = 0;
  enter("recording");
  const wanted = await new Promise((end) => {
    const hear = ({ detail: block }) => {
      blocks.push(block.samples);
      $("loudness").value = loudness(block.level);
      const due = silence.hear(block);
      if (due === "over" || (seconds += block.seconds) >= LONGEST_S) end(true);
      else say($("problem"), due === "no_signal" ? "hint.no_signal" : null);
    };
    const lose = () => {
      say($("problem"), "microphone.failed");
      end(false);
    };
    microphone.addEventListener("block", hear, { signal });
    microphone.addEventListener("loss", lose, { signal });
    $("record").addEventListener("click", () => sleep(TAIL_S).then(() => end(true)), { signal });
    $("record-cancel").addEventListener("click", () => end(false), { signal });
  });
  take.abort();
  microphone.close();
  if (document.activeElement === $("record-cancel")) $("record").focus();
  return wanted && blocks.length ? wavOf(blocks) : null;
}

/** Holds `conversation`, and changes it, until they want other choices. It outlives a reload, but not the tab. */
export async function converse(conversation, { languages, max_line_chars: most }) {
  const { language, grammar } = conversation.talk;
  const languageName = () => text(`language.${language}`, {}, languages[language].name);

  async function speak(words) {
    hush();
    const mine = sounds;
    const sound = await speech(conversation.talk, words);
    if (mine !== sounds) return;
    if (sound) play(sound);
    else if (!$("problem").textContent) say($("problem"), "practice.no_sound");
  }

  const listen = (words) => $("talk").dataset.state === "ready" && speak(words);
  const drawn = (line) => (line.ruby ? partnerLine(line, language, listen) : learnerLine(line, language));

  function add(...lines) {
    conversation.lines = [...conversation.lines, ...lines].slice(-KEPT_LINES);
    remember("practice", conversation);
    $("lines").append(...lines.map(drawn));
    say($("talk-band"), "practice.now", { language: languageName, band: conversation.band });
    const [shown, hidden] = conversation.talk.tries ? ["dont_know", "exercise"] : ["exercise", "dont_know"];
    $(shown).hidden = false;
    if (document.activeElement === $(hidden)) $(shown).focus();
    $(hidden).hidden = true;
  }

  function take({ talk, band, reply, ruby, offer, move, corrections, entry }, said = {}) {
    Object.assign(conversation, { talk, band });
    const own = { text: said.text, spoken: Boolean(said.outcome), corrections, reasonsIn: said.page_language };
    add(...(said.text ? [own] : []), { text: reply, ruby, offer, source: entry?.source });
    const romaji = move === "other_language" && talk.language === "ja" && !said.outcome && /^[\x20-\x7e]+$/.test(said.text);
    if (NOTICES.includes(move)) say($("problem"), `practice.${romaji ? "latin" : move}`, { language: languageName });
    if ($("aloud").checked) speak(reply);
  }

  /** `saying` gives what to send, or null. Says whether the partner answered. */
  async function turn(saying) {
    if ($("talk").dataset.state !== "ready") return false;
    hush();
    say($("problem"));
    enter("thinking");
    try {
      const given = await saying();
      if (!given) return false;
      const said = { ...given, page_language: document.documentElement.lang };
      take(await ask("turns", { talk: conversation.talk, ...said }), said);
      return true;
    } catch (error) {
      explain($("problem"), error);
      return false;
    } finally {
      enter("ready");
      toEnd();
    }
  }

  function typed() {
    const line = $("line").value.trim();
    const length = [...line].length;
    if (length && length <= most) return { text: line };
    say($("problem"), length ? "practice.too_long" : "practice.empty", { length: length.toLocaleString(), most: most.toLocaleString() });
    return null;
  }

  async function spoken() {
    const wav = await record();
    if (!wav) return null;
    say($("problem"));
    enter("thinking");
    return transcript(wav, language);
  }

  $("composer").onsubmit = async (event) => {
    event.preventDefault();
    if (await turn(typed)) $("line").value = "";
  };
  $("record").onclick = () => turn(spoken);
  for (const request of REQUESTS) $(request).onclick = () => turn(() => ({ request }));

  const item = languages[language].grammar.find(({ id }) => id === grammar);
  Object.assign($("talk-grammar"), { textContent: item?.name ?? "", lang: language });
  $("line").lang = language;
  $("lines").replaceChildren(...conversation.lines.map(drawn));
  say($("problem"));
  enter("ready");
  show("talk");
  const { opening } = conversation;
  delete conversation.opening;
  if (opening) take(opening);
  else add();
  toEnd();
  await pressed("change");
  hush();
}

$("aloud").checked = recall("aloud") ?? true;
$("aloud").onchange = () => remember("aloud", $("aloud").checked);
document.addEventListener("words", () => ($("line").placeholder = text("practice.line")));
$("line").onkeydown = (event) => {
  // Enter also accepts an input method's word. Safari has ended the composition by then, and says so only by this code.
  if (event.key !== "Enter" || event.shiftKey || event.isComposing || event.keyCode === 229) return;
  event.preventDefault();
  $("composer").requestSubmit();
};
