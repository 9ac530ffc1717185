// The first page: what is in the folder, and the ways to start a scenario.

import { button, byId, html } from "../../viewer/scripts/dom.js";
import { address, call } from "./api.js";
import {
  dialog,
  guarded,
  input,
  labelled,
  onChange,
  onClick,
  refill,
  select,
  startPage,
} from "./widgets.js";

const MOST_TILES = 8;
const LAST_GAME = "certamen-game";

const prepare = (file) => location.assign(address("/prepare", { file }));
const when = (time) =>
  new Date(time).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });

function tileOf({ title, rules, about }, footnote) {
  return [
    html(
      "span",
      { class: "row" },
      html("b", {}, title),
      rules && html("span", { class: "chip" }, rules),
    ),
    about && html("span", { class: "about" }, about),
    footnote && html("small", {}, footnote),
  ];
}

const widened = new Set(["examples"]);

function fill(id, tiles) {
  const widen = () => {
    widened.add(id);
    fill(id, tiles);
  };
  const more = button({ class: "tile more" }, widen, `Show all ${tiles.length}`);
  const isShort = widened.has(id) || tiles.length <= MOST_TILES;
  const shown = isShort ? tiles : [...tiles.slice(0, MOST_TILES - 1), more];
  byId(id).hidden = !tiles.length;
  refill(byId(id).lastElementChild, ...shown.map((tile) => html("li", {}, tile)));
}

let listed = "";

async function showFolder() {
  const { scenarios, logs } = await call("folder/listing");
  // The click that gave the window its focus must still find its link.
  const listing = JSON.stringify([scenarios, logs]);
  if (listing === listed) return;
  listed = listing;
  const linkTo = (page) => (one) => {
    const href = address(page, { file: one.file });
    return html("a", { class: "tile", href }, ...tileOf(one, `${one.file}\n${when(one.changed)}`));
  };
  fill("games", logs.filter((log) => log.in_play).map(linkTo("/table")));
  fill("scenarios", scenarios.map(linkTo("/prepare")));
  fill("logs", logs.map(linkTo("/log")));
}

function showExamples({ games, examples }) {
  const copy = (name) => guarded(async () => prepare(await call("folder/copy-example", { name })));
  const show = (game) => {
    const shown = examples.filter(({ rules }) => !game || rules === game);
    fill(
      "examples",
      shown.map((one) => button({ class: "tile" }, copy(one.name), ...tileOf(one))),
    );
  };
  const played = Object.entries(games).filter(([name]) => examples.some((e) => e.rules === name));
  const filter = select([["", "Every game"], ...played], "", { "aria-label": "Examples of" });
  byId("example-games").append(onChange(filter, show));
  show("");
}

/** The game is asked for outright: a stat block means something else in each. */
function startAnew({ games }) {
  const title = input("", { placeholder: "A new fight" });
  const radios = Object.entries(games).map(([value, text]) => {
    const radio = html("input", { type: "radio", name: "rules", value, required: "" });
    radio.checked = value === localStorage.getItem(LAST_GAME);
    return html("label", { class: "tick option" }, radio, text);
  });
  const choice = html("fieldset", {}, html("legend", {}, "Which game?"), ...radios);
  dialog("New fight", [labelled("Title", title), choice], {
    confirm: "Start",
    submit: async () => {
      const rules = choice.querySelector(":checked").value;
      localStorage.setItem(LAST_GAME, rules);
      prepare(await call("folder/start", { rules, title: title.value }));
    },
  });
}

startPage();
const starts = call("folder/starts");
onClick("new", async () => startAnew(await starts));
guarded(async () => showExamples(await starts))();
guarded(showFolder)();
addEventListener("focus", guarded(showFolder));
