// The strip of rounds and phases under the map, and what says where on it we are.

import { button, byId, capital, html, lastUpTo, set, spaced } from "./dom.js";
import { withDice } from "./explanation.js";

const MOST_TICKS = 400;

/** Heads the map with where in the fight an event is, and captions it. Returns the heading. */
export function showMoment(playback, number) {
  const [act, stretch] = [playback.act(number), playback.stretch(number)];
  const round = act.isRound ? `Round ${act.round}` : !act.scene && "Before the fight";
  const phase = stretch.phase && capital(spaced(stretch.phase));
  const when = [round, phase, playback.isUndone(number) && "later undone"].filter(Boolean);
  byId("scene").textContent = act.scene;
  byId("when").textContent = when.join(" · ");
  const frame = playback.frame(number);
  const isHeading = ["scene", "round", "phase"].includes(frame.kind);
  byId("caption").replaceChildren(...(isHeading ? [] : withDice(frame)));
  return when;
}

export class Timeline {
  constructor(playback, viewer) {
    Object.assign(this, { playback, viewer, scrub: byId("scrub") });
    this.scrub.addEventListener("input", () => viewer.scrub(this.scrub.valueAsNumber));
    const acts = playback.acts.map((act) => this.#act(act));
    const phases =
      playback.stretches.length > MOST_TICKS ? [] : playback.stretches.filter((s) => s.phase);
    const ticks = phases.map(({ start }) => html("i", { style: `left:${this.#along(start)}%` }));
    const undone = playback.undone.map(([first, undo]) => this.#span("undone", first, undo));
    byId("rounds").append(...acts, ...ticks, ...undone);
    this.chances = [...document.querySelectorAll("[data-since]")];
  }

  #along(number) {
    return (100 * (number - 1)) / Math.max(1, this.playback.last - 1);
  }

  #act({ start, end, scene, round, isRound }) {
    const look = isRound ? "round" : scene ? "interval scene" : "interval";
    return this.#span(look, start, end + 1, html("span", {}, isRound ? `${round}` : scene));
  }

  #span(look, from, to, label) {
    const style = `left:${this.#along(from)}%;right:${Math.max(0, 100 - this.#along(to))}%`;
    return html("div", { class: look, style }, label);
  }

  show(number) {
    const { playback } = this;
    const [act, stretch] = [playback.act(number), playback.stretch(number)];
    const when = showMoment(playback, number);
    byId("playhead").style.left = `${this.#along(number)}%`;
    byId("link").textContent = `${number} / ${playback.last}`;
    set(this.scrub, { "aria-valuetext": [...when, `event ${number}`].join(", ") }).value = number;
    if (stretch !== this.stretch) this.#showPhases(act, stretch);
    const latest = Math.max(
      0,
      lastUpTo(this.chances, number, (line) => +line.dataset.since),
    );
    this.chances.forEach((line, index) => (line.hidden = index !== latest));
  }

  #showPhases(act, current) {
    const [row, phases] = [byId("phases"), act.stretches.filter((stretch) => stretch.phase)];
    const chipOf = ({ start, phase }) => button({}, () => this.viewer.jump(start), spaced(phase));
    // Within a round the chips stay, so that the one which has the focus keeps it.
    if (act !== this.act) row.replaceChildren(...phases.map(chipOf));
    Object.assign(this, { act, stretch: current });
    phases.forEach((phase, at) => set(row.children[at], { "aria-current": phase === current }));
    const chip = row.querySelector("[aria-current=true]");
    row.scrollLeft = chip ? chip.offsetLeft - (row.clientWidth - chip.offsetWidth) / 2 : 0;
  }
}
