// From the field's coordinates to the screen's.

import { clamp } from "./dom.js";

const SMALLEST_FIELD = 8;
const WIDEST_AREA = 20;
const MARGIN = 46;
const EDGE = 8;
const SMALLEST_PACE = 5; // In pixels.
const AROUND = 8; // In paces.

/** The box that holds everyone who is on their feet in an act, and where its spells land. */
export function extent(playback, act) {
  const moments = [...act.stretches.map((stretch) => stretch.start), act.end];
  const states = playback.combatants.flatMap((member) =>
    moments.map((at) => playback.state(member, at)),
  );
  const present = states.filter(Boolean);
  const standing = present.filter((state) => !state.out);
  const areas = playback.frames
    .slice(act.start - 1, act.end)
    .filter(({ mark }) => mark?.kind === "area")
    .flatMap(({ mark: { at, radius } }) => {
      const reach = Math.min(radius, WIDEST_AREA) / 2; // The margin takes the rest.
      return [-reach, reach].map((offset) => ({ x: at[0] + offset, y: at[1] + offset }));
    });
  const points = [standing, present, [{ x: 0, y: 0 }]].find((list) => list.length);
  const corners = playback.frames
    .slice(act.start - 1, act.end)
    .flatMap(({ mark }) => mark?.path ?? []);
  return boxRound([...points, ...areas, ...corners.map(([x, y]) => ({ x, y }))]);
}

/** The box that holds all of a field, or null if there is nothing on it. */
function fieldExtent({ bounds, lines, areas }) {
  const points = bounds ?? [...lines, ...areas].flatMap((part) => part.points);
  return points.length ? boxRound(points.map(([x, y]) => ({ x, y }))) : null;
}

function boxRound(points) {
  const box = { left: Infinity, right: -Infinity, low: Infinity, high: -Infinity };
  for (const { x, y } of points) {
    box.left = Math.min(box.left, x);
    box.right = Math.max(box.right, x);
    box.low = Math.min(box.low, y);
    box.high = Math.max(box.high, y);
  }
  return box;
}

/** Looks at (x, y) with `scale` pixels to a unit. North is up. */
export class Camera {
  constructor(x, y, scale) {
    Object.assign(this, { x, y, scale });
  }

  /** All of a field if that is legible; or else as much round the `box` as there is room for. */
  static onField(box, drawing, width, height) {
    const field = (drawing.box ??= fieldExtent(drawing)) ?? box;
    const pad = (of, by) => [
      { x: of.left - by, y: of.low - by },
      { x: of.right + by, y: of.high + by },
    ];
    const all = boxRound([...pad(field, 0), ...pad(box, drawing.bounds ? 0 : 2 * drawing.pace)]);
    const whole = Camera.fitting(all, width, height, EDGE);
    const near = Camera.fitting(boxRound(pad(box, AROUND * drawing.pace)), width, height, EDGE);
    if (whole.scale * drawing.pace >= SMALLEST_PACE || whole.scale >= near.scale) return whole;
    const within = (at, low, high, pixels) => {
      const half = Math.min((pixels / 2 - EDGE) / near.scale, (high - low) / 2);
      return clamp(at, low + half, high - half);
    };
    const x = within(near.x, all.left, all.right, width);
    return new Camera(x, within(near.y, all.low, all.high, height), near.scale);
  }

  static fitting(box, width, height, margin = MARGIN) {
    const across = Math.max(SMALLEST_FIELD, box.right - box.left);
    const along = Math.max(SMALLEST_FIELD, box.high - box.low);
    const room = [width - 2 * margin, height - 2 * margin];
    const scale = Math.min(Math.max(room[0], 50) / across, Math.max(room[1], 50) / along);
    return new Camera((box.left + box.right) / 2, (box.low + box.high) / 2, scale);
  }

  project(x, y, width, height) {
    return { x: width / 2 + (x - this.x) * this.scale, y: height / 2 - (y - this.y) * this.scale };
  }

  /** The point of the field that is at this one of the screen. */
  unproject(x, y, width, height) {
    return { x: this.x + (x - width / 2) / this.scale, y: this.y - (y - height / 2) / this.scale };
  }

  /** A round number of units for a square of the grid. */
  square() {
    const least = 32 / this.scale;
    const power = 10 ** Math.floor(Math.log10(least));
    return [1, 2, 5, 10].map((step) => step * power).find((size) => size >= least);
  }
}

/** Nudges points apart until they are about `gap` from each other, so no token hides another. */
export function spread(points, gap) {
  for (let pass = 0; pass < 12; pass++) {
    const row = [...points].sort((a, b) => a.x - b.x);
    let crowded = false;
    row.forEach((a, index) => {
      for (let next = index + 1; next < row.length && next < index + 40; next++) {
        if (row[next].x - a.x >= gap) break;
        crowded = repel(a, row[next], gap, next) || crowded;
      }
    });
    if (!crowded) return;
  }
}

function repel(a, b, gap, angle) {
  const distance = Math.hypot(b.x - a.x, b.y - a.y);
  if (distance > gap - 0.5) return false;
  // Two on the very same spot have no direction between them, so any will do.
  const dx = distance ? (b.x - a.x) / distance : Math.cos(angle);
  const dy = distance ? (b.y - a.y) / distance : Math.sin(angle);
  const push = (gap - distance) / 2;
  a.x -= dx * push;
  a.y -= dy * push;
  b.x += dx * push;
  b.y += dy * push;
  return true;
}
