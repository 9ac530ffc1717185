"""Finds the events that led to each event, in one pass over a log."""

from collections import defaultdict

from certamen.core.events import Cause, Chose, Event, Rolled, RoundBegan
from certamen.core.ruleset import RuleSet
from certamen.core.table_events import Aside, Overruled, Undone


class Causes:
    """Events are filed by author and by kind, so a search is as quick in any size of battle."""

    def __init__(self, rules: RuleSet) -> None:
        self._unbidden = rules.purposes.unbidden.split()
        self._filed: dict[object, list[tuple[int, Event]]] = defaultdict(list)
        self._botches: set[int] = set()
        self._previous: Event | None = None

    def add(self, number: int, event: Event) -> tuple[int, ...]:
        """File the next event, and give the numbers of its causes."""
        if isinstance(event, Undone):
            for filed in self._filed.values():
                while filed and filed[-1][0] > event.to:
                    filed.pop()
            self._botches = {botch for botch in self._botches if botch <= event.to}
        latest = (max(map(self._find, wanted.alternatives())) for wanted in self._wanted(event))
        found = {cause for causes in latest for cause in causes}
        for key in (getattr(event, "who", ""), *type(event).__mro__):
            self._filed[key].append((number, event))
        if isinstance(event, Rolled) and event.purpose == "botch":
            self._botches.add(number)
        self._previous = event
        return tuple(sorted(found))

    def _wanted(self, event: Event) -> tuple[Cause, ...]:
        """What befalls someone just after an overruling comes of it, and not of the last blow."""
        if isinstance(event, Rolled) and event.purpose in self._unbidden:
            return ()
        ruling = self._previous
        if (
            isinstance(ruling, Overruled)
            and getattr(event, "who", None) == ruling.who
            and not isinstance(event, Aside | Chose | Rolled)
        ):
            return (Cause(Overruled, who=ruling.who),)
        return event.causes()

    def _find(self, cause: Cause) -> tuple[int, ...]:
        """The latest match in this round or the last, and the botch dice that it called for."""
        rounds = self._filed[RoundBegan]
        earliest = rounds[-2][0] if len(rounds) > 1 else 0
        for number, event in reversed(self._filed[cause.fields.get("who") or cause.kind]):
            if number < earliest:
                break
            if cause.matches(event):
                return (number, number + 1) if number + 1 in self._botches else (number,)
        return ()
