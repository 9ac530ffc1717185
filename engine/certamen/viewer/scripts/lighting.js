// Darkness, and the pools that lamps and torches make in it. Lengths are the field's own.

import { byId, set, svg } from "./dom.js";

const GLOOM = { bright: 0, dim: 0.35, faint: 0.55, night: 0.72, dark: 0.88, black: 1 };
const RAYS = 120;

/** The screen's y runs down, and the field's up. */
export const pathOf = (points) => `M${points.map(([x, y]) => `${x} ${-y}`).join("L")}`;
export const polygon = (points, attributes) => svg("path", { d: `${pathOf(points)}Z`, ...attributes });

/** The outline of what a light at (x, y) shines on, among walls of [ax, ay, bx, by]. */
export function litBy(x, y, reach, walls) {
  const near = walls.filter(
    ([ax, ay, bx, by]) =>
      Math.min(ax, bx) < x + reach &&
      Math.max(ax, bx) > x - reach &&
      Math.min(ay, by) < y + reach &&
      Math.max(ay, by) > y - reach,
  );
  const angles = Array.from({ length: RAYS }, (_, ray) => Math.PI * ((2 * ray) / RAYS - 1));
  // A ray to each side of a corner keeps its shadow sharp. A cave has too many for that.
  for (const [ax, ay, bx, by] of near.length < RAYS ? near : []) {
    const corners = [Math.atan2(ay - y, ax - x), Math.atan2(by - y, bx - x)];
    angles.push(...corners.flatMap((angle) => [angle - 1e-4, angle + 1e-4]));
  }
  return angles
    .sort((a, b) => a - b)
    .map((angle) => {
      const [dx, dy] = [Math.cos(angle), Math.sin(angle)];
      let length = reach;
      for (const [ax, ay, bx, by] of near) {
        const cross = dx * (by - ay) - dy * (bx - ax);
        const out = ((ax - x) * (by - ay) - (ay - y) * (bx - ax)) / cross;
        const along = ((ax - x) * dy - (ay - y) * dx) / cross;
        if (out > 0 && out < length && along >= 0 && along <= 1) length = out;
      }
      return [+(x + dx * length).toFixed(2), +(y + dy * length).toFixed(2)];
    });
}

/** A mask, which is white where the field is dark. */
export class Lighting {
  lay(drawing, areas, lines) {
    const shaded = areas.filter((area) => area.light);
    this.isDark = [drawing, ...shaded].some(({ light }) => GLOOM[light]);
    byId("darkness").classList.toggle("absent", !this.isDark);
    this.carried = null;
    if (!this.isDark) return;
    this.torch = drawing.torch;
    this.walls = lines
      .filter((line) => line.opaque)
      .flatMap(({ points }) => points.slice(1).map((point, n) => [...points[n], ...point]));
    const grey = (light) => `hsl(0 0% ${100 * GLOOM[light]}%)`;
    const shade = ({ points, light }) => polygon(points, { fill: grey(light) });
    set(byId("gloom"), { fill: grey(drawing.light) });
    byId("shades").replaceChildren(...shaded.map(shade));
    byId("lamplight").replaceChildren(...drawing.lamps.map((lamp) => this.#pool(...lamp)));
    byId("blackness").replaceChildren(...shaded.filter(({ light }) => light === "black").map(shade));
  }

  /** `bearers` are the states of those who have a torch. */
  carry(bearers) {
    const carried = JSON.stringify(bearers.map(({ x, y }) => [x, y]));
    if (!this.isDark || carried === this.carried) return;
    this.carried = carried;
    byId("torchlight").replaceChildren(...bearers.map(({ x, y }) => this.#pool(x, y, this.torch)));
  }

  /** One gradient serves all, as each pool is drawn round (0, 0) with a reach of 1. */
  #pool(x, y, radius) {
    const reach = 2 * radius || 1e-3;
    const outline = litBy(x, y, reach, this.walls);
    const points = outline.map(([px, py]) => [(px - x) / reach, (py - y) / reach]);
    return polygon(points, { transform: `translate(${x} ${-y}) scale(${reach})` });
  }
}
