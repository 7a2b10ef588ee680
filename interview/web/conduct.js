// Tells the server, for examiners, when the page is left or text is pasted during a question. It never holds up a turn.

import { isFinal } from "./api.js";
import { recall, remember } from "./saved.js";
import { sleep } from "./steps.js";

/** A shorter absence, as in a reload, is not reported. */
const MIN_AWAY_S = 1;
const RETRY_S = 5;
const BATCH = 50;

/** The events that the server has not acknowledged, each with its session's id. They survive a reload. */
let unsent = recall("events") ?? [];
let sending = false;
/** What was last copied or cut in the answer's own box. Moving one's own words is not pasting. */
let ownWords = null;

const keep = (events) => remember("events", (unsent = events));
const unspaced = (words) => words.replace(/\s/g, "");

async function send(session) {
  if (sending) return;
  sending = true;
  for (let batch; (batch = unsent.filter((each) => each.session === session.id).slice(0, BATCH)).length; ) {
    if (isFinal(await session.report(batch))) keep(unsent.filter((each) => !batch.includes(each)));
    else await sleep(RETRY_S);
  }
  sending = false;
}

/** Report an event, which has a `kind` and a `turn`. A trial interview reports nothing. */
export function report(session, event) {
  if (session.trial) return;
  keep([...unsent, { ...event, session: session.id, id: crypto.getRandomValues(new Uint32Array(2)).join("-") }]);
  send(session);
}

function watchLeaving(session, turn, signal) {
  // In a course's frame, the focus also goes with any click on the page around it.
  const followsFocus = window === top;
  let [blurred, leftAt] = [!document.hasFocus(), null];

  function update() {
    if (!signal.aborted && (document.hidden || (followsFocus && blurred))) return void (leftAt ??= Date.now());
    const seconds = (Date.now() - (leftAt ?? Infinity)) / 1000;
    leftAt = null;
    if (seconds >= MIN_AWAY_S) report(session, { kind: "left_page", turn, seconds });
  }

  for (const type of ["blur", "focus"]) addEventListener(type, () => ((blurred = type === "blur"), update()), { signal });
  document.addEventListener("visibilitychange", update, { signal });
  signal.addEventListener("abort", update);
  update();
}

function watchPasting(session, turn, signal) {
  const box = document.getElementById("typed-answer");
  const taken = () => (ownWords = unspaced(box.value.slice(box.selectionStart, box.selectionEnd)));
  for (const type of ["copy", "cut", "dragstart"]) box.addEventListener(type, taken, { signal });

  function pasted({ clipboardData, dataTransfer }) {
    const words = (clipboardData ?? dataTransfer)?.getData("text/plain") ?? "";
    if (words.trim() && unspaced(words) !== ownWords) report(session, { kind: "pasted", turn, characters: words.length });
  }
  for (const type of ["paste", "drop"]) box.addEventListener(type, pasted, { signal });
}

/** Watch the page while question `turn` is open, which is until `signal` is aborted. */
export function watchConduct(session, turn, signal) {
  watchLeaving(session, turn, signal);
  watchPasting(session, turn, signal);
  send(session);
}
