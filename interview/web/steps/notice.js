// The notice step, which explains why a code does not lead straight to an interview, or why this page has stopped.

import { clockOf } from "../formats.js";
import { $, pressed, show } from "../steps.js";
import { say } from "../words.js";

/** The notices after which the test taker can only check again. */
const BLOCKING_KINDS = ["closed", "network", "unreleased", "ended", "withdrawn"];

/**
 * Show the notice `kind`: closed, network, unreleased, ended, withdrawn, restarted, retake, placed or moved. Return true
 * if the test taker presses the main button, or false if they ask for their earlier report.
 */
export function notify(kind, values) {
  const blocking = BLOCKING_KINDS.includes(kind);
  // When the same notice is shown again, add the time. Otherwise "Check again" would seem to do nothing.
  const checked = blocking && !$("notice").hidden && $("notice").dataset.kind === kind;
  say($("notice-checked"), checked ? "notice.checked" : null, { time: clockOf(Date.now()) });
  $("notice").dataset.kind = kind;
  say($("notice-title"), `${kind}.title`);
  say($("notice-about"), `${kind}.about`, values);
  say($("notice-continue"), kind === "moved" ? "moved.continue" : blocking ? "notice.check_again" : "notice.start");
  $("notice-report").hidden = !["retake", "placed"].includes(kind);
  $("notice-practice").hidden = !["unreleased", "ended"].includes(kind);
  show("notice");
  return Promise.race([pressed("notice-continue"), pressed("notice-report").then(() => false)]);
}
