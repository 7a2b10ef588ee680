// Signing in, and showing the view that the address names.

import { get, token } from "./api.js";
import { field, form, h, heading, link, report } from "./dom.js";
import { rosterView } from "./roster.js";
import { sessionView } from "./session.js";
import { sittingView } from "./sitting.js";
import { sittingsView } from "./sittings.js";

const ROUTES = [
  [/^(?:#\/?)?$/, sittingsView],
  [/^#\/sittings\/([\w-]+)(?:\/page\/([1-9]\d{0,5}))?$/, sittingView],
  [/^#\/sittings\/([\w-]+)\/roster$/, rosterView],
  [/^#\/sessions\/([\w-]+)(?:\/turns\/(\d+))?$/, sessionView],
];
const signOut = document.querySelector("#sign-out");
let visit = new AbortController();

function signInView() {
  const input = h("input", { name: "pasted", type: "password", required: true, autocomplete: "off", size: 40 });
  return h(
    "section.panel.narrow",
    heading("Sign in"),
    h("p", "Paste your token. This tab keeps it until it is closed."),
    form("Sign in", field("Token", input), ({ pasted }) => {
      token.set(pasted);
      return show();
    }),
    h("p.muted", "To make one, run this on the server: ", h("code", "mensetsu user add NAME --role admin")),
  );
}

/** Who is signed in, the view to show and what went wrong, if anything did. */
async function load(signal) {
  if (!token.get()) return { view: signInView() };
  let user;
  try {
    user = await get("/me");
    const [pattern, view] = ROUTES.find(([each]) => each.test(location.hash)) ?? [];
    if (!view) throw new Error("There is no page at this address.");
    const context = { isAdmin: user.role === "admin", signal, refresh: show };
    return { user, view: await view(context, ...location.hash.match(pattern).slice(1)) };
  } catch (error) {
    if (user || ![401, 403].includes(error.status)) {
      const view = [heading("This page cannot be shown"), link("/", "Go to the sittings")];
      return { user, view, problem: error.message };
    }
    token.forget();
    return { view: signInView(), problem: "This is not a staff token, or it has been replaced by a newer one." };
  }
}

async function show() {
  visit.abort();
  const { signal } = (visit = new AbortController());
  const { user, view, problem = "" } = await load(signal);
  if (signal.aborted) return;
  document.querySelector("main").replaceChildren(h("div", view));
  document.querySelector("#user").textContent = user ? `${user.name} (${user.role})` : "";
  document.title = `${document.querySelector("h1").textContent} · mensetsu staff`;
  signOut.hidden = !token.get();
  report(problem);
  const cited = document.querySelector(".cited");
  (cited ?? document.querySelector("h1")).focus({ preventScroll: true });
  (cited ?? document.body).scrollIntoView();
}

signOut.onclick = () => {
  token.forget();
  show();
};
addEventListener("hashchange", show);
show();
