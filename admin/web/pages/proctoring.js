// The proctoring page: the start code to give out in the room, the allowed networks, and bookings.

import { edited, get, patch, post } from "../api.js";
import { button, checkbox, field, form, toast } from "../controls.js";
import { fill, h } from "../dom.js";
import { pageHead, panel } from "../parts.js";
import { listed, t } from "../words.js";
import { bookingPanels } from "./bookings.js";
import { poll } from "./common.js";
import { sharedForm } from "./shared-form.js";

/** How often the code is read again, since a colleague may renew it while it is on a projector. */
const POLL_MS = 10_000;

function rulesForm(path, stored, onSaved) {
  return sharedForm(stored, () => get(`${path}/proctoring`), (rules, sharing) => {
    const networks = h("textarea", { name: "networks", rows: 3, spellcheck: false, value: rules.networks.join("\n") });
    const fields = [
      checkbox(t("proctoring.require"), { name: "needs_start_code", checked: rules.needs_start_code }, t("proctoring.require_hint")),
      field(t("proctoring.networks"), networks, t("proctoring.networks_hint", { address: rules.your_address })),
    ];
    async function save(values) {
      const wanted = { needs_start_code: Boolean(values.needs_start_code), networks: values.networks.split(/[\s,、]+/).filter(Boolean) };
      await patch(`${path}/proctoring`, edited(rules, wanted));
      toast(t("proctoring.saved"));
      await onSaved();
    }
    return { element: form(t("proctoring.save"), fields, sharing(save)) };
  });
}

export async function proctoringPage(context) {
  const path = `/sittings/${context.sitting.id}`;
  const [standing, settings] = [h("div", { role: "status" }), h("div")];
  let shown;

  async function renew() {
    try {
      draw(await post(`${path}/start-code`, { seen: { start_code: shown.start_code } }));
      toast(t("proctoring.renewed"));
    } catch (error) {
      await reload();
      throw error;
    }
  }
  function draw(rules) {
    if (JSON.stringify(rules) === JSON.stringify(shown)) return rules;
    const { start_code: code, networks, your_address: address } = (shown = rules);
    const digits = code && h("p", { translate: false }, `${code.slice(0, 3)} ${code.slice(3)}`);
    if (digits) digits.style.cssText = "font: 700 clamp(2.5rem, 9vw, 5rem) ui-monospace, monospace; margin: 0";
    fill(
      standing,
      digits,
      h("p.muted", t(code ? "proctoring.give_out" : "proctoring.no_code")),
      code && h("p", button(t("proctoring.renew"), renew, { "data-key": "renew" })),
      h("p", networks.length ? t("proctoring.only_from", { networks: listed(networks) }) : t("proctoring.any_network")),
      rules.you_are_outside && h("p.notice", t("proctoring.you_are_outside", { address })),
    );
    return rules;
  }
  const reload = async () => draw(await get(`${path}/proctoring`));
  async function redraw() {
    const rules = await reload();
    fill(settings, context.isAdmin && panel(t("proctoring.rules"), rulesForm(path, rules, redraw)));
  }

  const [bookings] = await Promise.all([bookingPanels(context, path), redraw()]);
  poll(context.signal, POLL_MS, () => reload().catch(() => {}));
  return [pageHead(t("tab.proctoring"), t("proctoring.lead")), panel(t("proctoring.start_code"), standing), settings, bookings];
}
