// Bringing combatants in: from the library, a pasted stat block, or a Foundry actor.

import { html } from "../../../viewer/scripts/dom.js";
import { call, file } from "../api.js";
import {
  action,
  checkbox,
  dialog,
  labelled,
  plural,
  quiet,
  refill,
  refused,
  row,
  select,
} from "../widgets.js";
import { append } from "./draft.js";
import { chooseFile, takeFile } from "./dropping.js";
import { magicLine } from "./magic.js";
import { searchable } from "./searchable.js";

const MOST_TICKED = 6;
const PASTED = "Pasted creature";

const whereOf = ({ outline }, side) => outline.sides.find(({ name }) => name === side).where;

export async function addTo(page, side) {
  const found = searchable(await call("scenario/library", { file }), async ({ name }) => {
    await page.draft.edit(append(whereOf(page, side), { use: name }));
    box.close();
  });
  const paste = html("textarea", {
    "aria-label": "Paste a stat block",
    placeholder: "Or paste a stat block here",
    rows: 3,
  });
  const read = async () => {
    if (paste.value.trim()) await review(page, paste.value, { side, before: () => box.close() });
  };
  const open = async () => takeFile(page, await chooseFile(), { side, before: () => box.close() });
  const others = [
    paste,
    row(
      action("Read it", read, "small"),
      action("Open a Foundry actor or a text file", open, "small"),
    ),
  ];
  const parts = [...found.parts, ...(page.outline.can_import ? others : [])];
  const box = dialog(`Add to ${side}`, parts, { look: "wide", submit: found.takeFirst });
  // Several lines are a stat block, in whichever box they are pasted.
  box.addEventListener("paste", (pasting) => {
    const text = pasting.clipboardData.getData("text");
    if (!page.outline.can_import || !text.trim().includes("\n") || paste.value) return;
    pasting.preventDefault();
    paste.value = text;
    read().catch(refused);
  });
}

/** Shows how a text is understood, before anything goes in the scenario. */
export async function review(page, text, { source = PASTED, side, before } = {}) {
  const { rules, sides } = page.outline;
  const { combatants, skipped } = await call("rules/import", { rules, text, source });
  before?.();
  const open = sides.filter(({ where }) => where).map(({ name }) => [name, name]);
  const joins = select(open, side ?? open.at(-1)[0]);
  const ticks = combatants.map(() => checkbox(combatants.length <= MOST_TICKED));
  const list = html("div", { class: "imported" });
  refill(
    list,
    ...combatants.map((one, index) => summary(one, ticks[index], combatants.length === 1)),
    ...skipped.map(({ name, cause }) => quiet(`${name} could not be read: ${cause}`)),
  );
  const submit = async () => {
    const chosen = combatants.filter((_, index) => ticks[index].checked).map(({ name }) => name);
    await page.draft.edit({
      kind: "import",
      where: whereOf(page, joins.value),
      text,
      source,
      chosen,
    });
    page.choose(
      page.outline.entries.findLast(
        ({ side, name }) => side === joins.value && chosen.includes(name),
      ),
    );
  };
  const parts = [
    labelled("Joins", joins),
    list,
    quiet("Once it is added, you can correct any power on its sheet."),
  ];
  const title =
    combatants.length === 1 ? combatants[0].name : plural(combatants.length, "combatant");
  dialog(title, parts, { look: "wide", confirm: "Add to the fight", submit }).ok.focus();
}

function summary({ name, size, soak, attacks, spells, powers, items, entry }, tick, isAlone) {
  const magic = [...powers, ...spells, ...items];
  const facts = [
    `Size ${size}`,
    soak !== null && `Soak ${soak}`,
    attacks.map((one) => one.name).join(", "),
  ];
  const rest = (entry.unread ?? []).map((text) => html("li", {}, text));
  const parts = [
    html("p", {}, facts.filter(Boolean).join(" · ")),
    ...magic.map((one) => magicLine(one)),
    rest.length > 0 && html("h3", {}, "Not simulated, or assumed"),
    html("ul", { class: "quiet" }, ...rest),
  ];
  if (isAlone) return html("div", {}, ...parts);
  return html(
    "div",
    {},
    labelled(name, tick),
    html("details", {}, html("summary", {}, "How it was understood"), ...parts),
  );
}
