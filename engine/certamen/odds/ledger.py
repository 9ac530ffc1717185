"""Adds harm up by what did it. It sees every event of every fight, so wheels compile it."""

from typing import Any

from certamen.core.combatant import Combatant
from certamen.core.events import Event, Harm, Origin, kind_of
from certamen.core.fight import Fight
from certamen.core.ruleset import RuleSet

Heading = tuple[str, str, str, str, Origin]
"""A side; a combatant, or "" for all that the side took; `dealt` or `taken`; the side at the other
end, or "" for harm that is self-inflicted or nobody's doing; and what did it."""


class Account:
    """The sum over fights, the sum of each fight's square, and the latest fight's own sum."""

    def __init__(self) -> None:
        self.total = 0
        self.squares = 0
        self.fight = 0
        self.latest = 0

    def add(self, amount: int, fight: int) -> None:
        before = self.latest if fight == self.fight else 0
        self.total += amount
        self.squares += amount * (2 * before + amount)
        self.fight = fight
        self.latest = before + amount


class Ledger:
    """Each entry goes to those whom `reducer.harmed` credits, so the sums agree with theirs."""

    _fight: Fight[Any, Any]

    def __init__(self, rules: RuleSet) -> None:
        self.accounts: dict[Heading, Account] = {}
        self._sides: dict[Heading, Account] = {}
        self._routes: dict[object, list[Account]] = {}
        """By victim, author and origin, so that an entry takes one look-up."""
        kinds = rules.event_kinds
        self._harms: list[object] = [kind for kind in kinds if issubclass(kind, Harm)]
        named = {name for kind in kinds if issubclass(kind, Harm) for name in kind.follows}
        self._deeds: dict[object, None] = {kind: None for kind in kinds if kind_of(kind) in named}
        self._number = 0

    def follow(self, fight: Fight[Any, Any]) -> None:
        self._fight = fight
        self._number += 1

    def read(self) -> None:
        """Enter the harm among the fight's events. Call it once before each clearing of them."""
        events = self._fight.events
        for kind in self._harms:
            deed: object = None
            searched = 0
            for index, event in enumerate(events):
                if type(event) is kind:
                    deed = self._deed_between(events, searched, index, deed)
                    searched = index
                    self._enter(event, deed)

    def _deed_between(self, events: list[Event], first: int, last: int, before: object) -> object:
        """Going no further back than the previous harm keeps a great battle's cost in step."""
        while last > first:
            last -= 1
            if type(events[last]) in self._deeds:
                return events[last]
        return before

    def _enter(self, harm: Any, deed: object) -> None:
        amount: int = harm.amount
        if not amount:
            return
        named = self._fight.world.named
        victim: Combatant = named[harm.who]
        by = harm.by
        author: Combatant = named[by] if by else victim
        origin = harm.origin(deed, getattr(author, "profile", None))
        route: object = (victim.name, victim.side, author.name, author.side, origin)
        accounts = self._routes.get(route)
        if accounts is None:
            accounts = self._routes[route] = self._open(victim, author, origin)
        for account in accounts:
            account.add(amount, self._number)

    def _open(self, victim: Combatant, author: Combatant, origin: Origin) -> list[Account]:
        other = "" if author is victim else author.side
        headings = [(victim.side, name, "taken", other, origin) for name in ("", victim.name)]
        if other:
            headings.append((other, author.name, "dealt", victim.side, origin))
        accounts = [self.accounts.setdefault(heading, Account()) for heading in headings]
        self._sides[headings[0]] = accounts[0]
        return accounts

    def taken(self) -> list[tuple[str, str, int]]:
        """In the latest fight: a side, the name of what harmed it, and by how much."""
        return [
            (heading[0], heading[4][1], account.latest)
            for heading, account in self._sides.items()
            if account.fight == self._number
        ]
