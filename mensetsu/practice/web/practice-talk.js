// The practice conversation: the learner's typed or spoken lines, the request buttons, and the partner's replies.

import { loudness, microphone } from "./audio/microphone.js";
import { play, stopPlaying } from "./audio/player.js";
import { SilenceWatch } from "./audio/silence.js";
import { wavOf } from "./audio/wav.js";
import { ask, explain, speech, transcript } from "./practice-api.js";
import { learnerLine, partnerLine } from "./practice-lines.js";
import { recall, remember } from "./saved.js";
import { $, enable, pressed, show, sleep } from "./steps.js";
import { say, text } from "./words.js";

const REQUESTS = ["dont_know", "exercise", "decline", "slower", "easier", "harder"];
/** The moves that also get a notice in the page's language, since a beginner may not follow the partner's reply. */
const NOTICES = ["empty", "unheard", "other_language", "unsuitable", "distress"];
const KEPT_LINES = 200;
/** The maximum length of a spoken line. The server accepts up to 60 seconds. */
const MAX_RECORDING_S = 58;
const TAIL_S = 0.2;

/**
 * A counter that rises whenever speech is stopped. A sound is dropped if the counter rose while it was fetched, so that
 * it does not play over a later sound or over the learner.
 */
let sounds = 0;

function stopSpeech() {
  sounds++;
  stopPlaying();
}

const toEnd = () => scrollTo(0, document.documentElement.scrollHeight);

/** Update the controls for `state`: ready, opening, recording or thinking. */
function enter(state) {
  $("talk").dataset.state = state;
  say($("state"), { opening: "microphone.opening", recording: "state.listening", thinking: "state.thinking" }[state]);
  say($("record-label"), state === "recording" ? "interview.done" : "practice.speak");
  for (const id of [...REQUESTS, "send", "change"]) enable(id, state === "ready");
  enable("record", state === "ready" || state === "recording");
  $("line").readOnly = state !== "ready";
}

/** Open the microphone, record one line, and close it. Return a WAV file, or null on cancellation or failure. */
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
    const onBlock = ({ detail: block }) => {
      blocks.push(block.samples);
      $("loudness").value = loudness(block.level);
      const due = silence.push(block);
      if (due === "over" || (seconds += block.seconds) >= MAX_RECORDING_S) end(true);
      else say($("problem"), due === "no_signal" ? "hint.no_signal" : null);
    };
    const onLoss = () => {
      say($("problem"), "microphone.failed");
      end(false);
    };
    microphone.addEventListener("block", onBlock, { signal });
    microphone.addEventListener("loss", onLoss, { signal });
    $("record").addEventListener("click", () => sleep(TAIL_S).then(() => end(true)), { signal });
    $("record-cancel").addEventListener("click", () => end(false), { signal });
  });
  take.abort();
  microphone.close();
  if (document.activeElement === $("record-cancel")) $("record").focus();
  return wanted && blocks.length ? wavOf(blocks) : null;
}

/**
 * Run `conversation`, updating it in place, until the learner asks to change their choices. It is saved for this tab,
 * so it survives a reload.
 */
export async function converse(conversation, { languages, max_line_chars: most }) {
  const { language, grammar } = conversation.talk;
  const languageName = () => text(`language.${language}`, {}, languages[language].name);

  async function speak(words) {
    stopSpeech();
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

  /** Send the line or request that `saying()` returns, unless that is null. Return whether the partner replied. */
  async function turn(saying) {
    if ($("talk").dataset.state !== "ready") return false;
    stopSpeech();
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
  stopSpeech();
}

$("aloud").checked = recall("aloud") ?? true;
$("aloud").onchange = () => remember("aloud", $("aloud").checked);
document.addEventListener("words", () => ($("line").placeholder = text("practice.line")));
$("line").onkeydown = (event) => {
  // Enter also confirms a word in an input method. Safari has ended the composition by then, and shows it only by the
  // key code 229.
  if (event.key !== "Enter" || event.shiftKey || event.isComposing || event.keyCode === 229) return;
  event.preventDefault();
  $("composer").requestSubmit();
};
