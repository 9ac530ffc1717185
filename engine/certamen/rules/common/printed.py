"""Printed figures: how they differ from their formulas, and move with a change to those."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

COLUMNS = {
    "initiative": "init",
    "atk": "attack",
    "dfn": "defense",
    "def": "defense",
    "defence": "defense",
    "dam": "damage",
}
"""Other spellings of the columns of Ars Magica's weapon tables."""


def shifted(entry: Any, before: Mapping[str, int], after: Mapping[str, int]) -> Any:
    """A line or entry with each of its figures moved. One that is not printed stays so."""
    printed = {key: getattr(entry, key) for key in before if getattr(entry, key) is not None}
    moved = {key: n + after[key] - before[key] for key, n in printed.items()}
    return entry if moved == printed else entry.model_copy(update=moved)


def namesake(entry: Any, others: Sequence[Any]) -> Any:
    """What an entry was on an earlier sheet."""
    return next((other for other in others if other.name == entry.name), entry)


def shifted_levels(
    printed: Sequence[int], before: Sequence[int], after: Sequence[int]
) -> tuple[int, ...]:
    """Penalties by level: the nearest to each that the formula lost goes, and its gains come."""
    if list(before) == list(after):
        return tuple(printed)
    levels = list(printed)
    for lost in (Counter(before) - Counter(after)).elements():
        if levels:
            levels.remove(min([(abs(level - lost), level) for level in levels])[1])
    return tuple(sorted([*levels, *(Counter(after) - Counter(before)).elements()], reverse=True))


def differs(what: str, printed: int | None, computed: int) -> Iterator[str]:
    """A remark for `check`, if there is one to make."""
    if printed is not None and printed != computed:
        yield f"{what} is printed {printed:+d}; the formula gives {computed:+d}"
