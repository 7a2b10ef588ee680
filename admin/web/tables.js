// Tables, and lists that are searched and paged by the server.

import { attempt, field, select, showError } from "./controls.js";
import { fill, h } from "./dom.js";
import { emptyState } from "./parts.js";
import { t } from "./words.js";

const DEBOUNCE_MS = 250;

/**
 * Return a table. A column is `{ title, cell(item), className? }`, and a falsy column is omitted. The first column is
 * the row's header. On a phone each row becomes a card, unless `wide` keeps it a table that scrolls.
 */
export function table(label, columns, items, { wide = false } = {}) {
  const shown = columns.filter(Boolean);
  const head = h(
    "tr",
    shown.map(({ title, className }) => h("th", { scope: "col", className }, title)),
  );
  const row = (item) =>
    shown.map(({ title, cell, className }, index) =>
      index
        ? h("td", { className, "data-title": title }, cell(item))
        : h("th", { scope: "row", className }, cell(item)),
    );
  const body = h(
    "tbody",
    items.map((item) => h("tr", row(item))),
  );
  const region = { role: "group", ariaLabel: label, tabIndex: 0, "data-key": `table ${label}` };
  return h(wide ? "div.sheet" : "div.sheet.cards", region, h("table", { ariaLabel: label }, h("thead", head), body));
}

/** Put `values` in the address's query without navigating, so that a reload or Back shows the same list. */
export function remember(values) {
  const [route, search] = location.hash.split("?");
  const query = new URLSearchParams(search);
  for (const [name, value] of Object.entries(values)) value ? query.set(name, value) : query.delete(name);
  history.replaceState(null, "", `${route || "#/"}${query.size ? `?${query}` : ""}`);
}

export function pager({ offset, size, total }, go) {
  const step = (label, to, possible) => {
    const control = h("button.small", { type: "button", "data-key": label, disabled: !possible }, label);
    return Object.assign(control, { onclick: () => attempt(control, () => go(to)) });
  };
  const range = t("list.range", { first: offset + 1, last: Math.min(offset + size, total), total });
  const steps = [
    step(t("list.previous"), offset - size, offset > 0),
    step(t("list.next"), offset + size, offset + size < total),
  ];
  return h("div.row.pager", h("span.muted", range), total > size && steps);
}

/**
 * Build a filtered, paged table. Resolve to `{ element, reload, choose }` once its first page has loaded.
 * - `load(query)` returns `{ total, items }`. The query has `offset`, `limit` and the filters' values.
 * - `columns` are as for `table`, or a function that returns them from the result of `load`.
 * - A filter is `{ name, label, options? }`. With no options it is a search box.
 * - `empty` is shown when there are no items and no filter is set.
 * - `onload(answer, query)` is called after each load.
 */
export async function pagedList(context, { label, load, columns, filters = [], empty, onload, size = 50 }) {
  const given = filters.filter(Boolean);
  const state = Object.fromEntries(given.map(({ name }) => [name, context.query.get(name) ?? ""]));
  state.offset = Math.max(parseInt(context.query.get("offset")) || 0, 0);
  const [place, count] = [h("div"), h("p.visually-hidden", { role: "status" })];
  let [latest, shown, timer] = [0];

  async function reload() {
    const mine = ++latest;
    const answer = await load({ ...state, limit: size });
    if (mine !== latest || context.signal.aborted) return;
    const { total, items } = answer;
    if (!items.length && total && state.offset) return choose({ offset: 0 });
    onload?.(answer, state);
    const filtered = given.some(({ name }) => state[name]);
    bar.hidden = !given.length || !(total || filtered);
    const rows = total
      ? [table(label, columns.call?.(null, answer) ?? columns, items), pager({ ...state, size, total }, turn)]
      : [filtered ? emptyState(t("list.no_match"), t("list.no_match_hint")) : empty];
    // An unchanged list is not rebuilt, so that polling does not make a screen reader lose its place.
    const fresh = h("div", rows);
    if (fresh.innerHTML === shown) return;
    shown = fresh.innerHTML;
    fill(place, [...fresh.children]);
    count.textContent = filtered ? t("list.found", { count: total }) : "";
  }

  function choose(values) {
    Object.assign(state, { offset: 0 }, values);
    for (const input of inputs) if (input.name in values) input.value = values[input.name];
    remember(state);
    return reload();
  }

  const turn = (offset) => choose({ offset }).then(() => element.scrollIntoView());
  const changed = ({ target }) => {
    clearTimeout(timer);
    const apply = () => context.signal.aborted || choose({ [target.name]: target.value }).catch(showError);
    timer = setTimeout(apply, target.type === "search" ? DEBOUNCE_MS : 0);
  };
  const inputs = given.map(({ name, options }) => {
    const common = { name, value: state[name], oninput: changed };
    return options ? select(options, common) : h("input", { type: "search", maxLength: 200, ...common });
  });
  const bar = h(
    "div.filters",
    { role: "search" },
    given.map((each, index) => field(each.label, inputs[index])),
  );
  const element = h("div.list", bar, count, place);
  await reload();
  return { element, reload, choose };
}
