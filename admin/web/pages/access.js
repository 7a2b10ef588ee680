// The fields with which an admin gives an examiner sittings, or a teacher classes.

import { get } from "../api.js";
import { checkbox } from "../controls.js";
import { h } from "../dom.js";
import { sittingName } from "../frame.js";
import { listed, t } from "../words.js";

export async function allSittings() {
  const found = [];
  for (;;) {
    const { items, total } = await get("/sittings", { offset: found.length, limit: 200 });
    if (found.push(...items) >= total || !items.length) return found;
  }
}

function option(label, checked) {
  const element = checkbox(label, { checked });
  return { element, box: element.querySelector("input") };
}

function sittingFields(sittings, { all_sittings, grants }) {
  const all = option(t("access.all"), all_sittings);
  const options = sittings.map((sitting) => ({
    grant: { sitting_id: sitting.id },
    ...option(sittingName(sitting), grants.some((each) => each.sitting_id === sitting.id)),
  }));
  const list = h("div.options", { hidden: all_sittings }, options.map((each) => each.element));
  all.box.onchange = () => (list.hidden = all.box.checked);
  const read = () => ({
    all_sittings: all.box.checked,
    grants: options.filter(({ box }) => box.checked).map(({ grant }) => grant),
  });
  return { legend: t("access.sittings"), fields: [all.element, list], read };
}

/** Return a class's checkbox and its list of sections, with `read`, which returns its grants. */
function classOption(sitting, class_name, held) {
  const { element, box } = option(class_name, held.length > 0);
  const sections = h("input", {
    value: held.some((each) => !each.section) ? "" : held.map((each) => each.section).join(", "),
    ariaLabel: `${t("access.sections")}: ${listed([sitting.name, class_name])}`,
    placeholder: t("access.every_section"),
    disabled: !box.checked,
  });
  const numbers = () => sections.value.normalize("NFKC").split(/[\s,、]+/).filter(Boolean);
  const valid = () => numbers().every((each) => /^[1-9]\d{0,3}$/.test(each));
  sections.oninput = () => sections.setCustomValidity(valid() ? "" : t("access.bad_sections"));
  box.onchange = () => (sections.disabled = !box.checked);
  const grant = (section) => ({ sitting_id: sitting.id, class_name, section });
  const read = () => (box.checked ? (numbers().length ? numbers().map(Number) : [null]).map(grant) : []);
  return { element: h("div.class-option", element, sections), read };
}

function classFields(sittings, { grants }) {
  const groups = sittings.map((sitting) => {
    const own = grants.filter((each) => each.sitting_id === sitting.id);
    // A class that has been renamed is still listed, since reports that were released earlier carry its old name.
    const names = new Set([...sitting.classes.map(({ name }) => name), ...own.map((each) => each.class_name)]);
    const held = (name) => own.filter((each) => each.class_name === name);
    const options = [...names].map((name) => classOption(sitting, name, held(name)));
    return { sitting, options };
  });
  const shown = groups.filter(({ options }) => options.length);
  const group = ({ sitting, options }) => h("fieldset", h("legend", sitting.name), options.map((each) => each.element));
  const hint = h("p.hint", t(shown.length ? "access.classes_hint" : "access.no_classes"));
  const every = shown.flatMap(({ options }) => options);
  return {
    legend: t("access.classes"),
    fields: [hint, h("div.options", shown.map(group))],
    read: () => ({ all_sittings: false, grants: every.flatMap((each) => each.read()) }),
  };
}

/** Return `{ element, read }` for what an account with this role may see. `read()` gives the fields to send. */
export function accessFields(role, sittings, access = { all_sittings: false, grants: [] }) {
  if (role === "admin") return { element: null, read: () => ({}) };
  const { legend, fields, read } = (role === "teacher" ? classFields : sittingFields)(sittings, access);
  return { element: h("fieldset", h("legend", legend), fields), read };
}
