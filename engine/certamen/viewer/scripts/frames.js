// Looks things up in what Python worked out (frames.py). No rule and no fold is here.

import { lastUpTo } from "./dom.js";

export class Playback {
  constructor(data) {
    this.renew(data);
  }

  /** Takes a later state of a fight. What has not changed keeps its object, and is not drawn again. */
  renew(data) {
    const isSame = (old, now) => old && JSON.stringify(old) === JSON.stringify(now);
    const kept = (old, now) => (isSame(old, now) ? old : now);
    const before = isSame(this.sides, data.sides) ? this.named : new Map();
    const combatants = data.combatants.map((member) => kept(before.get(member.name), member));
    Object.assign(this, data, { combatants, fields: kept(this.fields, data.fields) });
    this.last = this.frames.length;
    this.named = new Map(this.combatants.map((member) => [member.name, member]));
    this.acts = this.#acts();
  }

  frame(number) {
    return this.frames[number - 1];
  }

  /** A combatant just after an event, or null if it is not on the field. */
  state(member, number) {
    return member?.history[lastUpTo(member.history, number, ([at]) => at)]?.[1] ?? null;
  }

  /** The same, but null too for one who has been out of action since an earlier scene. */
  stateOnMap(member, number) {
    const state = this.state(member, number);
    return state?.out && this.state(member, this.act(number).sceneStart - 1)?.out ? null : state;
  }

  /** Conditions no longer matter to one who is out of the fight. */
  conditions(state) {
    return state.out ? [] : (state.conditions ?? []);
  }

  track(state, name) {
    return state.tracks?.[this.track_names.indexOf(name)];
  }

  /** The tracks that a combatant has at any time, so that its card keeps one shape. */
  gaugesOf({ history }) {
    const has = (name) => history.some(([, state]) => state && this.track(state, name));
    return this.gauges.filter(({ name, limit }) => has(name) || (limit && has(limit)));
  }

  /** The field just after an event, or null on the open plane. */
  terrain(number) {
    const { history } = this.fields;
    return history[lastUpTo(history, number, ([at]) => at)]?.[1] ?? null;
  }

  /** What never changes on that field. */
  drawing(number) {
    return this.fields.drawings[this.terrain(number)?.drawing];
  }

  stretch(number) {
    return this.stretches[lastUpTo(this.stretches, number, (stretch) => stretch.start)];
  }

  act(number) {
    return this.acts[lastUpTo(this.acts, number, (act) => act.start)];
  }

  /** The dice that an event's combatants threw just before it, whether or not it cites them. */
  rollsBefore(number) {
    const { names = [], roll } = this.frame(number);
    const rolls = [];
    for (let at = number - 1; !roll && this.frame(at)?.roll; at--) {
      if (names.includes(this.frame(at).names?.[0])) rolls.push(at);
    }
    return rolls;
  }

  /** A test of whether a frame is about this combatant, or names it. `Grog 12` is not `Grog 1`. */
  concerning(name) {
    const longer = [...this.named.keys()].filter((other) => other !== name && other.includes(name));
    const spelt = name.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&");
    const word = new RegExp(`(?<![\\p{L}\\p{N}])${spelt}(?![\\p{L}\\p{N}])`, "iu");
    const without = (text, other) => text.replaceAll(other, "");
    return ({ names, kind, text }) =>
      (names ? names.includes(name) : kind === "master") ||
      (word.test(text) && word.test(longer.reduce(without, text)));
  }

  isUndone(number) {
    return this.undone.some(([first, undo]) => first <= number && number < undo);
  }

  /** The parts of the timeline. A new one starts with each scene, each round and each undo. */
  #acts() {
    const acts = [];
    const undos = new Set(this.undone.map(([, undo]) => undo));
    for (const stretch of this.stretches) {
      const { start, scene, round, in_round: isRound } = stretch;
      const before = acts.at(-1);
      if (before?.round !== round || before.scene !== scene || undos.has(start)) {
        if (before) before.end = start - 1;
        const sceneStart = before?.scene === scene ? before.sceneStart : start;
        acts.push({ sceneStart, start, end: this.last, scene, round, isRound, stretches: [] });
      }
      acts.at(-1).stretches.push(stretch);
    }
    return acts;
  }
}
