// Where in the fight the reader is, and all the ways to move.

import { Address } from "./address.js";
import { byId, clamp, lastUpTo, set } from "./dom.js";
import { Playback } from "./frames.js";
import { takeHeader } from "./header.js";
import { takeKeys } from "./keys.js";
import { FieldMap } from "./map.js";
import { Roster } from "./roster.js";
import { Story } from "./story.js";
import { Timeline } from "./timeline.js";

const LINE_MILLISECONDS = 900;

class Viewer {
  constructor(playback) {
    Object.assign(this, {
      playback,
      number: playback.opening,
      followed: null,
      timer: 0,
      pending: 0,
    });
    this.story = new Story(playback, this);
    this.address = new Address(playback, this);
    const others = [Roster, Timeline, FieldMap].map((View) => new View(playback, this));
    this.views = [...others, this.story, this.address];
  }

  draw() {
    for (const view of this.views) view.show(this.number, this.followed);
  }

  #goTo(number) {
    this.number = clamp(number, 1, this.playback.last);
    this.draw();
  }

  jump(number) {
    this.pause();
    this.#goTo(number);
  }

  /** A dragged slider reports faster than the screen draws. */
  scrub(number) {
    cancelAnimationFrame(this.pending);
    this.pending = requestAnimationFrame(() => this.jump(number));
  }

  follow(name) {
    this.followed = name === this.followed ? null : name;
    this.draw();
  }

  /** The event that is `steps` of these stops away, or else an end of the fight. */
  #stop(stops, steps) {
    const index = steps > 0 ? lastUpTo(stops, this.number) : lastUpTo(stops, this.number - 1) + 1;
    return stops[index + steps] ?? (steps > 0 ? this.playback.last : 1);
  }

  step(unit, steps) {
    const parts = { phase: this.playback.stretches, round: this.playback.acts }[unit];
    this.jump(this.#stop(parts?.map((part) => part.start) ?? this.story.numbers, steps));
  }

  play() {
    if (this.timer) return this.jump(this.number);
    if (this.number === this.playback.last) this.#goTo(1);
    this.#showPlaying(true);
    this.#tick();
  }

  #tick() {
    const speed = Number(byId("speed").value);
    const lines = Math.ceil(speed / 16);
    this.#goTo(this.#stop(this.story.numbers, lines));
    this.timer = setTimeout(() => this.#tick(), (LINE_MILLISECONDS * lines) / speed);
    if (this.number === this.playback.last) this.jump(this.number);
  }

  pause() {
    if (!this.timer) return;
    clearTimeout(this.timer);
    this.timer = 0;
    this.#showPlaying(false);
  }

  #showPlaying(playing) {
    const label = playing ? "Pause" : "Play";
    set(byId("play"), { "aria-label": label, title: label });
    set(byId("play").querySelector("use"), { href: `#icon-${label.toLowerCase()}` });
    set(byId("caption"), { "aria-live": playing ? "off" : "polite" });
  }
}

function takeButtons(viewer) {
  const clicks = {
    "round-back": () => viewer.step("round", -1),
    back: () => viewer.step("line", -1),
    play: () => viewer.play(),
    forward: () => viewer.step("line", 1),
    "round-forward": () => viewer.step("round", 1),
  };
  for (const [id, click] of Object.entries(clicks)) byId(id).addEventListener("click", click);
}

/** Brings a fight's page to life. */
export function watch() {
  document.querySelector("main").hidden = false;
  const viewer = new Viewer(new Playback(JSON.parse(byId("playback").textContent)));
  takeButtons(viewer);
  takeKeys(viewer);
  takeHeader();
  viewer.address.open(location.hash);
  return viewer;
}
