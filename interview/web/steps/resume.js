// The step for someone who comes back to an interview. It needs a tap, since a browser plays no sound before one.

import { $, pressed, show } from "../steps.js";

/** Show the step until a button is pressed, and return whether that was the one for typing. */
export function welcomeBack({ offersTyping = false } = {}) {
  $("resume-type").hidden = !offersTyping;
  show("resume");
  return Promise.race([pressed("resume-continue").then(() => false), pressed("resume-type")]);
}
