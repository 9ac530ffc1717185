// A new line of tactics, from the verbs that the combatant's rule set and sheet allow.

import { html } from "../../../viewer/scripts/dom.js";
import { detailsOf, dialog, input, labelled, quiet, refill, select } from "../widgets.js";

export function addTactic({ name }, { verbs, targets, tests }, add) {
  const verb = select(verbs.map((one) => one.do));
  const [place, about] = [html("div", { class: "row fields" }), quiet()];
  const when = input("", { list: "tests", placeholder: "Always" });
  const examples = html(
    "datalist",
    { id: "tests" },
    ...tests.map((value) => html("option", { value })),
  );
  const finer = html("div", { class: "row fields" });
  const more = html("details", {}, html("summary", {}, "How"), finer);
  let read;
  const lay = () => {
    const chosen = verbs[verb.selectedIndex];
    const usual = chosen.needs_what ? [] : [["", "the best"]];
    const thing = chosen.things.length > 0 && select([...usual, ...chosen.things]);
    const aims = chosen.targets ?? [["", "as usual"], ...targets];
    const target = chosen.has_target && select(aims);
    const details = detailsOf(chosen);
    about.textContent = chosen.about;
    const where = target && input("", { placeholder: "target.health < 50%" });
    refill(place, thing && labelled("With", thing), target && labelled("At", target));
    refill(finer, ...details.fields, where && labelled("Only at those for whom", where));
    more.hidden = !finer.children.length;
    read = () => {
      const keys = { with: thing.value, at: target.value, ...details.read() };
      const short = chosen.needs_what ? "with" : "at"; // As `{cast: fireball}` or `{attack: Grog}`.
      const head = keys[short] ? { [chosen.do]: keys[short] } : { do: chosen.do };
      return { ...head, ...keys, [short]: "", when: when.value, where: where.value };
    };
  };
  verb.addEventListener("change", lay);
  lay();
  const hint = `Such as ${tests.slice(0, 3).join(", or ")}.`;
  dialog(
    `A tactic for ${name}`,
    [labelled("Do", verb), about, place, labelled("When", when, hint), examples, more],
    {
      confirm: "Add",
      submit: () => add(Object.fromEntries(Object.entries(read()).filter(([, value]) => value))),
    },
  );
}
