// Building elements. A string only ever becomes a text node.

const SVG = "http://www.w3.org/2000/svg";

/** Children may be nested lists. Null, undefined, false and "" are left out. */
const nodes = (children) => children.flat(Infinity).filter((child) => child || child === 0);

/** `h("tag.class", properties?, ...children)`. A property whose name has a hyphen is set as an attribute. */
export function h(tag, ...rest) {
  const properties = rest[0]?.constructor === Object ? rest.shift() : {};
  const [name, ...classes] = tag.split(".");
  const element = document.createElement(name);
  // Before the properties, since a select can only take a value that one of its options has.
  element.append(...nodes(rest));
  for (const [key, value] of Object.entries(properties)) {
    if (value === undefined || value === null) continue;
    if (key.includes("-")) element.setAttribute(key, value);
    else element[key] = value;
  }
  if (classes.length) element.classList.add(...classes);
  return element;
}

/** As `h`, for SVG, where everything but a handler is an attribute. */
export function svg(tag, ...rest) {
  const attributes = rest[0]?.constructor === Object ? rest.shift() : {};
  const [name, ...classes] = tag.split(".");
  const element = document.createElementNS(SVG, name);
  for (const [key, value] of Object.entries(attributes)) {
    if (typeof value === "function") element[key] = value;
    else if (value !== undefined && value !== null) element.setAttribute(key, value);
  }
  if (classes.length) element.classList.add(...classes);
  element.append(...nodes(rest));
  return element;
}

/** Replaces an element's children. If the focus was on a child with `data-key`, it moves to its successor. */
export function fill(element, ...children) {
  const focused = element.contains(document.activeElement) && document.activeElement;
  element.replaceChildren(...nodes(children));
  if (focused && document.activeElement !== focused) {
    const { key } = focused.dataset;
    const successor = key && element.querySelector(`[data-key="${CSS.escape(key)}"]`);
    (successor || Object.assign(element, { tabIndex: -1 })).focus({ preventScroll: true });
  }
  return element;
}

let ids = 0;
export const newId = () => `id-${++ids}`;

/** A link within the staff's pages: `link("/sittings/ID", "text")`. */
export const link = (route, ...rest) => Object.assign(h("a", ...rest), { href: `#${route}` });
