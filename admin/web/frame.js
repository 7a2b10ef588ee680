// The frame around each staff page: the top bar, and a sitting's name and tabs.

import { button, select, showError } from "./controls.js";
import { h, link } from "./dom.js";
import { badge, demoBadge } from "./parts.js";
import { ROUTES } from "./routes.js";
import { PAGE_LANGUAGES, language, languageName, t } from "./words.js";

/** The top bar's sections for everyone, and the menus that hold an admin's. */
const SECTIONS = { sittings: "/", text_level: "/text-level" };
const MENUS = {
  quality: { calibration: "/calibration", validation: "/validation" },
  school: { users: "/users", branding: "/branding", campus: "/campus", audit: "/audit" },
};
const TRIAL_TABS = ["queue", "results", "settings"];

const current = (is) => ({ ariaCurrent: is ? "page" : null });

export const sittingName = (sitting) =>
  sitting.trial ? t("common.trial_sitting", { language: languageName(sitting.language) }) : sitting.name;

/** Return a list of links that opens under its name, and closes on Escape or when the focus or a click goes elsewhere. */
function menu(label, links, isCurrent) {
  const summary = h(isCurrent ? "summary.current" : "summary", label);
  const element = h("details.menu", summary, h("div", links));
  let opened;
  element.ontoggle = () => {
    opened?.abort();
    if (!element.open) return;
    const { signal } = (opened = new AbortController());
    const close = () => (element.open = false);
    addEventListener("click", ({ target }) => summary.contains(target) || close(), { signal });
    addEventListener("focusin", ({ target }) => element.contains(target) || close(), { signal });
  };
  element.onkeydown = (event) => {
    if (event.key !== "Escape") return;
    element.open = false;
    summary.focus();
  };
  return element;
}

export function topBar({ user, section, chooseLanguage, signOut }) {
  const label = (name) => t(`nav.${name === "sittings" && user?.role === "teacher" ? "classes" : name}`);
  const linksTo = (routes) => Object.entries(routes).map(([name, route]) => link(route, current(name === section), label(name)));
  const menus = Object.entries(MENUS).map(([name, routes]) => menu(label(name), linksTo(routes), section in routes));
  const links = [linksTo(SECTIONS), user?.role === "admin" && menus];
  const chooser = select(Object.entries(PAGE_LANGUAGES), {
    value: language,
    ariaLabel: t("nav.language"),
    "data-key": "language",
  });
  for (const option of chooser.options) option.lang = option.value;
  chooser.onchange = () =>
    chooseLanguage(chooser.value)
      .catch(showError)
      .then(() => (chooser.value = language));
  const account =
    user &&
    link("/account", current(section === "account"), h("span.visually-hidden", t("nav.account"), " "), user.name);
  return h(
    "div.bar",
    button(t("nav.skip"), () => document.querySelector("h1").focus(), { className: "skip" }),
    link("/", { className: "brand" }, "mensetsu"),
    user && h("nav.sections", { ariaLabel: t("nav.main") }, links),
    h("div.own", account, chooser, user && button(t("nav.sign_out"), signOut, { className: "link" })),
  );
}

/** Return a sitting's name, badges and tabs. `tab` names the current tab, such as "queue". */
export function sittingHead(sitting, tab, isAdmin) {
  const allowed = ROUTES.filter((route) => route.tab && (isAdmin || !route.admin));
  const tabs = allowed.filter((route) => !sitting.trial || TRIAL_TABS.includes(route.tab));
  const to = (name) => `/sittings/${sitting.id}${name === "overview" ? "" : `/${name}`}`;
  const marks = [
    badge(languageName(sitting.language)),
    sitting.demo && demoBadge(),
    sitting.hold && badge(t("common.hold"), "warn"),
  ];
  const tabLink = ({ tab: name }) => link(to(name), current(name === tab), t(`tab.${name}`));
  function groupOf({ tab: name, group }) {
    const own = tabs.filter((each) => (group ? each.group === group : each.tab === name));
    const title = group && !sitting.trial && t(`nav.${group}`);
    const named = title ? { role: "group", ariaLabel: title } : {};
    return own[0].tab === name && h("div", named, title && h("span", { ariaHidden: "true" }, title), h("div", own.map(tabLink)));
  }
  const nav = h("nav.tabs", { ariaLabel: t("nav.sitting") }, tabs.map(groupOf));
  // On a narrow screen the tabs scroll sideways, so the current one is brought into view.
  requestAnimationFrame(() => nav.querySelector("[aria-current]")?.scrollIntoView({ block: "nearest", inline: "center" }));
  return h("div.sitting-head", h("p.row", h("strong", sittingName(sitting)), marks), nav);
}
