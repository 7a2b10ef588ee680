// The account page, where a user changes their own password and manages their API tokens.

import { get, post, put, remove, session } from "../api.js";
import { confirmed, dialog, field, form, toast } from "../controls.js";
import { fill, h } from "../dom.js";
import { pageHead, panel } from "../parts.js";
import { table } from "../tables.js";
import { moment, t } from "../words.js";
import { rowButton, secret } from "./common.js";
import { newPasswordFields, passwordInput } from "./sign-in.js";

function passwordForm() {
  async function change({ current, password }, element) {
    session.user = await put("/me/password", { current, password });
    element.reset();
    toast(t("account.changed"));
  }
  const fields = [field(t("account.current"), passwordInput("current", "current-password")), newPasswordFields()];
  return form(t("account.change"), fields, change, { guarded: false });
}

export async function accountPage({ user }) {
  const tokens = h("div");
  const revoke = ({ id, label }) =>
    confirmed({
      title: t("account.revoke_title", { label }),
      body: t("account.revoke_body"),
      action: t("account.revoke"),
      danger: true,
      work: () => remove(`/me/tokens/${id}`),
    }).then(draw);
  const columns = [
    { title: t("account.label"), cell: ({ label }) => label },
    { title: t("users.created"), cell: ({ created_at }) => moment(created_at) },
    {
      title: t("account.used"),
      cell: ({ last_used_at }) => (last_used_at ? moment(last_used_at) : t("account.never")),
    },
    {
      title: t("common.actions"),
      cell: (token) => rowButton(t("account.revoke"), token.label, token.id, () => revoke(token)),
    },
  ];
  async function draw() {
    const found = await get("/me/tokens");
    fill(tokens, found.length ? table(t("account.tokens"), columns, found) : h("p.quoted", t("account.no_tokens")));
  }
  async function add(values, element) {
    const { token } = await post("/me/tokens", values);
    element.reset();
    dialog(t("account.new_token"), secret(t("account.once"), t("account.token"), token));
    await draw();
  }
  await draw();
  const label = field(
    t("account.label"),
    h("input", { name: "label", required: true, maxLength: 100 }),
    t("account.label_hint"),
  );
  return [
    pageHead(t("account.title"), t("account.lead", { name: user.name, role: t(`role.${user.role}`) })),
    h(
      "div.columns",
      panel(
        t("account.tokens"),
        h("p.muted", t("account.tokens_hint")),
        tokens,
        form(t("account.add"), label, add, { guarded: false }),
      ),
      panel(t("sign_in.password"), user.has_password ? passwordForm() : h("p.muted", t("sign_on.no_password"))),
    ),
  ];
}
