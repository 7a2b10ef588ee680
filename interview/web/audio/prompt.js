// Playing a question to someone who will answer it aloud.

import { sleep } from "../steps.js";
import { microphone } from "./microphone.js";
import { play } from "./player.js";

/** The wait between playback and recording, since a wireless speaker lags the page by about this long. */
const ECHO_S = 0.3;

/**
 * Play a sound, and resolve to whether it played once recording can begin. A microphone that had to be closed for it is
 * opened again, unless `signal` is aborted. It stays closed if that fails.
 */
export async function playThenListen(sound, signal) {
  const reopens = microphone.closeForPlayback();
  const played = await play(sound);
  await Promise.all([sleep(ECHO_S), reopens && !signal.aborted && microphone.open()]);
  return played;
}
