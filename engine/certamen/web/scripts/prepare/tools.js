// What pointing at the map does: move an entry, or draw a wall, a door or an area.

import { capital, html, svg } from "../../../viewer/scripts/dom.js";
import { Refusal } from "../api.js";
import { dialog, input, labelled, select } from "../widgets.js";
import { append, isSame } from "./draft.js";

const NUDGE_MILLISECONDS = 250;
const ON_A_WALL = 10; // In pixels.

/** All the way round a box. */
export function cornersOf([[ax, ay], [bx, by]]) {
  return [ax, bx, bx, ax, ax].map((x, n) => [x, n === 2 || n === 3 ? by : ay]);
}

export class MoveTool {
  name = "move";
  label = "Move";
  hint =
    "Drag anyone into place, or choose them and use the arrow keys. Drop a map, a stat block or a Foundry actor anywhere.";

  constructor(board) {
    Object.assign(this, { board, page: board.page });
  }

  #entryOf(name) {
    return this.page.outline.entries.find(
      (entry) => entry.is_written && entry.names.includes(name),
    );
  }

  /** Shows an entry moved by so much from where the file has it, and returns its new middle. */
  #shift({ names, at }, east, north) {
    const { map } = this.board;
    const to = map.snapped({ x: at[0] + east, y: at[1] + north }, map.step / 2);
    map.shift(names, to[0] - at[0], to[1] - at[1]);
    return to;
  }

  #place({ where }, at) {
    return this.board.edit({ kind: "place", where, at, scene: this.page.outline.scene });
  }

  pick(spot) {
    const [entry, open] = [this.#entryOf(spot.name), this.page.entry];
    this.page.choose(entry === open && spot.byKeys ? null : entry);
  }

  grab(from) {
    const entry = this.#entryOf(from.name);
    const shift = ({ x, y }) => this.#shift(entry, x - from.x, y - from.y);
    return entry && { move: shift, drop: (to) => this.#place(entry, shift(to)) };
  }

  nudge(east, north) {
    const { entry } = this.page;
    if (!entry?.at) return false;
    const [x, y] = isSame(this.nudged?.where, entry.where) ? this.nudged.at : entry.at;
    const at = this.#shift(entry, x + east - entry.at[0], y + north - entry.at[1]);
    const nudged = (this.nudged = { where: entry.where, at });
    clearTimeout(this.timer);
    this.timer = setTimeout(async () => {
      await this.#place(entry, at);
      if (this.nudged === nudged) this.nudged = null;
    }, NUDGE_MILLISECONDS);
    return true;
  }

  overlay(spot) {
    const { map } = this.board;

    const under = map.tokens.get(spot?.name)?.point;
    return [
      ...(this.page.entry?.names ?? []).map((name) => map.round(name, 5, "chooser")),
      under && svg("text", { x: under.x, y: under.y - map.radius - 8 }, spot.name),
    ];
  }
}

/** Takes points by clicks, or two at once by a drag. */
class DrawingTool {
  name = "draw";
  points = [];

  constructor(board) {
    Object.assign(this, { board, page: board.page });
  }

  get field() {
    return this.page.outline.field;
  }

  snap(spot) {
    return this.board.map.snapped(spot);
  }

  pick(spot) {
    const point = this.snap(spot);
    if (!isSame(point, this.points.at(-1))) this.points.push(point);
    if (this.points.length === 2) this.finish();
  }

  grab(from) {
    if (this.points.length) return null;
    const move = () => (this.points = [this.snap(from)]);
    const drop = (to) => {
      this.pick(to);
      this.finish();
    };
    return { move, drop };
  }

  /** Returns whether anything had been begun. */
  finish() {
    const points = this.points.splice(0);
    if (points.length > 1) this.draw(points);
    return points.length > 0;
  }

  outline(points) {
    return points;
  }

  overlay(spot) {
    const { map } = this.board;
    const points = [...this.points, ...(spot ? [this.snap(spot)] : [])];
    const onScreen = (point) => map.point(...point);
    const line = (points.length > 1 ? this.outline(points) : [])
      .map(onScreen)
      .map(({ x, y }) => `${x} ${y}`);
    return [
      points.length > 1 && svg("path", { class: "sketch", d: `M${line.join("L")}` }),
      ...points.map((point) => map.ring(onScreen(point), 4, "corner")),
    ];
  }
}

export class WallTool extends DrawingTool {
  label = "Wall";
  hint = "Drag a wall. Or click each corner, and the last one again to finish.";

  pick(spot) {
    const point = this.snap(spot);
    if (isSame(point, this.points.at(-1))) return void this.finish();
    this.points.push(point);
    if (this.points.length > 2 && isSame(point, this.points[0])) this.finish();
  }

  draw(points) {
    this.board.edit(append([...this.field.where, "walls"], points));
  }
}

export class OpeningTool extends DrawingTool {
  constructor(board, label, key) {
    super(board);
    const hint = `Drag a ${label.toLowerCase()}, or click its two ends. On a wall of yours, it makes its own gap.`;
    Object.assign(this, { label, key, hint });
  }

  /** To the grid, and then to any wall that is near. */
  snap(spot) {
    const { map } = this.board;
    const [x, y] = map.snapped(spot);
    const pieces = this.field.walls.flatMap((wall) =>
      wall.slice(1).map((end, n) => [wall[n], end]),
    );
    const onWalls = pieces.map(([[ax, ay], [bx, by]]) => {
      const [dx, dy] = [bx - ax, by - ay];
      const along = Math.min(1, Math.max(0, ((x - ax) * dx + (y - ay) * dy) / (dx * dx + dy * dy)));
      return { x: ax + along * dx, y: ay + along * dy };
    });
    const near = onWalls.find(
      (at) =>
        Math.hypot(at.x - spot.x, at.y - spot.y) * map.camera.scale <
        ON_A_WALL + (map.step * map.camera.scale) / 2,
    );
    return near ? map.snapped(near, 0.01) : [x, y];
  }

  draw(points) {
    this.board.edit({ kind: "opening", field: this.field.where, key: this.key, points });
  }
}

export class AreaTool extends DrawingTool {
  label = "Area";
  hint = "Drag a box, or click two corners: for water, mud, a height, darkness or a named place.";

  outline(box) {
    return cornersOf(box);
  }

  async draw(box) {
    const { area } = await this.page.forms();
    const controls = {
      ...Object.fromEntries(
        Object.entries(area).map(([key, words]) => [key, select([["", "as it is"], ...words])]),
      ),
      height: input("", { type: "number", step: "any" }),
      name: input("", { placeholder: "For tactics to name" }),
    };
    const fields = Object.entries(controls).map(([key, control]) =>
      labelled(capital(key), control),
    );
    const submit = () => {
      const given = Object.entries(controls)
        .map(([key, { value }]) => [key, value])
        .filter(([, value]) => value);
      if (!given.length) throw new Refusal("Say what is there, or give it a name.");
      return this.page.draft.edit(
        append([...this.field.where, "areas"], { box, ...Object.fromEntries(given) }),
      );
    };
    dialog("What is in this area?", [html("div", { class: "row fields" }, ...fields)], {
      confirm: "Draw it",
      submit,
    });
  }
}
