// Choosing an action: a verb, a thing to do it with, and a target or a place.

import { button, capital, emblem, html, spaced, svg } from "../../../viewer/scripts/dom.js";
import { litBy } from "../../../viewer/scripts/lighting.js";
import { cornersOf } from "../../../viewer/scripts/tokens.js";
import { action, detailsOf, guarded, quiet, refill, tell } from "../widgets.js";
import { askAdvice } from "./advice.js";

const MOST_TARGETS = 7;
const A_FINGER = 24; // In pixels.

export function choice(table, prompt) {
  const { who, moment, usual, ways } = prompt;
  const { playback } = table.stage;
  const state = playback.state(playback.named.get(who), playback.last);
  const name = [emblem(playback.sides.indexOf(state.side)), " ", html("bdi", {}, who)];
  const menu = new Menu(table, prompt, state);
  const likeUsual = (way) => way.do === usual.line.do;
  menu.choose(
    ways.find((way) => likeUsual(way) && way.line.with === usual.line.with) ??
      ways.find(likeUsual) ??
      ways[0],
  );
  return [
    html(
      "div",
      { class: "row" },
      html("h2", {}, ...name, html("span", { class: "quiet" }, ` · ${moment}`)),
      action("Advice", () => askAdvice(table), "small"),
    ),
    action(capital(usual.text), () => table.answer(""), "primary large", {
      title: "As its tactics would",
    }),
    menu.element,
  ];
}

class Menu {
  element = html("div", { class: "menu" });

  constructor(table, prompt, state) {
    Object.assign(this, { table, prompt, state, map: table.stage.map });
  }

