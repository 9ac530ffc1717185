"""Which of a log's events a reader wants, and the narration of those alone."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from os import PathLike
from typing import Any, Self

from certamen.core.events import Event, Joined, kind_of, names_in
from certamen.core.names import demand, slug
from certamen.core.ruleset import RuleSet
from certamen.core.world import World
from certamen.log.reading import Log, opened
from certamen.log.viewing.audience import Audience, logged_kind
from certamen.log.viewing.narration import Line, Narrator

Names = str | Iterable[str]


@dataclass(frozen=True)
class Selection:
    """An event must fit each part that is given."""

    combatants: frozenset[str] = frozenset()
    phases: frozenset[str] = frozenset()
    kinds: tuple[type[Event], ...] = ()

    @classmethod
    def of(
        cls, log: str | PathLike[str] | Log, who: Names = (), phase: Names = (), kind: Names = ()
    ) -> Self:
        """`who` names combatants, groups or sides. A `kind` is an event's `type`, or `harm`."""
        log = opened(log)
        kinds = _kinds(log.rules)
        groups = _groups(log) if who else {}
        return cls(
            frozenset(
                name for group in _picked("combatant", who, groups) for name in groups[group]
            ),
            frozenset(_picked("phase", phase, log.rules.round.phases)),
            tuple(kinds[name] for name in _picked("kind of event", kind, kinds)),
        )

    def __bool__(self) -> bool:
        return bool(self.combatants or self.phases or self.kinds)

    def admits(self, event: Event, world: World[Any]) -> bool:
        return (
            (not self.kinds or issubclass(logged_kind(event), self.kinds))
            and (not self.phases or world.phase in self.phases)
            and (not self.combatants or not self.combatants.isdisjoint(names_in(event)))
        )


EVERYTHING = Selection()


def _picked(kind: str, words: Names, known: Iterable[str]) -> Iterator[str]:
    for word in [words] if isinstance(words, str) else words:
        # A name may hold a comma itself, so only an unknown one is taken for a list.
        whole = slug(word) in map(slug, known)
        yield from (demand(kind, part, known) for part in ([word] if whole else word.split(",")))


def _kinds(rules: RuleSet) -> dict[str, type[Event]]:
    """Each kind, and the families that kinds belong to, such as `harm`."""
    families = (base for kind in rules.event_kinds for base in kind.__mro__)
    return {kind_of(k): k for k in families if issubclass(k, Event) and k is not Event}


def _groups(log: Log) -> dict[str, set[str]]:
    """`Grog 2` is also one of `Grog`, and of its side."""
    groups: dict[str, set[str]] = {}
    for event in log:
        if isinstance(event, Joined):
            for group in (event.who, event.who.rstrip("0123456789").strip(), event.side):
                groups.setdefault(group or event.who, set()).add(event.who)
    return groups


class Sieve:
    """Narrates selected events. A round or phase is headed only once it has something to show."""

    def __init__(
        self, audience: Audience, selection: Selection, *, arithmetic: bool = False
    ) -> None:
        self.selection = selection
        # One who asks for a kind wants it even if the story leaves it out, as it does rolls.
        sums, scenario = arithmetic or bool(selection.kinds), audience.log.header.resolved()
        self._narrator = Narrator(
            audience.rules, arithmetic=sums, scenario=scenario, every_round=bool(selection)
        )
        self._is_choosy = bool(selection)
        self._round: list[Line] = []

    def tell(self, number: int, event: Event, world: World[Any]) -> list[Line]:
        if not self._is_choosy:
            return self._narrator.tell(number, event, world)
        lines = self._narrator.tell(number, event, world, self.selection.admits(event, world))
        if not lines:
            return lines
        if lines[0].kind == "round":
            self._round = lines
            return []
        heading, self._round = self._round, []
        return heading + lines
