// The waiting step, shown before a sitting opens: its opening time, and an optional practice question.

import { checkMicrophone } from "../audio/microphone-check.js";
import { microphone } from "../audio/microphone.js";
import { fetchInvitation } from "../code.js";
import { differsFromLocal, momentOf } from "../formats.js";
import { $, pressed, show, sleep } from "../steps.js";
import { say, write } from "../words.js";
import { fetchSample } from "./briefing.js";

/** The maximum time between polls, which are needed because the staff may change the opening time. */
const POLL_S = 30;
/** The maximum jitter, which keeps a whole room of test takers from polling at the same instant. */
const SPREAD_S = 2;
/** How long a microphone check made while waiting spares the test taker another. */
const CHECK_VALID_MS = 30 * 60 * 1000;

function showOpening({ opens_at: opensAt, time_zone: zone }) {
  write($("waiting-time"), momentOf(opensAt, zone));
  say($("waiting-own-time"), differsFromLocal(opensAt, zone) ? "waiting.own_time" : null, { time: momentOf(opensAt) });
  show("waiting");
}

/**
 * Wait until the sitting opens, and return the fresh invitation. Its `microphoneChecked` is true if the microphone
 * passed a recent check.
 */
export async function awaitOpening(candidate) {
  let checkedAt = 0;
  while (!candidate.state && candidate.window.state === "not_open_yet") {
    say($("waiting-heard"), checkedAt ? "waiting.heard" : null);
    showOpening(candidate.window);
    const waitS = Math.min(Math.max(candidate.opensInS, 0), POLL_S) + Math.random() * SPREAD_S;
    // The poll is raced against the button, so that the button works even while the network is down.
    const { code } = candidate;
    const polled = sleep(waitS).then(() => fetchInvitation(code));
    const next = await Promise.race([polled, pressed("waiting-check")]);
    if (next === true) {
      const sample = await fetchSample(candidate.language);
      checkedAt = (await checkMicrophone({ mayLeave: true, sample })) === "heard" ? Date.now() : 0;
      microphone.close();
    }
    candidate = next === true ? await fetchInvitation(code) : next;
  }
  return { ...candidate, microphoneChecked: Date.now() - checkedAt < CHECK_VALID_MS };
}
