// The page on which an admin sets the school's name and logo.

import { edited, get, patch, put, remove } from "../api.js";
import { attempt, button, field, form, toast } from "../controls.js";
import { fill, h } from "../dom.js";
import { pageHead, panel } from "../parts.js";
import { t } from "../words.js";
import { sharedForm } from "./shared-form.js";

const LOGO_TYPES = "image/png,image/jpeg,image/webp,image/svg+xml";

function nameForm(stored, onSaved) {
  return sharedForm(stored, () => get("/branding"), (branding, sharing) => {
    const input = h("input", { name: "name", maxLength: 200, value: branding.name ?? "" });
    async function save({ name }) {
      await patch("/branding", edited(branding, { name: name.trim() || null }));
      toast(t("branding.saved"));
      await onSaved();
    }
    return { element: form(t("branding.save"), field(t("branding.name"), input, t("branding.name_hint")), sharing(save)) };
  });
}

/** Throw unless the browser can draw the file. The server reads only a bitmap's first bytes, and would take a damaged one. */
async function requireDrawable(file) {
  if (file.type === "image/svg+xml") return;
  await createImageBitmap(file).catch(() => Promise.reject(new Error(t("refusal.logo_type"))));
}

function logoEditor(stored) {
  const place = h("div");

  /** Save a change. If a colleague was first, show their logo along with the refusal. */
  async function save(saving) {
    try {
      draw(await saving);
      toast(t("branding.saved"));
    } catch (error) {
      if (error.code === "changed_meanwhile") draw(await get("/branding"));
      throw error;
    }
  }
  function draw({ logo_url: url, logo_id: seen }) {
    const chooser = h("input", { type: "file", accept: LOGO_TYPES, "data-key": "logo" });
    chooser.onchange = () =>
      attempt(chooser, async () => {
        const [file] = chooser.files;
        if (!file) return;
        chooser.value = "";
        await requireDrawable(file);
        await save(put("/branding/logo", file, { seen }));
      });
    const logo = url && h("img", { src: url, alt: t("branding.logo") });
    if (logo) logo.style.cssText = "height: 5rem; max-width: 100%; padding: 0.5rem; border-radius: 0.5rem; background: #fff; object-fit: contain";
    fill(
      place,
      logo ? h("p.row", logo, button(t("branding.remove"), () => save(remove("/branding/logo", { seen })))) : h("p.muted", t("branding.no_logo")),
      field(t("branding.choose"), chooser, t("branding.logo_hint")),
    );
  }
  draw(stored);
  return place;
}

export async function brandingPage({ refresh }) {
  const stored = await get("/branding");
  const preview = h("a.button", { href: "/", target: "_blank" }, t("branding.preview"));
  return [
    pageHead(t("nav.branding"), t("branding.lead"), preview),
    panel(t("branding.name_title"), nameForm(stored, refresh)),
    panel(t("branding.logo"), logoEditor(stored)),
  ];
}
