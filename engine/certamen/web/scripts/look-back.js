// The viewer's own page, with the ways to fork a log and to save the page.

import { byId, html } from "../../viewer/scripts/dom.js";
import { watch } from "../../viewer/scripts/viewer.js";
import { address, call, file } from "./api.js";
import { checkbox, dialog, labelled, joinTheApp, onClick, quiet, select } from "./widgets.js";

const viewer = watch();

function fork() {
  viewer.pause();
  const event = viewer.number;
  const how = select([
    ["same", "I take over, with the same dice to come"],
    ["fresh", "I take over, with fresh dice"],
    ["tactics", "Tactics play it out, with fresh dice"],
  ]);
  const moment = `${byId("when").textContent}, just after “${viewer.playback.frame(event).text}”`;
  const parts = [
    html("p", {}, moment),
    labelled("What then?", how),
    quiet("This log stays as it is."),
  ];
  dialog("Fork from here", parts, {
    confirm: "Fork",
    submit: async () => {
      const atTheTable = how.value !== "tactics";
      const values = { log: file, event, at_the_table: atTheTable, fresh: how.value !== "same" };
      const forked = { file: await call("log/fork", values) };
      location.assign(
        atTheTable ? address("/table", forked) : `${address("/log", forked)}#event=${event}`,
      );
    },
  });
}

function savePage() {
  const sides = viewer.playback.sides.map((side) => [side, `Only what ${side} could know`]);
  const side = select([["", "The whole fight"], ...sides]);
  const notes = checkbox(false);
  side.addEventListener("change", () =>
    Object.assign(notes, { disabled: side.value, checked: false }),
  );
  const about = quiet("One file, which opens in any browser with no Certamen and no network.");
  dialog("Save the page", [about, labelled("It shows", side), labelled("With my notes", notes)], {
    confirm: "Save",
    submit: async () => {
      const page = await call("log/page", {
        log: file,
        side: side.value || null,
        notes: notes.checked,
      });
      const href = URL.createObjectURL(new Blob([page], { type: "text/html" }));
      const name = [document.querySelector("h1").textContent, side.value]
        .filter(Boolean)
        .join(" - ");
      html("a", { href, download: `${name}.html` }).click();
    },
  });
}

joinTheApp();
onClick("fork", fork);
onClick("save-page", savePage);
if (byId("go-on")) byId("go-on").href = address("/table", { file });
