"""What a combatant does when the scenario does not say."""

from typing import Final

from certamen.core.events import WAIT, Action
from certamen.core.fight import total
from certamen.rules.common.movement import in_range
from certamen.rules.riddle import body, missiles
from certamen.rules.riddle.arms import INCREMENTS, Arm
from certamen.rules.riddle.combatant import Fighter, RiddleFight
from certamen.rules.riddle.dice import chance, second
from certamen.rules.riddle.spell_tactics import best_magic

_HEAVY: Final = (("maneuver", "bash"), ("heavy", 1))
_AGGRESSIVE: Final = (("opening", "attack"), ("stance", "aggressive"))
_CLOSE_QUARTERS: Final = 3.0
_CLEAR_EDGE: Final = 4


def default_action(fight: RiddleFight, me: Fighter) -> Action:
    foe = me.foe
    if foe is None or not foe.active or not in_range(me, foe, _CLOSE_QUARTERS):
        foe = fight.world.nearest_foe(me)
    if foe is None:
        return WAIT
    profile = me.profile
    if profile.grimoire.any and (magic := best_magic(fight, me, foe)) is not None:
        return magic
    if profile.missiles and not in_range(me, foe, _CLOSE_QUARTERS):
        for arm in profile.missiles.values():
            if _worth_shooting(fight, me, foe, arm):
                return Action("shoot", arm.name, foe.name)
    return _attack(me, foe)


def _attack(me: Fighter, foe: Fighter) -> Action:
    """A die buys a whole point of damage with a bash, and a far greater pool can bear a rush."""
    arm = me.arm()
    if arm.best.name == "bash" and me.combat_pool > 2:
        return Action("attack", arm.name, foe.name, None, _HEAVY)
    if me.pressing is not foe and arm.dice >= foe.arm().dice + _CLEAR_EDGE:
        return Action("attack", arm.name, foe.name, None, _AGGRESSIVE)
    return Action("attack", arm.name, foe.name)


def _worth_shooting(fight: RiddleFight, me: Fighter, foe: Fighter, arm: Arm) -> bool:
    """An archer shoots while a good roll would wound; others only when too far to charge."""
    gap = me.distance(foe)
    if not missiles.has_shots(me, arm) or gap > arm.range * INCREMENTS:
        return False
    loaded = me.loaded_at <= second(fight.world) + 1
    if not me.profile.archer and not (loaded and gap > me.profile.move):
        return False
    dice = total(me.lessened(arm.pool, "missile-pool"))
    good_roll = dice * chance(total(missiles.target_number(me, foe, arm))) + 1
    return dice > 0 and good_roll + arm.best.rating > total(body.soak(foe, arm.kind))
