from itertools import chain
from pathlib import Path
from typing import Annotated

import typer

import certamen
from certamen.cli import options
from certamen.cli.output import say, say_indented, say_json, say_table
from certamen.core.errors import BadInput
from certamen.core.names import slug


def command(
    what: Annotated[
        str,
        typer.Argument(metavar="[WHAT]", help="`scenarios`, a shelf, a library entry, or a file."),
    ] = "",
    only: options.Rules = "",
    as_json: options.Json = False,
) -> None:
    """List the bundled scenarios and the library, or show an entry."""
    from certamen import rules as rule_sets
    from certamen.scenario.bundled import summaries

    if Path(what).suffix and Path(what).is_file():
        _show_in_force(what, as_json)
        return
    rules = rule_sets.load(only or rule_sets.DEFAULT).name
    shelves = certamen.catalogue(rules)
    if what and slug(what) not in (*map(slug, shelves), "scenarios"):
        _show_entry(what, rules, rule_sets.names(), as_json)
        return
    scenarios = summaries() if slug(what) in ("", "scenarios") else []
    scenarios = [each for each in scenarios if not only or each["rules"] == rules]
    shelves = {shelf: names for shelf, names in shelves.items() if slug(what) in ("", slug(shelf))}
    if as_json:
        say_json({"rule_sets": rule_sets.names(), "scenarios": scenarios, "library": shelves})
        return
    if scenarios:
        say_table([["Scenario", "Rules", "Title"], *(list(s.values()) for s in scenarios)])
    for shelf, names in shelves.items():
        if names or what:
            say(f"\n{shelf.replace('_', ' ').capitalize()} ({rules})", bold=True)
            say_indented(", ".join(names) or "None; `certamen list FILE` lists a scenario's.")
    if not what:
        say(f"\nTo see an entry: certamen list soldier --rules {rules}")
        say(f"Each rule set has a library of its own: {', '.join(rule_sets.names())}.")


def _show_in_force(file: str, as_json: bool) -> None:
    from certamen.scenario.in_force import in_force

    entries = in_force(options.scenario_or_log(file))
    rows = [
        [one["shelf"].replace("_", " "), one["name"], ", ".join(one["who"]) or "everyone"]
        for one in entries
    ]
    if as_json:
        say_json({"in_force": entries})
    elif rows:
        say_table([["Among the", "Name", "Who has it"], *rows])
    else:
        say(f"{file} has no house rules, qualities or devices.")


def _show_entry(name: str, rules: str, others: list[str], as_json: bool) -> None:
    from certamen.importers.writing import shelves_text
    from certamen.scenario.catalogue import in_plain_words

    try:
        entries = certamen.library_entries(name, rules)
    except BadInput:
        shelves = {other: certamen.catalogue(other) for other in others}
        if found := [r for r, own in shelves.items() if slug(name) in chain(own, *own.values())]:
            raise BadInput(f"{rules} has no '{name}'; add --rules {' or '.join(found)}") from None
        raise
    if as_json:
        say_json(entries)
    else:
        say(shelves_text(rules, {shelf: {name: e} for shelf, e in entries.items()}).rstrip())
        for words in in_plain_words(name, rules):
            say(f"# {words}")
