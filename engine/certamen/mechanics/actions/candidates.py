"""The legal actions at a moment. Menus, tactics and search all take them from here."""

from heapq import nsmallest
from typing import Any, Final

from msgspec.structs import replace

from certamen.core.choices import Moment, Verb
from certamen.core.combatant import Combatant
from certamen.core.events import Action
from certamen.core.field.doorways import nearest_point
from certamen.core.fight import Fight
from certamen.core.names import slug
from certamen.core.space import FAR
from certamen.mechanics.actions.effect_verbs import usual_aim
from certamen.mechanics.actions.field_verbs import DOOR_VERBS
from certamen.mechanics.effects.mechanisms.shape import is_a_blow
from certamen.mechanics.effects.waiting import effects_of
from certamen.mechanics.space.targets import select

_NEIGHBOURS: Final = 12
"""In a battle, so many are thought of as targets, besides the usual one."""


def verbs_at(fight: Fight[Any, Any], moment: Moment) -> list[Verb]:
    return [verb for verb in fight.setup.rules.verbs if verb.moment == moment.name]


def candidates(fight: Fight[Any, Any], me: Any, moment: Moment) -> list[Action]:
    """Each verb, with each thing that it can use, at each target: the usual target first."""
    nearby = nsmallest(_NEIGHBOURS, fight.world.combatants, key=lambda o: _remoteness(fight, me, o))
    found: list[Action] = []
    for verb in verbs_at(fight, moment):
        if verb.name == "activate":
            found += _uses_of_devices(fight, me, verb, nearby)
            continue
        things = _doors(fight, me) if verb.name in DOOR_VERBS else verb.repertoire(me.profile)
        for what in things if verb.needs_what or len(things) > 1 else [""]:
            targets = _targets(fight, me, verb, what, verb.aim(me.profile, what), nearby)
            found += [Action(verb.name, what, at) for at in targets]
        if verb.name == "move":
            found += [Action(verb.name, "", "", spot) for spot in _places(fight, me)]
    found += _called(fight, me, found)
    return [action for action in found if not fight.refusal(me, action, moment)]


def _uses_of_devices(
    fight: Fight[Any, Any], me: Any, verb: Verb, nearby: list[Combatant]
) -> list[Action]:
    found: list[Action] = []
    for device in getattr(me.sheet, "devices", ()):
        what, others = slug(device.name), nearby if device.range else []
        targets = _targets(fight, me, verb, what, usual_aim(device), others)
        found += [Action(verb.name, what, at) for at in targets]
    return found


def _called(fight: Fight[Any, Any], me: Combatant, actions: list[Action]) -> list[Action]:
    """Each blow again, `using` each thing that it can call for, such as a shot at the head."""
    names = {c.name: c for c in me.conditions if any(e.called for e in effects_of(fight, c))}
    blows = [action for action in actions if is_a_blow(fight, action)] if names else []
    return [replace(blow, how=(("using", name),)) for name in names for blow in blows]


def _doors(fight: Fight[Any, Any], me: Combatant) -> list[str]:
    """Those in sight that it could walk to and work this turn, the nearest first."""
    field = fight.space.field
    if field is None:
        return []
    far = fight.setup.rules.footing.pace(me) + field.arm
    spots = [(nearest_point(me, door), slug(door.name)) for door in field.terrain.loose]
    near = [(spot, name) for spot, name in spots if fight.space.reaches_point(me, *spot, far)]
    return [name for _, name in sorted(near, key=lambda one: fight.space.distance_to(me, *one[0]))]


def _places(fight: Fight[Any, Any], me: Combatant) -> list[tuple[float, float]]:
    """The named places that it is not in and has a way to, the nearest first."""
    space = fight.space
    areas = () if space.field is None else space.field.terrain.ground.areas
    names = dict.fromkeys(area.name for area in areas if area.name)
    spots = [spot for name in names if not space.is_in(me, name) and (spot := space.place(name))]
    near = nsmallest(_NEIGHBOURS, spots, key=lambda spot: space.distance_to(me, *spot))
    return [spot for spot in near if space.way_to(me, *spot) < FAR]


def _remoteness(
    fight: Fight[Any, Any], me: Combatant, other: Combatant
) -> tuple[bool, bool, float]:
    return not other.active, other is me, fight.space.distance(me, other)


def _targets(
    fight: Fight[Any, Any], me: Any, verb: Verb, what: str, aim: str, nearby: list[Combatant]
) -> list[str]:
    if not aim:
        return [""]
    usual = select(fight.world, me, aim, verb.blast(me, Action(verb.name, what)))
    others = [other for other in nearby if what or other is not me]
    others.sort(key=lambda other: usual is not None and other.side != usual.side)
    return [*dict.fromkeys(other.name for other in (usual, *others) if other is not None)]


def usual_action(fight: Fight[Any, Any], me: Any, moment: Moment) -> Action:
    """What the combatant would do if it were left to itself."""
    action: Action | None = fight.setup.compelled(fight, me, moment) if moment.is_action else None
    attempt = 0
    while action is None and me.mind and (choice := me.mind.choose(fight, me, moment, attempt)):
        if not fight.refusal(me, choice.action, moment):
            action = choice.action
        attempt += 1
    if action is None and moment.is_action:
        action = fight.setup.daunted(fight, me, moment)
    return moment.default(fight, me) if action is None else action
