// Who is on each side. The entry that is chosen opens to show its sheet.

import { SHAPES, button, byId, emblem, html } from "../../../viewer/scripts/dom.js";
import {
  action,
  dialog,
  input,
  labelled,
  onChange,
  quiet,
  refill,
  refused,
  sign,
} from "../widgets.js";
import { addTo } from "./adding.js";
import { put, remove } from "./draft.js";
import { Sheet } from "./sheet.js";

export class Sides {
  constructor(page) {
    this.page = page;
    this.sheet = new Sheet(page);
  }

  show() {
    const { sides } = this.page.outline;
    const another = action("Another side", () => this.#addSide(), "small plain");
    refill(byId("sides"), ...sides.map((side, index) => this.#side(side, index)), another);
    this.sheet.show();
  }

  #side({ name, where }, index) {
    const { draft, outline } = this.page;
    const entries = outline.entries.filter(({ side }) => side === name);
    const title = input(name, {
      "aria-label": `Name of side ${index + 1}`,
      class: "bare",
      required: "",
    });
    onChange(title, (to) => draft.edit({ kind: "rename_side", side: name, name: to }));
    const canGo = where && !entries.length && outline.sides.length > 2;
    return html(
      "div",
      { class: `side side-${index % SHAPES}`, "data-side": name },
      html(
        "h2",
        {},
        emblem(index),
        title,
        canGo && sign("✕", `Remove ${name}`, () => draft.edit(remove(where))),
        where &&
          action(
            "+ Add",
            () => addTo(this.page, name),
            entries.length ? "small" : "small primary",
            { "aria-label": `Add to ${name}` },
          ),
      ),
      ...entries.map((entry) => this.#entry(entry)),
      !entries.length && quiet("Nobody yet. Add someone from the library, or paste a stat block."),
    );
  }

  #entry(entry) {
    const { page } = this;
    const { name, where, count, unread } = entry;
    const isOpen = entry === page.entry;
    const now = () =>
      page.outline.entries.find((one) => `${one.where}` === `${where}`)?.count ?? count;
    const countOn = (by) => () => {
      page.draft.edit(() => put([...where, "count"], Math.max(0, now() + by))).catch(refused);
    };
    const open = button(
      { class: "name", "aria-expanded": isOpen, "aria-label": name },
      () => page.choose(isOpen ? null : entry),
      html("bdi", {}, name),
      entry.is_late && html("span", { class: "chip" }, "comes later"),
      unread > 0 &&
        html(
          "span",
          { class: "chip warning", title: "Spells or powers that are not wholly simulated" },
          `${unread} to check`,
        ),
    );
    open.disabled = !entry.is_written;
    const stepper = html(
      "span",
      { class: "stepper" },
      count > 1
        ? sign("−", `One fewer ${name}`, countOn(-1))
        : sign("✕", `Remove ${name}`, () =>
            page.draft.edit(remove(where)).then(() => page.choose(null)),
          ),
      html("b", {}, `${count}`),
      sign("+", `One more ${name}`, countOn(1)),
    );
    const line = html("div", { class: "row" }, open, entry.is_written && stepper);
    return html(
      "div",
      { class: isOpen ? "entry open" : "entry" },
      line,
      isOpen && this.sheet.element,
    );
  }

  #addSide() {
    const { draft, outline } = this.page;
    const name = input("", { required: "" });
    dialog("Another side", [labelled("Its name", name)], {
      confirm: "Add",
      submit: () => draft.edit({ kind: "new_side", where: outline.new_side, name: name.value }),
    });
  }
}
