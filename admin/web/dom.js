// Helpers that build DOM elements. A string child always becomes a text node, and is never parsed as HTML.

const SVG = "http://www.w3.org/2000/svg";

/** Flatten nested lists of children, omitting null, undefined, false and "". */
const nodes = (children) => children.flat(Infinity).filter((child) => child || child === 0);

/** Build an element: `h("tag.class", properties?, ...children)`. A hyphenated property is set as an attribute. */
export function h(tag, ...rest) {
  const properties = rest[0]?.constructor === Object ? rest.shift() : {};
  const [name, ...classes] = tag.split(".");
  const element = document.createElement(name);
  // Children are added before properties, since a <select> can only take a value that one of its options has.
  element.append(...nodes(rest));
  for (const [key, value] of Object.entries(properties)) {
    if (value === undefined || value === null) continue;
    if (key.includes("-")) element.setAttribute(key, value);
    else element[key] = value;
  }
  if (classes.length) element.classList.add(...classes);
  return element;
}

/** Build an SVG element, as `h` does for HTML. Every property but an event handler is set as an attribute. */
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

/**
 * Replace an element's children. If that removes the focused one, focus the new child with the same `data-key`, or else
 * the element itself.
 */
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

/** Return a link to a staff page: `link("/sittings/ID", "text")`. */
export const link = (route, ...rest) => Object.assign(h("a", ...rest), { href: `#${route}` });
