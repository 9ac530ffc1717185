"""Finding the library's spells that are on a caster's class list."""

from collections.abc import Iterator
from typing import Any

from certamen.rules.parthos.sheet.spells import Spell


def spells_on(school: str, library: Any) -> Iterator[str]:
    view = library.as_of(library.rank)  # To look at an entry is not to use it.
    for name in view.names(Spell.shelf):
        try:
            if Spell.model_validate(name, context=view).school == school:
                yield name
        except ValueError:
            continue  # A faulty entry is reported where it is written.
