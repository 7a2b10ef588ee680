// The entry point and router of the staff's pages: show the page that the address names, or the sign-in page.

import { get, post, session } from "./api.js";
import { button, showError } from "./controls.js";
import { fill, h, link } from "./dom.js";
import { sittingHead, sittingName, topBar } from "./frame.js";
import { firstPasswordPage, signInAgain, signInPage, signOnPage } from "./pages/sign-in.js";
import { pageHead } from "./parts.js";
import { ROUTES, TEACHERS_HOME } from "./routes.js";
import { explain, loadWords, t } from "./words.js";

const main = document.querySelector("main");
let visit = new AbortController();

const unsaved = () => Boolean(document.querySelector("[data-unsaved]"));
const mayLeave = () => !unsaved() || confirm(t("common.leave"));

function errorPage(title, reason, retry) {
  // Retrying reloads the page, since a browser remembers that a module failed to load.
  const ways = h(
    "div.row",
    retry && button(t("common.retry"), () => location.reload(), { className: "primary" }),
    link("/", t("error.home")),
  );
  return { view: h("section.panel.narrow", pageHead(title, reason), ways) };
}

async function build(signal) {
  const [path, search] = (location.hash.slice(1) || "/").split("?");
  const context = { signal, refresh: () => show(), query: new URLSearchParams(search) };
  if (path === "/first-password") return { view: await firstPasswordPage(context) };
  if (path === "/sign-on") return { view: await signOnPage(context) };
  session.user ??= await get("/me").catch((error) => (error.status === 401 ? null : Promise.reject(error)));
  if (!session.user) return { view: await signInPage(context) };
  const [isAdmin, isTeacher] = ["admin", "teacher"].map((role) => role === session.user.role);
  const route = (isTeacher ? [TEACHERS_HOME, ...ROUTES] : ROUTES).find(({ pattern }) => pattern.test(path));
  if (!route) return errorPage(t("error.no_page"));
  if (isTeacher && !route.teacher) return errorPage(t("teaching.not_yours"), t("refusal.not_for_teachers"));
  if (route.admin && !isAdmin) return errorPage(t("error.admins_only"), t("error.admins_only_hint"));
  const [, id] = path.match(route.pattern);
  const [page, sitting] = await Promise.all([route.load(), route.tab && get(`/sittings/${id}`)]);
  const view = await page({ ...context, user: session.user, isAdmin, sitting }, id);
  return { view: [sitting && sittingHead(sitting, route.tab, isAdmin), view], section: route.section, sitting };
}

async function show(toFocus = "main [autofocus]") {
  visit.abort();
  const { signal } = (visit = new AbortController());
  main.ariaBusy = "true";
  const failed = (error) => errorPage(t("error.cannot_show"), explain(error), error.status !== 404);
  const { view, section = "sittings", sitting } = await build(signal).catch(failed);
  if (signal.aborted) return;
  showError(null);
  for (const open of document.querySelectorAll("dialog")) open.close();
  fill(document.querySelector("#top"), topBar({ user: session.user, section, chooseLanguage, signOut }));
  main.replaceChildren(h("div", view));
  main.ariaBusy = null;
  const heading = main.querySelector("h1");
  document.title = [heading?.textContent, sitting && sittingName(sitting), "mensetsu"].filter(Boolean).join(" · ");
  scrollTo(0, 0);
  (document.querySelector(toFocus) ?? heading)?.focus({ preventScroll: true });
}

async function chooseLanguage(code) {
  if (!mayLeave()) return;
  await loadWords(code);
  await show("#top select");
}

async function signOut() {
  if (!mayLeave()) return;
  await post("/sign-out").catch((error) => error.status === 401 || Promise.reject(error));
  session.user = null;
  history.pushState(null, "", "#/");
  await show();
}

addEventListener("hashchange", ({ oldURL }) => (mayLeave() ? show() : history.pushState(null, "", oldURL)));
addEventListener("beforeunload", (event) => unsaved() && event.preventDefault());
session.signInAgain = signInAgain;
await loadWords();
await show();
