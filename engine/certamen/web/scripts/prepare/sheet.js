// One entry's sheet: its name and number, gear, magic and tactics (forms.py).

import { capital, html, spaced } from "../../../viewer/scripts/dom.js";
import { call, file } from "../api.js";
import {
  action,
  dialog,
  input,
  labelled,
  onChange,
  quiet,
  refill,
  row,
  select,
  sign,
} from "../widgets.js";
import { correct } from "./correcting.js";
import { append, put, remove } from "./draft.js";
import { magicLine } from "./magic.js";
import { searchable } from "./searchable.js";
import { addTactic } from "./tactics.js";

const section = (title, ...children) => html("section", {}, html("h3", {}, title), ...children);

export class Sheet {
  element = html("div", { class: "sheet" });

  constructor(page) {
    this.page = page;
  }

  async show() {
    const { entry, draft } = this.page;
    const wanted = entry && `${entry.where} ${draft.view.version}`;
    if (!entry || wanted === this.wanted || !draft.view.outline) return;
    if (`${entry.where}` !== `${this.entry?.where}`) this.element.replaceChildren();
    Object.assign(this, { wanted, entry });
    const sheet = await call("scenario/sheet", { file, where: entry.where }).catch(() => null);
    if (sheet && wanted === this.wanted) this.#fill(entry, sheet);
  }

  #edit(edit) {
    return this.page.draft.edit(edit);
  }

  #fill(entry, sheet) {
    const { where, name, count } = entry;
    const shelves = Object.entries(sheet.shelves).filter(
      ([, { offers, has }]) => offers.length || has.length,
    );
    const shelf = ([key, one]) => this.#shelf([...where, key], one, sheet);
    const [used, unused] = [true, false].map((wanted) =>
      shelves.filter(([, { has, is_list: isList }]) => (has.length > 0 || !isList) === wanted),
    );
    const isMagic = ([key]) => sheet.magic.some((one) => one.key === key);
    const more = html(
      "details",
      {},
      html("summary", {}, `Add ${unused.map(([key]) => spaced(key)).join(", ")}`),
      ...unused.map(shelf),
    );
    more.open = Boolean(this.element.querySelector("details[open]"));
    const number = input(count, { type: "number", min: 0 });
    refill(
      this.element,
      html(
        "div",
        { class: "row fields" },
        labelled(
          "Name",
          onChange(input(name), (to) => this.#edit(put([...where, "name"], to))),
        ),
        labelled(
          "How many",
          onChange(number, (to) => this.#edit(put([...where, "count"], to))),
        ),
      ),
      ...used.filter((one) => !isMagic(one)).map(shelf),
      this.#tactics(entry, sheet),
      ...used.filter(isMagic).map(shelf),
      unused.length > 0 && more,
      row(
        action("Move on the map", () => this.page.board.takeFocus(), "small"),
        count > 1 &&
          action("Split up", () => this.#edit({ kind: "split", where }), "small", {
            title: "So that each can be placed and changed alone",
          }),
        action("Other values", () => this.#otherValues(entry, sheet), "small"),
        action(
          "Remove",
          () => this.#edit(remove(where)).then(() => this.page.choose(null)),
          "small",
        ),
      ),
    );
  }

  #shelf(where, { has, offers, is_list: isList }, sheet) {
    const key = where.at(-1);
    const title = capital(spaced(key));
    if (!isList) {
      const [now = ""] = has;
      const own = now && !offers.includes(now) ? [now] : [];
      const control = select([["", "none"], ...own, ...offers], now);
      return labelled(
        title,
        onChange(control, (to) => this.#edit(put(where, to || null))),
      );
    }
    const drop = (name, index) =>
      sign("✕", `Remove ${spaced(name)}`, () => this.#edit(remove([...where, index])));
    const magic = sheet.magic.filter((one) => one.key === key);
    const items = magic.length
      ? magic.map((one) => {
          const amend = action("Correct", () => correct(this.page, this.entry, one), "small", {
            "aria-label": `Correct ${one.name}`,
          });
          return magicLine(one, amend, one.index !== null && drop(one.name, one.index));
        })
      : [
          row(
            ...has.map((name, index) =>
              html("span", { class: "item" }, spaced(name), drop(name, index)),
            ),
          ),
        ];
    const add = action("+ Add", () => this.#pick(where, title, offers), "small plain", {
      "aria-label": `Add to ${spaced(key)}`,
    });
    const part = section(title, ...items);
    if (offers.length) part.firstChild.append(add);
    return part;
  }

  #pick(where, title, offers) {
    const found = searchable(
      offers.map((name) => ({ name })),
      async ({ name }) => {
        await this.#edit(append(where, name));
        box.close();
      },
    );
    const box = dialog(title, found.parts, { submit: found.takeFirst });
  }

  #tactics(entry, sheet) {
    const where = [...entry.where, "tactics"];
    const lines = sheet.tactics.map((text, index) =>
      html(
        "li",
        { class: "row" },
        html("span", {}, text),
        index > 0 &&
          sign("↑", `Move up ${text}`, () =>
            this.#edit({ kind: "raise", where: [...where, index] }),
          ),
        sign("✕", `Remove ${text}`, () => this.#edit(remove([...where, index]))),
      ),
    );
    const { choices, is, about } = sheet.morale;
    const morale = select([["", "by its nature"], ...choices], is ?? "", { title: about });
    const part = section(
      "Tactics",
      html("ol", {}, ...lines),
      quiet(
        lines.length ? "The first line that applies is followed." : "It fights as it sees fit.",
      ),
      labelled(
        "Morale",
        onChange(morale, (to) => this.#edit(put([...entry.where, "morale"], to || null))),
      ),
    );
    const add = () => addTactic(entry, sheet, (line) => this.#edit(append(where, line)));
    part.firstChild.append(action("+ Add", add, "small plain", { "aria-label": "Add to tactics" }));
    return part;
  }

  async #otherValues({ where, name }, { values }) {
    const keys = (await this.page.forms()).sheet;
    const key = select(Object.keys(keys).sort(), "characteristics");
    const [value, about] = [input(), quiet()];
    const show = () => {
      const { about: text, choices } = keys[key.value];
      value.value = values[key.value] === "null" ? "" : values[key.value];
      about.textContent = [text, choices.length > 0 && `One of ${choices.join(", ")}.`]
        .filter(Boolean)
        .join(" ");
    };
    key.addEventListener("change", show);
    show();
    dialog(`${name}: other values`, [labelled("Which", key), labelled("Value", value), about], {
      look: "wide",
      confirm: "Change",
      submit: () => this.#edit({ kind: "set", where, path: key.value, value: value.value }),
    });
  }
}
