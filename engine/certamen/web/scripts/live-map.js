// The viewer's map, which can also be pointed at: by mouse, finger or arrow keys.
//
// What pointing does is up to its `tool`, which may have any of these. A `spot` is a point of the
// field, with the `name` of any token there.
//   pick(spot)      a click, a tap, or Enter at the cursor
//   grab(spot)      to {move(spot), drop(spot)} if it takes the drag, which otherwise pans
//   nudge(dx, dy)   to true if it takes an arrow key, which otherwise moves the cursor
//   overlay(spot)   to the marks that it draws, given the spot that is pointed at, if any

import { Camera } from "../../viewer/scripts/camera.js";
import { byId, clamp, set, svg } from "../../viewer/scripts/dom.js";
import { FieldMap, PANS } from "../../viewer/scripts/map.js";

const A_DRAG = 5; // In pixels, as are the next two.
const WITHIN_REACH = 6;
const INSET = 14;
const ROOM = 3; // In paces, round those on the open plane.
const LEAST = 18; // In paces, from top to bottom.

export class LiveMap extends FieldMap {
  smallestToken = 8;
  takesKeys = true;
  tool = {};
  spot = null;

  constructor(playback) {
    super(playback, { follow() {} });
    this.marks = svg("g", { id: "overlay" });
    byId("tokens").before(this.marks);
    const label = "The map. The arrow keys point, and Enter chooses.";
    set(this.element, { tabindex: 0, role: "application", "aria-label": label });
    // These come before the viewer's own, which pan the map unless they find the event taken.
    this.element.addEventListener("pointerdown", (press) => this.#press(press), true);
    this.element.addEventListener("keydown", (press) => this.#key(press), true);
    this.element.addEventListener("pointermove", (move) => this.#move(move));
    this.element.addEventListener("pointerup", (lift) => this.#lift(lift));
    this.element.addEventListener("pointercancel", () => this.settle());
    this.element.addEventListener("pointerleave", () => this.pointAt(null));
    // A quick drag would else count as a fling, and the next tap would go to stopping it.
    this.element.addEventListener("touchstart", (touch) => touch.preventDefault(), {
      passive: false,
    });
    this.element.addEventListener("wheel", (turn) => this.#zoom(turn), { passive: false });
  }

  /** The view holds still for as long as everyone is in it. */
  fit({ box }) {
    const frame = JSON.stringify([this.width, this.height, this.drawing?.bounds]);
    const states = this.playback.combatants.map((one) => this.playback.state(one, this.number));
    const holds = (state) => !state || state.out || this.#shows(this.fitted, state);
    if (frame !== this.frame || !(this.pressed || states.every(holds))) {
      const { left, right, low, high } = box;
      const { pace } = this.playback;
      const room = Math.max(ROOM * pace, (LEAST * pace - (high - low)) / 2);
      const wider = { left: left - room, right: right + room, low: low - room, high: high + room };
      this.fitted = this.drawing
        ? super.fit({ box: this.drawing.bounds ? box : wider })
        : Camera.fitting(wider, this.width, this.height, 2 * INSET);
    }
    this.frame = frame;
    return this.fitted;
  }

  #shows(camera, { x, y }) {
    const at = camera.project(x, y, this.width, this.height);
    return Math.min(at.x, at.y, this.width - at.x, this.height - at.y) > INSET;
  }

  show(number, followed) {
    super.show(number, followed);
    this.pointAt(this.spot);
  }

  use(tool) {
    this.tool = tool;
    this.element.dataset.tool = tool.name ?? "";
    if (this.camera) this.pointAt(this.spot);
  }

  pointAt(spot) {
    this.spot = spot;
    const at = spot?.byKeys && this.point(spot.x, spot.y);
    const cursor = at && svg("path", { class: "cursor", d: `M${at.x - 9} ${at.y}h18m-9-9v18` });
    this.marks.replaceChildren(...[...(this.tool.overlay?.(spot) ?? []), cursor].filter(Boolean));
    this.element.classList.toggle("over-token", Boolean(spot?.name));
  }

  /** Draws some tokens so far from where they are, until the next renewal. */
  shift(names, east, north) {
    for (const member of names.map((name) => this.playback.named.get(name)).filter(Boolean)) {
      const state = this.playback.state(member, this.number);
      const moved = { ...state, x: state.x + east, y: state.y + north };
      this.tokens.get(member.name).member = { ...member, history: [[1, moved]] };
    }
    this.show(this.number, this.followed);
  }

  /** Puts back whatever has been shifted. */
  settle() {
    this.pressed = null;
    this.renew();
    this.show(this.number, this.followed);
  }

  /** A round step that is wide enough to see. */
  get step() {
    const { pace } = this.playback;
    return pace * this.camera.scale >= WITHIN_REACH ? pace : this.camera.square() / 2;
  }

  snapped({ x, y }, step = this.step) {
    return [x, y].map((length) => +(Math.round(length / step) * step).toFixed(2));
  }

  ring({ x, y }, radius, look) {
    return svg("circle", { class: look, cx: x, cy: y, r: radius });
  }

  /** A ring so many pixels outside a token. */
  round(name, margin, look) {
    const { point, radius } = this.tokens.get(name) ?? {};
    return point && this.ring(point, radius + margin, look);
  }

  #spotAt(x, y) {
    const gap = ({ point }) => Math.hypot(point.x - x, point.y - y);
    const [token] = [...this.tokens.values()]
      .filter((one) => one.state && !one.isMount && gap(one) < one.radius + WITHIN_REACH)
      .sort((a, b) => Boolean(a.state.out) - Boolean(b.state.out) || gap(a) - gap(b));
    return { ...this.camera.unproject(x, y, this.width, this.height), name: token?.member.name };
  }

  #spotOf({ clientX, clientY, pointerType }) {
    const { left, top } = this.element.getBoundingClientRect();
    return { ...this.#spotAt(clientX - left, clientY - top), byTouch: pointerType === "touch" };
  }

  #press(press) {
    if (press.button || !this.camera) return;
    const spot = this.#spotOf(press);
    this.pressed = { press, spot, drag: this.tool.grab?.(spot), hasMoved: false };
    this.element.setPointerCapture(press.pointerId);
    if (this.pressed.drag) press.preventDefault();
    this.element.focus({ preventScroll: true, focusVisible: false });
  }

  #move(move) {
    if (!this.camera) return;
    const [spot, { press, drag } = {}] = [this.#spotOf(move), this.pressed ?? undefined];
    if (press && Math.hypot(move.clientX - press.clientX, move.clientY - press.clientY) > A_DRAG) {
      this.pressed.hasMoved = true;
    }
    if (this.pressed?.hasMoved) drag?.move(spot);
    this.pointAt(spot);
  }

  #lift(lift) {
    const { spot, drag, hasMoved } = this.pressed ?? {};
    this.pressed = null;
    if (hasMoved) drag?.drop(this.#spotOf(lift));
    else if (spot) this.tool.pick?.(spot);
    this.pointAt(this.spot);
  }

  #key(press) {
    const [east, north] = (PANS[press.key] ?? []).map((way) => Math.sign(way) * this.step);
    if (press.key === "Enter" && this.spot) this.tool.pick?.(this.spot);
    else if (east === undefined) return;
    else {
      const stride = press.shiftKey ? 5 : 1;
      if (!this.tool.nudge?.(east * stride, north * stride))
        this.#walk(east * stride, north * stride);
    }
    press.preventDefault();
    this.pointAt(this.spot);
  }

  #walk(east, north) {
    const [x, y] = this.snapped(this.spot ?? this.tool.origin ?? this.camera);
    const to = { x: x + east, y: y + north };
    if (!this.#shows(this.camera, to)) this.steer(new Camera(to.x, to.y, this.camera.scale));
    const at = this.point(to.x, to.y);
    this.spot = { ...this.#spotAt(at.x, at.y), byKeys: true };
  }

  #zoom(turn) {
    turn.preventDefault();
    const { x, y } = this.#spotOf(turn);
    const scale = clamp(this.camera.scale * Math.exp(-turn.deltaY / 500), 1e-4, 400);
    const kept = this.camera.scale / scale;
    this.steer(new Camera(x + (this.camera.x - x) * kept, y + (this.camera.y - y) * kept, scale));
  }
}
