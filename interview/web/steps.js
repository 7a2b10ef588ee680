// The page shows one step at a time, and waits for its buttons.

export const $ = (id) => document.getElementById(id);

export const sleep = (seconds) => new Promise((wake) => setTimeout(wake, seconds * 1000));

export function show(id) {
  if (!$(id).hidden) return;
  for (const step of document.querySelectorAll("main > section")) step.hidden = step.id !== id;
  $("identity").hidden = ["entry", "interview", "end", "report"].includes(id);
  scrollTo(0, 0);
  $(id).querySelector("h1").focus();
}

export function pressed(id) {
  return new Promise((resolve) => {
    $(id).onclick = () => resolve(true);
  });
}

/** Unlike `disabled`, this leaves the keyboard's focus where it is. */
export function enable(id, enabled) {
  $(id).setAttribute("aria-disabled", !enabled);
}

// The second half of a double click would land on whatever the first half brought up.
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
