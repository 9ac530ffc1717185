"""Whom a weapon can get to, and who threatens whom."""

from typing import Final

from certamen.core.space import SLACK
from certamen.rules.d20.combat.arms import Arm
from certamen.rules.d20.combat.surroundings import is_sheltered
from certamen.rules.d20.combatant import D20Fight, Fighter
from certamen.rules.d20.sheet.terms import LONGEST_REACH, STEP

_A_BAND: Final = 8
"""So few are quicker to go through than to search for."""


def is_too_close(fight: D20Fight, me: Fighter, foe: Fighter, arm: Arm) -> bool:
    return arm.too_close > 0 and fight.space.reaches(me, foe, arm.too_close)


def is_usable(me: Fighter, arm: Arm) -> bool:
    """The disarmed have only their bodies. Of missiles, the prone can use only a crossbow."""
    if not me.conditions:
        return True
    if me.is_unarmed() and not arm.natural and arm is not me.profile.fists:
        return False
    return not arm.increment or arm.launcher == "crossbow" or not me.has("prone")


def can_strike(fight: D20Fight, me: Fighter, foe: Fighter, arm: Arm) -> bool:
    if not fight.space.reaches(me, foe, arm.reach) or is_too_close(fight, me, foe, arm):
        return False
    return me.has_left(arm.name, arm.shots) and is_usable(me, arm)


def in_hand(me: Fighter, arm: Arm) -> Arm:
    """A melee weapon; or, for one who has lost it, the best that is left."""
    if not me.conditions or is_usable(me, arm):
        return arm
    return me.profile.natural[0] if me.profile.natural else me.profile.fists


def wielded(me: Fighter) -> Arm | None:
    """The melee weapon with which I threaten: that of my latest action, or else my favourite."""
    profile = me.profile
    if me.held or me.concentrating() or not profile.armed:
        return None
    if me.conditions and me.has("grappled"):
        return None
    action, doing = me.action, me.doing
    arm = profile.favourite
    if doing == "attack" or doing == "finish":
        arm = profile.arms.get(action.what, profile.melee[0])
    elif doing == "shoot" and profile.missiles:
        arm = profile.missiles[0]
    elif doing == "ready":
        arm = profile.arms.get(action.what, arm)
    if arm.increment or arm is profile.fists or not is_usable(me, arm):
        return profile.natural[0] if profile.natural else None
    return arm


def threatened_reach(me: Fighter) -> float:
    arm = wielded(me)
    return 0.0 if arm is None else arm.reach


def threatens(fight: D20Fight, me: Fighter, foe: Fighter) -> bool:
    arm = wielded(me)
    return arm is not None and can_strike(fight, me, foe, arm)


def _around(fight: D20Fight) -> float:
    """How far to look for those who threaten one. On a field their bulk adds to their reach."""
    return (fight.longest_reach if fight.space.field is None else LONGEST_REACH) + SLACK


def comrades(fight: D20Fight, me: Fighter, foe: Fighter) -> list[Fighter]:
    """Those of my side, besides me, who threaten a foe."""
    side = fight.world.side(me.side)
    near = side.standing
    if len(near) > _A_BAND:
        near = fight.space.within_on(side, foe.x, foe.y, _around(fight))
    return [
        ally
        for ally in near
        if ally is not me
        and fight.space.reaches(ally, foe, ally.profile.longest_reach)
        and threatens(fight, ally, foe)
    ]


def flanks(fight: D20Fight, me: Fighter, foe: Fighter) -> bool:
    return any(fight.space.flanked(foe, me, ally) for ally in comrades(fight, me, foe))


def has_opportunity(me: Fighter, this_round: int) -> bool:
    """Whether I may still take an attack of opportunity at one whom I threaten."""
    if not me.acted_round or me.opportunity_round == this_round:
        return False
    if me.conditions and (me.has("dazed") or me.has("despairing") or me.has("routed")):
        return False
    return me.active and me.hp > 0 and me.defence != "total"


def threats(fight: D20Fight, me: Fighter) -> list[Fighter]:
    """The foes who could take an attack of opportunity at me now, in the order they joined."""
    world = fight.world
    numbers = [
        foe.number
        for foe in world.space.foes_within(me, _around(fight))
        if has_opportunity(foe, world.round)
        and threatens(fight, foe, me)
        and not is_sheltered(fight, foe, me)
    ]
    numbers.sort()
    return [world.combatants[number] for number in numbers]


def is_in_melee(fight: D20Fight, me: Fighter, foe: Fighter) -> bool:
    """Whether my target is engaged with a friend of mine, and less than 10 feet from one."""
    space = fight.space
    crowded = engaged = False
    radius = max(_around(fight), 2.0 * STEP)
    for ally in space.within_on(fight.world.side(me.side), foe.x, foe.y, radius):
        if ally is not me:
            crowded = crowded or space.distance(ally, foe) < 2 * STEP - SLACK
            if (not foe.held or ally.aimed_at == foe.name) and not ally.held:
                engaged = engaged or threatens(fight, ally, foe) or threatens(fight, foe, ally)
    return crowded and engaged