  choose(way, most = MOST_TARGETS) {
    if (!way) return;
    const { ways } = this.prompt;
    Object.assign(this, { way, details: detailsOf(way), tapped: null });
    const verbs = ways.filter((one, index) => one.do !== ways[index - 1]?.do);
    const things = ways.filter((one) => one.do === way.do && one.thing);
    const chip = (text, one, pressed) =>
      button(
        { class: "pick", "aria-pressed": pressed, title: one.about },
        () => this.choose(one),
        text,
      );
    const group = (label, ...children) =>
      children.length > 0 &&
      html("div", { role: "group", "aria-label": label }, html("h3", {}, label), ...children);
    const { fields } = this.details;
    refill(
      this.element,
      group("Or", ...verbs.map((one) => chip(spaced(one.do), one, one.do === way.do))),
      things.length > 0 &&
        group(
          "With",
          ...ways
            .filter((one) => one.do === way.do)
            .map((one) => chip(one.thing || "the best", one, one === way)),
        ),
      group(way.targets.length ? "At" : "Then", ...this.#aims(most)),
      quiet(way.about, " ", this.#hint()),
      fields.length > 0 &&
        html("details", {}, html("summary", {}, "How"), html("div", { class: "row" }, ...fields)),
    );
    this.table.stage.use({
      name: way.takes_a_point ? "aim" : "target",
      origin: this.state,
      overlay: (spot) => this.#marks(spot ?? this.tapped),
      ...((way.targets.length || way.takes_a_point) && {
        pick: guarded((spot) => this.#pick(spot)),
      }),
    });
  }

  #hint() {
    const { targets, takes_a_point: anywhere } = this.way;
    const rings = [
      this.way.reach > 0 && "the solid line is its reach",
      this.prompt.one_move.length > 0 && "the dotted line is one move",
    ].filter(Boolean);
    const how = anywhere ? "Choose someone or any point on the map" : "Choose here or on the map";
    return targets.length || anywhere ? `${[how, ...rings].join("; ")}.` : "";
  }

  #aims(most) {
    const { targets, places, line, thing } = this.way;
    const { playback } = this.map;
    const atTarget = (name) => {
      const side = playback.state(playback.named.get(name), playback.last)?.side;
      const aim = action(name, () => this.#act({ at: name }), "small");
      aim.prepend(emblem(playback.sides.indexOf(side)));
      for (const kind of ["pointerenter", "focus"]) {
        aim.addEventListener(kind, () => this.map.pointAt({ ...this.#stateOf(name), name }));
      }
      return aim;
    };
    const atPlaces = Object.entries(places).map(([name, to]) =>
      action(name, () => this.#act({ to }), "small"),
    );
    const point = () => {
      this.map.element.focus();
      this.map.pointAt({ x: this.state.x, y: this.state.y, byKeys: true });
    };
    const anywhere = this.way.takes_a_point ? [action("Point on the map", point, "small")] : [];
    const named = [...targets.map(atTarget), ...atPlaces];
    const all = () => this.choose(this.way, Infinity);
    const more =
      named.length > most + 1 && action(`${named.length - most} more`, all, "small plain");
    const aims = [...(more ? [...named.slice(0, most), more] : named), ...anywhere];
    const deed = capital(`${spaced(line.do)} ${thing}`.trim());
    return aims.length ? aims : [action(deed, () => this.#act({}), "small")];
  }

  #stateOf(name) {
    return this.map.tokens.get(name)?.state;
  }

  #act(aim) {
    return this.table.answer({ ...this.way.line, ...this.details.read(), ...aim });
  }

  /** Anyone may be tried: if the rules forbid it, they say why. */
  async #pick(spot) {
    const { tapped, map } = this;
    const isAgain =
      tapped && Math.hypot(tapped.x - spot.x, tapped.y - spot.y) * map.camera.scale < A_FINGER;
    if (spot.byTouch && (this.way.blast || this.way.swathe.length) && !isAgain) {
      this.tapped = spot; // A finger cannot hover, to see whom the area would catch.
      return tell("Tap there again to go ahead.");
    }
    if (spot.name) await this.#act({ at: spot.name });
    else if (this.way.takes_a_point) await this.#act({ to: this.map.snapped(spot, 0.1) });
  }

  /** All within a radius of a point of the field, but for what lies behind a wall. */
  #spread({ x, y }, radius, look, passesWalls = false) {
    const corners = litBy(x, y, radius, passesWalls ? [] : this.prompt.walls);
    const points = corners.map((corner) => this.map.point(...corner));
    return svg("polygon", { class: look, points: cornersOf(points) });
  }

  /** A cone or a line, whose corners are given as if it were aimed due east from within reach. */
  #swathe(towards) {
    const { x, y } = this.state;
    const turn = Math.atan2(towards.y - y, towards.x - x);
    const [east, north] = [Math.cos(turn), Math.sin(turn)];
    const walk = Math.max(0, Math.hypot(towards.x - x, towards.y - y) - this.way.reach);
    const points = this.way.swathe
      .map(([on, aside]) => [on + walk, aside])
      .map(([on, aside]) => this.map.point(x + on * east - aside * north, y + on * north + aside * east));
    return svg("polygon", { class: "blast", points: cornersOf(points) });
  }

  #oneMove() {
    const arcs = this.prompt.one_move.map((arc) => arc.map((point) => this.map.point(...point)));
    const d = arcs.map((arc) => `M${arc.map((at) => `${at.x} ${at.y}`).join("L")}`).join("");
    return svg("path", { class: "pace", d });
  }

  #marks(spot) {
    const { map, way, prompt } = this;
    const pointOf = (name) => map.tokens.get(name)?.point;
    const me = pointOf(prompt.who);
    if (!me) return [];
    const isAimed = spot && (spot.name ? way.targets.includes(spot.name) : way.takes_a_point);
    const aim = isAimed && (pointOf(spot.name) ?? map.point(spot.x, spot.y));
    const centre = (aim && (this.#stateOf(spot.name) ?? spot)) || this.#stateOf(way.targets[0]);
    const rings = way.targets.filter(pointOf).map((name) => map.round(name, 5, "target"));
    const length = aim && Math.hypot(spot.x - this.state.x, spot.y - this.state.y);
    return [
      prompt.one_move.length > 0 && way.targets.length > 0 && this.#oneMove(),
      way.reach > 0 && this.#spread(this.state, way.reach, "reach", way.passes_walls),
      way.blast > 0 && this.#spread(centre ?? this.state, way.blast, "blast"),
      way.swathe.length > 0 && centre && this.#swathe(centre),
      aim && svg("path", { class: "sight", d: `M${me.x} ${me.y}L${aim.x} ${aim.y}` }),
      ...rings,
      map.round(prompt.who, 7, "chooser"),
      aim &&
        svg(
          "text",
          { x: aim.x, y: aim.y - map.radius - 10 },
          `${Math.round(length)} ${map.playback.unit}`,
        ),
    ];
  }
}
