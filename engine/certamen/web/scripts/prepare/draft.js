// The scenario as this page last saw it, and the ways to change it (drafts.py).

import { Refusal, Stale, call, file } from "../api.js";

const STALE = "The file had been changed elsewhere, so that was not done. This is how it is now.";

export class Draft extends EventTarget {
  view = null;
  /** The last that could be drawn, which stays on the page while the text has errors. */
  outline = null;
  /** Text that is not yet saved, or null. */
  typed = null;
  /** The file as it is, if it has changed under text that is not yet saved. */
  rival = null;
  earlier = [];
  scene = 0;
  /** The last try to save the typed text failed. */
  hasFailed = false;
  #queue = Promise.resolve();
  #waiting = new Set();

  get status() {
    if (this.#waiting.size) return "Saving…";
    return this.typed === null ? "Saved" : this.hasFailed ? "Not saved" : "Saving…";
  }

  get isBusy() {
    return this.#waiting.size > 0 || this.typed !== null;
  }

  /** One request at a time, each on the version that the last one left. A repeat is dropped. */
  #inTurn(work, key = work) {
    if (this.#waiting.has(key)) return Promise.resolve();
    this.#waiting.add(key);
    this.dispatchEvent(new Event("status"));
    const done = this.#queue.then(work).finally(() => {
      this.#waiting.delete(key);
      this.dispatchEvent(new Event("status"));
    });
    this.#queue = done.catch(() => {});
    return done;
  }

  #take(view, { isOurs = true, canUndo = isOurs } = {}) {
    const before = this.view;
    if (before && before.text !== view.text) {
      if (canUndo) this.earlier.push(before.text);
      if (!isOurs) this.earlier = []; // To undo now would write over another's work.
    }
    Object.assign(this, { view, outline: view.outline ?? this.outline });
    this.scene = this.outline?.scene ?? 0;
    this.dispatchEvent(new CustomEvent("change", { detail: { before } }));
  }

  async #change(name, values, how) {
    try {
      const { version } = this.view;
      this.#take(await call(name, { file, version, scene: this.scene, ...values }), how);
    } catch (error) {
      if (!(error instanceof Stale)) throw error;
      if (this.typed !== null) this.rival = error.now;
      else this.#take(error.now, { isOurs: false });
      throw new Refusal(STALE);
    }
  }

  /** For what another program or tab has written. */
  async look() {
    if (this.isBusy) return;
    const seen = this.view?.version ?? "";
    const view = await call("scenario/open", { file, seen, scene: this.scene });
    if (view && !this.isBusy && seen === (this.view?.version ?? ""))
      this.#take(view, { isOurs: false });
  }

  showScene(scene) {
    return this.#inTurn(async () =>
      this.#take(await call("scenario/open", { file, scene }), { isOurs: false }),
    );
  }

  /** Each is as edits.py takes it; or a function that makes one when its turn has come. */
  edit(...edits) {
    const work = async () => {
      await this.#saveTyped();
      const made = edits.map((edit) => (typeof edit === "function" ? edit() : edit));
      await this.#change("scenario/edit", { edits: made });
    };
    const isPlain = edits.every((edit) => typeof edit !== "function");
    return this.#inTurn(work, isPlain ? JSON.stringify(edits) : work);
  }

  type(text) {
    this.typed = text;
    this.dispatchEvent(new Event("status"));
  }

  save() {
    return this.#inTurn(() => this.#saveTyped());
  }

  async #saveTyped() {
    const text = this.typed;
    if (text === null) return;
    if (this.rival) throw new Refusal("First say what to do with the text that is not saved.");
    this.hasFailed = true;
    await this.#change("scenario/save", { text });
    this.hasFailed = false;
    if (this.typed === text) this.typed = null;
  }

  /** With a whole text that was made from this `version`. */
  replace(text, version) {
    return this.#inTurn(() => this.#change("scenario/save", { text, version }));
  }

  undo() {
    return this.#inTurn(async () => {
      await this.#saveTyped();
      if (!this.earlier.length) return;
      await this.#change("scenario/save", { text: this.earlier.at(-1) }, { canUndo: false });
      this.earlier.pop();
    });
  }

  giveWay() {
    const { rival } = this;
    this.typed = this.rival = null;
    this.#take(rival, { isOurs: false });
    this.dispatchEvent(new Event("status"));
  }
}

export const put = (where, value) => ({ kind: "put", where, value });
export const append = (where, value) => ({ kind: "append", where, value });
export const remove = (where) => ({ kind: "remove", where });
export const isSame = (one, other) => JSON.stringify(one) === JSON.stringify(other);
