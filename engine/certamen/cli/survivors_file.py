"""Survivors, and the creatures that they need, as one library file."""

from collections.abc import Mapping
from typing import Any

from msgspec import json

from certamen.core.names import slug
from certamen.importers.writing import shelves_text, short_names
from certamen.log.resuming.survivors import Survivors

_NAMING = ("summon", "shape", "transform", "mount", "familiar", "heartbeast", "shapes")
"""The keys whose values are library combatants."""


def file_text(rules: str, survivors: Survivors) -> str:
    """A creature gives up a survivor's name, or each would come with that one's wounds."""
    creatures = survivors.library["combatants"]
    taken = {slug(entry["name"]) for entry in survivors}
    names = {}
    for kind in creatures:
        name = kind
        while name in taken or (name != kind and name in creatures):
            name = f"other-{name}"
        taken.add(name)
        names[kind] = name
    filed: dict[str, Any] = {entry["name"]: entry for entry in survivors}
    filed |= {k: name for k, name in short_names([*filed]).items() if slug(k) not in taken}
    filed |= {names[kind]: sheet for kind, sheet in creatures.items()}
    return shelves_text(rules, {"combatants": {k: _renamed(v, names) for k, v in filed.items()}})


def _renamed(written: Any, names: Mapping[str, str], key: str = "") -> Any:
    if isinstance(written, dict):
        return {inner: _renamed(value, names, inner) for inner, value in written.items()}
    if isinstance(written, list):
        return [_renamed(value, names, key) for value in written]
    if not isinstance(written, str):
        return written
    if key == "hooks":
        return json.encode(_renamed(json.decode(written), names)).decode()
    if key == "tags" and written.startswith("shape:"):
        return f"shape:{_renamed(written.removeprefix('shape:'), names, 'shape')}"
    return names.get(written, written) if key in _NAMING else written
