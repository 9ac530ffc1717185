"""The optional rule by which moving to strike is a charge."""

from typing import Final

from certamen.core.events import Condition, Mods
from certamen.rules.ars5.combat import body, horses
from certamen.rules.ars5.combat.arms import Arm
from certamen.rules.ars5.combat.movement import close_with, pace
from certamen.rules.ars5.combatant import Ars5Fight, Fighter
from certamen.rules.ars5.laws import REACH

CHARGING: Final = "charging"
_DIFFICULT: Final = ("rough", "mud", "water")


def charge(fight: Ars5Fight, me: Fighter, foe: Fighter, arm: Arm) -> Mods | None:
    """Make for a foe who is out of reach. Returns what that adds to the blow; None if none falls.

    One on foot who could not spare the Fatigue only comes up to the foe.
    """
    way = fight.space.way_to(me, foe.x, foe.y) - REACH
    able = me.rides() or all(_can_pay(member) for member in me.party())
    gait = "run" if able and pace(me, "hurry") < way <= pace(me, "run") else "hurry"
    difficult = fight.space.ground(me) in _DIFFICULT
    if not (close_with(fight, me, foe, gait) and able and me.active):
        return None
    fight.afflict(me, Condition(CHARGING, fight.world.round))
    for member in me.party():
        runner = horses.mount_of(fight, member) if member.rides() else member
        if runner is not None and _can_pay(runner):
            body.tire(fight, runner, 1, "optional.charges")
    difficult = difficult or fight.space.ground(me) in _DIFFICULT
    return () if difficult else (("charge", arm.skill),)


def _can_pay(me: Fighter) -> bool:
    spent = 0 < me.fatigue_levels <= me.fatigue + 1
    return not (spent or me.profile.virtues.has("enfeebled"))
