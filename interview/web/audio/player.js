// Fetching and playing sounds, one at a time.

const FETCH_LIMIT_MS = 20_000;
const STALL_MS = 10_000;

const audio = new Audio();
let finish = null;

// Safari lets an audio element autoplay only after it has been used during a tap.
document.addEventListener("click", () => audio.load(), { once: true, capture: true });

/** Fetch a sound from the server as a Blob. Return null on any failure. */
export async function fetchSound(url, request = {}) {
  try {
    // The URL is made relative to the page, in case a proxy serves the site under a path prefix.
    const response = await fetch(`.${url}`, { ...request, signal: AbortSignal.timeout(FETCH_LIMIT_MS) });
    return response.ok ? await response.blob() : null;
  } catch {
    return null;
  }
}

export function stopPlaying() {
  finish?.(false);
}

/** Play a sound, stopping any other. Once it stops, resolve to whether it played to its end. */
export function play(sound) {
  stopPlaying();
  if (!sound) return Promise.resolve(false);
  return new Promise((resolve) => {
    const playing = new AbortController();
    const { signal } = playing;
    const url = URL.createObjectURL(sound);
    let stall;

    const end = (played) => {
      if (signal.aborted) return;
      playing.abort();
      clearTimeout(stall);
      // Remove the source, so that a headset's play button cannot restart the sound during an answer.
      audio.removeAttribute("src");
      audio.load();
      URL.revokeObjectURL(url);
      resolve(played);
    };
    const wait = () => {
      clearTimeout(stall);
      stall = setTimeout(() => end(false), STALL_MS);
    };

    finish = end;
    audio.addEventListener("timeupdate", wait, { signal });
    for (const type of ["pause", "ended", "error"]) audio.addEventListener(type, () => end(audio.ended), { signal });
    audio.src = url;
    audio.play().catch(() => end(false));
    wait();
  });
}
