// Making elements. Text only ever goes in as text: no script here parses HTML.

export const SHAPES = 6;

export const byId = (id) => document.getElementById(id);
export const clamp = (value, low, high) => Math.min(high, Math.max(low, value));
export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);
export const spaced = (name) => name.replace(/[-_]/g, " ");

export function set(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  return element;
}

function filled(element, attributes, children) {
  set(element, attributes).append(...children.filter(Boolean));
  return element;
}

export function html(tag, attributes = {}, ...children) {
  return filled(document.createElement(tag), attributes, children);
}

export function svg(tag, attributes = {}, ...children) {
  return filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

export function button(attributes, onClick, ...children) {
  const element = html("button", { type: "button", ...attributes }, ...children);
  element.addEventListener("click", onClick);
  return element;
}

export const shapeOf = (side) => svg("use", { href: `#shape-${side % SHAPES}` });

export function emblem(side) {
  const look = { class: `emblem side-${side % SHAPES}`, viewBox: "-13 -13 26 26" };
  return svg("svg", { ...look, "aria-hidden": true }, shapeOf(side));
}

/** The index of the last item whose key is at most `value`, or -1. */
export function lastUpTo(items, value, key = (item) => item) {
  let [low, high] = [0, items.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (key(items[middle]) <= value) low = middle + 1;
    else high = middle;
  }
  return low - 1;
}
