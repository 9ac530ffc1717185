// The field's own keys: its map and light, its doors, and all that has been drawn on it.

import { byId, html, svg } from "../../../viewer/scripts/dom.js";
import { call } from "../api.js";
import {
  action,
  dialog,
  input,
  labelled,
  onChange,
  quiet,
  refill,
  row,
  select,
  sign,
} from "../widgets.js";
import { put, remove } from "./draft.js";
import { chooseFile, takeFile, useMap } from "./dropping.js";
import { cornersOf } from "./tools.js";

const MOST_LISTED = 60;
const DRAWN = { walls: "Wall", low_walls: "Low wall", windows: "Window", areas: "Area" };

export class FieldKeys {
  constructor(page) {
    this.page = page;
  }

  async show() {
    const forms = await this.page.forms().catch(() => null);
    if (!forms) return;
    const { draft, outline } = this.page;
    const { where, base, light, square, is_there: isThere } = outline.field;
    const setting = (key) => (value) =>
      draft.edit(value ? put([...where, key], value) : remove([...where, key]));
    const scale = input(square, { type: "number", min: 0, step: "any" });
    const lights = select(
      [["", base ? "as it has it" : "daylight"], ...forms.area.light],
      light ?? "",
    );
    refill(
      byId("ground-keys"),
      html(
        "p",
        {},
        base
          ? `The field is ${base}.`
          : isThere
            ? "The field is as you have drawn it."
            : "The fight is on an open plane.",
      ),
      row(
        action(base ? "Use another map" : "Use a map file", () => this.chooseMap(), "small"),
        isThere && action("Clear the field", () => draft.edit(remove(where)), "small"),
      ),
      html(
        "div",
        { class: "row fields" },
        labelled("Light", onChange(lights, setting("light"))),
        base &&
          labelled(`${outline.playback.unit} to a square`, onChange(scale, setting("square"))),
      ),
      ...this.#doors(forms),
      ...this.#drawn(),
    );
  }

  async chooseMap() {
    const { maps: suffixes } = await this.page.forms();
    const close = () => box.close();
    const maps = (await call("scenario/maps")).map((map) =>
      action(map, () => useMap(this.page, map).then(close)),
    );
    const open = async () =>
      takeFile(this.page, await chooseFile(suffixes.join()), { before: close });
    const about = quiet(
      `A Universal VTT file (${suffixes.join(", ")}), as Dungeondraft and others export. It is copied into your folder.`,
    );
    const box = dialog("Use a map file", [about, action("Open a file", open, "primary"), ...maps]);
  }

  #doors({ door: states }) {
    const { draft, outline } = this.page;
    const { where, doors: written } = outline.field;
    const doors = outline.playback.fields.loose
      .filter(({ kind }) => kind === "door")
      .slice(0, MOST_LISTED);
    const lines = doors.map(({ name, state, points }) => {
      const index = written.findIndex((one) => `${one.points}` === `${points}`);
      const change = (to) =>
        draft.edit({
          kind: "door",
          field: where,
          name,
          points: [points[0], points.at(-1)],
          state: to,
        });
      return this.#line(
        points,
        html("span", {}, name),
        onChange(select(states, state, { "aria-label": name }), change),
        index >= 0 &&
          sign("✕", `Remove ${name}`, () => draft.edit(remove([...where, "doors", index]))),
      );
    });
    return lines.length ? [html("h3", {}, "Doors"), ...lines] : [];
  }

  #drawn() {
    const { draft, outline } = this.page;
    const lines = Object.entries(DRAWN).flatMap(([key, kind]) =>
      outline.field[key].slice(0, MOST_LISTED).map((written, index) => {
        const one = Array.isArray(written) ? { points: written } : written;
        const traits = [
          one.ground,
          one.light,
          one.fog && `${one.fog} fog`,
          one.height && `height ${one.height}`,
        ];
        const label = [`${kind} ${index + 1}`, one.name, ...traits].filter(Boolean).join(" · ");
        const points = one.box ? cornersOf(one.box) : (one.points ?? [one.at]);
        const rubOut = () => draft.edit(remove([...outline.field.where, key, index]));
        return this.#line(points, html("span", {}, label), sign("✕", `Remove ${label}`, rubOut));
      }),
    );
    const hint = quiet("Draw walls, doors and areas with the tools above the map.");
    return lines.length ? [html("h3", {}, "Drawn"), ...lines] : [hint];
  }

  /** It lights up its part of the map while it is pointed at. */
  #line(points, ...children) {
    const line = html("div", { class: "row drawn" }, ...children);
    const light = () => {
      const { map } = this.page.board;
      const corners = points.map((point) => map.point(...point)).map(({ x, y }) => `${x} ${y}`);
      map.pointAt(null);
      map.marks.append(svg("path", { class: "lit", d: `M${corners.join("L")}l0 0` }));
    };
    for (const kind of ["pointerenter", "focusin"]) line.addEventListener(kind, light);
    for (const kind of ["pointerleave", "focusout"])
      line.addEventListener(kind, () => this.page.board.map.pointAt(null));
    return line;
  }
}
