"""Where the built-in play takes its stand on a field: in a doorway, behind cover, or high up."""

from typing import Any, Final

from certamen.core.choices import Moment
from certamen.core.combatant import Combatant
from certamen.core.events import Action
from certamen.core.field import doorways, vantages
from certamen.core.fight import Fight
from certamen.core.space import FAR, Point
from certamen.mechanics.space.targets import reach_of
from certamen.tactics.ground import from_here, leads_away
from certamen.tactics.natures import is_witless
from certamen.tactics.planning.measures import measure_of
from certamen.tactics.planning.perception import knows

_OUTNUMBERED: Final = 1.5
_A_BAND: Final = 24
_SETTLING_IN: Final = 2
"""The rounds in which one looks for a better place to shoot from."""
_ON_THE_WAY: Final = 1.15
_COMING: Final = ("attack", "move")


def placed(fight: Fight[Any, Any], me: Combatant, moment: Moment, action: Action) -> Action:
    """The planner's choice, unless the field offers a better place than that would leave it in."""
    foe: Combatant | None = fight.world.named.get(action.at)
    if foe is None or foe.side == me.side or me.aloft or is_witless(me):
        return action
    if measure_of(fight, me).keeps_back:
        spot = None if action.do == "attack" else _vantage(fight, me, foe)
    else:
        spot = _doorway(fight, me) if action.do in _COMING else None
        if spot is not None and _is_there(fight, me, spot):
            is_lured = action.do == "move" or leads_away(fight, me, action)
            return from_here(fight, me, moment) if is_lured else action
    if spot is None or fight.refusal(me, move := Action("move", "", "", spot), moment):
        return action
    return move


def _is_there(fight: Fight[Any, Any], me: Combatant, spot: Point) -> bool:
    """Or as near as it can get, or held where it is by a foe."""
    space = fight.space
    if space.foes_within(me, reach_of(fight, me)) or space.reaches_point(me, *spot, 0.0):
        return True
    return not space.course(me, spot[0], spot[1], FAR, 0.0).points


def _doorway(fight: Fight[Any, Any], me: Combatant) -> Point | None:
    """The few hold a door against the many, for as long as those come on to fight hand to hand."""
    world, space = fight.world, fight.space
    field = space.laid_field()
    friends: list[Combatant] = world.side(me.side).standing
    if not field.terrain.loose or len(friends) > _A_BAND:
        return None
    many = _OUTNUMBERED * float(len(friends))
    if world.count_foes(me) < many:
        return None
    foes: list[Combatant] = world.foes(me)
    foe: Combatant | None = space.nearest_foe(me)
    fighters = [one for one in foes if not measure_of(fight, one).keeps_back]
    if foe is None or foe not in fighters or len(fighters) < many:
        return None
    is_coming = foe.doing in _COMING or world.round_of_scene() == 1
    if foe.held or foe.aloft or not (is_coming or space.foes_within(me, 2 * field.arm)):
        return None
    pace = fight.setup.rules.footing.pace(me)
    for door in field.terrain.loose:
        x, y = doorways.middle(door)
        if door.kind != "door" or space.distance_to(me, x, y) > 2 * pace:
            continue
        if doorways.side_of(door, me.x, me.y) == doorways.side_of(door, foe.x, foe.y):
            continue
        mine, theirs = space.way_to(me, x, y), space.way_to(foe, x, y)
        direct = _ON_THE_WAY * space.way_to(me, foe.x, foe.y) + field.arm
        if mine + theirs <= direct and mine <= theirs + field.arm and knows(fight, me, foe):
            holders = [one for one in friends if not measure_of(fight, one).keeps_back]
            return doorways.post(field, me, door.name, holders)
    return None


def _vantage(fight: Fight[Any, Any], me: Combatant, foe: Combatant) -> Point | None:
    """Cover against foes who shoot; or height, if there is time before the others arrive."""
    space, footing = fight.space, fight.setup.rules.footing
    if fight.world.round_of_scene() > _SETTLING_IN or me.doing == "move":
        return None
    nearest: Combatant | None = space.nearest_foe(me)
    if nearest is None or space.cover(foe, me) or space.is_above(me, foe):
        return None
    is_near = space.reaches(nearest, me, 2 * footing.pace(nearest) + reach_of(fight, nearest))
    if is_near and not measure_of(fight, nearest).keeps_back:
        return None
    is_shot_at = measure_of(fight, foe).shoots and measure_of(fight, foe).keeps_back
    range_ = space.distance(me, foe) + fight.world.spacing
    for body in vantages.around(space.laid_field(), me, foe, footing.pace(me)):
        is_better = space.is_above(body, foe) and measure_of(fight, me).shoots
        is_better = is_better or (is_shot_at and space.cover(foe, body) > space.cover(body, foe))
        has_a_shot = is_better and space.reaches(body, foe, range_) and space.sees(body, foe)
        if has_a_shot and space.way_to(me, body.x, body.y) <= footing.pace(me):
            return body.x, body.y
    return None
