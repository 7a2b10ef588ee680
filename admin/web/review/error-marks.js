// Finds the errors that the machine marked in an answer's text.

import { machineRatings } from "./store.js";

/** Return the errors that the latest rating marked in a turn. A blind rater is sent no rating, and so sees none. */
export const errorsAt = (view, number) =>
  Object.values(machineRatings(view).at(-1)?.profile ?? {}).flatMap(({ errors }) => errors.filter(({ turn }) => turn === number));

/**
 * Return the `{ start, end }` of an error in `text`, or null if its words or their neighbours have been corrected.
 *
 * The error's own offsets are in the text as it was rated, which lacks later corrections and any passage in another
 * language. So its quote is looked for, as near to them as possible.
 */
function placeOf({ start, end, quote }, text) {
  const points = [...quote];
  const open = points.findIndex((point, index) => point === "[" && points[index + 1 + end - start] === "]");
  if (open < 0) return null;
  const close = open + 1 + end - start;
  const [before, marked, after] = [points.slice(0, open), points.slice(open + 1, close), points.slice(close + 1)].map((part) => part.join(""));
  const [context, places] = [before + marked + after, []];
  for (let at = text.indexOf(context); at >= 0; at = text.indexOf(context, at + 1)) places.push(at + before.length);
  const [nearest] = places.sort((one, other) => Math.abs(one - start) - Math.abs(other - start));
  return places.length ? { start: nearest, end: nearest + marked.length } : null;
}

/** Return the places of `errors` in an answer's text, in order. */
export const errorPlaces = (errors, text) => errors.map((each) => placeOf(each, text)).filter(Boolean).sort((one, other) => one.start - other.start);
