// The report step: the released report, to read and print, and the form that requests an examiner's review.

import { Refusal } from "../api.js";
import { postWithCode } from "../code.js";
import { dateOf } from "../formats.js";
import { recall, remember } from "../saved.js";
import { $, enable, show } from "../steps.js";
import { FALLBACK_LANGUAGE, say, text, write } from "../words.js";

const LEVELS = ["NL", "NM", "NH", "IL", "IM", "IH", "AL", "AM", "AH", "S"];

const element = (tag, textContent) => Object.assign(document.createElement(tag), { textContent });

function showScale(level) {
  const steps = LEVELS.map((each) => Object.assign(element("span", each), { className: each === level ? "own" : "" }));
  $("report-scale").replaceChildren(...steps);
  say($("report-step"), "report.step", { step: LEVELS.indexOf(level) + 1, steps: LEVELS.length });
}

/**
 * Show the advice in the page's language, or in the fallback language if there is none in it, as with an institution's
 * own translation.
 */
function showAdvice({ level, advice }) {
  if (!level) return;
  const own = document.documentElement.lang;
  const language = own in advice ? own : FALLBACK_LANGUAGE;
  for (const [id, lines] of [["report-can-do", advice[language].can_do], ["report-practise", advice[language].practise]]) {
    Object.assign($(id), { lang: language, dir: "auto" }).replaceChildren(...lines.map((line) => element("li", line)));
  }
}

function showRow(id, wording) {
  $(id).parentElement.hidden = !wording;
  write($(id), wording ?? (() => ""));
}

function showLevel(report) {
  const { level, cefr } = report;
  say($("report-level"), "result.level", { name: () => text(`level.${level}`), level });
  write($("report-cefr"), () => text(`cefr.${cefr}`, {}, cefr));
  showScale(level);
  showAdvice(report);
}

function draw(report) {
  const { level, answers, accommodations, review, started_at: held, time_zone: zone } = report;
  const typed = level && answers !== "spoken" && answers;
  $("report").classList.toggle("class-alone", !level);
  say($("report-heading").querySelector("h1"), level ? `report.title${typed ? `_${typed}` : ""}` : "report.title_class");
  $("report-typed").hidden = !typed;
  say($("report-typed"), typed && `report.${typed}`);
  for (const field of ["name", "id", "sitting"]) $(`report-${field}`).textContent = report[field];
  write($("report-language"), () => text(`language.${report.language}`, {}, report.language));
  showRow("report-held", held && dateOf(held, zone));
  write($("report-released"), dateOf(report.released_at, zone));
  const granted = () => accommodations.map((each) => text(`accommodation.${each}`, {}, each)).join(text("comma"));
  showRow("report-accommodations", accommodations.length ? granted : null);

  showRow("report-class", report.class_name && (() => report.class_name));
  showRow("report-section", report.section && (() => String(report.section)));
  if (level) showLevel(report);

  $("report-demo").hidden = !report.demo;
  $("report-unreviewed").hidden = !report.unreviewed;
  $("report-reviewed").hidden = report.unreviewed || !level;
  $("report-provisional").hidden = $("report-provisional-about").hidden = !report.provisional;
  say($("report-source"), `report.source.${level ? report.source : "staff"}`);
  say($("review-state"), review && `review.${review}`);
  $("review-offer").hidden = review === "requested" || !held;
  say($("review-on-paper"), "review.on_paper", { address: location.origin });
}

/**
 * Wait until the test taker has requested a review, and return the updated report. Their draft message survives a
 * refusal and a reload.
 */
function reviewRequested(code) {
  const box = $("review-message");
  box.value = recall(`review.${code}`) ?? "";
  $("review-ask").open = Boolean(box.value);
  box.oninput = () => remember(`review.${code}`, box.value);
  return new Promise((resolve, reject) => {
    $("review-form").onsubmit = async (event) => {
      event.preventDefault();
      enable("review-send", false);
      say($("review-problem"));
      try {
        resolve((await postWithCode("reports/review", { code, message: box.value.trim() || null })).body);
        remember(`review.${code}`, null);
      } catch (error) {
        if (!(error instanceof Refusal) || error.status === 404 || error.code === "not_released") reject(error);
        else say($("review-problem"), "review.refused", { detail: error.message });
      } finally {
        enable("review-send", true);
      }
    };
  });
}

/** Show the report. Return only if it is not released or has been withdrawn: closing it reloads the page. */
export async function showReport(code) {
  const open = new AbortController();
  try {
    let { body: report } = await postWithCode("reports", { code });
    document.addEventListener("words", () => showAdvice(report), { signal: open.signal });
    $("report-print").onclick = () => print();
    draw(report);
    show("report");
    for (;;) {
      report = await reviewRequested(code);
      draw(report);
      $("review-state").focus();
    }
  } catch (error) {
    if (error.code !== "not_released") throw error;
  } finally {
    open.abort();
  }
}
