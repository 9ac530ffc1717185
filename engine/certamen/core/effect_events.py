"""The events of effects, which are the same in every game."""

from typing import Final

from certamen.core.events import Cause, ConditionBegan, ConditionEnded, Event, Latest, Rolled
from certamen.core.field.layout import Area, Barrier, Length

RULED: Final = "ruling"
"""The `moment` at which an effect acts by a game master's word."""


class _OfACondition(Event, frozen=True):
    def causes(self) -> tuple[Cause, ...]:
        who = getattr(self, "who", "")
        return (Latest(Cause(ConditionBegan, who=who), Cause(ConditionEnded, who=who)),)


class Turned(_OfACondition, frozen=True):
    """A combatant now fights for this side: under a charm, or once more for its own."""

    cites = "effects.charm"
    who: str
    side: str


class Shaped(_OfACondition, frozen=True):
    """A combatant now has the body of this library entry, or its own; and perhaps another girth."""

    cites = "effects.shape"
    who: str
    shape: str = ""
    girth: Length | None = None


class Conjured(Event, frozen=True):
    """A zone or a wall appears on the field, under a `name` of its own."""

    cites = "effects.zones"
    who: str
    name: str
    area: Area | None = None
    barrier: Barrier | None = None


class Dispersed(_OfACondition, frozen=True):
    """What was conjured under this name is gone."""

    cites = "effects.zones"
    who: str
    name: str


class Answered(Event, frozen=True):
    """Something that `who` bears acts at a `moment`: a spell, a quality or a house rule."""

    cites = "effects.hooks"
    who: str
    name: str
    moment: str
    target: str = ""

    def causes(self) -> tuple[Cause, ...]:
        return (Cause(ConditionBegan, who=self.who),)


class Unaffected(Event, frozen=True):
    """An effect does nothing to `who`.

    `why` is `kind`, `size`, `immune`, `saved`, `unmet` (its `when`) or `cancelled`; or it has
    saved `partly`, and other effects of the same magic still work.
    """

    cites = "effects.limits"
    who: str
    name: str
    why: str
    by: str = ""

    def causes(self) -> tuple[Cause, ...]:
        if self.why in ("saved", "partly"):
            return (Cause(Rolled, who=self.who),)
        return super().causes()


class Unruled(Event, frozen=True):
    """A spell with no effects of its own has got through. What it does is for the game master.

    `kept` has its numbers, such as its penetration, for any zone or hook that is ruled.
    """

    cites = "effects.rulings"
    who: str
    target: str
    name: str
    level: int
    kept: tuple[tuple[str, int | str], ...] = ()


class Thwarted(Event, frozen=True):
    """An attack by `who` comes to nothing, because of the condition that is named."""

    cites = "effects.defences"
    who: str
    target: str
    name: str
    why: str


class Used(Event, frozen=True):
    """One use of a condition is spent, and so many are `left`."""

    cites = "effects.hooks"
    who: str
    name: str
    id: int
    part: int
    left: int


class Capped(Event, frozen=True):
    """A house rule holds a number, which `was` more, to what it is `now`."""

    cites = "effects.hooks"
    who: str
    name: str
    number: str
    was: int
    now: int


class Activated(Event, frozen=True):
    """A device is used, perhaps on a target."""

    cites = "effects.devices"
    who: str
    item: str
    target: str = ""


class Searched(Event, frozen=True):
    """One who looks for an invisible foe has `found` it, or not."""

    cites = "effects.invisibility"
    who: str
    target: str
    found: bool


EFFECT_EVENTS: Final[tuple[type[Event], ...]] = (
    *(Turned, Shaped, Conjured, Dispersed, Answered, Unaffected, Unruled),
    *(Thwarted, Used, Capped, Activated, Searched),
)
