"""Whom the table chooses for, and whose dice it rolls."""

from collections.abc import Iterable

from certamen.core.errors import BadInput
from certamen.core.names import slug
from certamen.core.table_events import EVERYONE
from certamen.table.words import Words
from certamen.tactics.readings import Vocabulary

_ALL = (EVERYONE, "all")
_NONE = ("nobody", "none")


def read_seats(names: str | Iterable[str], words: Vocabulary) -> tuple[str, ...]:
    """Sides stay sides, so that those who join them later are seated too."""
    sides = {slug(side): side for side in words.sides.values()}
    known = [*_ALL, *_NONE, *(g for g in words.groups if g not in words.combatants), *words.names()]
    seats: list[str] = []
    for text in [names] if isinstance(names, str) else names:
        typed = Words(text)
        while typed:
            try:
                name = typed.need("side or combatant", known)
            except ValueError as error:
                raise BadInput(str(error)) from None
            meant = [sides[slug(name)]] if slug(name) in sides else words.meant(name)
            seats += meant or [EVERYONE] * (name in _ALL)
    return tuple(dict.fromkeys(seats))
