"""What an event draws on the map, told from its fields alone so that any rule set has marks."""

from typing import Any

from msgspec import Struct

from certamen.core.events import PLACED, Chose, Event, Harm, Moved
from certamen.core.space import tenth
from certamen.core.swathe import Swathe
from certamen.log.viewing.past import UNWORKABLE, Past


class Mark(Struct, frozen=True, gc=False, omit_defaults=True):
    """A `move`, `attack`, `aid`, `harm`, `area`, or `aim`: the area that a choice would cover."""

    kind: str
    who: str
    target: str = ""
    at: tuple[float, float] | None = None
    radius: float = 0
    amount: int = 0
    path: tuple[tuple[float, float], ...] = ()
    """Of a move; or the outline of an aim that is no circle."""


def mark_of(event: Event, past: Past) -> Mark | None:
    """`past` has just been given this event."""
    fields: Any = event
    who = getattr(event, "who", "")
    if getattr(event, "radius", 0) and hasattr(event, "x") and hasattr(event, "y"):
        return Mark("area", who, at=(fields.x, fields.y), radius=fields.radius)
    match event:
        case Moved() if event.how != PLACED:
            return Mark("move", who, path=event.path)
        case Harm() if event.amount > 0:
            return Mark("harm", who, amount=event.amount)
        case Chose():
            return _aim(event, past)
    named = past.world.named
    me, other = named.get(who), named.get(getattr(event, "target", ""))
    if me is None or other is None or me is other:
        return None
    return Mark("aid" if me.side == other.side else "attack", who, other.name)


def _aim(choice: Chose, past: Past) -> Mark | None:
    """A blast's size is on the sheet, and a log replays even if its sheets no longer load."""
    action = choice.action
    with UNWORKABLE:
        me = past.equipped(choice.who)
        blast = past.rules.verb[action.do].blast(me, action)
        if isinstance(blast, Swathe):
            target = past.world.named.get(action.at, me)
            to_x, to_y = action.to or (target.x, target.y)
            x, y = past.world.space.stand_for(me, to_x, to_y, blast.reach)
            outline = blast.outline(x, y, to_x, to_y)
            return Mark("aim", choice.who, path=tuple((tenth(x), tenth(y)) for x, y in outline))
        if blast:
            return Mark("aim", choice.who, action.at or choice.who, action.to, blast)
    return None
