// How scores and gains are shown, on the Progress page and on a person's page.

import { h, link } from "../dom.js";
import { badge, levelBadge } from "../parts.js";
import { language, t } from "../words.js";

const TONES = { gain: "good", loss: "warn", within_uncertainty: "neutral" };

export const scoreText = (score, signDisplay) =>
  score.toLocaleString(language, { minimumFractionDigits: 1, maximumFractionDigits: 1, signDisplay });

export const gainOf = ({ levels, margin, verdict }) => [
  `${scoreText(levels, "exceptZero")}\u00a0±\u00a0${scoreText(margin)} `,
  badge(t(`gains.verdict.${verdict}`), TONES[verdict]),
];

/** Return a level as it was given, with its score on the scale that is compared on, and what qualifies it. */
export function standingOf({ level, score, source, caveat, answers }) {
  if (!level) return levelBadge(level);
  const notes = [
    source !== "machine" && t("gains.by_person"),
    caveat === "converted" && t("gains.converted"),
    answers && answers !== "spoken" && t(`answers.${answers}`),
  ].filter(Boolean);
  const shown = caveat !== "other_version" && ` ${scoreText(score)}`;
  return h("span", levelBadge(level), shown, notes.map((note) => [" ", badge(note)]));
}

/** Return a notice for each kind of score that was not simply subtracted. `caveats` counts the students with each. */
export const caveatNotes = (caveats, isAdmin) =>
  Object.entries(caveats).map(([name, count]) =>
    h(
      "p.notice",
      t(`gains.caveat.${name}`, { count }),
      name === "other_version" && isAdmin && [" ", link("/validation", t("gains.rate_again"))],
    ),
  );
