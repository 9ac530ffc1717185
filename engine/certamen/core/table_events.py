"""The game master's events: overrulings, notes, fresh dice and undo.

An `Aside` comes from outside the rules, so it may stand anywhere in an open log and no fight emits
one. What an overruling brings about follows it as ordinary events.
"""

from typing import Annotated

from msgspec import Meta

from certamen.core import limits
from certamen.core.events import Cause, Event, Value
from certamen.core.names import snake

Amount = Annotated[int, Meta(ge=-limits.SCORE, le=limits.SCORE)]
Coordinate = Annotated[float, Meta(ge=-limits.DISTANCE, le=limits.DISTANCE)]


class Ruling(Value, frozen=True, tag_field="kind", tag=snake):
    """What a game master may decide in place of the rules. Each `value` in text is JSON."""


class SetTrack(Ruling, frozen=True):
    track: str
    value: Amount
    relative: bool = False


class SetPlace(Ruling, frozen=True):
    x: Coordinate
    y: Coordinate


class SetStatus(Ruling, frozen=True):
    status: str


class SetSheet(Ruling, frozen=True):
    path: str
    value: str


class SetOption(Ruling, frozen=True):
    """`path` starts with `options` or `setting`."""

    path: str
    value: str


class Impose(Ruling, frozen=True):
    name: str
    mods: tuple[tuple[str, Amount], ...] = ()
    rounds: Annotated[int, Meta(ge=1, le=limits.ROUNDS)] | None = None
    holds: bool = False


class Lift(Ruling, frozen=True):
    name: str


class BringOn(Ruling, frozen=True):
    """The sheet and the creatures that it can summon are spelt out, so no library is needed."""

    side: str
    x: Coordinate
    y: Coordinate
    sheet: str
    library: str = "{}"


AnyRuling = SetTrack | SetPlace | SetStatus | SetSheet | SetOption | Impose | Lift | BringOn


class Aside(Event, frozen=True):
    cites = "fight.table"

    def causes(self) -> tuple[Cause, ...]:
        return ()


class Overruled(Aside, frozen=True):
    """The game master overrules. It takes effect before the next phase or choice of action."""

    ruling: AnyRuling
    who: str = ""


class Noted(Aside, frozen=True):
    """A note for the journal."""

    text: str


class Seated(Aside, frozen=True):
    """From here the table `chooses` for, and `rolls` for, these sides and combatants."""

    chooses: tuple[str, ...] = ()
    rolls: tuple[str, ...] = ()


class Reseeded(Aside, frozen=True):
    """Every die from here on comes from this seed."""

    seed: Annotated[int, Meta(ge=0, le=limits.SEED)]


class Undone(Aside, frozen=True):
    """The fight goes back to just after event number `to`. What it takes back stays in the log."""

    to: Annotated[int, Meta(ge=0)]


class TrackSet(Event, frozen=True):
    """A track is now at this value, by an overruling."""

    cites = "fight.table"
    who: str
    track: str
    value: int

    def causes(self) -> tuple[Cause, ...]:
        return (Cause(Overruled, who=self.who),)


TABLE_EVENTS: tuple[type[Event], ...] = (Seated, Overruled, TrackSet, Noted, Reseeded, Undone)
