// The map: a token for each combatant, and marks for what has happened in this phase.

import { Camera, extent, spread } from "./camera.js";
import { SHAPES, byId, clamp, set } from "./dom.js";
import { Scenery } from "./scenery.js";
import { Token, areaMark, arrowMark, harmMark, swatheMark, trailMark } from "./tokens.js";

const MOST_MARKS = 120;
const GLIDE_WITHIN = 30;
export const PANS = { ArrowLeft: [-60, 0], ArrowRight: [60, 0], ArrowUp: [0, 60], ArrowDown: [0, -60] };

export class FieldMap {
  smallestToken = 5;
  /** How far apart tokens are nudged, in radii: enough for their bars of health. */
  apart = 2.9;

  constructor(playback, viewer) {
    Object.assign(this, { playback, viewer, element: byId("map") });
    this.renew();
    this.scenery = new Scenery(playback);
    this.steered = null; // The reader's own camera, once they zoom or drag.
    this.#measure();
    new ResizeObserver(() => this.#measure()).observe(this.element);
    this.#takeSteering();
  }

  /** After the playback has been renewed. */
  renew() {
    const before = this.tokens ?? new Map();
    this.tokens = new Map();
    for (const member of this.playback.combatants) {
      const isKept = before.get(member.name)?.member === member;
      const token = isKept ? before.get(member.name) : new Token(member, this.viewer);
      if (!isKept) byId("tokens").append(token.element);
      this.tokens.set(member.name, token);
    }
    for (const [name, token] of before) if (this.tokens.get(name) !== token) token.element.remove();
  }

  /** The camera for an act, unless the reader steers. */
  fit({ box }) {
    return this.drawing
      ? Camera.onField(box, this.drawing, this.width, this.height)
      : Camera.fitting(box, this.width, this.height);
  }

  show(number, followed) {
    // A token glides where the story steps to its move; any other change of place is a cut.
    const moves = number > this.number && this.playback.frame(number).mark?.kind === "move";
    const glides = moves && number - this.number < GLIDE_WITHIN;
    this.element.classList.toggle("gliding", glides);
    Object.assign(this, { number, followed });
    const act = this.playback.act(number);
    act.box ??= extent(this.playback, act);
    this.drawing = this.playback.drawing(number);
    const fitted = this.fit(act);
    this.camera = this.steered ?? fitted;
    const zoom = this.camera.scale / fitted.scale;
    const crowd = Math.sqrt((zoom * this.width * this.height) / this.tokens.size) / 9;
    this.radius = clamp(Math.max(this.camera.scale * 0.45, Math.min(crowd, 13)), 3, 17);
    if (this.drawing?.girth) this.radius = this.#radiusOf(this.drawing.girth);
    this.#drawGrid();
    this.#placeTokens();
    const states = [...this.tokens.values()].map((token) => token.state);
    this.scenery.show(number, this.camera, this.width, this.height, states);
    const { mark } = this.playback.frame(number);
    const way = glides && mark.path && this.#way(number, mark);
    if (way) this.tokens.get(mark.who).walk(way);
    const marks = this.#recentMarks(act).map(([at, mark]) => this.#draw(at, mark));
    const overTokens = (mark) => mark.matches(".harm, .attack.now, .aid.now");
    byId("ground").replaceChildren(...marks.filter((mark) => mark && !overTokens(mark)));
    byId("air").replaceChildren(...marks.filter((mark) => mark && overTokens(mark)));
  }

  #measure() {
    ({ width: this.width, height: this.height } = this.element.getBoundingClientRect());
    if (this.number) this.show(this.number, this.followed);
  }

  point(x, y) {
    return this.camera.project(x, y, this.width, this.height);
  }

