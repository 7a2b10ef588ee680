// The frame around each staff page: the top bar, and a sitting's name and tabs.

import { button, select, showError } from "./controls.js";
import { h, link } from "./dom.js";
import { badge, demoBadge } from "./parts.js";
import { ROUTES } from "./routes.js";
import { PAGE_LANGUAGES, language, languageName, t } from "./words.js";

/** The top bar's sections, in groups. Only an admin has more than the first group. */
const SECTIONS = [
  { sittings: "/", text_level: "/text-level" },
  { calibration: "/calibration", validation: "/validation" },
  { users: "/users", campus: "/campus", branding: "/branding", audit: "/audit" },
];
const TRIAL_TABS = ["queue", "results", "settings"];

const current = (is) => ({ ariaCurrent: is ? "page" : null });
const divider = () => h("span.divider");

export const sittingName = (sitting) =>
  sitting.trial ? t("common.trial_sitting", { language: languageName(sitting.language) }) : sitting.name;

export function topBar({ user, section, chooseLanguage, signOut }) {
  const label = (name) => t(`nav.${name === "sittings" && user?.role === "teacher" ? "classes" : name}`);
  const links = SECTIONS.slice(0, user?.role === "admin" ? undefined : 1).map((group, index) => [
    index > 0 && divider(),
    Object.entries(group).map(([name, route]) => link(route, current(name === section), label(name))),
  ]);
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
  return h(
    "div.sitting-head",
    h("p.row", h("strong", sittingName(sitting)), marks),
    h(
      "nav.tabs",
      { ariaLabel: t("nav.sitting") },
      tabs.map(({ tab: name, group }, index) => [
        index > 0 && group !== tabs[index - 1].group && divider(),
        link(to(name), current(name === tab), t(`tab.${name}`)),
      ]),
    ),
  );
}
