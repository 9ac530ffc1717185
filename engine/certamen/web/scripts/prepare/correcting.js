// Correcting a spell or a power. Its keys, and those of an effect, come from the rule set.

import { capital, html, spaced } from "../../../viewer/scripts/dom.js";
import { call } from "../api.js";
import {
  action,
  checkbox,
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
import { isSame } from "./draft.js";

const SET_APART = ["name", "about", "effects", "omits", "outside"];

const asText = (value) => {
  if (Array.isArray(value) && value.every((one) => typeof one !== "object"))
    return value.join(", ");
  return typeof value === "object" ? JSON.stringify(value) : `${value}`;
};

function fromText(text, { is_list: isList }) {
  try {
    if (/^[[{]/.test(text)) return JSON.parse(text);
  } catch {
    return text; // The rule set says what it wanted.
  }
  return isList ? text.split(",").map((word) => word.trim()) : text;
}

/** Some keys of a form and their values, a line each. A table such as `modify` has a line a stat. */
class Keys {
  element = html("div", { class: "keys" });

  constructor(keys, values, adding) {
    Object.assign(this, { keys, adding });
    this.lines = Object.entries(values)
      .filter(([key]) => key in keys)
      .flatMap(([key, value]) =>
        keys[key].table
          ? Object.entries(value).map(([stat, n]) => this.#line(key, n, stat))
          : [this.#line(key, value)],
      );
    this.#show();
  }

  #line(key, value, stat) {
    const { choices, table, is_flag: isFlag, is_list: isList, about } = this.keys[key];
    const name = { "aria-label": spaced(key) };
    const offered = value === undefined || choices.includes(value) ? choices : [value, ...choices];
    const control = isFlag
      ? checkbox(value ?? true, name)
      : choices.length && !isList
        ? select(offered, value, name)
        : input(value === undefined ? "" : asText(value), {
            ...name,
            required: "",
            placeholder: choices.join(", "),
          });
    const which = { "aria-label": `${spaced(key)} what` };
    const of =
      table &&
      (table.length ? select(table, stat, which) : input(stat, { ...which, required: "" }));
    const line = { key, control, of, first: value };
    const drop = sign("✕", `Remove ${spaced(key)}`, () => {
      this.lines = this.lines.filter((other) => other !== line);
      this.#show();
    });
    const controls = row(html("b", {}, capital(spaced(key))), of, control, drop);
    return Object.assign(line, {
      element: html("div", {}, controls, about && html("small", {}, about)),
    });
  }

  #show() {
    const free = Object.entries(this.keys).filter(
      ([key, { table }]) => table || !this.lines.some((line) => line.key === key),
    );
    const offers = free.map(([key, { about }]) => [
      key,
      about ? `${spaced(key)}: ${about}` : spaced(key),
    ]);
    const choice = select([["", this.adding], ...offers], "", { "aria-label": this.adding });
    // Arrow keys change a closed list at each press, so only a pointer's choice is taken at once.
    const add = () => {
      if (!choice.value) return;
      this.lines.push(this.#line(choice.value));
      this.#show();
      this.lines.at(-1).control.focus();
    };
    let isByKeys = false;
    choice.addEventListener("keydown", () => (isByKeys = true));
    onChange(choice, () => isByKeys || add());
    refill(
      this.element,
      ...this.lines.map((line) => line.element),
      row(choice, action("Add", add, "small")),
    );
  }

  read() {
    const values = {};
    for (const { key, control, of, first } of this.lines) {
      const isKept = first !== undefined && control.value === asText(first);
      const value =
        control.type === "checkbox"
          ? control.checked
          : isKept
            ? first
            : fromText(control.value, this.keys[key]);
      values[key] = of ? { ...values[key], [of.value]: value } : value;
    }
    return values;
  }
}

export async function correct(page, entry, { key, name, values, understood }) {
  const form = (await page.forms()).magic[key];
  const ownKeys = Object.fromEntries(
    Object.entries(form.keys).filter(([one]) => !SET_APART.includes(one)),
  );
  const [effectsPlace, keysPlace] = [html("div", { class: "effects" }), html("div")];
  const omits = input(values.omits);
  const outside = checkbox(values.outside ?? false);
  let [effects, keys] = [[], null];

  const effectOf = (written) => new Keys(form.effect, written, "Choose what it does…");
  const showEffects = () => {
    const another = () => {
      effects.push(effectOf({}));
      showEffects();
    };
    refill(
      effectsPlace,
      ...effects.map((one) => one.element),
      action("Another effect", another, "small plain"),
    );
  };
  const fill = (written) => {
    effects = (written.effects ?? [{}]).map(effectOf);
    keys = new Keys(ownKeys, written, "Choose another key…");
    keysPlace.replaceChildren(keys.element);
    showEffects();
  };
  const like = select([["", "—"], ...form.offers]);
  onChange(like, async (other) => {
    if (!other) return fill(values);
    const model = await call("rules/magic", {
      rules: page.outline.rules,
      shelf: form.shelf,
      name: other,
    });
    omits.value = model.omits ?? "";
    fill({ ...model, ...keys.read(), effects: model.effects });
  });
  fill(values);

  const submit = () => {
    const done = effects.map((one) => one.read()).filter((one) => Object.keys(one).length);
    const said = { omits: omits.value, outside: outside.checked };
    const now = {
      ...keys.read(),
      ...(done.length && !outside.checked && { effects: done }),
      ...Object.fromEntries(
        Object.entries(said).filter(([one, value]) => value && one in form.keys),
      ),
    };
    const changed = Object.keys({ ...values, ...now }).filter(
      (one) => !["name", "about"].includes(one) && !isSame(now[one], values[one]),
    );
    const changes = Object.fromEntries(changed.map((one) => [one, now[one] ?? null]));
    return page.draft.edit({ kind: "correct", where: entry.where, key, name, values: changes });
  };
  const parts = [
    values.about && html("blockquote", {}, values.about),
    quiet(understood ? `It is understood as: ${understood}` : "It does nothing in a fight as yet."),
    form.offers.length > 0 && labelled("Make it work like", like),
    html("h3", {}, "What it does"),
    effectsPlace,
    html("details", {}, html("summary", {}, "Its range, cost and other keys"), keysPlace),
    "omits" in form.keys && labelled("What this still leaves out", omits),
    "outside" in form.keys && labelled("It has no part in a fight", outside),
  ];
  dialog(`Correct ${name}`, parts, { look: "wide", confirm: "Save", submit });
}
