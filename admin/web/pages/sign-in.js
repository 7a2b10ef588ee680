// The pages for signing in, by password or by single sign-on, and for choosing a first password.

import { get, post, session, url } from "../api.js";
import { button, confirmed, field, form, toast } from "../controls.js";
import { h, link } from "../dom.js";
import { pageHead } from "../parts.js";
import { explain, has, t } from "../words.js";

export const passwordInput = (name, autocomplete, more) =>
  h("input", { name, type: "password", required: true, maxLength: 256, autocomplete, ...more });

/** Return the two fields for a new password and its confirmation. The value is named `password`. */
export function newPasswordFields() {
  const [first, again] = ["password", "again"].map((name) => passwordInput(name, "new-password", { minLength: 12 }));
  first.oninput = again.oninput = () => again.setCustomValidity(first.value === again.value ? "" : t("sign_in.differ"));
  return [field(t("sign_in.new_password"), first, t("sign_in.password_hint")), field(t("sign_in.again"), again)];
}

async function enter(path, body) {
  session.user = await post(path, body);
}

const WAY_BACK_KEY = "mensetsu.after-sign-on";

/** Go to the single sign-on provider. `wayBack` is the route to show afterwards, and `token` an invitation. */
async function signOn(wayBack, token) {
  const destination = await post("/sign-on", { token });
  sessionStorage.setItem(WAY_BACK_KEY, wayBack);
  location.assign(destination.url);
}

/** Return a button that runs `work`, or null if there is no single sign-on. */
async function signOnButton(work) {
  const { label } = await get("/sign-on");
  return label && button(t("sign_on.with", { label }), work, { className: "primary sign-on" });
}

/** Return the page that a single sign-on comes back to. With no query it begins one, for another tab's sake. */
export async function signOnPage({ query }) {
  const page = (title, lead, ...more) => h("section.panel.narrow", pageHead(title, lead), more);
  if (query.has("problem")) {
    const key = `sign_on_problem.${query.get("problem")}`;
    return page(t("sign_on.failed"), t(has(key) ? key : "sign_on_problem.provider"), link("/", t("sign_on.back")));
  }
  const wayBack = sessionStorage.getItem(WAY_BACK_KEY) ?? "#/";
  if (!query.has("done")) await signOn("");
  else if (wayBack) location.replace(wayBack);
  else return page(t("sign_on.done"), t("sign_on.done_lead"));
  return page(t("sign_on.title"));
}

export async function signInPage({ refresh }) {
  const name = h("input", {
    name: "name",
    required: true,
    maxLength: 200,
    autocomplete: "username",
    autocapitalize: "none",
    autofocus: true,
  });
  const fields = [
    field(t("sign_in.name"), name),
    field(t("sign_in.password"), passwordInput("password", "current-password")),
  ];
  const signIn = (values) => enter("/sign-in", values).then(refresh);
  return h(
    "section.panel.narrow",
    pageHead(t("sign_in.title"), t("sign_in.lead")),
    await signOnButton(() => signOn(location.hash || "#/")),
    form(t("sign_in.title"), fields, signIn, { guarded: false }),
    h("p.aside", link("/first-password", t("sign_in.first")), h("span.hint", t("sign_in.forgot"))),
  );
}

/**
 * Return the page for choosing a first password. An invitation link has its token after the "#", so the browser does
 * not send it to any server as part of the URL.
 */
export async function firstPasswordPage({ query }) {
  const invited = query.get("token");
  const account = invited && (await post("/invitations/check", { token: invited }).catch((error) => error));
  const toSignIn = h("p.aside", link("/", t("sign_in.have_password")));
  if (account instanceof Error) {
    if (account.code !== "wrong_invitation") throw account;
    return h("section.panel.narrow", pageHead(t("sign_in.first_title")), h("p.notice", explain(account)), toSignIn);
  }
  const input = h("input", { name: "token", required: true, maxLength: 256, autocomplete: "off", spellcheck: false });
  const command = [t("sign_in.token_hint"), " ", h("code", "mensetsu user add NAME --role admin")];
  const choose = async ({ token = invited, password }) => {
    await enter("/first-password", { token, password });
    toast(t("sign_in.welcome", { name: session.user.name }));
    location.replace("#/");
  };
  // A password manager saves the password under the name in this field.
  const name = () => h("input", { value: account.name, readOnly: true, autocomplete: "username" });
  const whose = invited ? field(t("sign_in.name"), name(), t("sign_in.name_hint", { role: t(`role.${account.role}`) })) : field(t("sign_in.token"), input, command);
  const fields = [whose, newPasswordFields()];
  return h(
    "section.panel.narrow",
    pageHead(t("sign_in.first_title"), t("sign_in.first_lead")),
    invited && (await signOnButton(() => signOn("#/", invited))),
    form(t("sign_in.set"), fields, choose, { guarded: false }),
    toSignIn,
  );
}

let asking = null;

/** Return the parts of a dialog that has the user sign on in another tab, and then takes up that sign-in. */
function inAnotherTab({ id }) {
  async function work() {
    const reply = await fetch(url("/me")).catch(() => null);
    const user = reply?.ok && (await reply.json());
    if (user?.id !== id) throw new Error(t("sign_on.not_yet"));
    session.user = user;
  }
  const open = link("/sign-on", { className: "button", target: "_blank" }, t("sign_on.new_tab"));
  return { body: [h("p", t("sign_on.lapsed_lead")), h("p", open)], action: t("sign_on.carry_on"), work };
}

/**
 * Ask for a new sign-in in a dialog, leaving the page as it is, and resolve to whether the user signed in. Requests
 * that fail together share one dialog.
 */
export function signInAgain() {
  const { name, has_password } = session.user;
  asking ??= confirmed({
    title: t("sign_in.lapsed"),
    body: [
      h("p", t("sign_in.lapsed_lead", { name })),
      field(t("sign_in.password"), passwordInput("password", "current-password")),
    ],
    action: t("sign_in.title"),
    work: ({ password }) => enter("/sign-in", { name, password }),
    ...(!has_password && inAnotherTab(session.user)),
  }).finally(() => (asking = null));
  return asking;
}
