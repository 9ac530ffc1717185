"""Sentences for the events of effects."""

from typing import Any

from certamen.core import effect_events as fx
from certamen.core.events import ConditionEnded, Event
from certamen.core.world import World
from certamen.rules.common.narration import Bookkeeping
from certamen.rules.common.phrases import counted, figure, plain_name

_UNAFFECTED = {
    "kind": "{name} does not work on such as {who}.",
    "size": "{who} is too large for {name}.",
    "immune": "{who} is immune to {name}.",
    "partly": "{who} escapes the worst of {name}.",
    "saved": "{who} resists {name}.",
    "unmet": "{name} finds no hold on {who}.",
    "cancelled": "{name} comes to nothing.",
}
_THWARTED = {
    "image": "{who} strikes one of {target}'s images, which vanishes.",
    "deflected": "{who}'s attack on {target} is turned aside by {name}.",
    "immune": "{who}'s weapon cannot hurt {target} ({name}).",
    "incorporeal": "{who}'s weapon passes through {target}.",
    "friend": "{who} holds the blow: {target} is on the same side now.",
    "ward": "{who} cannot get at {target} through {name}.",
    "unseen": "{who} strikes at the empty air where {target} was.",
}
_ANSWERED = {
    "hit": "{who}'s {name} comes with the blow.",
    "struck": "{who}'s {name} answers the blow.",
    "harmed": "{who}'s {name} answers the hurt.",
    "kill": "{who}'s {name} follows on the victory.",
    "fall": "{who}'s {name} is set off by the fall.",
    "cast": "{who}'s {name} comes with the magic.",
    "move": "{who} moves, and that sets off {name}.",
    "burnt": "The fire sets off {name} on {who}.",
    "end": "{who} feels the passing of {name}.",
    "entry": "{target} comes into {who}'s {name}.",
    "digestion": "{who} is being digested.",
    "suffocation": "{who} struggles for breath.",
}


def effect_sentence(event: Event, world: World[Any]) -> str:
    match event:
        case fx.Turned() if event.side == world.home_of(me := world.named[event.who]):
            freed = "is back on its own side" if me.has("ridden") else "is its own master again"
            return (str if me.active else Bookkeeping)(f"{event.who} {freed}.")
        case fx.Turned():
            return f"{event.who} now fights for {event.side}."
        case fx.Shaped() if event.shape:
            return f"{event.who} now has the shape of the {plain_name(event.shape)}."
        case fx.Shaped():
            return Bookkeeping(f"{event.who} has its own shape.")
        case fx.Conjured():
            return f"{event.name} {'spreads over the ground' if _is_flat(event) else 'rises'}."
        case fx.Dispersed():
            return Bookkeeping(f"{event.name} is gone.")
        case fx.Answered():
            return _answer(event, world)
        case fx.Unaffected():
            return _UNAFFECTED[event.why].format(who=event.who, name=plain_name(event.name))
        case fx.Unruled():
            takes = f"{event.who}'s {plain_name(event.name)} takes hold of {event.target}"
            return f"{takes}; what it does is for the game master to rule."
        case fx.Thwarted():
            names = {"who": event.who, "target": event.target, "name": plain_name(event.name)}
            return _THWARTED[event.why].format(**names)
        case fx.Used():
            left = counted(event.left, "use", "uses")
            return Bookkeeping(f"{event.who}'s {plain_name(event.name)} has {left} left.")
        case fx.Capped():
            held = f"{event.who}'s {plain_name(event.number)} of {figure(event.was)}"
            return f"{held} is held to {figure(event.now)} ({event.name})."
        case fx.Activated():
            return f"{event.who} uses the {event.item}{event.target and f' on {event.target}'}."
        case fx.Searched() if event.found:
            return f"{event.who} makes out where {event.target} is."
        case fx.Searched():
            return f"{event.who} searches in vain."
    return ""


def passing(event: ConditionEnded, world: World[Any]) -> str:
    """Of a zone or a wall, which is still on the field as its condition ends; or else ""."""
    field, name = world.space.field, f"{event.who}'s {event.name}"
    laid = () if field is None else (*field.terrain.zones, *field.terrain.loose)
    return f"{name} {event.why}." if any(getattr(o, "name", "") == name for o in laid) else ""


def _is_flat(event: fx.Conjured) -> bool:
    return event.area is not None and len(event.area.points) > 4


def _answer(event: fx.Answered, world: World[Any]) -> str:
    name = plain_name(event.name).removeprefix("the ")
    if event.moment == fx.RULED:
        return Bookkeeping(f"The ruling on {event.who} takes effect ({name}).")
    if event.moment in _ANSWERED:
        return _ANSWERED[event.moment].format(who=event.who, name=name, target=event.target)
    borne = world.named[event.who].condition(event.name)
    if borne is not None and borne.by not in ("", event.who) and not event.target:
        return f"{name} is at work on {event.who}."
    if event.moment == "zone":
        return f"{event.who}'s {name} works on {event.target or 'those within it'}."
    return (
        f"{event.who}'s {name} strikes at {event.target}."
        if event.target
        else f"{event.who}'s {name} is at work."
    )
