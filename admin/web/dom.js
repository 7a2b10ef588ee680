// The parts that views are built from. A string only ever becomes a text node.

/** `h("tag.class", properties?, ...children)`. Children may be nested lists. Null, false and "" are left out. */
export function h(tag, ...rest) {
  const properties = rest[0]?.constructor === Object ? rest.shift() : {};
  const [name, ...classes] = tag.split(".");
  const element = Object.assign(document.createElement(name), properties);
  element.classList.add(...classes);
  element.append(...rest.flat(Infinity).filter((child) => child || child === 0));
  return element;
}

export function report(message) {
  document.querySelector("#problem").textContent = message;
}

/** Runs `work` once however often its button is pressed meanwhile, and shows what went wrong. */
async function attempt(control, work) {
  if (control.ariaDisabled) return;
  control.ariaDisabled = "true";
  report("");
  try {
    await work();
  } catch (error) {
    report(error.message);
  } finally {
    control.ariaDisabled = null;
  }
}

export function button(label, work, properties = {}) {
  const control = h("button", { type: "button", onclick: () => attempt(control, work), ...properties }, label);
  return control;
}

/** `work` is given the values of the fields, by name. */
export function form(label, fields, work) {
  const control = h("button.primary", label);
  const element = h("form.row", fields, control);
  element.onsubmit = (event) => {
    event.preventDefault();
    // Once it is empty, a late second click cannot send it again.
    attempt(control, () => work(Object.fromEntries(new FormData(element))).then(() => element.reset()));
  };
  return element;
}

export const field = (label, input) => h("label.field", h("span", label), input);

export const link = (route, ...children) => h("a", { href: `#${route}` }, children);

export const heading = (text) => h("h1", { tabIndex: -1 }, text);

export function trail(...links) {
  return h("nav.trail", { ariaLabel: "Back to" }, link("/", "Sittings"), links.map((each) => [" / ", each]));
}

export function table(titles, rows) {
  const head = h("thead", h("tr", titles.map((title) => h("th", { scope: "col" }, title))));
  return h("div.sheet", h("table", head, h("tbody", rows)));
}

export const cells = (...values) => values.map((value) => h("td", value));

/** A list of [name, value], without those that have no value. */
export function facts(...pairs) {
  return h("dl.facts", pairs.map(([name, value]) => value && h("div", h("dt", name), h("dd", value))));
}
