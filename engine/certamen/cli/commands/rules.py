import json
from pathlib import Path
from typing import Annotated, Any

import typer

from certamen.cli import options
from certamen.cli.output import say, say_indented, say_json
from certamen.core.names import slug

_CALLED = {"house_rules": "a house rule", "qualities": "a quality", "devices": "a device"}


def command(
    name: Annotated[
        str, typer.Argument(metavar="[WHAT]", help="A rule set; or a scenario or a log.")
    ] = "ars4",
    find: Annotated[str, typer.Option(metavar="WORD", help="Only rules that mention this.")] = "",
    as_json: options.Json = False,
) -> None:
    """List each rule and ruling, and whose it is."""
    from certamen import rules as rule_sets
    from certamen.scenario.in_force import in_force
    from certamen.scenario.reference import ORIGINS, reference

    scenario = None if slug(name) in rule_sets.names() else _scenario(name)
    rules = scenario.rules if scenario else rule_sets.load(name)
    found = [
        r for r in reference(rules).values() if find.lower() in f"{r.id} {r.title} {r.text}".lower()
    ]
    own = [e for e in (in_force(scenario) if scenario else []) if find.lower() in _text(e).lower()]
    chosen = (scenario.form.options if scenario else rules.options()).model_dump(mode="json")
    if as_json:
        listed = {"rule_set": rules.name, "rules": [r.model_dump() for r in found]}
        say_json(listed | {"options": chosen} | ({"in_force": own} if scenario else {}))
        return
    say(f"{rules.name}: {rules.title}", bold=True)
    if not (found or own):
        say(f"No rule mentions '{find}'.")
    for rule in found:
        say(f"\n{rule.title} [{rule.id}; {ORIGINS[rule.origin]}]", bold=True)
        option = "".join(f" Option {key}: {chosen[key]}." for key in rule.option)
        say_indented(rule.text + option)
    for entry in own:
        heading, _, body = _text(entry).partition("\n")
        say(f"\n{heading}", bold=True)
        say_indented(body)


def _scenario(name: str) -> Any:
    """None for a word that names no file and no bundled scenario."""
    from certamen.scenario.bundled import bundled
    from certamen.scenario.files.document import is_file

    if not (Path(name).suffix or is_file(Path(name)) or slug(name) in bundled()):
        return None
    return options.scenario_or_log(name)


def _text(entry: dict[str, Any]) -> str:
    """A heading, and under it what the entry does."""
    from certamen.report.table_wording import effect_words

    told = ("shelf", "name", "who", "about", "effects")
    limits = {key: value for key, value in entry.items() if key not in told}
    does = effect_words(json.dumps([*entry.get("effects", ()), *[limits] * bool(limits)]))
    whose = f"{_CALLED[entry['shelf']]}, for {', '.join(entry['who']) or 'everyone'}"
    return f"{entry['name']} [{whose}]\n{entry.get('about', '')} {does}".replace("\n ", "\n")
