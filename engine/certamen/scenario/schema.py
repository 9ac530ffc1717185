"""A JSON Schema of a scenario file, for editors."""

import re
from typing import Any, get_args

from pydantic import BaseModel

from certamen import rules as rule_sets
from certamen.mechanics.effects.sheets import SHELVES
from certamen.scenario.library import Library
from certamen.scenario.models import scenario_form


def schema(rules: str = rule_sets.DEFAULT) -> dict[str, Any]:
    """A JSON Schema for editors, which allows the shorthands that the loader does."""
    rule_set = rule_sets.load(rules)
    library = Library(rule_set)
    made = scenario_form(rule_set).model_json_schema()
    forms = {form.__name__: form for form in _forms_within(scenario_form(rule_set), set())}
    for name, definition in made["$defs"].items():
        form, keys = forms.get(name), definition.get("properties", {})
        spellings = getattr(form, "spellings", {}).items()
        keys |= {other: keys[key] for other, key in spellings if key in keys and other not in keys}
        if (shelf := getattr(form, "shelf", "")) in library.models:
            names = {"type": "string", "examples": library.names(shelf)}
            definition["properties"] |= {"use": names, "from": {"type": "string"}}
            definition.pop("required", None)  # A template may supply anything.
    _allow_short_effects(made["$defs"])
    made["$defs"]["FieldForm"]["properties"]["from"] = {"type": "string"}
    made["title"] = f"Certamen scenario ({rule_set.name})"
    lenient: dict[str, Any] = _lenient(made)
    return {"$schema": "https://json-schema.org/draft/2020-12/schema", **lenient}


def _forms_within(kind: Any, found: set[type[BaseModel]]) -> set[type[BaseModel]]:
    inner = list(get_args(kind))
    if isinstance(kind, type) and issubclass(kind, BaseModel) and kind not in found:
        found.add(kind)
        inner += [field.annotation for field in kind.model_fields.values()]
    for one in inner:
        _forms_within(one, found)
    return found


def _allow_short_effects(definitions: dict[str, Any]) -> None:
    """`modify` may be one amount, and a quality may have the keys of its one effect as its own."""
    for definition in definitions.values():
        keys = definition.get("properties", {})
        if {"on", "modify"} <= keys.keys():
            amount = {"type": "string", "description": "With `on: STAT`: a number, or dice."}
            keys["modify"] = {"anyOf": [keys["modify"], amount]}
    for model in SHELVES:
        if definition := definitions.get(model.__name__):
            [effect] = _references(definition["properties"]["effects"])
            definition["properties"] = definitions[effect]["properties"] | definition["properties"]


def _references(node: Any) -> set[str]:
    return set(re.findall(r"#/\$defs/(\w+)", str(node)))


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
