// A list of library entries that narrows as one types.

import { button, html, spaced } from "../../../viewer/scripts/dom.js";
import { guarded, input, quiet } from "../widgets.js";

const MOST_SHOWN = 60;

const plain = (text) => spaced(text).toLowerCase();

/** Each entry has a `name`, and perhaps an `about`. Those that match by name come first. */
export function searchable(entries, take) {
  const box = input("", {
    type: "search",
    "aria-label": "Search the library",
    placeholder: "Search the library",
  });
  const list = html("div", { class: "found" });
  let found = [];
  const show = () => {
    const words = plain(box.value).split(/\s+/).filter(Boolean);
    const has = (text) => words.every((word) => plain(text).includes(word));
    const rank = ({ name }) => (plain(name) === words.join(" ") ? 0 : has(name) ? 1 : 2);
    found = entries
      .filter(({ name, about }) => has(`${name} ${about ?? ""}`))
      .sort((a, b) => rank(a) - rank(b));
    const line = (entry, index) =>
      button(
        { "aria-label": spaced(entry.name), tabindex: index ? -1 : 0 },
        guarded(() => take(entry)),
        html("b", {}, spaced(entry.name)),
        html("span", {}, entry.about),
      );
    const rest = found.length - MOST_SHOWN;
    const tail = !found.length
      ? "Nothing in the library matches."
      : rest > 0 && `And ${rest} more: type to narrow them.`;
    list.replaceChildren(...found.slice(0, MOST_SHOWN).map(line), tail ? quiet(tail) : "");
  };
  // The list is one stop for Tab, and the arrow keys go through it.
  const step = (press) => {
    const by = { ArrowDown: 1, ArrowUp: -1 }[press.key];
    if (!by) return;
    const stops = [box, ...list.querySelectorAll("button")];
    stops[stops.indexOf(press.target) + by]?.focus();
    press.preventDefault();
  };
  for (const part of [box, list]) part.addEventListener("keydown", step);
  box.addEventListener("input", show);
  show();
  return {
    parts: [box, list],
    takeFirst: async () => (found.length ? take(found[0]) : false),
  };
}
