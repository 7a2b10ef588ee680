// Waiting for a speaking seat, before the first question.

import { $, pressed, show, sleep } from "./steps.js";
import { say } from "./words.js";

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

/** Gives the standing once there is a seat. After a long wait they may be looking away, so it starts at a press. */
export async function awaitSeat(session, standing) {
  offerStart(false);
  show("queue");
  for (let shown; standing.queue; standing = await session.standing()) {
    // Only a change is written, so that a screen reader does not say it at every look.
    if (shown !== standing.queue.place) showPlace(standing.queue);
    shown = standing.queue.place;
    await sleep(POLL_S);
  }
  if (standing.state === "finished") return standing;
  say($("queue-place"), "queue.seated");
  say($("queue-time"));
  offerStart(true);
  $("queue-start").focus();
  await pressed("queue-start");
  return session.standing();
}
