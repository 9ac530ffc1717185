// The field under the tokens, from what Python worked out (fields.py).

import { byId, clamp, set, svg } from "./dom.js";
import { Lighting, pathOf, polygon } from "./lighting.js";

const MOST_LABELS = 150;
const LETTER = 5.8; // About so many pixels wide.

/** The middle of a barrier, and the step from its first point to its last. */
function spanOf({ points }) {
  const [[ax, ay], [bx, by]] = [points[0], points.at(-1)];
  return { x: (ax + bx) / 2, y: (ay + by) / 2, dx: bx - ax, dy: by - ay };
}

/** A leaf between two posts: across the gap, swung open, or in pieces. */
function doorMark(door) {
  const { x, y, dx, dy } = spanOf(door);
  const at = (along, out) => [x + dx * along - dy * out, y + dy * along + dx * out];
  const stroke = (look, ...lines) => svg("path", { class: look, d: lines.map(pathOf).join("") });
  const ajar = [at(-0.5, 0), at(-0.25, 0.65)];
  const pieces = [
    [at(-0.5, 0), at(-0.25, 0.16)],
    [at(0.5, 0), at(0.3, -0.14)],
  ];
  const leaf = { open: [ajar], broken: pieces }[door.state] ?? [door.points];
  const bars = [-0.2, 0.2].map((along) => [at(along, -0.2), at(along, 0.2)]);
  return svg(
    "g",
    { class: `door ${door.state}`, "data-name": door.name },
    svg("title", {}, `${door.name} · ${door.state}`),
    stroke("sill", door.points),
    stroke("frame", ...leaf),
    stroke("leaf", ...leaf),
    door.state === "barred" && stroke("bar", ...bars),
  );
}

/** One path a kind, since a cave has thousands of walls. Each has a second, to outline it. */
function barrierMarks(lines) {
  const kinds = new Map();
  for (const { kind, state, points } of lines) {
    if (kind === "door" || state === "broken") continue;
    kinds.set(kind, (kinds.get(kind) ?? "") + pathOf(points));
  }
  return [...kinds].map(([kind, d]) =>
    svg("g", { class: kind }, svg("path", { class: "frame", d }), svg("path", { d })),
  );
}

function areaMarks(areas, pace) {
  const marks = (key, look) =>
    areas.filter((area) => area[key]).map((area) => polygon(area.points, look(area[key])));
  const tint = (height) => ({
    class: height > 0 ? "raised" : "sunken",
    "fill-opacity": Math.min(0.45, 0.12 + Math.abs(height) / pace / 25),
  });
  return [
    ...marks("ground", (ground) => ({ class: `ground-${ground}` })),
    ...marks("height", tint),
    ...marks("name", () => ({ class: "place" })),
  ];
}

export class Scenery {
  constructor(playback) {
    this.playback = playback;
    this.lighting = new Lighting();
    this.moment = null;
  }

  show(number, camera, width, height, states) {
    const moment = this.playback.terrain(number);
    byId("scenery").classList.toggle("absent", !moment);
    if (moment !== this.moment) this.#lay(moment);
    if (!moment) return;
    const origin = camera.project(0, 0, width, height);
    const transform = `translate(${origin.x} ${origin.y}) scale(${camera.scale})`;
    this.lighting.carry(states.filter((state) => state?.torch && !state.out));
    if (transform === this.transform) return;
    this.transform = transform;
    const view = { x: -origin.x, y: -origin.y, width, height };
    for (const side in view) view[side] /= camera.scale;
    for (const id of ["darkness", "gloom", "gloom-mask"]) set(byId(id), this.sheet ?? view);
    const weight = clamp(camera.scale * this.drawing.pace * 0.22, 1.5, 6) / camera.scale;
    set(byId("scenery"), { transform }).style.setProperty("--weight", `${weight}px`);
    this.#label((x, y) => camera.project(x, y, width, height), camera.scale);
  }

