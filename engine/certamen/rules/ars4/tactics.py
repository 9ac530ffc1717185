"""What a combatant does when the scenario does not say."""

from typing import Final

from certamen.core.events import WAIT, Action
from certamen.core.fight import total
from certamen.rules.ars4.arms import INCREMENTS, Arm
from certamen.rules.ars4.combatant import Ars4Fight, Fighter
from certamen.rules.ars4.engagement import open_foe, opponent, pace
from certamen.rules.ars4.missiles import ease_factor, is_loaded

_STAND: Final = Action("stand")
_GOOD_DIE: Final = 8


def default_action(fight: Ars4Fight, me: Fighter) -> Action:
    foe = opponent(me) or open_foe(fight.world, me)
    if foe is None:
        return WAIT
    if (
        me.conditions
        and me.has("prone")
        and me.profile.styles.get("prone", 0) < fight.laws.situation_penalty
    ):
        return _STAND
    if not me.engaged:
        for missile in me.profile.missiles:
            if _worth_shooting(fight, me, foe, missile):
                return Action("shoot", missile.name, foe.name) if is_loaded(me, missile) else WAIT
    return Action("attack", melee_arm(me).name, foe.name)


def default_passion(fight: Ars4Fight, me: Fighter) -> Action:
    return Action("invoke", me.profile.passions[0])


def melee_arm(me: Fighter) -> Arm:
    return me.profile.bare if me.has("disarmed") else me.profile.best


def _worth_shooting(fight: Ars4Fight, me: Fighter, foe: Fighter, missile: Arm) -> bool:
    """An archer shoots while a good roll would wound; others only when too far to charge."""
    gap = me.distance(foe)
    archer = me.profile.first is missile
    if me.has("disarmed") or gap > missile.range * INCREMENTS or not (archer or gap > 2 * pace(me)):
        return False
    if not is_loaded(me, missile) and not (archer and me.has("reloading") and gap > 2 * pace(foe)):
        return False
    margin = missile.attack + _GOOD_DIE - total(ease_factor(fight, me, foe, missile))
    return margin >= 0 and (archer or margin + missile.damage - foe.profile.soak >= 0)
