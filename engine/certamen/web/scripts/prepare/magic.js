// How a spell or a power was understood.

import { html } from "../../../viewer/scripts/dom.js";

const STATUSES = {
  simulated: "simulated",
  partly: "in part",
  unread: "not simulated",
  outside: "no part in a fight",
};

export function magicLine({ name, status, understood, omits }, ...controls) {
  const chip = html("span", { class: `chip ${status}` }, STATUSES[status]);
  return html(
    "div",
    { class: "magic", "data-name": name },
    html("div", { class: "row" }, html("span", {}, html("b", {}, name), " ", chip), ...controls),
    understood && html("p", {}, understood),
    omits &&
      html("p", { class: "quiet omits" }, status === "partly" ? `Left out: ${omits}` : omits),
  );
}
