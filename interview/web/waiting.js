// Before the sitting opens: when it will, and a microphone check meanwhile.

import { holderOf } from "./code.js";
import { isElsewhere, momentOf } from "./formats.js";
import { checkMicrophone } from "./microphone-check.js";
import { microphone } from "./microphone.js";
import { $, pressed, show, sleep } from "./steps.js";
import { say, write } from "./words.js";

/** The staff may move the opening, so the page looks now and then. */
const POLL_S = 30;
/** Keeps a whole room from asking in the same instant. */
const SPREAD_S = 2;
const CHECK_HOLDS_MS = 30 * 60 * 1000;

function showOpening({ opens_at: opensAt, time_zone: zone }) {
  write($("waiting-time"), momentOf(opensAt, zone));
  say($("waiting-own-time"), isElsewhere(opensAt, zone) ? "waiting.own_time" : null, { time: momentOf(opensAt) });
  show("waiting");
}

/** Gives the invitation once it is no longer too early, with `heard` if the microphone has lately been checked. */
export async function awaitOpening(candidate) {
  let heardAt = 0;
  while (!candidate.state && candidate.window.state === "not_open_yet") {
    say($("waiting-heard"), heardAt ? "waiting.heard" : null);
    showOpening(candidate.window);
    const waitS = Math.min(Math.max(candidate.opensInS, 0), POLL_S) + Math.random() * SPREAD_S;
    // Looking goes on beside the wait, so that the button answers even while the network is down.
    const { code } = candidate;
    const looked = sleep(waitS).then(() => holderOf(code));
    const next = await Promise.race([looked, pressed("waiting-check")]);
    if (next === true) {
      heardAt = (await checkMicrophone({ mayLeave: true })) === "heard" ? Date.now() : 0;
      microphone.close();
    }
    candidate = next === true ? await holderOf(code) : next;
  }
  return { ...candidate, heard: Date.now() - heardAt < CHECK_HOLDS_MS };
}
