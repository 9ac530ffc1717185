"""Sentences for what happens to a field, and what it does to those on it."""

from collections import Counter
from typing import Any

from certamen.core.events import Moved
from certamen.core.field.layout import Battered, DoorChanged, Layout, Plunged, Scorched
from certamen.core.world import World
from certamen.mechanics.space import gaits
from certamen.rules.common.phrases import counted

_DONE = {"open": "opens {}", "shut": "shuts {}", "barred": "bars {}", "broken": "breaks {} down"}
_BEFALLS = {"open": "opens", "shut": "shuts", "barred": "is barred", "broken": "gives way"}


def happening(event: DoorChanged | Battered | Plunged | Scorched, unit: str) -> str:
    match event:
        case DoorChanged() if event.who:
            return f"{event.who} {_DONE[event.state].format(called(event.door))}."
        case DoorChanged():
            return f"{called(event.door)} {_BEFALLS[event.state]}."
        case Battered():
            left = f"; it can take {event.left} more" * bool(event.left)
            return f"{event.who} batters {called(event.barrier)} for {event.amount}{left}."
        case Plunged():
            return f"{event.who} falls {event.distance:g} {unit}."
    return f"{event.who} is in the flames."


def arrival(event: Moved, world: World[Any]) -> str:
    """` to the gate`, in a place with more of a name than a letter; or else ` to 3, -4`."""
    field = world.space.field
    if field is not None and not event.height:
        conjured = [zone.name for zone in field.terrain.zones]
        places = [one for one in field.spot(world.named[event.who]).places if one not in conjured]
        if places and places[-1][1:]:
            return f" to {called(places[-1])}"
    return f" to {event.x:g}, {event.y:g}" if event.how in gaits.ONWARD else ""


def called(name: str) -> str:
    """`gate` is `the gate`; `door 3` and `Ann's wall` stay as they are."""
    is_bare = name.islower() and not name.startswith("the ") and not name[-1].isdecimal()
    return f"the {name}" if is_bare else name


def description(layout: Layout) -> str:
    kinds = Counter(barrier.kind for barrier in layout.barriers)
    parts = ["walls"] * bool(kinds["wall"])
    parts += [counted(kinds["door"], "door", "doors")] * bool(kinds["door"])
    parts += dict.fromkeys(a.ground for a in layout.areas if a.ground and a.ground != "solid")
    parts += [f"{layout.light} light"] * (layout.light != "bright")
    return f"The field is laid out: {', '.join(parts) or 'open ground'}."