  #lay(moment) {
    Object.assign(this, { moment, transform: null });
    if (!moment) return byId("labels").replaceChildren();
    const { drawings, loose } = this.playback.fields;
    const drawing = drawings[moment.drawing];
    if (drawing !== this.drawing) this.#layFixed((this.drawing = drawing));
    const changing = moment.loose.map((index) => loose[index]);
    const doors = changing.filter(({ kind }) => kind === "door");
    const areas = [...this.areas, ...moment.zones];
    const fogs = areas.filter(({ fog }) => fog && fog !== "none");
    byId("zones").replaceChildren(...areaMarks(moment.zones, drawing.pace));
    byId("fog").replaceChildren(...fogs.map(({ points, fog }) => polygon(points, { class: fog })));
    byId("loose").replaceChildren(...barrierMarks(changing), ...doors.map(doorMark));
    this.lighting.lay(drawing, areas, [...drawing.lines, ...changing]);
    this.labels = this.#labels(areas, changing);
  }

  #layFixed({ bounds, picture, areas, lines, lamps, pace }) {
    const { pictures, loose } = this.playback.fields;
    const doors = new Set(this.moment.loose.map((index) => loose[index].name));
    this.areas = areas.filter(({ name, ground }) => ground || !doors.has(name));
    const [[west, south], [east, north]] = bounds ?? [[], []];
    const sheet = { x: west, y: -north, width: east - west, height: north - south };
    this.sheet = bounds && sheet;
    const image = { ...sheet, href: pictures[picture], preserveAspectRatio: "none" };
    const floor = bounds && (image.href ? svg("image", image) : svg("rect", sheet));
    const flame = ([x, y]) => svg("circle", { class: "lamp", cx: x, cy: -y, r: pace / 4 });
    byId("scenery").classList.toggle("pictured", Boolean(image.href));
    byId("floor").replaceChildren(floor ?? "");
    byId("areas").replaceChildren(...areaMarks(this.areas, pace));
    byId("barriers").replaceChildren(...barrierMarks(lines), ...lamps.map(flame));
    for (const pattern of byId("map").querySelectorAll("pattern")) {
      set(pattern, { patternTransform: `scale(${pace / 16})` });
    }
  }

  /** The most needed first. A height is told only where its area has room for it. */
  #labels(areas, barriers) {
    const widthOf = ({ points }) => {
      const xs = points.map(([x]) => x);
      return Math.max(...xs) - Math.min(...xs);
    };
    const label = (area, text, more) => ({ x: area.at[0], y: area.at[1], text, ...more });
    const places = areas.filter(({ name }) => name).sort((a, b) => widthOf(a) - widthOf(b));
    const heights = areas.filter(({ height, ground }) => height && ground !== "stairs");
    const signed = (height) => (height > 0 ? `+${height}` : `−${-height}`);
    return [
      ...new Map(places.map((area) => [area.name, label(area, area.name, { drop: 0 })])).values(),
      ...barriers
        .filter(({ name, kind, state }) => name && (kind === "door" || state !== "broken"))
        .filter(({ name, kind }) => kind === "door" || !places.some((area) => area.name === name))
        .map((one) => ({ ...spanOf(one), text: one.name, look: "minor", drop: 14 })),
      ...heights.map((area) =>
        label(area, signed(area.height), { look: "minor", drop: 12, room: widthOf(area) }),
      ),
    ];
  }

  /** A label that would cover an earlier one is left out, until the reader zooms in. */
  #label(project, scale) {
    const placed = [];
    for (const { x, y, text, look = "", drop, room = Infinity } of this.labels) {
      const point = project(x, y);
      const box = { x: point.x, y: point.y + drop, half: (text.length * LETTER) / 2, text, look };
      const covers = (other) =>
        Math.abs(other.x - box.x) < other.half + box.half && Math.abs(other.y - box.y) < 12;
      const isLegible = !look || scale * this.drawing.pace > 5;
      if (isLegible && room * scale > 2 * box.half && !placed.some(covers)) placed.push(box);
      if (placed.length === MOST_LABELS) break;
    }
    const texts = placed.map(({ x, y, text, look }) => svg("text", { x, y, class: look }, text));
    byId("labels").replaceChildren(...texts);
  }
}
