"""Adds harm up by what did it. It sees every event of every fight, so wheels compile it."""

from functools import cache
from typing import Any

from certamen.core.combatant import Combatant
from certamen.core.events import Event, Harm, Origin, kind_of
from certamen.core.ruleset import RuleSet
from certamen.core.world import World

Heading = tuple[str, str, str, str, Origin]
"""A side; a combatant, or "" for all that the side took; `dealt` or `taken`; the side at the other
end, or "" for harm that is self-inflicted or nobody's doing; and what did it."""


class Total:
    """The sum over fights, the sum of each fight's square, and the latest fight's own sum."""

    def __init__(self) -> None:
        self.sum = 0
        self.squares = 0
        self.fight = 0
        self.latest = 0

    def add(self, amount: int, fight: int) -> None:
        before = self.latest if fight == self.fight else 0
        self.sum += amount
        self.squares += amount * (2 * before + amount)
        self.fight = fight
        self.latest = before + amount


class Account:
    """Where one combatant's harm of one origin goes, taken from one side or dealt to it."""

    def __init__(self, name: str, other: str, origin: Origin, totals: list[Total]) -> None:
        self.name = name
        self.other = other
        self.kind, self.source = origin
        self.totals = totals


@cache
def _kinds(rules: RuleSet) -> tuple[list[object], dict[object, None]]:
    """The kinds of harm, and of the deeds that name its weapon or spell."""
    harms = [kind for kind in rules.event_kinds if issubclass(kind, Harm)]
    named = {name for kind in harms for name in kind.follows}
    return [*harms], {kind: None for kind in rules.event_kinds if kind_of(kind) in named}


class HarmCounter:
    """Harm goes to those whom `reducer.harmed` credits, so the sums agree with theirs.

    Fights that go on from a log each begin with what `earlier` has counted of that log.
    """

    def __init__(self, rules: RuleSet, earlier: "HarmCounter | None" = None) -> None:
        self.totals: dict[Heading, Total] = {}
        self._taken: list[list[Account]] = []
        self._dealt: list[list[Account]] = []
        """By each combatant's number, which is quicker to look up than a heading."""
        self._harms, self._deeds = _kinds(rules)
        self._earlier = earlier
        self._number = 0
        self._world: World[Any] = rules.new_world()
        self._harm_read = 0
        self._events: list[Event] = []
        self._first_deed: object = earlier.last_deed() if earlier else None

    def follow(self, world: World[Any], events: list[Event]) -> None:
        """Begin another fight, whose events will appear in this list."""
        self._world, self._events, self._harm_read = world, events, -1
        self._number += 1
        if self._earlier is not None:
            for heading, total in self._earlier.totals.items():
                self.totals.setdefault(heading, Total()).add(total.sum, self._number)

    def read(self) -> None:
        """Count the harm among the fight's events. Call it once before each clearing of them."""
        if self._world.harm == self._harm_read:
            return
        self._harm_read = self._world.harm
        for kind in self._harms:
            deed = self._first_deed
            searched = 0
            for index, event in enumerate(self._events):
                if type(event) is kind:
                    deed = self._deed_between(searched, index, deed)
                    searched = index
                    self._count(event, deed)

    def last_deed(self) -> object:
        return self._deed_between(0, len(self._events), None)

    def _deed_between(self, first: int, last: int, before: object) -> object:
        """Going no further back than the previous harm keeps a great battle's cost in step."""
        while last > first:
            last -= 1
            if type(self._events[last]) in self._deeds:
                return self._events[last]
        return before

    def _count(self, harm: Any, deed: object) -> None:
        amount: int = harm.amount
        if not amount:
            return
        victim: Combatant = self._world.named[harm.who]
        by: str = harm.by
        author: Combatant = self._world.named[by] if by else victim
        origin: Origin = harm.origin(deed, getattr(author, "profile", None))
        other = "" if author is victim else self._home(author)
        for total in self._account(self._taken, victim, other, origin).totals:
            total.add(amount, self._number)
        if other:
            self._account(self._dealt, author, self._home(victim), origin).totals[0].add(
                amount, self._number
            )

    def _home(self, me: Combatant) -> str:
        """One who is charmed is still counted with its own side, and so is its mount."""
        return self._world.home_of(me) if me.has("charmed") or me.has("ridden") else me.side

    def _account(
        self, books: list[list[Account]], me: Combatant, other: str, origin: Origin
    ) -> Account:
        while len(books) <= me.number:
            books.append([])
        for account in books[me.number]:
            is_theirs = account.name == me.name and account.other == other
            if is_theirs and account.source == origin[1] and account.kind == origin[0]:
                return account
        way = "taken" if books is self._taken else "dealt"
        names = ["", me.name] if books is self._taken else [me.name]
        side = self._home(me)
        totals = [self.totals.setdefault((side, n, way, other, origin), Total()) for n in names]
        books[me.number].append(account := Account(me.name, other, origin, totals))
        return account

    def taken(self) -> list[tuple[str, str, int]]:
        """In the latest fight: a side, the name of what harmed it, and by how much."""
        return [
            (side, origin[1], total.latest)
            for (side, name, _, _, origin), total in self.totals.items()
            if not name and total.fight == self._number
        ]
