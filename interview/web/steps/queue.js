// The queue step, shown before the first question while the server has no free seat for another speaker.

import { $, pressed, show, sleep } from "../steps.js";
import { say } from "../words.js";

const POLL_S = 5;

function showPlace({ place, wait_s: waitS }) {
  say($("queue-place"), place === 1 ? "queue.next" : "queue.place", { place });
  say($("queue-time"), "queue.time", { minutes: Math.ceil(waitS / 60) });
}

function offerStart(offered) {
  say($("queue-title"), offered ? "queue.ready" : "queue.title");
  $("queue-start").hidden = !offered;
  $("queue-about").hidden = offered;
}

/**
 * Wait for a seat, and return the interview's status. The interview starts only when the test taker presses a button,
 * since after a long wait they may be looking away.
 */
export async function awaitSeat(session, status) {
  offerStart(false);
  show("queue");
  for (let shown; status.queue; status = await session.fetchStatus()) {
    // The place is written only when it changes, so that a screen reader does not repeat it at every poll.
    if (shown !== status.queue.place) showPlace(status.queue);
    shown = status.queue.place;
    await sleep(POLL_S);
  }
  if (status.state === "finished") return status;
  say($("queue-place"), "queue.seated");
  say($("queue-time"));
  offerStart(true);
  $("queue-start").focus();
  await pressed("queue-start");
  return session.fetchStatus();
}
