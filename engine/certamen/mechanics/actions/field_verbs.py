"""What anyone can do on a field, in any game: work a door, fly up, and land."""

from typing import Any, Final

from certamen.core.choices import Verb, number
from certamen.core.combatant import ANIMAL, FLYING, Combatant
from certamen.core.events import Action
from certamen.core.field import doorways
from certamen.core.field.layout import Barrier, DoorChanged, DoorState
from certamen.core.fight import Fight
from certamen.core.names import slug
from certamen.mechanics.space import doors, hazards
from certamen.mechanics.space.gaits import WALKS
from certamen.mechanics.space.movement import advance

_LEAVES: Final[dict[str, DoorState]] = {
    "open-door": "open",
    "shut-door": "shut",
    "bar-door": "barred",
    "batter": "broken",
}
DOOR_VERBS: Final = tuple(_LEAVES)


def _door(fight: Fight[Any, Any], action: Action) -> Barrier | None:
    field = fight.space.field
    for barrier in () if field is None else field.terrain.loose:
        if slug(barrier.name) == action.what:
            return barrier
    return None


def _cannot_work(fight: Fight[Any, Any], me: Combatant, action: Action) -> str:
    door = _door(fight, action)
    if door is None or (door.kind != "door" and action.do != "batter"):
        return f"there is no door named '{action.what}'"
    done = door.state == _LEAVES[action.do] or (action.do, door.state) == ("shut-door", "barred")
    if done or door.state == "broken" or (action.do, door.state) == ("batter", "open"):
        return f"{door.name} is {door.state}"
    if action.do != "batter" and me.counts_as(ANIMAL):
        return f"{me.name} has no hands"
    space = fight.space
    field = space.laid_field()
    if action.do == "open-door" and door.state == "barred" and not _has_the_bar(me, door):
        return f"{door.name} cannot be unbarred from this side"
    if door.state == "open" and doorways.is_in_the_way(field, door):
        return "someone stands in the doorway"
    x, y = doorways.nearest_point(me, door)
    if space.reaches_point(me, x, y, field.arm):
        return ""
    if space.foes_within(me, field.arm):
        return "a foe is too close"
    return "" if space.can_get_at(me, x, y, field.arm) else f"there is no way to {door.name}"


def _has_the_bar(me: Combatant, door: Barrier) -> bool:
    return door.bar == doorways.side_of(door, me.x, me.y)


def _work(fight: Fight[Any, Any], me: Combatant, action: Action) -> None:
    """Walk to the door, and do it if there is still cause."""
    door = _door(fight, action)
    if door is None or _cannot_work(fight, me, action):
        return
    field = fight.space.laid_field()
    x, y = doorways.nearest_point(me, door)
    if not fight.space.reaches_point(me, x, y, field.arm):
        pace = fight.setup.rules.footing.pace(me)
        advance(fight, me, x, y, pace, field.arm - field.pace, WALKS)
    there = fight.space.reaches_point(me, x, y, field.arm)
    if there and me.can_act() and not _cannot_work(fight, me, action):
        if action.do == "batter":
            doors.batter(fight, me, door.name)
        else:
            fight.emit(DoorChanged(door.name, _LEAVES[action.do], me.name))


def _cannot_fly(fight: Fight[Any, Any], me: Combatant, action: Action) -> str:
    if not me.counts_as(FLYING):
        return f"{me.name} cannot fly"
    height = number(action, "height", -1)
    is_there = me.aloft == height or (height < 0 and me.aloft > 0)
    return f"{me.name} is aloft already" if is_there else ""


def _fly(fight: Fight[Any, Any], me: Combatant, action: Action) -> None:
    if not _cannot_fly(fight, me, action):
        hazards.needs_a_field(fight)
        height = number(action, "height", -1)
        hazards.fly(fight, me, None if height < 0 else float(height))


def _cannot_land(fight: Fight[Any, Any], me: Combatant, action: Action) -> str:
    if not me.aloft:
        return f"{me.name} is on the ground"
    field = fight.space.laid_field()
    clear = field.spot(me).ground != "drop" and field.is_free(me, me.x, me.y, 0.0)
    return "" if clear else "there is nowhere to land here"


def _land(fight: Fight[Any, Any], me: Combatant, action: Action) -> None:
    if not _cannot_land(fight, me, action):
        hazards.fly(fight, me, 0.0)


_SUMMARIES: Final = {
    "open-door": "Walk to a door and open it. A bar is lifted only from its own side.",
    "shut-door": "Walk to a door and shut it.",
    "bar-door": "Walk to a door, and shut and bar it.",
    "batter": "Walk to a door, or a conjured wall, and batter it.",
}
FIELD_VERBS: Final = (
    *[
        Verb(name, summary, refusal=_cannot_work, play=_work, names_anything=True)
        for name, summary in _SUMMARIES.items()
    ],
    Verb("fly", "Fly up to a `height`.", refusal=_cannot_fly, play=_fly, details={"height": int}),
    Verb("land", "Come down to the ground.", refusal=_cannot_land, play=_land),
)
"""A rule set lists them among its own, and has `fight.carry_out` play them when people move."""
