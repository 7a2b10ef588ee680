// The result shown on the end step. Only a trial shows a rating there.

import { $, sleep } from "../steps.js";
import { say, text, write } from "../words.js";

const PENDING_POLL_S = 1;

const nameOf = (level) => () => text(`level.${level}`);

function noteWithoutLevel(rating, endedByStaff) {
  if (rating) return rating.flags.includes("faults") ? "result.failed" : "result.none";
  return endedByStaff ? "end.by_staff" : "end.saved";
}

export function showResult(rating, endedByStaff = false) {
  $("result").hidden = !rating?.level;
  if (!rating?.level) return say($("end-note"), noteWithoutLevel(rating, endedByStaff));
  say($("end-note"));
  const { level, cefr, interval, provisional, flags } = rating;
  const [low, high] = interval ?? [level, level];
  say($("result-level"), "result.level", { name: nameOf(level), level });
  say($("result-description"), `level.${level}.about`);
  write($("result-cefr"), () => text(`cefr.${cefr}`, {}, cefr));
  say($("result-interval"), low === high ? `level.${low}` : "result.range", { low: nameOf(low), high: nameOf(high) });
  say($("result-tentative"), flags.includes("not_ratable") ? "result.tentative" : null);
  say($("result-provisional"), provisional ? "result.provisional" : null);
}

/**
 * Poll until no rating is pending, then show the result. The server may still be transcribing the answers again, at
 * full quality, before it rates them.
 */
export async function awaitResult(session, status) {
  while (status.rating_pending) {
    say($("end-note"), "result.pending");
    await sleep(PENDING_POLL_S);
    status = await session.fetchStatus();
  }
  showResult(status.rating, status.ended_by_staff);
}
