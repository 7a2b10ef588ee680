// The page that a launch from a course lands on. It hands a learner over to the test, here or in a tab of its own.
// In a frame that can keep no cookie the launch stops at its `login`, which the page offers to repeat in a tab.
//
// It cannot use words.js, which needs the storage that a browser may deny to a frame.

import { fill, h } from "./dom.js";

const main = document.querySelector("main");
const { code, sitting, problem, values, login } = JSON.parse(main.dataset.outcome);
const testUrl = new URL(`/#code=${code}`, location).href;

/** Return whether the frame may use the microphone, or undefined if this browser does not say. */
const frameMayListen = () =>
  isSecureContext && (document.permissionsPolicy ?? document.featurePolicy)?.allowsFeature("microphone");

/** Return whether an answer that has not been sent yet would survive a reload here. */
function hasStorage() {
  try {
    return Boolean(sessionStorage);
  } catch {
    return false;
  }
}

async function loadTexts() {
  const language = navigator.languages.map((tag) => tag.split("-")[0]).find((each) => ["en", "ja"].includes(each));
  document.documentElement.lang = language ?? "en";
  return (await fetch(`/staff/text/${language ?? "en"}/campus.json`)).json();
}

const filled = (text, given) => text.replace(/\{(\w+)\}/g, (_, name) => given[name] ?? "");
const newTab = (href, label) => h("a.button.primary", { href, target: "_blank", rel: "noopener" }, label);

function ownTab(words) {
  const failure = h("p.error", { role: "alert" });
  async function tryHere() {
    try {
      for (const track of (await navigator.mediaDevices.getUserMedia({ audio: true })).getTracks()) track.stop();
      location.replace(testUrl);
    } catch {
      failure.textContent = words.no_microphone;
    }
  }
  const worthTrying = frameMayListen() !== false && hasStorage();
  return [
    h("h1", words.own_tab),
    h("p", words.own_tab_about),
    failure,
    h("p.row", newTab(testUrl, words.open), worthTrying && h("button", { onclick: tryHere }, words.here)),
    h("p.muted", filled(words.by_code, { address: location.origin, code })),
  ];
}

function view({ launch: words, refusal }) {
  if (code) return ownTab(words);
  if (login && window !== top) {
    return [h("h1", words.own_tab), h("p", words.no_cookie), h("p", newTab(login, words.open)), h("p.muted", words.by_window)];
  }
  if (problem === undefined) {
    const about = sitting ? filled(words.linked, { sitting }) : words.not_linked;
    return [h("h1", words.connected), h("p", about), newTab("/staff/", words.staff)];
  }
  return [h("h1", words.failed), h("p", filled(refusal[problem] ?? words.unknown, values)), h("p.muted", words.help)];
}

if (code && (window === top || (frameMayListen() && hasStorage()))) location.replace(testUrl);
else fill(main, h("section.panel.narrow", view(await loadTexts())));
