// The booking step, where a test taker books, changes or cancels a time.

import { Refusal } from "../api.js";
import { fetchInvitation, postWithCode } from "../code.js";
import { briefMomentOf, differsFromLocal, momentOf } from "../formats.js";
import { $, pressed, show } from "../steps.js";
import { say } from "../words.js";

const GONE = ["time_full", "time_over", "no_time"];

function showBooking({ time_zone: zone, times, booked }) {
  const at = booked?.starts_at;
  say($("booking-own"), at ? "booking.own" : "booking.none", { time: momentOf(at, zone) });
  say($("booking-local"), at && differsFromLocal(at, zone) ? "waiting.own_time" : null, { time: momentOf(at) });
  say($("booking-label"), "booking.label", { zone });
  const free = times.filter(({ id, places_left: left }) => left && id !== booked?.id);
  $("booking-time").replaceChildren();
  for (const { id, starts_at: start, places_left: left } of free) {
    say($("booking-time").appendChild(new Option("", id)), "booking.option", { time: briefMomentOf(start, zone), left });
  }
  $("booking-choice").hidden = $("booking-book").hidden = !free.length;
  if (!free.length && !booked) say($("booking-problem"), "booking.full");
  say($("booking-book"), booked ? "booking.change" : "booking.book");
  $("booking-cancel").hidden = !booked;
  show("booking");
}

/** Offer the sitting's times, unless it has none or the booked one has come. Then return the fresh invitation. */
export async function offerBooking(candidate) {
  if (candidate.booking.due) return candidate;
  const { code } = candidate;
  say($("booking-problem"));
  while (candidate.booking.times.length) {
    showBooking(candidate.booking);
    const choice = await Promise.race([
      pressed("booking-book").then(() => ({ time_id: $("booking-time").value })),
      pressed("booking-cancel").then(() => ({ time_id: null })),
      pressed("booking-continue").then(() => null),
    ]);
    if (!choice) return fetchInvitation(code);
    say($("booking-problem"));
    try {
      await postWithCode("booking", { code, ...choice }, "PUT");
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      say($("booking-problem"), GONE.includes(error.code) ? "booking.gone" : "booking.refused");
    }
    candidate = await fetchInvitation(code);
    // The pressed button may be about to be hidden.
    $("booking").querySelector("h1").focus();
  }
  return candidate;
}
