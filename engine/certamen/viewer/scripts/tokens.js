// What is drawn on the map.

import { SHAPES, clamp, set, shapeOf, svg } from "./dom.js";

const TOKEN = 10; // The radius that shapes.html draws at.

export class Token {
  constructor(member, viewer) {
    this.member = member;
    this.element = svg("g", { "data-name": member.name });
    this.element.addEventListener("click", () => viewer.follow(member.name));
  }

  dress(state, playback) {
    if (state === this.state) return;
    this.state = state;
    if (!state) return this.element.replaceChildren();
    const { name, badge } = this.member;
    const side = playback.sides.indexOf(state.side);
    const conditions = playback.conditions(state);
    const size = badge.length > 2 ? 7.5 : 9.5;
    const bar = (look, part) =>
      svg("path", { class: look, d: `M-9 13.5h${18 * clamp(part, 0, 1)}` });
    const looks = [state.out ?? "standing", ...(state.out ? [] : (state.looks ?? []))];
    const home = playback.sides.indexOf(state.home);
    this.isMount = looks.includes("ridden");
    this.look = `token side-${side % SHAPES} ${looks.join(" ")}`;
    this.element.replaceChildren(
      svg("title", {}, [name, state.side, state.status, ...conditions].join(" · ")),
      svg("circle", { class: "ring", r: 15 }),
      state.aloft ? svg("ellipse", { class: "shadow", cx: 4, cy: 9, rx: 10, ry: 6 }) : "",
      home < 0 ? "" : svg("circle", { class: `charmed side-${home % SHAPES}`, r: 12.5 }),
      shapeOf(side),
      state.shape ? svg("text", { class: "shape", y: 22 }, state.shape) : "",
      state.aloft ? svg("text", { class: "aloft", x: 8, y: -8 }, `↑${state.aloft}`) : "",
      svg("text", { class: "badge", "font-size": size }, state.out === "down" ? "✕" : badge),
      ...("health" in state ? [bar("health-track", 1), bar("health", state.health)] : []),
      conditions.length ? svg("circle", { class: "afflicted", cx: -9, cy: -9, r: 3 }) : "",
    );
    // The fallen lie under everyone else, and a mount is under its rider.
    this.element.parentNode[state.out || this.isMount ? "prepend" : "append"](this.element);
  }

  /** Takes it round the corners of a move, where a transition would cut through the walls. */
  walk(points) {
    if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    const size = this.element.style.transform.split(") ")[1];
    const steps = points.map(({ x, y }) => ({ transform: `translate(${x}px, ${y}px) ${size}` }));
    for (const transition of this.element.getAnimations()) transition.cancel();
    this.element.animate(steps, { duration: 450, easing: "ease-out" });
  }

  place(radius, acting, followed) {
    if (!this.state) return;
    this.radius = radius;
    const { x, y } = this.point;
    const look = `${this.look}${acting ? " acting" : ""}${followed ? " followed" : ""}`;
    const size = (radius / TOKEN) * (this.state.out ? 0.75 : 1);
    const transform = `translate(${x.toFixed(1)}px, ${y.toFixed(1)}px) scale(${size.toFixed(2)})`;
    if (look + transform === this.placed) return;
    this.placed = look + transform;
    set(this.element, { class: look }).style.transform = transform;
  }
}

export function trailMark(...points) {
  return svg("path", { d: `M${points.map(({ x, y }) => `${x} ${y}`).join("L")}` });
}

export function areaMark(centre, radius, caster) {
  const circle = svg("circle", { cx: centre.x, cy: centre.y, r: radius });
  return svg("g", {}, circle, caster && trailMark(caster, centre));
}

export function cornersOf(points) {
  return points.map((at) => `${at.x},${at.y}`).join(" ");
}

export function swatheMark(corners) {
  return svg("g", {}, svg("polygon", { points: cornersOf(corners) }));
}

export function harmMark(point, radius, amount) {
  return svg("text", { x: point.x, y: point.y - radius - 4 }, `−${amount}`);
}

/** Bowed to its own left, so that two who strike at each other have an arrow each. */
export function arrowMark(from, to, radius) {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const length = Math.hypot(dx, dy) || 1;
  const bow = Math.max(radius * 2.2 - length * 0.1, length * 0.08) / length;
  const bend = { x: (from.x + to.x) / 2 + dy * bow, y: (from.y + to.y) / 2 - dx * bow };
  const toward = (point, distance, turn = 0) => {
    const angle = Math.atan2(bend.y - point.y, bend.x - point.x) + turn;
    return { x: point.x + Math.cos(angle) * distance, y: point.y + Math.sin(angle) * distance };
  };
  const [tail, tip] = [toward(from, radius + 1), toward(to, radius + 1)];
  const [left, right] = [0.45, -0.45].map((turn) => toward(tip, clamp(radius * 0.7, 5, 10), turn));
  const at = ({ x, y }) => `${x} ${y}`;
  const shaft = `M${at(tail)}Q${at(bend)} ${at(tip)}`;
  return svg("path", { d: `${shaft}M${at(left)}L${at(tip)}L${at(right)}` });
}
