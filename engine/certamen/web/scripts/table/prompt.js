// What the game needs next (prompts.py), as something to press.

import { byId, html, spaced } from "../../../viewer/scripts/dom.js";
import { address, file } from "../api.js";
import { action, guarded, input, labelled, quiet, row } from "../widgets.js";
import { choice } from "./choice.js";
import { overrule } from "./tools.js";

const MOST_FACES = 20;

const heading = (text) => html("h2", {}, text);
const goOn = (table, text) => action(text, () => table.answer(""), "primary large");

function die(table, { who, sides, purpose, another }) {
  const typed = input("", { inputmode: "numeric", placeholder: "The face, or all of the roll's" });
  const form = html("form", {}, labelled("Type it", typed));
  form.addEventListener(
    "submit",
    guarded(() => table.answer(typed.value)),
  );
  const faces = Array.from(
    { length: sides > MOST_FACES ? 0 : sides },
    (_, index) => `${index + 1}`,
  );
  return [
    heading(`${who} rolls ${another ? "another" : "a"} d${sides} for ${spaced(purpose)}`),
    form,
    html("div", { class: "faces" }, ...faces.map((face) => action(face, () => table.answer(face)))),
    action("Leave it to the seed", () => table.answer("")),
  ];
}

function pause(table, { before, round }) {
  const [title, text] = {
    round: ["Between rounds", `Start round ${round}`],
    scene: ["Between scenes", "Start the next scene"],
    end: ["The fight is decided", "Close the fight"],
  }[before] ?? ["Between phases", "Go on"];
  const last = before === "end" && quiet("This is the last chance to undo or overrule.");
  return [
    heading(round === 1 && before === "round" ? "All is ready" : title),
    last,
    goOn(table, text),
  ];
}

function ruling(table, { spells }) {
  const lines = spells.map(({ who, name, target }) =>
    row(
      html("span", {}, `${who}'s ${name} takes hold of ${target}.`),
      action("Say what it does", () => overrule(table, { word: "rule", who: target }), "primary"),
    ),
  );
  return [heading("Your ruling"), ...lines, action("Go on", () => table.answer(""))];
}

function end({ stage: { playback } }) {
  const href = address("/log", { file });
  return [
    heading(
      playback.frames.findLast(({ kind }) => kind === "ending")?.text ?? "The fight is over.",
    ),
    html("a", { class: "button primary large", href }, "Look back on it"),
  ];
}

const PROMPTS = {
  choice,
  die,
  pause,
  ruling,
  end,
  halt: (table, { why }) => [
    heading("The rules cannot go on from here"),
    quiet(why),
    action("Undo", () => table.answer("/undo"), "primary large"),
  ],
  elsewhere: () => [
    heading("This game is open in a terminal"),
    quiet("This page follows it. Type quit there, and you can go on here."),
  ],
  shut: (table, { why }) => [heading("This log cannot be played on"), quiet(why)],
};

/** The likeliest answer takes the focus, so that Enter alone plays a fight. */
export function focusPrompt() {
  byId("prompt").querySelector(".primary, input")?.focus({ preventScroll: true });
}

export function showPrompt(table) {
  const { prompt } = table.view;
  const place = byId("prompt");
  const isBusy = document.activeElement.closest("#command, #story, #roster, header");
  place.dataset.kind = prompt.kind;
  place.replaceChildren(...PROMPTS[prompt.kind](table, prompt).filter(Boolean));
  place.scrollTop = 0;
  if (!isBusy) focusPrompt();
}
