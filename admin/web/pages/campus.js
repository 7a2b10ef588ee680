// The campus page, where an admin connects learning platforms, their courses, and single sign-on.

import { edited, get, patch, post, put, remove } from "../api.js";
import { button, checkbox, confirmed, field, toast } from "../controls.js";
import { h } from "../dom.js";
import { badge, facts, pageHead, panel } from "../parts.js";
import { table } from "../tables.js";
import { t } from "../words.js";
import { copyable, rowButton } from "./common.js";
import { coursesPanel } from "./courses.js";

const PLATFORM_FIELDS = ["name", "issuer", "client_id", "deployment_ids", "auth_url", "token_url", "keys_url"];
const OPTIONAL_FIELDS = ["origins", "audience"];
const HINTED = ["issuer", "deployment_ids", "origins", "audience"];

function textField(group, name, value, more, hint) {
  const type = /issuer|_url/.test(name) ? "url" : "text";
  const input = h("input", { name, type, value, required: true, autocomplete: "off", spellcheck: false, ...more });
  return field(t(`${group}.${name}`), input, hint);
}

function platformDialog(platform, ask) {
  const fields = [...PLATFORM_FIELDS, ...OPTIONAL_FIELDS].map((name) => {
    const more = { required: PLATFORM_FIELDS.includes(name), readOnly: Boolean(platform) && name === "issuer" };
    const hint = HINTED.includes(name) && t(`platform.${name}_hint`);
    return textField("platform", name, [platform?.[name]].flat().join(" "), more, hint);
  });
  const enabled = platform && checkbox(t("platform.enabled"), { name: "enabled", checked: platform.enabled });
  const words = (text) => text.split(/[\s,]+/).filter(Boolean);
  function work(values) {
    const lists = { deployment_ids: words(values.deployment_ids), origins: words(values.origins) };
    const after = { ...values, ...lists, audience: values.audience.trim() || null };
    if (!platform) return post("/platforms", after);
    return patch(`/platforms/${platform.id}`, edited(platform, { ...after, enabled: "enabled" in values }));
  }
  return ask({ title: platform?.name ?? t("platform.add"), body: [fields, enabled], action: t("campus.save"), work });
}

function platformsPanel({ platforms, ...own }, ask) {
  const removal = ({ id, name, enabled }) =>
    ask({
      title: `${t("campus.remove")}: ${name}`,
      body: t("platform.remove_body"),
      action: t("campus.remove"),
      danger: true,
      work: () => remove(`/platforms/${id}`, {}, { seen: { name, enabled } }),
    });
  const actions = (each) =>
    h(
      "div.row",
      rowButton(t("campus.change"), each.name, each.id, () => platformDialog(each, ask)),
      rowButton(t("campus.remove"), each.name, each.id, () => removal(each)),
    );
  const state = ({ enabled }) => (enabled ? badge(t("platform.on"), "good") : badge(t("platform.off"), "warn"));
  const columns = [
    { title: t("platform.name"), cell: ({ name }) => name },
    { title: t("platform.issuer"), cell: ({ issuer }) => issuer, className: "loose" },
    { title: t("common.status"), cell: state },
    { title: t("common.actions"), cell: actions },
  ];
  return panel(
    t("platform.title"),
    h("p.muted", t("platform.lead")),
    h(
      "details.addresses",
      { open: !platforms.length },
      h("summary", t("platform.addresses")),
      ["launch_url", "login_url", "keys_url"].map((name) => copyable(t(`platform.own_${name}`), own[name])),
    ),
    platforms.length > 0 && table(t("platform.title"), columns, platforms),
    button(t("platform.add"), () => platformDialog(null, ask), { className: platforms.length ? "" : "primary" }),
  );
}

function signOnPanel({ provider, redirect_uri }, ask) {
  const names = ["label", "issuer", "client_id"];
  const seen = Object.fromEntries(names.map((name) => [name, provider?.[name] ?? null]));
  function change() {
    const secret = { type: "password", required: !provider, autocomplete: "new-password" };
    const body = [
      names.map((name) => textField("sign_on", name, seen[name])),
      textField("sign_on", "client_secret", "", secret, provider && t("sign_on.secret_kept")),
    ];
    const work = (values) => put("/sign-on/provider", { ...values, client_secret: values.client_secret || null, seen });
    return ask({ title: t("sign_on.title"), body, action: t("campus.save"), work });
  }
  const stop = () =>
    ask({
      title: t("sign_on.stop"),
      body: t("sign_on.stop_body"),
      action: t("sign_on.stop"),
      danger: true,
      work: () => remove("/sign-on/provider", {}, { seen }),
    });
  return panel(
    t("sign_on.title"),
    h("p.muted", t("sign_on.lead")),
    copyable(t("sign_on.redirect_uri"), redirect_uri),
    provider && facts(...names.map((name) => [t(`sign_on.${name}`), provider[name]])),
    h(
      "div.row",
      button(t(provider ? "sign_on.change" : "sign_on.set_up"), change),
      provider && button(t("sign_on.stop"), stop),
    ),
  );
}

export async function campusPage({ refresh }) {
  const paths = ["/platforms", "/courses", "/sign-on/provider", "/setup"];
  const [registered, courses, signOn, { warning }] = await Promise.all(paths.map((path) => get(path)));

  /** Ask, as `confirmed` does, and show the page afresh. A refusal may mean that it is out of date. */
  async function ask(question) {
    const done = await confirmed(question);
    await refresh();
    if (done) toast(t("common.saved"));
  }

  return [
    pageHead(t("nav.campus"), t("campus.lead")),
    warning && h("p.notice", t("campus.no_public_url")),
    registered.platforms.length > 0 && coursesPanel(courses, registered.platforms, ask),
    platformsPanel(registered, ask),
    signOnPanel(signOn, ask),
  ];
}
