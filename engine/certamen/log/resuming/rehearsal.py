"""Finds where a game stopped in the middle of a turn that today's rules play otherwise.

The rules play the turn again with the logged dice and choices, and what they make of them is thrown
away. When they next ask something of the table, the fight becomes what the log
says that it was, and the turn goes on from there.
"""

from collections import deque
from collections.abc import Iterable
from typing import Any

from certamen.core.choices import Moment
from certamen.core.events import Chose, Event, Rolled
from certamen.core.fight import Fight
from certamen.core.table_events import Seated, is_seated


class Rehearsal:
    """`truth` is the fight as logged. `awaited` says whose dice and choices the table gives."""

    def __init__(self, events: Iterable[Event], truth: Fight[Any, Any], awaited: Seated) -> None:
        self.truth = truth
        self.awaited = awaited
        self.used: list[Event] = []
        self._left: dict[tuple[str, str], deque[Event]] = {}
        for event in events:
            if key := _key(event):
                self._left.setdefault(key, deque()).append(event)

    def arrives(self, fight: Fight[Any, Any], who: str, is_die: bool) -> bool:
        """Whether this is the place. If it is, the fight is put right."""
        seats = self.awaited.rolls if is_die else self.awaited.chooses
        if self._left or not is_seated(fight.world.named[who], seats):
            return False
        fight.become(self.truth)
        return True

    def face(self, who: str, sides: int, purpose: str, index: int) -> int:
        roll = self._next(who, f"roll {purpose}")
        faces = roll.faces if isinstance(roll, Rolled) and roll.sides == sides else ()
        return faces[index] if index < len(faces) else 0

    def choose(self, who: str, moment: Moment, attempt: int) -> Chose | None:
        choice = self._next(who, moment.name)
        return choice if isinstance(choice, Chose) and not attempt else None

    def _next(self, who: str, kind: str) -> Event | None:
        return self._left[who, kind][0] if (who, kind) in self._left else None

    def witness(self, event: Event) -> None:
        if (key := _key(event)) and key in self._left:
            self.used.append(self._left[key].popleft())
            if not self._left[key]:
                del self._left[key]


def _key(event: Event) -> tuple[str, str] | None:
    if isinstance(event, Rolled):
        return event.who, f"roll {event.purpose}"
    return (event.who, event.moment) if isinstance(event, Chose) else None
