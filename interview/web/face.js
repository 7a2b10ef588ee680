// The interviewer's face. It is decoration: whatever it shows, the page also says in words.

import { loudness } from "./audio/microphone.js";
import { $ } from "./steps.js";

for (const place of document.querySelectorAll(".face")) place.append($("face").content.cloneNode(true));

/** Give the face in the step `id` a look: speaking, listening, typing, thinking, glad or calm. */
export function showFace(id, look) {
  $(id).querySelector(".face").dataset.look = look;
}

/** Widen the ring around a listening face by the microphone's RMS `level`. */
export function showLevel(id, level) {
  $(id).querySelector(".face").style.setProperty("--level", loudness(level).toFixed(1));
}
