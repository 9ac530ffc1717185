"""Picks out events by their kind and the values of their fields."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any

from msgspec import structs
from pydantic import TypeAdapter, ValidationError

from certamen.core.errors import unknown
from certamen.core.events import WAIT, Action, Event, kind_of
from certamen.core.names import pick, slug
from certamen.core.ruleset import RuleSet

Kind = str | type[Event]
"""An event's class, or its `type` in a log."""

_NAMING = ("who", "target", "by", "at")


class Pattern:
    """A misspelt kind, field or name would make "never" pass, so each is an error.

    `meant` gives the combatants that a name stands for. A value may be a function that tests it.
    """

    def __init__(
        self,
        rules: RuleSet,
        kind: Kind,
        fields: Mapping[str, Any],
        meant: Callable[[str], Iterable[str]],
    ) -> None:
        kinds = {kind_of(known): known for known in rules.event_kinds}
        self.kind = kinds[pick("kind of event", kind, kinds)] if isinstance(kind, str) else kind
        self._fields = fields
        self._tests: dict[str, Callable[[Any], object]] = {}
        types = {field.name: field.type for field in structs.fields(self.kind)}
        if "action" in types:
            types = {field.name: field.type for field in structs.fields(Action)} | types
        for field, wanted in fields.items():
            if field not in types:
                raise ValueError(unknown(f"field of {kind_of(self.kind)}", field, types))
            if field in _NAMING and wanted and isinstance(wanted, str):
                self._tests[field] = frozenset(meant(wanted)).__contains__
            else:
                self._tests[field] = _test(field, types[field], wanted)

    def fits(self, event: Event) -> bool:
        return isinstance(event, self.kind) and all(
            test(getattr(event if hasattr(event, field) else getattr(event, "action", WAIT), field))
            for field, test in self._tests.items()
        )

    def __str__(self) -> str:
        fields = ", ".join(f"{field}={value!r}" for field, value in self._fields.items())
        return f"{kind_of(self.kind)}({fields})"


def _test(field: str, holds: Any, wanted: Any) -> Callable[[Any], object]:
    if callable(wanted):
        return lambda value: wanted(value)
    if isinstance(wanted, list | dict) and holds in (str, int):
        raise ValueError(f"'{field}' takes one value")
    if isinstance(wanted, list):  # Events hold tuples, which no list equals.
        return lambda value: list(map(str, value or ())) == list(map(str, wanted))
    if isinstance(wanted, str) and holds in (int, int | None, float, bool):
        try:  # Every value in a scenario file is text until its type is known.
            wanted = TypeAdapter(holds).validate_python(wanted)
        except ValidationError:
            raise ValueError(f"'{field}' cannot be '{wanted}'") from None
    if isinstance(wanted, str):
        return lambda value: isinstance(value, str | int) and slug(str(value)) == slug(wanted)
    return lambda value: value == wanted
