// The users page, where an admin manages staff accounts.

import { edited, get, patch, post, put } from "../api.js";
import { button, confirmed, dialog, field, select, toast } from "../controls.js";
import { fill, h } from "../dom.js";
import { badge, pageHead } from "../parts.js";
import { table } from "../tables.js";
import { moment, t } from "../words.js";
import { accessFields, allSittings } from "./access.js";
import { copyable, rowButton } from "./common.js";

const roleField = (value, onchange) =>
  field(
    t("users.role"),
    select(
      ["examiner", "teacher", "admin"].map((role) => [role, t(`role.${role}`)]),
      { name: "role", value, onchange },
    ),
    t("users.role_hint"),
  );

const emailField = (value) =>
  field(t("access.email"), h("input", { name: "email", type: "email", value, maxLength: 254 }), t("access.email_hint"));

function state({ disabled, has_password, single_sign_on }) {
  if (disabled) return badge(t("users.disabled"));
  return has_password || single_sign_on ? badge(t("users.active"), "good") : badge(t("users.invited"), "warn");
}

function showInvitation(name, link) {
  dialog(t("users.invitation_for", { name }), (close) => [
    h("p", t("users.invitation_body")),
    copyable(t("users.invitation"), link),
    copyable(t("sign_in.name"), name),
    button(t("common.done"), close, { className: "primary" }),
  ]);
}

export async function usersPage({ user }) {
  const place = h("div");
  const [{ address }, { label: signOn }] = await Promise.all([get("/setup"), get("/sign-on")]);

  /** Ask for confirmation and run `call`. If its reply has an invitation, show the link in a second dialog. */
  async function ask(question, call) {
    let answer;
    // A refusal may mean that the table is out of date.
    if (!(await confirmed({ ...question, work: async (values) => (answer = await call(values)) }))) return draw();
    const { name, invitation } = answer;
    const link = `${address.replace(/\/$/, "")}/staff/#/first-password?${new URLSearchParams({ token: invitation })}`;
    if (invitation) showInvitation(name, link);
    else toast(t("common.saved"));
    await draw();
  }

  async function changeAccess({ id, name, role }) {
    const [sittings, access] = await Promise.all([allSittings(), get(`/users/${id}/access`)]);
    const { element, read } = accessFields(role, sittings, access);
    const question = { title: `${t("access.change")}: ${name}`, body: element, action: t("campus.save") };
    return ask(question, () => put(`/users/${id}/access`, { ...read(), seen: { ...access, role } }));
  }

  function sees(account) {
    const { id, name, role, all_sittings } = account;
    const all = role === "admin" || (role === "examiner" && all_sittings);
    const text = t(all ? "access.sees_all" : role === "teacher" ? "access.sees_classes" : "access.sees_given");
    return h("div.row", text, role !== "admin" && rowButton(t("access.change"), name, id, () => changeAccess(account)));
  }

  function signOnCell({ id, name, email, single_sign_on }) {
    const question = { title: `${t("access.email")}: ${name}`, action: t("campus.save") };
    const save = (values) => patch(`/users/${id}`, { ...values, seen: { email } });
    const change = () => ask({ ...question, body: emailField(email) }, save);
    const tied = single_sign_on && badge(t("access.tied"), "good");
    return h("div.row", email, tied, rowButton(t("access.set_email"), name, id, change));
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
    { title: t("access.sees"), cell: sees },
    signOn && { title: t("sign_on.title"), cell: signOnCell },
    { title: t("common.status"), cell: state },
    { title: t("users.created"), cell: ({ created_at }) => moment(created_at) },
    { title: t("common.actions"), cell: actions },
  ];
  const draw = async () => fill(place, table(t("nav.users"), columns, await get("/users")));
  async function invite() {
    const name = field(
      t("sign_in.name"),
      h("input", { name: "name", required: true, maxLength: 100, autocomplete: "off" }),
    );
    const [sittings, given] = [await allSittings(), h("div")];
    let access;
    const offer = (role) => fill(given, (access = accessFields(role, sittings)).element);
    const role = roleField("examiner", ({ target }) => offer(target.value));
    const body = [name, signOn && emailField(), role, offer("examiner")];
    return ask({ title: t("users.invite"), body, action: t("users.create") }, (values) =>
      post("/users", { ...values, ...access.read() }),
    );
  }
  await draw();
  return [
    pageHead(t("nav.users"), t("users.lead"), button(t("users.invite"), invite, { className: "primary" })),
    place,
  ];
}
