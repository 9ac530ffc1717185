// Files dropped on the page, and text pasted on it: maps, stat blocks and Foundry actors.

import { html } from "../../../viewer/scripts/dom.js";
import { Refusal, file, send } from "../api.js";
import { guarded, tell } from "../widgets.js";
import { review } from "./adding.js";

/** Null if the user thinks better of it. */
export function chooseFile(accept = "") {
  const picker = html("input", { type: "file", accept });
  picker.click();
  return new Promise((done) => {
    for (const kind of ["change", "cancel"])
      picker.addEventListener(kind, () => done(picker.files[0]));
  });
}

export async function useMap({ draft, outline }, map) {
  await draft.edit({ kind: "use_map", field: outline.field.where, file: map, scenario: file });
  tell("The map is laid. Now drag everyone into place.");
}

export async function takeFile(page, given, how = {}) {
  if (!given) return;
  const { maps, most_bytes: most } = await page.forms();
  const isMap = maps.some((suffix) => given.name.toLowerCase().endsWith(suffix));
  const limit = isMap ? most.map : most.text;
  if (given.size > limit)
    throw new Refusal(`${given.name} is over the limit of ${limit.toLocaleString()} bytes.`);
  if (given.type.startsWith("image/")) {
    throw new Refusal(
      `A picture has no walls. Export the map as Universal VTT: ${maps.join(", ")}.`,
    );
  }
  if (!isMap) return review(page, await given.text(), { ...how, source: given.name });
  const name = new URLSearchParams({ name: given.name });
  const map = await send(`/api/map?${name}`, { method: "POST", body: given });
  how.before?.();
  await useMap(page, map);
}

export function takeDrops(page) {
  const hasFiles = ({ dataTransfer }) => dataTransfer.types.includes("Files");
  const closeDialog = () => document.querySelector("dialog")?.close();
  const take = guarded(({ dataTransfer, target }) => {
    const side = target.closest("[data-side]")?.dataset.side;
    return page.outline && takeFile(page, dataTransfer.files[0], { side, before: closeDialog });
  });
  addEventListener("dragover", (over) => {
    if (!hasFiles(over)) return;
    over.preventDefault();
    document.body.classList.add("dropping");
  });
  addEventListener(
    "dragleave",
    ({ relatedTarget }) => relatedTarget || document.body.classList.remove("dropping"),
  );
  addEventListener("drop", (drop) => {
    if (!hasFiles(drop)) return;
    drop.preventDefault();
    document.body.classList.remove("dropping");
    take(drop);
  });
  const read = guarded(({ clipboardData }) => review(page, clipboardData.getData("text")));
  addEventListener(
    "paste",
    (paste) => page.outline && !paste.target.closest("input, textarea, dialog") && read(paste),
  );
}
