"""Moves a printed total by the difference that a later change makes to its formula.

A total is true of the sheet as it stood where the total was written: in a stat block, a template or
the file. What lies on top of that, a `--set` included, moves it.
"""

from collections.abc import Callable, Iterable
from contextlib import suppress
from itertools import groupby
from typing import Any

from pydantic import BaseModel

from certamen.core.forms import key_of
from certamen.core.sheet import Sheet
from certamen.scenario.changes.paths import value_at
from certamen.scenario.files.document import Document, Where
from certamen.scenario.library import Layer, Library, flattened
from certamen.scenario.validation import validate

Place = tuple[str, ...]


class PrintedTotals:
    def __init__(
        self,
        source: Document,
        library: Library,
        unchanged: Document,
        unchanged_library: Library,
        changed_places: Iterable[Where],
    ) -> None:
        self.source, self.library = source, library
        self.unchanged, self.unchanged_library = unchanged, unchanged_library
        self.changed = {tuple(map(key_of, where)) for where in changed_places}

    def moved(self, sheet: Sheet, where: Where) -> Sheet:
        """The sheet at a place in the file, with its printed totals brought up to date."""
        if not any(_holds(sheet, key) for key in self.library.rules.printed):
            return sheet
        place = tuple(map(key_of, where))
        now = _Lineage(self.library, _entry(self.source, where))
        now.sheets[0] = None
        is_changed = any(_bears_on(changed, place) for changed in self.changed)
        if not is_changed and now.is_stock():
            return sheet
        rebased = self.changed & {(*place, "use"), (*place, "from")}
        was = None
        if is_changed and not rebased:
            was = _Lineage(self.unchanged_library, _entry(self.unchanged, where))

        def value(key: str, sheet: Sheet) -> Any:
            anew = now.moved(key, sheet)
            if was is None or (origin := was.origin(key)) is None:
                return anew
            old, new = getattr(origin, key), getattr(sheet, key)
            return self._unless_set((*place, key), old, new, was.moved(key, sheet), anew)

        moved = _with_values(sheet, self.library, value)
        if moved == sheet:
            return sheet
        data = moved.model_dump(mode="json", exclude_defaults=True)
        return validate(type(sheet), data, self.library, self.source, where) or sheet

    def _unless_set(self, place: Place, old: Any, new: Any, kept: Any, anew: Any) -> Any:
        """`kept`, but `anew` for each figure that a change has itself given."""
        if any(place[:length] in self.changed for length in range(len(place) + 1)):
            return anew
        if isinstance(kept, BaseModel) and type(old) is type(kept) is type(anew):
            parts = {
                key: self._unless_set(
                    (*place, key), *(vars(v)[key] for v in (old, new, kept, anew))
                )
                for key in type(kept).model_fields
            }
            return kept.model_copy(update={k: v for k, v in parts.items() if v != vars(kept)[k]})
        if isinstance(old, tuple) and any(isinstance(item, BaseModel) for item in new):
            rows = zip((*old, *[None] * len(new)), new, kept, anew, strict=False)
            return tuple(self._unless_set((*place, str(n)), *row) for n, row in enumerate(rows))
        return kept if old == new else anew


class _Lineage:
    """An entry as it stood at each of its layers, counted from the top."""

    def __init__(self, library: Library, entry: Any) -> None:
        self.library = library
        self.layers: list[Layer] = []
        with suppress(ValueError):  # A file may be whole only once it is changed.
            layers = library.view().layers("combatants", entry)
            for rank, group in groupby(layers, lambda layer: layer.rank):
                alike = list(group)
                # The rule set's own entries are right as they stand, whatever they are built on.
                self.layers += alike if rank else [Layer(flattened(alike), 0)]
        self.sheets: dict[int, Sheet | None] = {}
        """None for one that is in hand: its own totals are true of it, and so do not move."""

    def is_stock(self) -> bool:
        """Whether it is the rule set's own or an import, with only a name, a place or the like."""
        rules = self.library.rules
        own = (key for layer in self.layers if layer.rank for key in layer.keys)
        shelves = (self.library.own[model.shelf] for model in rules.shelves)
        return Sheet.model_fields.keys() >= {*own} and not any(shelves)

    def origin(self, key: str, depth: int = 0) -> Sheet | None:
        """The sheet that a key's value was printed for."""
        depths = (n for n in range(depth, len(self.layers)) if key in self.layers[n].keys)
        return next(map(self._sheet, depths), None)

    def moved(self, key: str, sheet: Sheet, depth: int = 0) -> Any:
        origin = self.origin(key, depth)
        if origin is None:
            return getattr(sheet, key)
        return self.library.rules.printed[key](origin, sheet)

    def _sheet(self, depth: int) -> Sheet | None:
        if depth not in self.sheets:
            self.sheets[depth] = None
            context = self.library.as_of(self.layers[depth].rank)
            with suppress(ValueError):  # A template may leave keys for others to give.
                data = flattened(self.layers[depth:])
                data.setdefault("name", "template")
                sheet = self.library.rules.sheet.model_validate(data, context=context)
                self.sheets[depth] = _with_values(
                    sheet, self.library, lambda key, sheet: self.moved(key, sheet, depth)
                )
        return self.sheets[depth]


def _bears_on(changed: Place, entry: Place) -> bool:
    """Whether a change is to an entry, to what holds it, or to what it may be built on."""
    length = min(len(changed), len(entry))
    return changed[:length] == entry[:length] or changed[0] in ("rules", "include", "library")


def _with_values(sheet: Sheet, library: Library, value: Callable[[str, Sheet], Any]) -> Sheet:
    """An item that has become None, such as the line of a weapon that is gone, is dropped."""
    for key in library.rules.printed:
        if _holds(sheet, key):
            new = value(key, sheet)
            kept = tuple(item for item in new if item is not None) if type(new) is tuple else new
            sheet = sheet.model_copy(update={key: kept})
    return sheet


def _holds(sheet: Sheet, key: str) -> bool:
    return bool(getattr(sheet, key) != type(sheet).model_fields[key].default)


def _entry(source: Document, where: Where) -> Any:
    return where[-1] if where[0] == "library" else value_at(source.data, where)
