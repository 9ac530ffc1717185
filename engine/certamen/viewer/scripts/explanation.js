// What a line of the story opens to show: its dice, modifiers, causes and rule.

import { html } from "./dom.js";

const CAUSE_DEPTH = 4;

export function explanation(playback, number) {
  const frame = playback.frame(number);
  const rule = Object.hasOwn(playback.rules, frame.rule) && playback.rules[frame.rule];
  const reasons = new Set([...(frame.causes ?? []), ...playback.rollsBefore(number)]);
  const because = causes(
    playback,
    [...reasons].sort((a, b) => a - b),
    CAUSE_DEPTH,
    new Set(),
  );
  return html(
    "div",
    { class: "explanation", tabindex: -1 },
    ...sums(frame),
    because && html("h3", {}, "Because"),
    because,
    rule && html("h3", {}, rule.title, html("span", { class: "chip" }, rule.origin)),
    rule && html("p", { class: "rule" }, rule.text),
    html("a", { href: `#event=${number}` }, `Link to event ${number}`),
  );
}

const sums = (frame) => (frame.sums ?? []).map((sum) => html("p", { class: "sum" }, sum));

function causes(playback, numbers, depth, shown) {
  const fresh = (depth ? numbers : []).filter((cause) => !shown.has(cause));
  for (const cause of fresh) shown.add(cause);
  const items = fresh.map((number) => {
    const cause = playback.frame(number);
    const told = html("a", { href: `#event=${number}` }, ...withDice(cause));
    return html(
      "li",
      {},
      told,
      ...sums(cause),
      causes(playback, cause.causes ?? [], depth - 1, shown),
    );
  });
  return items.length > 0 && html("ul", {}, ...items);
}

/** A roll's sentence, with the faces in its brackets drawn as dice. */
export function withDice({ text, roll }) {
  const [, before, faces, after] = (roll && text.match(/^(.*)\[([\d ]+)\](.*)$/s)) || [];
  if (!faces) return [text];
  return [before, ...faces.split(" ").map((face) => html("span", { class: "die" }, face)), after];
}
