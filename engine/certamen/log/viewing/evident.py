"""What anyone can see of an effect, without knowing the magic behind it."""

from typing import Any

from msgspec.structs import replace

from certamen.core import effect_events as fx
from certamen.core.events import Condition, Event, Screened
from certamen.core.field.layout import Area, Barrier
from certamen.core.ruleset import RuleSet
from certamen.core.world import World
from certamen.mechanics.effects.states import States
from certamen.report.wording import shared_sentence

_WALLS = {"flames": "", "curtain": "A veil", "force": "An unseen wall"}


def evident_states(states: States, condition: Condition) -> list[Condition]:
    """Each as a bare condition, such as `asleep`, with no word of its spell."""
    words = [tag.partition(":")[0] for tag in condition.tags]
    found = [word for word in (condition.name, *words) if word in states.evident]
    return [Condition("resized" if word == "size" else word) for word in dict.fromkeys(found)]


def evident_area(area: Area) -> Area | None:
    """A conjured one, if it changes the ground, the light or the air."""
    return replace(area, name="") if area.ground or area.light or area.fog else None


def evident_barrier(barrier: Barrier) -> Barrier:
    return replace(barrier, name="", strength=0)


def seen_of(rules: RuleSet, event: Event, world: World[Any]) -> str:
    """An effect's event as an onlooker would tell it; "" if there is nothing to see."""
    match event:
        case Screened() | fx.Turned() | fx.Searched(found=True):
            return shared_sentence(rules, event, world)
        case fx.Shaped() if event.shape:
            return shared_sentence(rules, event, world)
        case fx.Conjured() if event.barrier and event.barrier.kind != "flames":
            return f"{_WALLS.get(event.barrier.kind, 'A wall')} rises."
        case fx.Conjured() if event.barrier or (event.area and evident_area(event.area)):
            return "Magic spreads over the ground."
        case fx.Activated():
            return f"{event.who} uses a device{event.target and f' on {event.target}'}."
        case fx.Thwarted():
            return f"{event.who}'s attack on {event.target} comes to nothing."
        case fx.Unaffected() if event.by != event.who:
            return f"{event.who} seems none the worse."
    return ""
