// What the one who is choosing should do, by the chance of winning that each action gives.

import { capital, html } from "../../../viewer/scripts/dom.js";
import { Question, file } from "../api.js";
import { figure, meter } from "../chances.js";
import { action, dialog, quiet, refill, tell } from "../widgets.js";

export function askAdvice(table) {
  const { step, prompt } = table.view;
  const place = html(
    "div",
    { class: "answers" },
    html("p", { class: "working" }, "Playing each action out, many times…"),
  );
  const take = async (line) => {
    if (table.view.step !== step) return tell("The game has moved on since this advice.", "bad");
    await table.answer(line);
    box.close();
  };
  const question = new Question(({ state, result, error }) => {
    if (state === "working") return;
    if (state !== "done")
      return refill(place, quiet(capital(error || "Another search has taken its place.")));
    const rows = result.options.map((option) =>
      html(
        "div",
        { class: "answer" },
        action(capital(option.words), () => take(option.line)),
        meter(option),
        figure(option),
      ),
    );
    refill(
      place,
      html("p", {}, result.verdict),
      ...rows,
      ...result.notes.map((text) => quiet(text)),
    );
    place.querySelector("button")?.focus();
  });
  const box = dialog(`Advice for ${prompt.who ?? "the next to choose"}`, [place], {
    look: "wide",
    closed: () => question.drop(),
  });
  question.ask("advice", { log: file });
}
