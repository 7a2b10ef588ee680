// The review page's keyboard shortcuts, and the dialog that lists them.
//
// A shortcut is `{ name, keys, shown, act(index of the key), hint? }`. Those with `hint` are always listed on the page.

import { checkbox, dialog } from "../controls.js";
import { h } from "../dom.js";
import { t } from "../words.js";

const STORAGE_KEY = "mensetsu.review-keys-off";
const TYPING = "textarea, select:not(.transport *), input:not([type=radio], [type=checkbox], [type=range])";
/** For each key, the elements that handle it themselves, so that it is no shortcut while they have the focus. */
const OWN_KEYS = {
  " ": "button, summary, [role=button], [type=checkbox], [type=radio]:not(:checked)",
  Enter: "a, button, summary, select, [role=button], form *",
  ArrowLeft: "[type=range]",
  ArrowRight: "[type=range]",
};

const caps = (shown) => h("span.caps", shown.map((key) => h("kbd", key)));

function list(shortcuts) {
  const always = [{ name: "play_typing", shown: ["Alt + P"] }, { name: "submit", shown: ["Ctrl + Enter"] }, { name: "cancel", shown: ["Esc"] }];
  const rows = [...shortcuts, ...always].map(({ name, shown }) => [h("dt", caps(shown)), h("dd", t(`review.key.${name}`))]);
  // Single-key shortcuts can be turned off, since they interfere with speech input.
  const onchange = ({ target }) => localStorage.setItem(STORAGE_KEY, target.checked ? "" : "yes");
  dialog(t("review.key.title"), (close) => [
    checkbox(t("review.key.enabled"), { checked: !localStorage.getItem(STORAGE_KEY), onchange }),
    h("dl.keys", rows),
    h("button", { type: "button", onclick: close }, t("common.close")),
  ]);
}

/** Handle the shortcuts until `signal` is aborted, and return the line of hints. `toggle` plays or pauses the sound. */
export function keyboard(signal, toggle, own) {
  const shortcuts = [
    { name: "play", keys: [" "], shown: ["Space"], act: toggle, hint: true },
    ...own,
    { name: "list", keys: ["?"], shown: ["?"], act: () => list(shortcuts) },
  ];

  function actionOf({ target, key, code, altKey, ctrlKey, metaKey }) {
    if (key === "Enter" && (ctrlKey || metaKey)) return target.form && (() => target.form.requestSubmit());
    if (ctrlKey || metaKey) return null;
    const cancel = key === "Escape" && target.closest("form, .turn")?.querySelector(".cancel");
    if (cancel) return () => cancel.click();
    if (altKey) return code === "KeyP" && toggle;
    if (localStorage.getItem(STORAGE_KEY) || target.matches(TYPING) || (OWN_KEYS[key] && target.matches(OWN_KEYS[key]))) return null;
    const pressed = key.length === 1 ? key.toLowerCase() : key;
    const shortcut = shortcuts.find(({ keys }) => keys.includes(pressed));
    return shortcut && (() => shortcut.act(shortcut.keys.indexOf(pressed)));
  }

  const onKey = (event) => {
    const action = !event.isComposing && !document.querySelector("dialog[open]") && actionOf(event);
    if (!action) return;
    event.preventDefault();
    action();
  };
  document.addEventListener("keydown", onKey, { signal });
  const hints = shortcuts.filter(({ hint }) => hint).map(({ name, shown }) => h("span", caps(shown), t(`review.hint.${name}`)));
  return h("div.hints", hints, h("button.link", { type: "button", onclick: () => list(shortcuts) }, t("review.key.all")));
}

export const speedKeys = (sound) => ({
  name: "speed",
  keys: ["-", "+", "="],
  shown: ["-", "+"],
  act: (index) => sound.changeSpeed(index ? 1 : -1),
});
