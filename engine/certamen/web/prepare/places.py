"""Finding a place in a scenario's data, however its keys are spelt and its lists abridged."""

from typing import Any

from certamen.core.forms import Entry, key_of
from certamen.core.names import slug
from certamen.core.sheet import listed
from certamen.scenario.changes.paths import spelt_as
from certamen.scenario.field.forms import as_lines
from certamen.scenario.files.document import tidy
from certamen.scenario.library import Library, flattened

Where = list[str | int]

_TABLES_OF_SIDES = ("sides", "join", "fight")
_LINES = ("walls", "doors", "windows", "low_walls", "curtains")


class Data:
    """`library` supplies what an entry has from its templates."""

    def __init__(self, top: Any, library: Library | None) -> None:
        self.top = tidy(top)
        self.library = library

    def slot(self, where: Where) -> tuple[Any, Any]:
        """What holds the value at a place, and its key or index there. It fills gaps on the way."""
        holder: Any = {"": self.top}
        key: Any = ""
        for depth, step in enumerate(where):
            if isinstance(step, int):
                self._inherit(holder, key, where[:depth])
                if _is_one_line(holder[key], key):
                    holder[key] = [holder[key]]
                if step or isinstance(holder[key], list):
                    holder, key = holder[key], step
            else:
                holder = self._mapping(holder, key)
                key = step if step in holder else spelt_as(holder, step)
        return holder, key

    def mapping(self, where: Where) -> dict[str, Any]:
        return self._mapping(*self.slot(where))

    def items(self, where: Where) -> list[Any]:
        """The list at a place, to change. One that a template gave is written out first."""
        holder, key = self.slot(where)
        self._inherit(holder, key, where)
        value = holder[key]
        holder[key] = (
            [] if value is None else [value] if _is_one_line(value, key) else listed(value)
        )
        items: list[Any] = holder[key]
        return items

    def _inherit(self, holder: Any, key: Any, where: Where) -> None:
        if isinstance(holder, dict) and key not in holder:
            holder[key] = self.inherited(holder, key) if _is_an_entry(where[:-1]) else None

    def inherited(self, entry: dict[str, Any], key: str) -> Any:
        if self.library is None:
            raise ValueError("mend the errors in the scenario's text first")
        whole = self.library.view().expand("combatants", entry)
        return tidy(whole.get(spelt_as(whole, key)))

    def _mapping(self, holder: Any, key: Any) -> dict[str, Any]:
        """A name alone is short for `{use: NAME}`."""
        if isinstance(holder, dict) and key not in holder and holder is self.top:
            self._add_before_sides(key)
        value = holder.get(key) if isinstance(holder, dict) else holder[key]
        if not isinstance(value, dict):
            if isinstance(value, list):
                raise ValueError(f"'{key}' is a list in the text, and must be changed there")
            value = holder[key] = {} if value is None else {"use": value}
        return value

    def _add_before_sides(self, key: str) -> None:
        """A field reads best before those who stand on it; a library, after them."""
        keys = [*self.top]
        self.top[key] = None
        sides = spelt_as(self.top, "sides")
        for later in keys[keys.index(sides) :] if key == "field" and sides in keys else ():
            self.top[later] = self.top.pop(later)


def index_among(items: list[Any], entry: Entry, library: Library) -> int | None:
    """Which of a list, as it is written, gave this spell or power."""
    view = library.view()
    names = [slug(str(flattened(view.layers(entry.shelf, item)).get("name"))) for item in items]
    return names.index(slug(entry.name)) if slug(entry.name) in names else None


def _is_an_entry(where: Where) -> bool:
    return len(where) > 2 and key_of(where[-3]) in _TABLES_OF_SIDES and isinstance(where[-1], int)


def _is_one_line(value: Any, key: Any) -> bool:
    return key_of(key) in _LINES and isinstance(value, list) and as_lines(value) is not value
