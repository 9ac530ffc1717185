// Questions that take many runs of the odds: how many foes, and what a side should do.

import { capital, html } from "../../../viewer/scripts/dom.js";
import { Question, file } from "../api.js";
import { figure, meter } from "../chances.js";
import { action, dialog, input, labelled, plural, quiet, refill, row, select } from "../widgets.js";
import { put } from "./draft.js";

const USUAL_CHANCE = 75;
const BUDGETS = {
  "half a minute": { seconds: 30 },
  "two minutes": { seconds: 120 },
  "just 500 fights": { fights: 500 },
};

/** A dialog that asks at once, and again whenever one of its controls changes. */
function search({ title, fields, waiting, name, values, answer }) {
  const place = html("div", { class: "answers", "aria-live": "polite" });
  const count = html("span", { class: "quiet", "aria-hidden": true });
  const question = new Question(({ state, result, error }) => {
    if (state === "working") {
      count.textContent = result ? ` ${plural(result.played, "fight")}` : "";
      return;
    }
    if (state !== "done")
      return refill(place, quiet(capital(error || "Another search has taken its place.")));
    refill(place, ...answer(result, () => box.close()));
  });
  const ask = () => {
    refill(place, html("p", { class: "working" }, waiting, count));
    count.textContent = "";
    question.ask(name, { file, ...values() });
  };
  const controls = row(...fields);
  controls.classList.add("fields");
  controls.addEventListener("change", ask);
  const box = dialog(title, [controls, place], { look: "wide", closed: () => question.drop() });
  ask();
}

const sidesOf = ({ sides }) => sides.map(({ name }) => [name, name]);

export function howMany({ draft, outline }) {
  const entries = outline.entries.filter((entry) => entry.is_written);
  const foes = entries.filter(({ side }) => side !== outline.sides[0].name);
  const most = entries.indexOf(foes.toSorted((a, b) => b.count - a.count)[0]);
  const whom = select(
    entries.map(({ name, side }, n) => [`${n}`, `${name} (${side})`]),
    `${most}`,
  );
  const side = select(sidesOf(outline));
  const chance = input(USUAL_CHANCE, { type: "number", min: 0, max: 100, step: 5 });
  search({
    title: "How many foes?",
    fields: [
      labelled("How many of", whom),
      labelled("So that", side),
      labelled("Wins, in %", chance),
    ],
    waiting: "Trying each number…",
    name: "number",
    values: () => ({
      where: entries[whom.value].where,
      side: side.value,
      target: chance.value / 100,
    }),
    answer: ({ closest, tried }, close) => {
      const { name, where } = entries[whom.value];
      const use = (count) => draft.edit(put([...where, "count"], count)).then(close);
      const line = (one) => {
        const take = action(
          `${one.number} × ${name}`,
          () => use(one.number),
          one.number === closest ? "primary" : "",
        );
        return html("div", { class: "answer" }, take, meter(one), figure(one));
      };
      return [
        html("p", {}, `${closest} comes closest. Choose a number to use it.`),
        ...tried.map(line),
      ];
    },
  });
}

export function tune({ draft, outline }) {
  const side = select(sidesOf(outline));
  const { version } = draft.view;
  const budget = select(Object.keys(BUDGETS));
  search({
    title: "Tune a side",
    fields: [labelled("Find better tactics for", side), labelled("Think for", budget)],
    waiting: "Trying other tactics…",
    name: "tuning",
    values: () => ({ side: side.value, ...BUDGETS[budget.value] }),
    answer: ({ before, after, told, text }, close) => {
      const line = (label, chance) =>
        html("div", { class: "answer" }, html("span", {}, label), meter(chance), figure(chance));
      return [
        line("As it is", before),
        text && line("Tuned", after),
        ...told.map((words) => html("p", { class: "verbatim" }, words)),
        text &&
          action("Use these tactics", () => draft.replace(text, version).then(close), "primary"),
      ];
    },
  });
}
