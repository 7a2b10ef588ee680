// What follows the closing words. Only a trial has a rating to show.

import { $ } from "./steps.js";
import { say, text, write } from "./words.js";

const nameOf = (level) => () => text(`level.${level}`);

export function showResult(rating) {
  $("result").hidden = !rating?.level;
  if (!rating?.level) return say($("end-note"), rating ? "result.none" : "end.saved");
  const { level, cefr, interval, provisional, flags } = rating;
  const [low, high] = interval ?? [level, level];
  say($("result-level"), "result.level", { name: nameOf(level), level });
  say($("result-description"), `level.${level}.about`);
  write($("result-cefr"), () => text(`cefr.${cefr}`, {}, cefr));
  say($("result-interval"), low === high ? `level.${low}` : "result.range", { low: nameOf(low), high: nameOf(high) });
  say($("result-tentative"), flags.includes("not_ratable") ? "result.tentative" : null);
  say($("result-provisional"), provisional ? "result.provisional" : null);
}
