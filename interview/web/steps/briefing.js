// The steps between consent and the first question: the instructions, the practice question, and Start.

import { attempt } from "../api.js";
import { checkMicrophone } from "../audio/microphone-check.js";
import { fetchSound } from "../audio/player.js";
import { fetchInvitation } from "../code.js";
import { $, pressed, show } from "../steps.js";
import { say } from "../words.js";

const SAMPLE_TIMEOUT_S = 5;

/** Fetch the practice question, as `checkMicrophone` takes it. Without one, that is a plain check. */
export async function fetchSample(language) {
  const { status, body } = await attempt("GET", `sample-questions/${language}`, { timeoutS: SAMPLE_TIMEOUT_S });
  return status === 200 ? { language, ruby: body.ruby, sound: fetchSound(body.audio_url) } : null;
}

function showInstructions({ questions_as_text: asText }, practises) {
  say($("briefing-questions"), asText ? "briefing.as_text" : "briefing.spoken_only");
  say($("briefing-next"), practises ? "briefing.sample" : "next");
  show("briefing");
  return pressed("briefing-next");
}

function showReady({ time_limit_s: limitS, accommodations }, typing) {
  const minutes = Math.ceil(limitS / 60);
  say($("briefing-length"), accommodations.includes("extra_time") ? "briefing.extra_time" : "briefing.length", { minutes });
  $("briefing-typing").hidden = !typing;
  show("ready");
  return pressed("start");
}

/** Lead a test taker up to Start, and return whether they will type. Someone who practised while waiting need not again. */
export async function brief(candidate) {
  const { code, language, microphoneChecked, typed_answers: mayType } = candidate;
  const practises = !microphoneChecked || mayType;
  const [sample] = await Promise.all([practises && fetchSample(language), showInstructions(candidate, practises)]);
  const granted = async () => (await fetchInvitation(code)).typed_answers;
  const typing = practises && (await checkMicrophone({ mayType, granted, sample })) === "typing";
  await showReady(candidate, typing);
  return typing;
}
