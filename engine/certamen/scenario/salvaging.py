"""Checks an imported combatant, leaving out what its rule set refuses rather than all of it."""

from typing import Any

from certamen.core.ruleset import RuleSet
from certamen.importers.draft import Draft
from certamen.scenario.files.document import Document, Where
from certamen.scenario.library import Library
from certamen.scenario.validation import Invalid, validate

_MOST_LEFT_OUT = 10


def salvaged(draft: Draft, rules: RuleSet, library: Library) -> Any:
    """The draft's sheet. Each value that had to go is taken from the draft, and listed in it."""
    left_out = 0
    while True:
        entry = draft.entry
        try:
            return validate(rules.sheet, entry, library, Document(entry))
        except Invalid as error:
            place = error.places[0]
            if left_out == _MOST_LEFT_OUT or not place or place[0] not in draft.keys:
                raise
            draft.note(_leave_out(draft, place), f"left out, since {error.problems[0].message}")
            left_out += 1


def _leave_out(draft: Draft, place: Where) -> str:
    """Removes one score, spell or attack line if it can, or else the whole key; and says which."""
    key, part = str(place[0]), place[1] if len(place) > 1 else None
    value, title = draft.keys[key], key.replace("_", " ").capitalize()
    if isinstance(value, dict) and part in value:
        return f"{title}, {part} {value.pop(part)}"
    listed = isinstance(value, list) and isinstance(part, int) and part < len(value)
    if listed and isinstance(value[part], dict):
        entry = value.pop(part)
        return f"{title}, {entry.get('name') or entry.get('use')}"
    return f"{title} {str(draft.keys.pop(key))[:60]}"
