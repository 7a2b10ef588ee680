// The users page, where an admin manages staff accounts.

import { edited, get, patch, post } from "../api.js";
import { button, confirmed, dialog, field, select, toast } from "../controls.js";
import { fill, h } from "../dom.js";
import { badge, pageHead } from "../parts.js";
import { table } from "../tables.js";
import { moment, t } from "../words.js";
import { rowButton, secret } from "./common.js";

const roleField = (value) =>
  field(
    t("users.role"),
    select(
      ["examiner", "admin"].map((role) => [role, t(`role.${role}`)]),
      { name: "role", value },
    ),
    t("users.role_hint"),
  );

function state({ disabled, has_password }) {
  if (disabled) return badge(t("users.disabled"));
  return has_password ? badge(t("users.active"), "good") : badge(t("users.invited"), "warn");
}

export async function usersPage({ user }) {
  const [place, { address }] = [h("div"), await get("/setup")];

  /** Ask for confirmation and run `call`. If its reply has an invitation, show the link in a second dialog. */
  async function ask(question, call) {
    let answer;
    // A refusal may mean that the table is out of date.
    if (!(await confirmed({ ...question, work: async (values) => (answer = await call(values)) }))) return draw();
    const { name, invitation } = answer;
    const link = `${address.replace(/\/$/, "")}/staff/#/first-password?${new URLSearchParams({ token: invitation })}`;
    if (invitation)
      dialog(t("users.invitation_for", { name }), secret(t("users.invitation_body"), t("users.invitation"), link));
    else toast(t("common.saved"));
    await draw();
  }

  function actions({ id, name, role, disabled, has_password, invited_at }) {
    if (id === user.id) return h("span.muted", t("users.you"));
    const action = (verb, call, more) =>
      rowButton(t(`users.${verb}`), name, id, () => {
        const body = verb === "change_role" ? roleField(role) : t(`users.${verb}_body`);
        return ask({ title: `${t(`users.${verb}`)}: ${name}`, body, action: t(`users.${verb}`), ...more }, call);
      });
    // Enabling an account gives back its role, so it rests on the role shown.
    if (disabled) return action("enable", () => patch(`/users/${id}`, { disabled: false, seen: { role, disabled } }));
    return h(
      "div.row",
      action("change_role", (values) => patch(`/users/${id}`, { ...values, seen: { role } })),
      action("reset", () => post(`/users/${id}/reset`, { seen: { role, has_password, invited_at } }), { danger: true }),
      action("disable", () => patch(`/users/${id}`, edited({ disabled }, { disabled: true })), { danger: true }),
    );
  }

  const columns = [
    { title: t("sign_in.name"), cell: ({ name }) => name },
    { title: t("users.role"), cell: ({ role }) => t(`role.${role}`) },
    { title: t("common.status"), cell: state },
    { title: t("users.created"), cell: ({ created_at }) => moment(created_at) },
    { title: t("common.actions"), cell: actions },
  ];
  const draw = async () => fill(place, table(t("nav.users"), columns, await get("/users")));
  function invite() {
    const name = field(
      t("sign_in.name"),
      h("input", { name: "name", required: true, maxLength: 100, autocomplete: "off" }),
    );
    return ask({ title: t("users.invite"), body: [name, roleField("examiner")], action: t("users.create") }, (values) =>
      post("/users", values),
    );
  }
  await draw();
  return [
    pageHead(t("nav.users"), t("users.lead"), button(t("users.invite"), invite, { className: "primary" })),
    place,
  ];
}
