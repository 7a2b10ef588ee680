// The pages for signing in and for choosing a first password.

import { post, session } from "../api.js";
import { confirmed, field, form } from "../controls.js";
import { h, link } from "../dom.js";
import { pageHead } from "../parts.js";
import { t } from "../words.js";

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

export function signInPage({ refresh }) {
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
    form(t("sign_in.title"), fields, signIn, { guarded: false }),
    h("p.aside", link("/first-password", t("sign_in.first")), h("span.hint", t("sign_in.forgot"))),
  );
}

/**
 * Return the page for choosing a first password. An invitation link has its token after the "#", so the browser does
 * not send it to any server as part of the URL.
 */
export function firstPasswordPage({ query }) {
  const invited = query.get("token");
  const input = h("input", { name: "token", required: true, maxLength: 256, autocomplete: "off", spellcheck: false });
  const command = [t("sign_in.token_hint"), " ", h("code", "mensetsu user add NAME --role admin")];
  const choose = async ({ token = invited, password }) => {
    await enter("/first-password", { token, password });
    location.replace("#/");
  };
  const fields = [!invited && field(t("sign_in.token"), input, command), newPasswordFields()];
  return h(
    "section.panel.narrow",
    pageHead(t("sign_in.first_title"), t("sign_in.first_lead")),
    form(t("sign_in.set"), fields, choose, { guarded: false }),
    h("p.aside", link("/", t("sign_in.have_password"))),
  );
}

let asking = null;

/**
 * Ask for the password in a dialog, leaving the page as it is, and resolve to whether the user signed in. Requests that
 * fail together share one dialog.
 */
export function signInAgain() {
  const { name } = session.user;
  asking ??= confirmed({
    title: t("sign_in.lapsed"),
    body: [
      h("p", t("sign_in.lapsed_lead", { name })),
      field(t("sign_in.password"), passwordInput("password", "current-password")),
    ],
    action: t("sign_in.title"),
    work: ({ password }) => enter("/sign-in", { name, password }),
  }).finally(() => (asking = null));
  return asking;
}
