// Chances as the pages show them: never without how far they can be trusted.

import { SHAPES, emblem, html } from "../../viewer/scripts/dom.js";

const ROUGH = 0.3;

/** Only none reads as 0%, and only all as 100%. */
export function percent(chance) {
  const whole = Math.round(100 * chance);
  return whole === 0 && chance > 0 ? "<1%" : whole === 100 && chance < 1 ? ">99%" : `${whole}%`;
}

export const interval = ({ low, high }) => `${Math.floor(100 * low)}–${Math.ceil(100 * high)}`;

/** While little is known, the range alone. */
export function figure(chance) {
  if (chance.high - chance.low > ROUGH) {
    return html("span", { class: "figure rough" }, html("b", {}, `${interval(chance)}%`));
  }
  const range = html(
    "small",
    { title: "The true chance is very likely in this range" },
    interval(chance),
  );
  return html("span", { class: "figure" }, html("b", {}, percent(chance.rate)), " ", range);
}

/** A bar to the rate, and a paler one over its interval. */
export function meter({ rate, low, high }) {
  return html("span", { class: "meter", style: `--rate:${rate};--low:${low};--high:${high}` });
}

/** Each side's chance, and one bar that they share. `order` gives the sides their colours. */
export function contest({ sides, draw_rate: draws }, order) {
  const parts = Object.entries(sides).map(([name, chance]) => {
    const index = Math.max(0, order.indexOf(name));
    return { name, chance, look: `side-${index % SHAPES}`, mark: emblem(index) };
  });
  if (draws.count) parts.splice(1, 0, { name: "a draw", chance: draws, look: "draw" });
  const key = ({ name, chance, look, mark }) =>
    html(
      "span",
      { class: look, "data-side": name },
      mark,
      " ",
      html("bdi", {}, name),
      " ",
      figure(chance),
    );
  const share = ({ chance, look }) => html("i", { class: look, style: `flex:${chance.rate}` });
  return [
    html("div", { class: "contestants" }, ...parts.map(key)),
    html("div", { class: "contest" }, ...parts.filter(({ chance }) => chance.rate).map(share)),
  ];
}
