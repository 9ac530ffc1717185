"""First things for a new user: a scenario to edit, a new character, and what the library holds."""

import json
import re
from typing import Any

from certamen import rules as rule_sets
from certamen.core.dice import Cup
from certamen.core.errors import BadInput
from certamen.core.names import demand, slug
from certamen.scenario.library import Library
from certamen.scenario.models import scenario_form

_STARTER = """\
# Play it:       certamen run {file}
# Find the odds: certamen odds {file}
# See what else can go after `use:` with: certamen list --rules {rules}
title: A first fight
rules: {rules}
max_rounds: 50                  # then it is a draw

sides:
  heroes:
    - name: Captain
      use: soldier
      tactics:                  # the first line that applies; with none, it fights as it sees fit
        - {{do: yield, when: allies == 0 and me.health < 50%}}
        - {{attack: nearest}}
    - {{use: soldier, name: Grog, count: 3}}
  villains:
    - {{use: soldier, name: Raider, count: 3}}

expect:                         # checked by: certamen test {file}
  - {{wins: heroes, between: [50%, 100%]}}
"""


def starter(rules: str = rule_sets.DEFAULT, file: str = "FILE") -> str:
    """The text of a small scenario to start from."""
    return _STARTER.format(
        rules=rule_sets.load(rules).name, file="".join(filter(str.isprintable, file))
    )


def new_character(
    method: str, seed: int, rules: str = rule_sets.DEFAULT, name: str = "Newcomer"
) -> dict[str, Any]:
    """A sheet made by one of the rule set's methods, such as `roll` or `points`."""
    creation = rule_sets.load(rules).creation
    if creation is None:
        raise BadInput(f"{rules} has no rules for making characters")
    make = creation.methods[demand("way to make a character", method, creation.methods)]
    return {**make(Cup(seed, "creation")), "name": name}


def catalogue(rules: str = rule_sets.DEFAULT) -> dict[str, list[str]]:
    """The names on each shelf of a rule set's library."""
    library = Library(rule_sets.load(rules))
    return {shelf: library.names(shelf) for shelf in library.models}


def library_entries(name: str, rules: str = rule_sets.DEFAULT) -> dict[str, dict[str, Any]]:
    """By shelf, what goes by this name, merged over its templates."""
    library = Library(rule_sets.load(rules))
    shelves = catalogue(rules)
    demand("shelf or library entry", name, {*shelves, *(n for ns in shelves.values() for n in ns)})
    holding = [shelf for shelf in shelves if slug(name) in shelves[shelf]]
    return {shelf: _with_numbers(library.expand(shelf, {"use": name})) for shelf in holding}


def _with_numbers(value: Any) -> Any:
    """A template's values are text until a form reads them."""
    if isinstance(value, dict):
        return {key: _with_numbers(item) for key, item in value.items()}
    if isinstance(value, list):
        return [_with_numbers(item) for item in value]
    return json.loads(value) if re.fullmatch(r"-?(0|[1-9][0-9]*)(\.[0-9]+)?", str(value)) else value


def schema(rules: str = rule_sets.DEFAULT) -> dict[str, Any]:
    """A JSON Schema for editors, which allows the shorthands that the loader does."""
    rule_set = rule_sets.load(rules)
    library = Library(rule_set)
    made = scenario_form(rule_set).model_json_schema()
    shelves = {model.__name__: shelf for shelf, model in library.models.items()}
    for name, definition in made["$defs"].items():
        if name in shelves:
            names = {"type": "string", "examples": library.names(shelves[name])}
            definition["properties"] |= {"use": names, "from": {"type": "string"}}
            definition.pop("required", None)  # A template may supply anything.
    made["title"] = f"Certamen scenario ({rule_set.name})"
    lenient: dict[str, Any] = _lenient(made)
    return {"$schema": "https://json-schema.org/draft/2020-12/schema", **lenient}


def _lenient(node: Any) -> Any:
    """One item may stand for a list, and a word for a nested form. `check` judges those."""
    if isinstance(node, list):
        return [_lenient(item) for item in node]
    if not isinstance(node, dict):
        return node
    node = {key: _lenient(value) for key, value in node.items()}
    if node.get("type") == "array" and isinstance(node.get("items"), dict):
        return {"anyOf": [node, node["items"]]} | {
            k: node[k] for k in ("description",) if k in node
        }
    if node.get("type") == "object" and "$defs" not in node:
        node["type"] = ["object", "string"]
    if node.get("type") == "string" and "enum" not in node:
        node["type"] = ["string", "number"]
    if node.get("type") == "boolean":
        node |= {"type": ["boolean", "string"], "pattern": "^(yes|no)$"}
    return node
