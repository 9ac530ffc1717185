"""The game master's events: overrulings, notes, fresh dice and undo.

An `Aside` comes from outside the rules, so it may stand anywhere in an open log and no fight emits
one. What an overruling brings about follows it as ordinary events.
"""

from typing import Annotated, Final

from msgspec import Meta

from certamen.core import limits
from certamen.core.combatant import Combatant
from certamen.core.events import Action, Cause, Event, Value
from certamen.core.names import snake

RULINGS: Final = 2
"""The revision of how an overruling is carried out. A stored one keeps its own, for the audit."""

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
    """Of a combatant, such as `dead`; or of a door, such as `barred`."""

    status: str


class SetSheet(Ruling, frozen=True):
    """`also` holds the further keys that change with it, such as a printed total."""

    path: str
    value: str
    also: tuple[tuple[str, str], ...] = ()


class SetOption(Ruling, frozen=True):
    """`path` starts with `options` or `setting`."""

    path: str
    value: str


class Impose(Ruling, frozen=True):
    name: str
    mods: tuple[tuple[str, Amount], ...] = ()
    rounds: Annotated[int, Meta(ge=1, le=limits.ROUNDS)] | None = None
    holds: bool = False
    tags: tuple[str, ...] = ()
    ends: tuple[str, ...] = ()


class Lift(Ruling, frozen=True):
    """`name` is that of a spell or a condition, or one tag of either."""

    name: str


class BringOn(Ruling, frozen=True):
    """The sheet and the creatures that it can summon are spelt out, so no library is needed."""

    side: str
    x: Coordinate
    y: Coordinate
    sheet: str
    library: str = "{}"


class Work(Ruling, frozen=True):
    """A list of `effects` takes hold unresisted, as `by`'s doing or as nobody's.

    `library` spells out the creatures that they name, if the scenario does not. `kept` has the
    numbers of the spell that is ruled, with which its zones and hooks will meet resistance.
    """

    effects: str
    name: str
    by: str = ""
    level: Annotated[int, Meta(ge=0, le=limits.SCORE)] = 0
    rounds: Annotated[int, Meta(ge=1, le=limits.ROUNDS)] | None = None
    aim: tuple[Coordinate, Coordinate] | None = None
    library: str = "{}"
    kept: tuple[tuple[str, int | str], ...] = ()


class Drop(Ruling, frozen=True):
    distance: Annotated[float, Meta(gt=0, le=limits.DISTANCE)]


AnyRuling = (
    SetTrack | SetPlace | SetStatus | SetSheet | SetOption | Impose | Lift | BringOn | Work | Drop
)


class Aside(Event, frozen=True):
    cites = "fight.table"

    def causes(self) -> tuple[Cause, ...]:
        return ()


class Overruled(Aside, frozen=True):
    """The game master overrules. It takes effect before the next phase or choice of action."""

    ruling: AnyRuling
    who: str = ""
    revision: Annotated[int, Meta(ge=1, le=RULINGS)] = 1


class Noted(Aside, frozen=True):
    """A note for the journal."""

    text: str


EVERYONE: Final = "everyone"


def is_seated(me: Combatant, seats: tuple[str, ...]) -> bool:
    return EVERYONE in seats or me.name in seats or me.side in seats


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


class RulesChanged(Aside, frozen=True):
    """Revision `was` of the rules played what came before, and revision `now` plays what follows.

    If the two differ on the turn in hand, it goes on at the next die or choice of those whom it
    `awaits`; or else it is cut short, and play goes on at a `state` and `stage` of the round.
    """

    was: int
    now: int
    awaits: Seated | None = None
    state: str = ""
    stage: Annotated[str, Meta(pattern="^(|enter|begin|play|offer|leave|clear)$")] = ""


class TrackSet(Event, frozen=True):
    """A track is now at this value, by an overruling; `bounded`, since it can go no farther."""

    cites = "fight.table"
    who: str
    track: str
    value: int
    bounded: bool = False

    def causes(self) -> tuple[Cause, ...]:
        return (Cause(Overruled, who=self.who),)


class Lapsed(Event, frozen=True):
    """A declared action comes to nothing, since an overruling has taken away what it needs.

    If it is `spent`, it is last round's, which one who is kept from choosing would else repeat.
    """

    cites = "fight.table"
    who: str
    action: Action
    spent: bool = False

    def causes(self) -> tuple[Cause, ...]:
        return (Cause(Overruled, who=self.who),)


TABLE_EVENTS: tuple[type[Event], ...] = (
    *(Seated, Overruled, Noted, Reseeded, Undone, RulesChanged),
    *(TrackSet, Lapsed),
)
