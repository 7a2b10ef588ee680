// The report step: the released report, to read and print, and the form that requests an examiner's review.

import { Refusal } from "../api.js";
import { branding } from "../branding.js";
import { postWithCode } from "../code.js";
import { dateOf } from "../formats.js";
import { recall, remember } from "../saved.js";
import { $, enable, show } from "../steps.js";
import { annotated, FALLBACK_LANGUAGE, say, text, write } from "../words.js";
import { element, showFeedback, written } from "./report-feedback.js";

const LEVELS = ["NL", "NM", "NH", "IL", "IM", "IH", "AL", "AM", "AH", "S"];
const POINTS = 2;

function showScale(level) {
  const steps = LEVELS.map((each) => element("span", { className: each === level ? "own" : "" }, each));
  $("report-scale").replaceChildren(...steps);
  say($("report-step"), "report.step", { step: LEVELS.indexOf(level) + 1, steps: LEVELS.length });
}

/**
 * Show what the level means, in the page's language or else in the fallback language. An institution's own translation
 * may give the lines itself, one to a line of `level.IM.can_do` and `level.IM.practise`.
 */
function showAdvice({ level, advice, advice_with_furigana: marked, feedback }) {
  if (!level) return;
  const own = document.documentElement.lang;
  const language = own in advice ? own : FALLBACK_LANGUAGE;
  // General advice only makes up for the personal points that are missing.
  const counts = { can_do: Infinity, practise: feedback.practise.length ? POINTS - feedback.practise.length : Infinity };
  for (const [id, part] of [["report-can-do", "can_do"], ["report-practise", "practise"]]) {
    const translated = text(`level.${level}.${part}`);
    const lines = translated ? translated.split("\n") : (marked[language] ?? advice[language])[part];
    const items = lines.slice(0, counts[part]).map((line) => written("li", () => annotated(line)));
    Object.assign($(id), { lang: translated ? own : language, dir: "auto", hidden: !items.length }).replaceChildren(...items);
  }
}

async function showIssuer() {
  const { name, logo_url: logo } = await branding;
  const parts = [
    logo && element("img", { src: logo, alt: "" }),
    name && written("span", () => text("report.issuer", { school: name })),
  ];
  $("report-issuer")?.remove();
  if (name || logo) $("report").prepend(element("p", { id: "report-issuer" }, ...parts));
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
  showFeedback(report, LEVELS);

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
    showIssuer();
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
