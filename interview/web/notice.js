// The step that says why a code leads to no question just now.

import { clockOf } from "./formats.js";
import { $, pressed, show } from "./steps.js";
import { say } from "./words.js";

const STANDSTILLS = ["closed", "unreleased"];

/** `kind` is closed, unreleased, restarted or retake. Gives true to go on, and false for the earlier report. */
export function notify(kind, values) {
  const standstill = STANDSTILLS.includes(kind);
  // Otherwise "Check again" would seem to do nothing.
  const checked = standstill && !$("notice").hidden && $("notice").dataset.kind === kind;
  say($("notice-checked"), checked ? "notice.checked" : null, { time: clockOf(Date.now()) });
  $("notice").dataset.kind = kind;
  say($("notice-title"), `${kind}.title`);
  say($("notice-about"), `${kind}.about`, values);
  say($("notice-continue"), standstill ? "notice.check_again" : "notice.start");
  $("notice-report").hidden = kind !== "retake";
  $("notice-practice").hidden = kind !== "unreleased";
  show("notice");
  return Promise.race([pressed("notice-continue"), pressed("notice-report").then(() => false)]);
}
