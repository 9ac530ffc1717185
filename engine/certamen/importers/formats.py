"""Chooses the reader for a file, and gives each combatant in it a name of its own."""

from collections import Counter

from certamen.core import limits
from certamen.core.errors import BadInput, Problem
from certamen.core.names import slug
from certamen.importers import blocks, foundry
from certamen.importers.draft import Found, Shelves


def found_in(text: str, file: str, fallback: str, shelves: Shelves) -> list[Found]:
    """Each combatant in a file's text. One with no name of its own takes the `fallback`."""
    rules = shelves.rules.name
    if rules not in blocks.EDITIONS:
        editions = " and ".join(blocks.EDITIONS)
        raise BadInput(Problem(f"characters can be imported for {editions}, not {rules}", file))
    reader = foundry if foundry.is_json(text) or file.lower().endswith(".json") else blocks
    try:
        found: list[Found] = reader.read(text, file, shelves)
    except ValueError as error:
        raise BadInput(Problem(str(error), file)) from None
    _name_apart(found, fallback)
    return found


def _name_apart(found: list[Found], fallback: str) -> None:
    taken: set[str] = set()
    copies: Counter[str] = Counter()
    for one in found:
        name = one.name = (one.name or fallback)[: limits.NAME_LENGTH - 20].strip()
        while slug(one.name) in taken:
            copies[slug(name)] += 1
            one.name = f"{name} ({copies[slug(name)] + 1})"
        taken.add(slug(one.name))
