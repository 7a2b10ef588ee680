// DOM helpers for a page that shows one step (a <section> of <main>) at a time and waits for its buttons.

export const $ = (id) => document.getElementById(id);

export const sleep = (seconds) => new Promise((wake) => setTimeout(wake, seconds * 1000));

/** Show the step `id`, hide the others, and focus its heading. */
export function show(id) {
  if (!$(id).hidden) return;
  for (const step of document.querySelectorAll("main > section")) step.hidden = step.id !== id;
  $("identity").hidden = ["entry", "interview", "end", "report"].includes(id);
  scrollTo(0, 0);
  $(id).querySelector("h1").focus();
}

/** Resolve to true when the button `id` is next clicked. */
export function pressed(id) {
  return new Promise((resolve) => {
    $(id).onclick = () => resolve(true);
  });
}

/** Enable or disable a button through `aria-disabled`, which, unlike `disabled`, lets it keep the keyboard focus. */
export function enable(id, enabled) {
  $(id).setAttribute("aria-disabled", !enabled);
}

// Ignore clicks on disabled buttons, and the second click of a double click, which would land on whatever button the
// first click brought up.
document.addEventListener(
  "click",
  (event) => {
    const button = event.target.closest("button");
    if (button && (event.detail > 1 || button.getAttribute("aria-disabled") === "true")) {
      event.preventDefault();
      event.stopPropagation();
    }
  },
  { capture: true },
);
