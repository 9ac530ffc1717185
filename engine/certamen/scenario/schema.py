"""A JSON Schema of a scenario file, for editors."""

from typing import Any

from certamen import rules as rule_sets
from certamen.scenario.library import Library
from certamen.scenario.models import scenario_form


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
    made["$defs"]["FieldForm"]["properties"]["from"] = {"type": "string"}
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
