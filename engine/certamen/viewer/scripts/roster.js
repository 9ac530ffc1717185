// Each combatant's tracks at this moment, by side.

import { SHAPES, button, byId, clamp, emblem, html, set, spaced } from "./dom.js";

const MOST_PIPS = 10;

export class Roster {
  constructor(playback, viewer) {
    Object.assign(this, { playback, viewer, sides: new Map(), cards: [] });
    this.renew();
  }

  /** After the playback has been renewed. A card that stays keeps the focus. */
  renew() {
    const { playback } = this;
    playback.sides.forEach((side, index) => {
      if (!this.sides.has(side)) this.sides.set(side, this.#side(side, index));
    });
    const before = new Map(this.cards.map((card) => [card.member.name, card]));
    for (const [name, { element }] of before) if (!playback.named.has(name)) element.remove();
    this.cards = playback.combatants.map((member) => {
      const card = before.get(member.name);
      if (card?.member === member) return card;
      const element = card?.element ?? this.#card(member.name);
      return { member, element, gauges: playback.gaugesOf(member) };
    });
  }

  #card(name) {
    return button({ class: "card", "data-name": name }, () => {
      this.viewer.follow(name);
      // On a phone the story is above the cards, and this brings both into sight.
      if (this.viewer.followed) byId("story").scrollIntoView();
    });
  }

  #side(name, index) {
    const [tally, cards] = [html("span", { class: "quiet" }), html("div", { class: "cards" })];
    const heading = html("h2", {}, emblem(index), html("bdi", {}, name), tally);
    const element = html("div", { class: `side side-${index % SHAPES}` }, heading, cards);
    byId("roster").append(element);
    const count = html("b");
    const legend = html("span", {}, emblem(index), " ", html("bdi", {}, name), " ", count);
    byId("scale").before(legend);
    return { element, tally, cards, legend, count, standing: 0, present: 0, onMap: 0 };
  }

  show(number, followed) {
    for (const side of this.sides.values()) side.standing = side.present = side.onMap = 0;
    for (const card of this.cards) {
      const state = this.playback.state(card.member, number);
      if (state !== card.state) this.#fill(card, state);
      if (!state) continue;
      const side = this.sides.get(state.side);
      side.present += 1;
      side.onMap += this.playback.stateOnMap(card.member, number) ? 1 : 0;
      side.standing += state.out ? 0 : 1;
      const pressed = card.member.name === followed;
      if (pressed !== card.pressed) this.#press(card, pressed);
    }
    for (const { element, tally, legend, count, standing, present, onMap } of this.sides.values()) {
      element.hidden = !present;
      legend.hidden = !onMap;
      count.textContent = standing;
      tally.textContent = `${standing} of ${present} standing`;
    }
  }

  #press(card, pressed) {
    card.pressed = pressed;
    set(card.element, { "aria-pressed": pressed });
    if (!pressed || card.element.matches(":focus")) return;
    const list = byId("roster"); // Chosen on the map, so its card may be out of sight.
    list.scrollTop = card.element.offsetTop - list.clientHeight / 3;
  }

  #fill(card, state) {
    const { member, element } = card;
    card.state = state;
    element.hidden = !state;
    if (!state) return;
    const { cards } = this.sides.get(state.side);
    if (element.parentNode !== cards) cards.append(element);
    element.className = `card ${state.out ?? "standing"}`;
    const name = html("bdi", { class: "name" }, member.name);
    const status = html("span", { class: "status" }, state.status);
    const chips = this.playback
      .conditions(state)
      .map((text) => html("span", { class: "chip" }, text));
    element.replaceChildren(
      html("span", { class: "badge" }, member.badge),
      html("span", { class: "who" }, name, status, ...chips),
      html("span", { class: "gauges" }, ...card.gauges.map((g) => this.#gauge(g, state))),
      html("span", { class: "facts" }, ...this.#facts(state)),
    );
  }

  #gauge({ name, limit, bad }, state) {
    const value = this.playback.track(state, name);
    const full = limit ? this.playback.track(state, limit) : 0;
    const figure = html("b", {}, limit ? `${value}/${full}` : `${value}`);
    const pips = full <= MOST_PIPS ? full : 1;
    const style = `--part:${clamp(value / full, 0, 1)};--pips:${pips}`;
    const bar = full > 0 && html("span", { class: bad ? "bar bad" : "bar", style });
    const gauge = html("span", { class: "gauge", "data-track": name }, spaced(name), figure, bar);
    gauge.hidden = !value && !full; // A row of zeros is clutter, and gives away what is to come.
    return gauge;
  }

  #facts({ x, y, aloft, shape, home, harm = [], details = [] }) {
    const harms = harm.map((amount, index) => [["harm taken", "harm dealt"][index], amount]);
    const unusual = Object.entries({ aloft, shape, "charmed from": home }).filter(([, it]) => it);
    const facts = [["at", `${x}, ${y}`], ...unusual, ...harms, ...details];
    return facts.map(([label, value]) =>
      html("span", { "data-fact": label }, `${label} `, html("b", {}, `${value}`)),
    );
  }
}
