// Preparing a fight: its combatants, map, odds and text, each of which follows the others.

import { byId, set } from "../../../viewer/scripts/dom.js";
import { address, call, file, poll } from "../api.js";
import { guarded, onChange, onClick, refill, select, startPage } from "../widgets.js";
import { Board } from "./board.js";
import { Draft, isSame, put } from "./draft.js";
import { takeDrops } from "./dropping.js";
import { FieldKeys } from "./field.js";
import { Odds } from "./odds.js";
import { Sides } from "./sides.js";
import { Text } from "./text.js";

const LOOK_MILLISECONDS = 1000;

class Page {
  draft = new Draft();
  /** The place in the file of the entry that is open. */
  chosen = null;
  #forms = new Map();

  constructor() {
    // The odds are asked for first, since they take longest.
    this.odds = new Odds(this);
    this.board = new Board(this);
    this.sides = new Sides(this);
    this.text = new Text(this);
    this.field = new FieldKeys(this);
    this.views = [this.odds, this.board, this.sides, this.field, this.text];
    this.draft.addEventListener("change", ({ detail }) => this.#show(detail.before));
    this.draft.addEventListener("status", () => this.#showStatus());
  }

  get outline() {
    return this.draft.outline;
  }

  get entry() {
    return this.outline?.entries.find(({ where }) => isSame(where, this.chosen));
  }

  /** What the forms offer under this scenario's rules. */
  forms() {
    const { rules } = this.outline;
    if (!this.#forms.has(rules)) this.#forms.set(rules, call("rules/forms", { rules }));
    return this.#forms.get(rules);
  }

  choose(entry) {
    this.chosen = entry?.where ?? null;
    if (entry) this.showTab("sides");
    this.board.draw();
    this.sides.show();
    this.text.point();
  }

  showTab(name) {
    for (const [tab, id] of [
      ["sides", "sides"],
      ["ground", "ground-keys"],
    ]) {
      set(byId(`show-${tab}`), { "aria-pressed": tab === name });
      byId(id).hidden = tab !== name;
    }
  }

  #show(before) {
    const { outline } = this;
    const isBroken = !this.draft.view.outline;
    document.body.classList.toggle("broken", isBroken);
    for (const id of ["cast", "field"]) byId(id).inert = isBroken;
    byId("title").value = outline?.title ?? file;
    byId("title").disabled = isBroken;
    byId("game").textContent = outline?.game ?? "";
    document.title = `${byId("title").value} · Certamen`;
    const scenes = Object.entries(outline?.scenes ?? {});
    const choice = select(scenes, `${outline?.scene}`, { "aria-label": "Scene" });
    refill(byId("scenes"), scenes.length > 1 && onChange(choice, (n) => this.draft.showScene(+n)));
    for (const view of outline ? this.views : [this.odds, this.text]) view.show(before);
    this.#showStatus();
  }

  #showStatus() {
    const { view, rival, status, earlier } = this.draft;
    byId("saved").textContent = byId("saved").dataset.status = status;
    byId("conflict").hidden = !rival;
    byId("undo").disabled = !earlier.length;
    byId("play").disabled = !view?.is_ready;
  }
}

const page = new Page();
const { draft } = page;
const undo = guarded(() => draft.undo());

startPage();
takeDrops(page);
onChange(byId("title"), (title) => draft.edit(put(["title"], title)));
byId("undo").addEventListener("click", undo);
onClick("show-sides", () => page.showTab("sides"));
onClick("show-ground", () => page.showTab("ground"));
onClick("take-theirs", () => draft.giveWay());
onClick("keep-mine", async () => {
  const copy = await call("scenario/save-copy", { file, text: draft.typed });
  draft.giveWay();
  location.assign(address("/prepare", { file: copy }));
});
onClick("play", async () => {
  await draft.save();
  location.assign(address("/table", { file: await call("scenario/play", { file }) }));
});
addEventListener("keydown", (press) => {
  const isTyping = press.target.closest("input, textarea, dialog");
  if (press.key === "z" && (press.ctrlKey || press.metaKey) && !isTyping) undo();
});
addEventListener("beforeunload", (leaving) => draft.typed !== null && leaving.preventDefault());
await guarded(() => draft.look())();
poll(LOOK_MILLISECONDS, () => draft.look());
