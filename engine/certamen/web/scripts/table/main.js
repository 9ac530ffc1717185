// A game at the table. Every control sends the line that could be typed for it in the terminal.

import { byId, html } from "../../../viewer/scripts/dom.js";
import { Question, Stale, call, file, poll, withPictures } from "../api.js";
import { contest } from "../chances.js";
import { Stage } from "../stage.js";
import { guarded, onClick, startPage, tell } from "../widgets.js";
import { askAdvice } from "./advice.js";
import { focusPrompt, showPrompt } from "./prompt.js";
import { changeSeats, note, openWindow, overrule, playItOut } from "./tools.js";

const LOOK_MILLISECONDS = 400;

class Table {
  view = null;
  #isAnswering = false;
  #chance = new Question((news) => this.#showChance(news));

  get isOpen() {
    return Boolean(this.view?.seats);
  }

  /** For what another tab, or a terminal, has done. */
  async look() {
    const seen = this.view?.step ?? "";
    const view = this.#isAnswering ? null : await call("table/look", { log: file, seen });
    if (view && seen === (this.view?.step ?? "") && !this.#isAnswering) this.#show(view);
  }

  /** A line of tactics goes as JSON, which the table reads as it does YAML. */
  async answer(line) {
    if (this.#isAnswering) return;
    this.#isAnswering = true;
    try {
      const typed = typeof line === "string" ? line : JSON.stringify(line);
      this.#show(await call("table/answer", { log: file, step: this.view.step, typed }));
    } catch (error) {
      if (!(error instanceof Stale)) throw error;
      this.#show(error.now);
      tell("The game had moved on elsewhere, so that was not taken. This is how it stands.");
    } finally {
      this.#isAnswering = false;
    }
  }

  #show(view) {
    const events = this.stage?.playback.last;
    this.view = view;
    byId("title").textContent = view.title;
    document.title = `${view.title} · Certamen`;
    byId("byline").textContent = `Each step is saved in ${file}`;
    byId("toasts").replaceChildren();
    const playback = withPictures(view.playback);
    this.stage?.use({});
    if (this.stage) this.stage.renew(playback);
    else this.stage = new Stage(playback, (from) => this.#grab(from));
    byId("desk-tools").hidden = !this.isOpen;
    byId("window").disabled = false;
    byId("undo").disabled = !view.can_undo;
    byId("said").replaceChildren(...(view.said ?? []).map(saying));
    showPrompt(this);
    if (view.prompt.kind === "end") {
      this.#chance.drop();
      byId("chance").replaceChildren();
    } else if (events !== this.stage.playback.last) {
      byId("chance").classList.add("stale");
      this.#chance.ask("chance", { log: file, event: this.stage.playback.last });
    }
  }

  /** To drag someone is to overrule where they are. */
  #grab(from) {
    const { map, playback } = this.stage;
    const state = playback.state(playback.named.get(from.name), playback.last);
    const move = ({ x, y }) => map.shift([from.name], x - from.x, y - from.y);
    const drop = guarded(({ x, y }) => {
      const to = map.snapped({ x: state.x + x - from.x, y: state.y + y - from.y }, 0.1);
      return this.answer(`/place ${from.name} ${to.join(" ")}`).finally(() => map.settle());
    });
    return this.isOpen && state && { move, drop };
  }

  #showChance({ state, result }) {
    if (state === "failed") byId("chance").replaceChildren();
    if (!result) return;
    byId("chance").classList.remove("stale");
    byId("chance").title = `The chance of winning from here, by ${result.fights} fights on tactics`;
    byId("chance").replaceChildren(...contest(result, this.stage.playback.sides));
  }
}

/** A text, or rows under their headings. */
function saying(said) {
  if (typeof said === "string") return html("p", {}, said);
  const cells = (texts, index) => texts.map((text) => html(index ? "td" : "th", {}, text));
  return html("table", {}, ...said.map((texts, index) => html("tr", {}, ...cells(texts, index))));
}

function takeCommands(table) {
  const line = byId("command").firstElementChild;
  const obey = async () => {
    if (/^\/?advi[cs]e$/i.test(line.value.trim())) askAdvice(table);
    else await table.answer(line.value);
    line.value = "";
  };
  byId("command").addEventListener("submit", guarded(obey));
}

const table = new Table();
startPage();
takeCommands(table);
addEventListener("close", focusPrompt, true); // Of a dialog.
onClick("undo", () => table.answer("/undo"));
onClick("overrule", () => overrule(table));
onClick("note", () => note(table));
onClick("seats", () => changeSeats(table));
onClick("auto", () => playItOut(table));
onClick("window", () => openWindow(table));
await guarded(() => table.look())();
poll(LOOK_MILLISECONDS, () => table.look());
