// The panel that exports the results table, and the dialog for choosing its columns and headings.

import { get, put, remove } from "../api.js";
import { button, checkbox, confirmed, field, select, toast } from "../controls.js";
import { fill, h } from "../dom.js";
import { panel } from "../parts.js";
import { listed, named, t } from "../words.js";
import { downloadLink } from "./common.js";

const [FULL, ROSTER, STORAGE_KEY] = ["full", "roster:", "mensetsu.export-layout"];

const fieldName = (name) =>
  name.startsWith(ROSTER) ? t("layouts.roster", { title: name.slice(ROSTER.length) }) : named("export_field", name);
const grounds = (layout) => ({ columns: layout?.columns ?? null, placed_only: layout?.placed_only ?? null });

/** Return the editor of `columns`, which it changes in place. */
function columnEditor(columns, fields) {
  const element = h("div");
  const options = [...new Set([...fields, ...columns.map((each) => each.field)])].map((name) => [name, fieldName(name)]);
  const defaultHeading = (name) => name.replace(ROSTER, "");

  function row(column, index) {
    const number = index + 1;
    const heading = h("input", { value: column.heading, required: true, maxLength: 200 });
    heading.oninput = () => (column.heading = heading.value);
    const choice = select(options, { value: column.field });
    choice.oninput = () => {
      if (column.heading === defaultHeading(column.field)) heading.value = column.heading = defaultHeading(choice.value);
      column.field = choice.value;
    };
    const act = (name, work, disabled) =>
      button(t(`layouts.${name}`), () => draw(work()), {
        className: "small",
        ariaLabel: t(`layouts.${name}_number`, { number }),
        "data-key": `${name} ${number}`,
        disabled,
      });
    return h(
      "div.class-row",
      field(t("layouts.field", { number }), choice),
      field(t("layouts.heading", { number }), heading),
      h(
        "div.row",
        act("up", () => columns.splice(index - 1, 2, column, columns[index - 1]), !index),
        act("remove", () => columns.splice(index, 1), columns.length === 1),
      ),
    );
  }
  function add() {
    const name = fields.find((each) => !columns.some((column) => column.field === each)) ?? fields[0];
    draw(columns.push({ field: name, heading: defaultHeading(name) }));
    [...element.querySelectorAll("select")].at(-1).focus();
  }
  const draw = () => fill(element, columns.map(row), h("p", button(t("layouts.add"), add)));
  return draw();
}

export async function tablePanel(path) {
  let layouts = await get("/export-layouts");
  const place = h("div");
  const find = (name, among = [...layouts.shipped, ...layouts.saved]) => among.find((each) => each.name === name);

  /** Ask for a layout, starting from the one called `from`. A saved one is changed, unless it gets another name. */
  async function edit(from) {
    const [start, own] = [find(from) ?? layouts.shipped[0], find(from, layouts.saved)];
    const columns = structuredClone(start.columns);
    const titles = (await get(`${path}/columns`)).columns;
    let seen = own;
    async function work(values) {
      const name = values.name.trim();
      const layout = { name, columns, placed_only: "placed_only" in values };
      try {
        layouts = await put("/export-layouts", { ...layout, seen: grounds(name === seen?.name ? seen : null) });
      } catch (error) {
        if (error.code !== "changed_meanwhile") throw error;
        layouts = await get("/export-layouts");
        seen = find(name, layouts.saved);
        throw new Error(t("layouts.exists", { name, headings: listed(seen?.columns.map((each) => each.heading) ?? []) }));
      }
      choose(name);
      toast(t("common.saved"));
    }
    const body = [
      field(t("layouts.name"), h("input", { name: "name", required: true, maxLength: 200, value: own?.name }), t("layouts.name_hint")),
      columnEditor(columns, [...layouts.fields, ...titles.map((title) => ROSTER + title)]),
      checkbox(t("layouts.placed_only"), { name: "placed_only", checked: start.placed_only }),
    ];
    await confirmed({ title: t("layouts.edit"), body, action: t("common.save"), work });
  }

  async function drop(layout) {
    const { name } = layout;
    const work = () => remove("/export-layouts", {}, { name, seen: grounds(layout) });
    const body = t("layouts.delete_body", { name });
    await confirmed({ title: t("layouts.delete"), body, action: t("layouts.delete"), danger: true, work });
    layouts = await get("/export-layouts");
    choose(name);
  }

  function choose(wanted) {
    const [name, own] = [find(wanted)?.name ?? FULL, find(wanted, layouts.saved)];
    localStorage.setItem(STORAGE_KEY, name);
    const shipped = [FULL, ...layouts.shipped.map((each) => each.name)].map((each) => [each, t(`layout.${each}`)]);
    const choice = select([...shipped, ...layouts.saved.map((each) => [each.name, each.name])], {
      value: name,
      onchange: () => choose(choice.value),
      "data-key": "layout",
    });
    const hint = own ? listed(own.columns.map(({ heading }) => heading)) : t(`layout.${name}_hint`);
    const file = (format) => downloadLink(t(`exports.${format}`), `${path}/export`, { format, layout: name });
    fill(
      place,
      field(t("layouts.choice"), choice, hint),
      h("p.row", name !== "moodle" && file("xlsx"), file("csv")),
      h(
        "div.row",
        button(t("layouts.edit"), () => edit(name), { className: "link", "data-key": "edit" }),
        own && button(t("layouts.delete"), () => drop(own), { className: "link" }),
      ),
    );
  }

  choose(localStorage.getItem(STORAGE_KEY));
  return panel(t("exports.table"), h("p.muted", t("exports.table_hint")), place);
}
