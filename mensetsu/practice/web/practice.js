// The entry point of the practice page: identify the learner, let them choose what to practise, then converse.

import { attempt, call } from "./api.js";
import { enteredCode, ownCode, takeLink } from "./code.js";
import { offerPageLanguages } from "./page-language.js";
import { ask, choices, explain, practiseAs } from "./practice-api.js";
import { converse } from "./practice-talk.js";
import { forgetAllBut, recall, remember } from "./saved.js";
import { $, enable, pressed, show } from "./steps.js";
import { say, text, write } from "./words.js";

const CODE_PROBLEMS = { unknown_code: "entry.unknown_code", many_wrong_codes: "entry.too_many", 429: "entry.too_many" };

const explainCode = (error) => explain($("entry-problem"), error, CODE_PROBLEMS);

/**
 * Ask for an access code, and return the practice options for its holder. If the learner cancels, return `visitor`, the
 * options that they had without a code.
 */
async function askForCode(visitor) {
  $("code-cancel").hidden = !visitor;
  show("entry");
  const entered = enteredCode((code) => offeredTo({ code }), explainCode);
  const offered = await Promise.race([entered, pressed("code-cancel").then(() => visitor)]);
  practiseAs(offered.learner);
  ownCode.set(offered.learner.code ?? null);
  $("code").value = "";
  return offered;
}

async function offeredTo(learner) {
  practiseAs(learner);
  return { ...(await choices()), learner };
}

/** Identify the learner and return their practice options, or null if practice is turned off. */
async function admit(mayTry) {
  const [code, token] = [ownCode.get(), recall("trial")];
  try {
    if (code || token) return await offeredTo(code ? { code } : { token });
    return await offeredTo({ csrf: mayTry ? null : (await attempt("GET", "me")).body?.csrf_token });
  } catch (error) {
    if (error.status === 404 && (await attempt("GET", "practice/options")).status === 404) return null;
    if (error.status === 401 && token) {
      remember("trial", null);
      return admit(mayTry);
    }
    if (error.status !== 401) explainCode(error);
    return askForCode();
  }
}

function offer(select, options, value) {
  select.replaceChildren();
  for (const [code, wording] of options) write(select.appendChild(new Option("", code)), wording);
  select.value = value;
  if (select.selectedIndex < 0) select.selectedIndex = 0;
}

/** Return what a report's link asks to practise, and remove it from the address, so that a reload goes on with the talk. */
function takeWanted() {
  const asked = new URLSearchParams(location.hash.slice(1));
  if (!asked.has("language")) return null;
  history.replaceState(null, "", location.pathname + location.search);
  return { language: asked.get("language"), grammar: asked.get("grammar") };
}

/** Show the setup step, with defaults from a link (`wanted`), the `earlier` conversation or the learner's test. */
function showChoices({ languages, language: tested, band, learner }, earlier, wanted) {
  const chosen = wanted ?? earlier?.talk;
  const names = Object.entries(languages).map(([code, { name }]) => [code, () => text(`language.${code}`, {}, name)]);
  offer($("language"), names, chosen?.language ?? tested);

  $("grammar").onchange = () => {
    const item = languages[$("language").value].grammar.find(({ id }) => id === $("grammar").value);
    Object.assign($("grammar-about"), { hidden: !item, lang: $("language").value });
    $("grammar-explanation").textContent = item?.explanation ?? "";
    $("grammar-example").textContent = item?.examples[0] ?? "";
  };
  $("language").onchange = () => {
    const { bands, grammar } = languages[$("language").value];
    const own = $("language").value === tested;
    const start = [earlier?.band, own && band].find((each) => bands.includes(each));
    offer($("band"), bands.map((each) => [each, () => text(`band.${each}`, {}, each)]), start);
    say($("band-about"), !own ? "practice.any_band" : band ? "practice.tested_band" : "practice.untold_band", { band });
    const items = bands.flatMap((each) => grammar.filter((item) => item.practice && item.band === each));
    const named = items.map((item) => [item.id, () => `${item.name} (${item.band})`]);
    offer($("grammar"), [["", () => text("practice.no_grammar")], ...named], chosen?.grammar ?? "");
    $("grammar").onchange();
  };
  $("language").onchange();
  $("go-back").hidden = !earlier;
  $("use-code").hidden = Boolean(learner.code || earlier);
  say($("setup-problem"));
  show("setup");
}

/** Run the setup step. Resolve to a new conversation, to `earlier`, or to null if the learner wants to enter a code. */
function choose(offered, earlier, wanted) {
  showChoices(offered, earlier, wanted);
  return new Promise((resolve) => {
    const busy = (is) => {
      for (const id of ["begin", "go-back", "use-code"]) enable(id, !is);
      say($("setup-state"), is ? "practice.starting" : null);
    };
    $("go-back").onclick = () => resolve(earlier);
    $("use-code").onclick = () => resolve(null);
    $("setup-form").onsubmit = async (event) => {
      event.preventDefault();
      say($("setup-problem"));
      busy(true);
      try {
        const opening = await ask("talks", { language: $("language").value, band: $("band").value, grammar: $("grammar").value || null });
        resolve({ owner: offered.learner.code, talk: opening.talk, band: opening.band, lines: [], opening });
      } catch (error) {
        explain($("setup-problem"), error);
      } finally {
        busy(false);
      }
    };
  });
}

async function main() {
  takeLink();
  let wanted = takeWanted();
  $("leave").onclick = () => {
    forgetAllBut("language");
    // Replace the history entry, so that the next person at this computer cannot return here with Back.
    location.replace("./");
  };
  const { body: options } = await call("GET", "options");
  await offerPageLanguages(options.page_languages);
  let offered = await admit(options.trial);
  if (!offered) return show("off");
  let conversation = recall("practice");
  if (conversation?.owner !== offered.learner.code) conversation = null;
  for (;;) {
    if (conversation && !wanted) await converse(conversation, offered);
    conversation = await choose(offered, conversation, wanted);
    if (conversation) wanted = null;
    else offered = await askForCode(offered);
  }
}

main().catch((error) => {
  say($("connection"), "practice.broken");
  throw error;
});
