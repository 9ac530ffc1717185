// The map while a fight is prepared, and the bar of tools above it.

import { button, byId, html, set } from "../../../viewer/scripts/dom.js";
import { Playback } from "../../../viewer/scripts/frames.js";
import { withPictures } from "../api.js";
import { LiveMap } from "../live-map.js";
import { action, refused } from "../widgets.js";
import { AreaTool, MoveTool, OpeningTool, WallTool } from "./tools.js";

export class Board {
  constructor(page) {
    this.page = page;
    this.tools = [
      new MoveTool(this),
      new WallTool(this),
      new OpeningTool(this, "Door", "doors"),
      new OpeningTool(this, "Window", "windows"),
      new AreaTool(this),
    ];
    this.buttons = this.tools.map((tool) =>
      button({ class: "pick" }, ({ detail }) => this.use(tool, !detail), tool.label),
    );
    const bar = html("div", { id: "tools", role: "group", "aria-label": "Tools" }, ...this.buttons);
    bar.append(action("Map…", () => page.field.chooseMap(), "small plain"));
    document.querySelector("#field .heading").replaceWith(bar);
    const enlarge = ({ currentTarget }) =>
      set(currentTarget, { "aria-pressed": document.body.classList.toggle("large-map") });
    const label = { "aria-label": "Larger map", title: "Larger map", "aria-pressed": false };
    byId("zoom-in").after(button(label, enlarge, "⤢"));
    byId("map").addEventListener("keydown", ({ key }) => key === "Escape" && this.#escape());
  }

  show() {
    const data = withPictures(this.page.outline.playback);
    if (this.map) {
      this.map.playback.renew(data);
      this.map.renew();
    } else {
      this.map = new LiveMap(new Playback(data));
      this.map.apart = 2.1;
      this.use(this.tools[0]);
    }
    this.draw();
  }

  draw() {
    this.map.show(1, null);
  }

  /** One who chose it by keyboard goes straight to the map. */
  use(tool, takesFocus = false) {
    this.map.tool.finish?.();
    this.map.use(tool);
    this.buttons.forEach((one, index) => set(one, { "aria-pressed": this.tools[index] === tool }));
    byId("caption").textContent = tool.hint;
    if (takesFocus) byId("map").focus();
  }

  takeFocus() {
    this.use(this.tools[0], true);
  }

  #escape() {
    if (this.map.tool === this.tools[0]) this.page.choose(null);
    else if (!this.map.tool.finish()) this.use(this.tools[0]);
    this.draw();
  }

  /** A change that is refused leaves the map as the file has it. */
  edit(...edits) {
    return this.page.draft.edit(...edits).catch((error) => {
      this.map.settle();
      refused(error);
    });
  }
}
