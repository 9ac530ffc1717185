from typing import Annotated

import typer

from certamen.cli import options
from certamen.cli.output import say, say_indented, say_json


def command(
    name: Annotated[str, typer.Argument(metavar="[RULE_SET]")] = "ars4",
    find: Annotated[str, typer.Option(metavar="WORD", help="Only rules that mention this.")] = "",
    as_json: options.Json = False,
) -> None:
    """List each rule and ruling, and whose it is."""
    from certamen import rules as rule_sets
    from certamen.scenario.reference import ORIGINS, reference

    rules = rule_sets.load(name)
    found = [
        r for r in reference(rules).values() if find.lower() in f"{r.id} {r.title} {r.text}".lower()
    ]
    defaults = rules.options().model_dump(mode="json")
    if as_json:
        say_json(
            {"rule_set": rules.name, "rules": [r.model_dump() for r in found], "options": defaults}
        )
        return
    say(f"{rules.name}: {rules.title}", bold=True)
    if not found:
        say(f"No rule mentions '{find}'.")
    for rule in found:
        say(f"\n{rule.title} [{rule.id}; {ORIGINS[rule.origin]}]", bold=True)
        option = "".join(f" Option {key}: {defaults[key]}." for key in rule.option)
        say_indented(rule.text + option)
