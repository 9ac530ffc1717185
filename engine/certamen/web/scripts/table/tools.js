// The game master's own hand: overrulings, notes, who plays whom, and the players' window.

import { html } from "../../../viewer/scripts/dom.js";
import { call, file } from "../api.js";
import {
  action,
  checkbox,
  dialog,
  input,
  labelled,
  quiet,
  refill,
  row,
  select,
} from "../widgets.js";

const EVERYONE = "everyone";

/** Each overruling comes as the parts of what would be typed for it (overrulings.py). */
export function overrule(table, { word, who } = {}) {
  const { overrulings, prompt } = table.view;
  const usual = overrulings.find(({ parts }) => parts[0] === word)?.label;
  const kind = select(
    overrulings.map(({ label }) => [label, label]),
    usual,
  );
  const place = html("div", { class: "row fields" });
  const values = { Who: who ?? table.stage.followed ?? prompt.who };
  let parts = [];
  const controlOf = ({ label, choices, hint, before }) =>
    choices.length
      ? select(
          choices.map((one) => [one, one]),
          values[label],
        )
      : input("", { placeholder: hint, ...(!before && { required: "" }) });
  const lay = () => {
    values.Who = parts.find(({ label }) => label === "Who")?.control.value ?? values.Who;
    parts = overrulings[kind.selectedIndex].parts.map((part) =>
      typeof part === "string" ? { word: part } : { ...part, control: controlOf(part) },
    );
    refill(place, ...parts.map(({ label, control }) => control && labelled(label, control)));
  };
  const typed = ({ word, before, control }) =>
    word ?? (control.value && `${before} ${control.value}`);
  kind.addEventListener("change", lay);
  lay();
  const about = quiet("It goes in the log as your ruling, and can be undone.");
  dialog("Overrule", [labelled("What", kind), place, about], {
    confirm: "Overrule",
    submit: () => table.answer(`/${parts.map(typed).join(" ")}`),
  });
}

export function note(table) {
  const text = input("", { required: "" });
  dialog("Note", [labelled("For the log", text, "The players' window never shows it.")], {
    confirm: "Write it",
    submit: () => table.answer(`/note ${text.value}`),
  });
}

export function playItOut(table) {
  const about = html("p", {}, "Tactics and the seed play the rest, and the fight is then closed.");
  dialog("Play it out", [about], {
    confirm: "Play to the end",
    submit: () => table.answer("/auto"),
  }).ok.focus();
}

export function changeSeats(table) {
  const { seats, pause } = table.view;
  const { playback } = table.stage;
  const sideOf = (member) => playback.state(member, playback.last)?.side;
  const sides = playback.sides.map((side) => ({
    side,
    names: playback.combatants.filter((one) => sideOf(one) === side).map(({ name }) => name),
  }));
  const columns = [
    new SeatColumn("control", "Choose for", seats.chooses, sides),
    new SeatColumn("roll", "Roll for", seats.rolls, sides),
  ];
  const line = (name, look, boxOf) =>
    html(
      "tr",
      { class: look },
      html("th", { scope: "row" }, name),
      ...columns.map((one) => html("td", {}, boxOf(one))),
    );
  const grid = html(
    "table",
    { class: "seats" },
    html(
      "tr",
      {},
      html("td"),
      html("th", {}, "I choose its actions"),
      html("th", {}, "I type its dice"),
    ),
    ...sides.flatMap(({ side, names }) => [
      line(side, "whole", (column) => column.sides.get(side)),
      ...names.map((name) => line(name, "", (column) => column.members.get(name))),
    ]),
  );
  const pauses = [
    ["round", "After each round"],
    ["phase", "After each phase"],
    ["never", "Never"],
  ];
  const stops = select(pauses, pause);
  const fresh = checkbox(false);
  const rest = [
    labelled("Stop when there is nothing to ask", stops),
    labelled("Go on with fresh seeded dice", fresh),
  ];
  dialog(
    "Who plays",
    [quiet("The rest follow their tactics, and the seed rolls for them."), grid, ...rest],
    {
      confirm: "Change",
      submit: async () => {
        // Dice first: once tactics choose for someone, the fight goes on at once.
        const lines = [
          stops.value !== pause && `/pause ${stops.value}`,
          fresh.checked && "/reseed",
        ];
        for (const typed of [...lines, ...columns.toReversed().map((column) => column.command())]) {
          if (typed && table.isOpen) await table.answer(typed);
        }
      },
    },
  );
}

/** A box for each side, which ticks those of all its members. */
class SeatColumn {
  constructor(word, label, seated, sides) {
    Object.assign(this, { word, sides: new Map(), members: new Map(), listed: sides });
    for (const { side, names } of sides) {
      const has = (name) => [EVERYONE, side, name].some((one) => seated.includes(one));
      const boxes = names.map((name) => checkbox(has(name), { "aria-label": `${label} ${name}` }));
      const whole = checkbox(has(side), { "aria-label": `${label} all of ${side}` });
      whole.addEventListener("change", () => boxes.forEach((box) => (box.checked = whole.checked)));
      boxes.forEach((box, index) => {
        box.addEventListener("change", () => (whole.checked = boxes.every((one) => one.checked)));
        this.members.set(names[index], box);
      });
      this.sides.set(side, whole);
    }
    this.before = this.#seated();
  }

  #seated() {
    if ([...this.sides.values()].every((box) => box.checked)) return EVERYONE;
    const ticked = ({ side, names }) =>
      this.sides.get(side).checked
        ? [side]
        : names.filter((name) => this.members.get(name).checked);
    return this.listed.flatMap(ticked).join(", ") || "nobody";
  }

  command() {
    return this.#seated() !== this.before && `/${this.word} ${this.#seated()}`;
  }
}

export function openWindow(table) {
  const openFor = async (side) => {
    const token = await call("table/window", { log: file, side });
    open(`/players?token=${token}`, "_blank", "popup,noopener,noreferrer,width=1200,height=750");
    box.close();
  };
  const about =
    "A window to drag to the shared screen. It follows the game, and is sent only what one side could know.";
  const sides = table.stage.playback.sides.map((side) => action(side, () => openFor(side)));
  const box = dialog("Players' window", [
    quiet(about),
    html("p", {}, "Which side are the players?"),
    row(...sides),
  ]);
}
