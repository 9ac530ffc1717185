"""Keeping out of the places that the setting's perils are in."""

from itertools import islice
from typing import Any, Final

from certamen.core.events import WAIT, Action
from certamen.core.field import standing
from certamen.core.fight import total
from certamen.core.space import Point
from certamen.rules.ars5.combat import perils
from certamen.rules.ars5.combat.movement import can_reach, pace
from certamen.rules.ars5.combatant import Ars5Fight, Fighter
from certamen.rules.ars5.laws import GRAVITIES, REACH
from certamen.rules.ars5.sheet.perils import Peril
from certamen.rules.ars5.tactics import shares
from certamen.tactics.planning.plan import Plan

_NO_AIR: Final = 0.05
_ROUNDS_IN_IT: Final = 2.0
_SPOTS_WEIGHED: Final = 600


def weigh(plan: Plan[Fighter, Any]) -> None:
    """Step out of one, and do not follow a foe in, unless the fighting is worth more."""
    fight, me, best = plan.fight, plan.me, plan.best
    quarry = fight.world.named.get(best.at) if best is not None and best.do == "attack" else None
    for number, peril in enumerate(fight.laws.setting.perils):
        place = perils.place_of(fight, peril, me)
        if not place or not perils.threatens(fight, me, peril, number):
            continue
        dread = _ROUNDS_IN_IT * _share(me, peril) * plan.dearness(me)
        is_lured = quarry is not None and fight.space.is_in(quarry, place)
        if fight.space.is_in(me, place):
            if dread > plan.bar and (spot := _way_out(fight, me, place, quarry)) is not None:
                plan.propose(Action("move", "", "", spot), dread / (1 + len(me.pressed_by())))
        elif is_lured and quarry is not None and not can_reach(fight, me, quarry):
            plan.offer(WAIT, dread)


def _share(me: Fighter, peril: Peril) -> float:
    if peril.harm is not None:
        return shares.of_damage(peril.bonus() - total(perils.soak_against(me, peril)), me)
    return _NO_AIR if peril.wound is None else shares.WOUNDS[GRAVITIES.index(peril.wound)] / 2


def _way_out(fight: Ars5Fight, me: Fighter, place: str, quarry: Fighter | None) -> Point | None:
    """The nearest; or for one who is going for a foe, the nearest to that foe in a turn's reach."""
    space, field = fight.space, fight.space.laid_field()
    clear: list[Point] = []
    near: list[Point] = []
    hurry = 0.0 if quarry is None else pace(me, "hurry")
    for spot in islice(standing.spots_from(field, me, me.x, me.y, REACH), _SPOTS_WEIGHED):
        if clear and space.distance_to(me, spot[0], spot[1]) > hurry + REACH:
            break
        if place not in field.terrain.ground.at(spot[0], spot[1]).places:
            clear.append(spot)
            near += [spot] if hurry and space.reaches_point(me, spot[0], spot[1], hurry) else []
    if quarry is None or not near:
        return clear[0] if clear else None
    foe = quarry
    return min(near, key=lambda spot: space.distance_to(foe, *spot))
