// The display of delivery measures: fluency, pronunciation, speech rate and pauses.

import { facts } from "../parts.js";
import { named, t } from "../words.js";

const MEASURES = ["fluency", "pronunciation", "speech_rate", "articulation_rate", "length_of_run", "pauses_per_minute", "pauses", "delay_s"];

export const tenths = (value) => Math.round(10 * value) / 10;

export function deliveryFacts(measures, unit) {
  const written = (name) => t(`review.delivery.${name}.value`, { value: tenths(measures[name]), unit: unit && named("review.unit", unit) });
  const known = MEASURES.filter((name) => typeof measures[name] === "number");
  return facts(...known.map((name) => [t(`review.delivery.${name}.name`), written(name)]));
}
