// The odds, which follow every change and sharpen as fights come in.

import { SHAPES, byId, capital, html } from "../../../viewer/scripts/dom.js";
import { Question, address, call, file } from "../api.js";
import { contest, interval, meter, percent } from "../chances.js";
import { onClick, plural, quiet, tell } from "../widgets.js";
import { append, put } from "./draft.js";
import { howMany, tune } from "./searches.js";

const MOST_AT_RISK = 8;
const ENOUGH_FIGHTS = 100; // To keep the odds, or to say that a line never applies.

export class Odds {
  result = null;
  #question = new Question((news) => this.#hear(news));

  constructor(page) {
    this.page = page;
    onClick("typical", () => this.#watch("typical", this.result.typical));
    onClick("worst", () => this.#watch("worst", this.result.worst[this.side]));
    onClick("how-many", () => howMany(page));
    onClick("tune", () => tune(page));
    onClick("keep", () => this.#keep());
    // Only one tab's odds are worked on at a time.
    addEventListener("focus", () => this.state === "stopped" && this.#ask());
  }

  /** The first, as for `odds`: whose worst fight is shown, and whose odds are kept. */
  get side() {
    return Object.keys(this.result.worst)[0];
  }

  show(before) {
    const { view } = this.page.draft;
    if (view.version === before?.version) return;
    if (view.is_ready) return this.#ask();
    this.#question.drop();
    const wanted = view.outline
      ? "there is someone on each of two sides"
      : "the error in the text is mended";
    this.#showNone(`The odds will show here once ${wanted}.`);
  }

  #ask() {
    this.#question.ask("odds", { file });
    this.#setState("working", null);
    byId("odds").classList.add("stale");
    byId("fights").textContent = "playing…";
  }

  #setState(state, result) {
    Object.assign(this, { state, result });
    Object.assign(byId("odds").dataset, { state, fights: result?.fights ?? 0 });
    for (const tool of byId("odds-tools").children) tool.disabled = !result;
    byId("keep").disabled = !(result?.fights >= ENOUGH_FIGHTS);
  }

  #showNone(why) {
    this.#setState("none", null);
    byId("odds").classList.remove("stale");
    byId("fights").textContent = "";
    byId("chance").replaceChildren();
    byId("findings").replaceChildren(quiet(why));
  }

  #hear({ state, result, error }) {
    if (state === "failed") return this.#showNone(capital(error));
    this.#setState(state, result);
    if (!result) return;
    const sides = this.page.outline.sides.map(({ name }) => name);
    const so =
      { working: " so far", stopped: ", paused while another tab is at work" }[state] ?? "";
    const lasting = `about ${plural(result.rounds.median, "round")} each`;
    byId("odds").classList.remove("stale");
    byId("fights").textContent = `${plural(result.fights, "fight")}${so} · ${lasting}`;
    byId("chance").replaceChildren(...contest(result, sides));
    byId("findings").replaceChildren(atRisk(result, sides), absent(result));
  }

  async #watch(called, seed) {
    const log = await call("scenario/run", { file, seed: Number(seed), called });
    location.assign(address("/log", { file: log }));
  }

  async #keep() {
    const line = this.result.expect[this.side];
    const index = this.page.outline.expect.indexOf(this.side);
    await this.page.draft.edit(index < 0 ? append(["expect"], line) : put(["expect", index], line));
    tell(
      `Kept: certamen test now checks that ${line.wins} wins ${line.between.join(" to ")} of fights.`,
    );
  }
}

/** Those of the first side come first, since they are usually the players. */
function atRisk({ combatants }, sides) {
  const rank = ([, { side }]) => Math.min(1, sides.indexOf(side));
  const rows = Object.entries(combatants)
    .filter(([, { falls }]) => falls.count)
    .sort(
      (a, b) =>
        rank(a) - rank(b) || b[1].dies.rate - a[1].dies.rate || b[1].falls.rate - a[1].falls.rate,
    )
    .slice(0, MOST_AT_RISK)
    .map(([name, { side, dies, falls }]) => {
      const cell = (chance) =>
        html("td", { title: `Very likely ${interval(chance)}%` }, percent(chance.rate));
      const look = `side-${Math.max(0, sides.indexOf(side)) % SHAPES}`;
      return html(
        "tr",
        { class: look },
        html("th", { scope: "row" }, name),
        html("td", {}, meter(dies)),
        cell(dies),
        cell(falls),
      );
    });
  const headings = html(
    "tr",
    {},
    html("th", { colspan: 2 }, "Likely to die"),
    html("th", {}, "Dies"),
    html("th", {}, "Falls"),
  );
  return rows.length
    ? html("table", { id: "at-risk" }, headings, ...rows)
    : quiet("Nobody has fallen.");
}

function absent({ magic, unread, never_applied: idle, notes, fights }) {
  const item = (who, text) => html("li", { title: text }, html("b", {}, `${who}: `), text);
  const items = [
    ...Object.entries(magic).map(([side, count]) => item(`The magic of ${side}`, count)),
    ...Object.entries(unread).flatMap(([who, texts]) => texts.map((text) => item(who, text))),
    ...(fights < ENOUGH_FIGHTS ? [] : idle).map(({ who, text }) =>
      item(who, `${text} never applied`),
    ),
    ...notes.map((text) => html("li", {}, text)),
  ];
  const list = items.length
    ? html("ul", {}, ...items)
    : quiet("Nothing: all on the sheets was simulated.");
  return html("div", { id: "absent" }, html("h3", {}, "What did not take part"), list);
}
