"""What a rule set's library holds, for `certamen list`."""

from typing import Any

from certamen import rules as rule_sets
from certamen.core.forms import with_numbers
from certamen.core.names import demand, slug
from certamen.mechanics.effects.status import is_magic
from certamen.mechanics.effects.telling import tell
from certamen.scenario.library import Library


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
    return {shelf: with_numbers(library.expand(shelf, {"use": name})) for shelf in holding}


def in_plain_words(name: str, rules: str) -> list[str]:
    """What each spell, power or device of this name does."""
    library = Library(rule_sets.load(rules))
    return [
        words
        for shelf, model in library.models.items()
        if is_magic(model) and slug(name) in library.names(shelf)
        if (words := tell(model.model_validate(name, context=library)))
    ]