  /** Where bodies take room, a token is to scale, unless it would be too small to see. */
  #radiusOf(girth) {
    return Math.max(this.smallestToken, girth * this.camera.scale * 0.48);
  }

  /** The points of a move on the screen, or null if either end is not known. */
  #way(at, { who, path = [] }) {
    const token = this.tokens.get(who);
    const [before, after] = [at - 1, at].map((n) => this.playback.state(token?.member, n));
    if (!before || !after || !token.point) return null;
    const end = this.drawing ? this.point(after.x, after.y) : token.point;
    return [this.point(before.x, before.y), ...path.map((point) => this.point(...point)), end];
  }

  #drawGrid() {
    const square = this.camera.square();
    const step = square * this.camera.scale;
    const origin = this.point(0, 0);
    let lines = "";
    for (let x = origin.x % step; x < this.width; x += step) lines += `M${x} 0V${this.height}`;
    for (let y = origin.y % step; y < this.height; y += step) lines += `M0 ${y}H${this.width}`;
    set(byId("grid"), { d: lines });
    byId("scale").textContent = `${this.playback.unit} to a square: ${+square.toPrecision(1)}`;
  }

  #placeTokens() {
    const { playback, number, radius } = this;
    for (const token of this.tokens.values()) {
      token.dress(playback.stateOnMap(token.member, number), playback);
      token.point = token.state && this.point(token.state.x, token.state.y);
    }
    const standing = [...this.tokens.values()].filter((token) => token.state && !token.state.out);
    // Bodies that take room are apart already, and a nudge might put one beyond a wall.
    const toScale = this.drawing?.girth;
    const apart = toScale ? [] : standing.filter((token) => !token.isMount);
    const points = apart.map((token) => token.point);
    spread(points, radius * (radius < 9 ? 2.1 : this.apart));
    const acting = playback.frame(number).names ?? [];
    this.element.classList.toggle("crowded", radius < (toScale ? 6.5 : 9));
    for (const [name, token] of this.tokens) {
      const own = toScale && token.state?.girth ? this.#radiusOf(token.state.girth) : radius;
      token.place(token.isMount ? Math.max(own, radius * 1.7) : own, acting.includes(name), name === this.followed);
    }
  }

  /** This phase's marks, and this round's aims that have not yet landed. Oldest first. */
  #recentMarks(act) {
    const phaseStart = this.playback.stretch(this.number).start;
    const found = new Map();
    const landed = new Set();
    for (let at = this.number; at >= act.start; at--) {
      const { mark } = this.playback.frame(at);
      if (!mark) continue;
      const leg = this.drawing && mark.kind === "move" && at; // A door parts a move in two.
      const key = JSON.stringify([mark.kind, mark.who, mark.target, mark.at, leg]);
      const recent = at >= phaseStart && found.size < MOST_MARKS;
      const pending = !landed.has(mark.who) && this.tokens.get(mark.who)?.state?.out === undefined;
      if ((mark.kind === "aim" ? pending : recent) && !found.has(key)) found.set(key, [at, mark]);
      if (mark.radius || mark.kind === "aim") landed.add(mark.who);
    }
    return [...found.values()].reverse();
  }

  #draw(at, mark) {
    const token = this.tokens.get(mark.who);
    const [from, to] = [token?.point, this.tokens.get(mark.target)?.point];
    let drawn = null;
    if (mark.radius) {
      const centre = mark.at ? this.point(...mark.at) : to;
      drawn = centre && areaMark(centre, mark.radius * this.camera.scale, from);
    } else if (mark.kind === "aim") {
      drawn = mark.path && swatheMark(mark.path.map((corner) => this.point(...corner)));
    } else if (mark.kind === "move") {
      const way = this.#way(at, mark);
      drawn = way && trailMark(...way);
    } else if (mark.target) {
      drawn = from && to && arrowMark(from, to, this.radius);
    } else {
      drawn = from && harmMark(from, this.radius, mark.amount);
    }
    const side = Math.max(0, this.playback.sides.indexOf(token?.state?.side)) % SHAPES;
    const now = at === this.number || this.playback.frame(this.number).causes?.includes(at);
    return drawn && set(drawn, { class: `${mark.kind} side-${side}${now ? " now" : ""}` });
  }

  steer(camera) {
    this.steered = camera;
    byId("zoom-fit").hidden = !camera;
    set(this.element, { tabindex: camera || this.takesKeys ? 0 : -1 });
    this.element.classList.toggle("steered", Boolean(camera));
    this.show(this.number, this.followed);
  }

  #takeSteering() {
    const zoom = (factor) => {
      const { x, y } = this.tokens.get(this.followed)?.state ?? this.camera;
      this.steer(new Camera(x, y, clamp(this.camera.scale * factor, 1e-4, 400)));
    };
    byId("zoom-in").addEventListener("click", () => zoom(1.6));
    byId("zoom-out").addEventListener("click", () => zoom(1 / 1.6));
    byId("zoom-fit").addEventListener("click", () => {
      this.steer(null);
      byId("zoom-in").focus();
    });
    this.element.addEventListener("keydown", (press) => {
      const [east, north] = (this.steered && PANS[press.key]) || [];
      if (east === undefined || press.defaultPrevented) return;
      press.preventDefault();
      const { x, y, scale } = this.camera;
      this.steer(new Camera(x + east / scale, y + north / scale, scale));
    });
    let grip = null;
    this.element.addEventListener("pointerdown", (press) => {
      // Until the map is zoomed, a finger on it scrolls the page.
      const grips = !press.defaultPrevented && (press.pointerType === "mouse" || this.steered);
      grip = grips ? { press, camera: this.camera } : null;
    });
    this.element.addEventListener("pointermove", ({ buttons, clientX, clientY }) => {
      if (!buttons) grip = null;
      if (!grip) return;
      const { x, y, scale } = grip.camera;
      const [dx, dy] = [clientX - grip.press.clientX, clientY - grip.press.clientY];
      if (Math.hypot(dx, dy) > 4) this.steer(new Camera(x - dx / scale, y + dy / scale, scale));
    });
  }
}
