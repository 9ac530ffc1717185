"""Adds harm up by what did it. It sees every event of every fight, so wheels compile it."""

from typing import Any

from certamen.core.combatant import Combatant
from certamen.core.events import Event, Harm, Origin
from certamen.core.fight import Fight
from certamen.core.ruleset import RuleSet

Heading = tuple[str, str, str, str, Origin]
"""A side; a combatant, or "" for the whole side; `dealt` or `taken`; the side at the other end,
or "" for harm that is self-inflicted or nobody's doing; and what did it."""


class Account:
    """The sum over fights, the sum of each fight's square, and the latest fight's own sum."""

    def __init__(self, side: "Account | None") -> None:
        self.side = side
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
        if self.side is not None:
            self.side.add(amount, fight)


class Ledger:
    """Each entry goes to those whom `reducer.harmed` credits, so the sums agree with theirs."""

    _fight: Fight[Any, Any]

    def __init__(self, rules: RuleSet) -> None:
        self.accounts: dict[Heading, Account] = {}
        self._sides: dict[Heading, Account] = {}
        self._harms = {kind: True for kind in rules.event_kinds if issubclass(kind, Harm)}
        self._number = 0

    def follow(self, fight: Fight[Any, Any]) -> None:
        self._fight = fight
        self._number += 1

    def read(self) -> None:
        """Enter the harm among the fight's events. Call it once before each clearing of them."""
        events = self._fight.events
        harms = self._harms
        for index, event in enumerate(events):
            if type(event) in harms:
                self._enter(event, events, index)

    def _enter(self, harm: Any, events: list[Event], index: int) -> None:
        amount: int = harm.amount
        if not amount:
            return
        named = self._fight.world.named
        victim: Combatant = named[harm.who]
        author: Combatant | None = named.get(harm.by)
        earlier = map(events.__getitem__, range(index - 1, -1, -1))
        origin: Origin = harm.origin(earlier, getattr(author, "profile", None))
        other = ""
        if author is not None and author is not victim:
            other = author.side
            self._account((other, author.name, "dealt", victim.side, origin)).add(
                amount, self._number
            )
        self._account((victim.side, victim.name, "taken", other, origin)).add(amount, self._number)

    def _account(self, heading: Heading) -> Account:
        account = self.accounts.get(heading)
        if account is None:
            side, name, direction, other, origin = heading
            whole = self._account((side, "", direction, other, origin)) if name else None
            account = self.accounts[heading] = Account(whole)
            if not name:
                self._sides[heading] = account
        return account

    def taken(self) -> list[tuple[str, str, int]]:
        """In the latest fight: a side, the name of what harmed it, and by how much."""
        return [
            (heading[0], heading[4][1], account.latest)
            for heading, account in self._sides.items()
            if account.fight == self._number and heading[2] == "taken"
        ]
