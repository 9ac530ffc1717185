"""How a number is reached: named terms are added up, then taken through steps such as a cap.

A rule set gives the sums behind each of its events (`RuleSet.sums`). They are worked out only for
a reader, and never in a fight.
"""

from collections.abc import Iterator
from itertools import groupby
from typing import Any, Literal, Protocol, Self, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from certamen.core.combatant import Combatant
from certamen.core.events import Event, Mods
from certamen.core.fight import Fight, total
from certamen.core.world import World

C = TypeVar("C", bound=Combatant)
E = TypeVar("E", bound=Event)
Operation = Literal[
    "plus", "times", "divided down", "divided up", "at most", "at least", "table", "against"
]


class Step(Struct, frozen=True, gc=False):
    """`label` says what `by` is. A comparison, `against`, leaves the number as it was."""

    operation: Operation
    by: int
    label: str
    result: int
    rows: tuple[tuple[int, int], ...] = ()
    """Of a table: from what number each reading holds. Below them all, it reads `by`."""


class Sum(Struct, frozen=True, gc=False):
    name: str
    terms: Mods
    steps: tuple[Step, ...] = ()
    field: str = ""
    """Where the event holds the result, if it does: `amount`, `tracks.pain`, `totals.0`."""

    @classmethod
    def of(cls, name: str, *terms: tuple[str, int]) -> Self:
        return cls(name, terms)

    @property
    def subtotal(self) -> int:
        return total(self.terms)

    @property
    def result(self) -> int:
        return self.steps[-1].result if self.steps else self.subtotal

    def logged(self, event: Event) -> int:
        """The number that an event holds for it."""
        field, _, part = self.field.partition(".")
        value: Any = getattr(event, field) if field else self.result
        if part:
            value = value[int(part)] if part.isdigit() else dict(value)[part]
        return int(value)

    def giving(self, field: str) -> Self:
        return replace(self, field=field)

    def named(self, name: str) -> Self:
        return replace(self, name=name)

    def plus(self, amount: int, label: str) -> Self:
        return self._then(Step("plus", amount, label, self.result + amount))

    def times(self, factor: int, label: str) -> Self:
        return self._then(Step("times", factor, label, self.result * factor))

    def divided(self, divisor: int, label: str) -> Self:
        return self._then(Step("divided down", divisor, label, self.result // divisor))

    def divided_up(self, divisor: int, label: str) -> Self:
        return self._then(Step("divided up", divisor, label, -(-self.result // divisor)))

    def at_most(self, cap: int, label: str = "") -> Self:
        return self._then(Step("at most", cap, label, min(self.result, cap)))

    def at_least(self, floor: int, label: str = "") -> Self:
        return self._then(Step("at least", floor, label, max(self.result, floor)))

    def read_on(self, label: str, lowest: int, rows: dict[int, int]) -> Self:
        """Look the number up: `rows` gives the reading from each number upward, in order."""
        runs = groupby([(0, lowest), *rows.items()], lambda row: row[1])
        changes = tuple(next(run) for _, run in runs)[1:]
        reached = [reading for start, reading in changes if start <= self.result]
        step = Step("table", lowest, label, [lowest, *reached][-1], changes)
        return replace(self, steps=(*self.steps, step))

    def against(self, mark: int, label: str) -> Self:
        return replace(self, steps=(*self.steps, Step("against", mark, label, self.result)))

    def _then(self, step: Step) -> Self:
        """A step that changes nothing, such as a cap that is not reached, is left out."""
        rounds = step.operation == "divided up" and step.by > 1 and step.result != 0
        idle = step.result == self.result and not rounds
        return self if idle else replace(self, steps=(*self.steps, step))


Sums = Iterator[Sum]


class Past(Protocol[C]):
    """What a rule set may consult for an event's sums. What cannot be found is a LookupError."""

    world: World[C]
    """As it is just after the event."""

    def last(self, *kinds: type[E], before: Event | None = None, **fields: object) -> E:
        """The latest earlier event of these kinds whose fields have these values."""

    def since(self, start: Event | None, kind: type[E], **fields: object) -> list[E]:
        """Such events after `start`, which `last` or `since` has given, oldest first."""

    def result(self, event: Event, name: str) -> int:
        """Of a sum that was given for an earlier event."""

    def equipped(self, who: str) -> C:
        """A combatant with its profile, from its sheet as revised."""

    def fight(self) -> Fight[C, Any]:
        """For reading the laws, and for asking the rules for their terms. It is not played."""


def less(terms: Mods) -> Mods:
    """The same terms, to be taken away."""
    return tuple((name, -amount) for name, amount in terms)
