"""What a combatant does when the scenario does not say."""

from typing import Final

from certamen.core.events import FLEE, WAIT, Action
from certamen.core.fight import total
from certamen.rules.riddle.combat import body, missiles
from certamen.rules.riddle.combat.arms import Arm
from certamen.rules.riddle.combatant import Fighter, RiddleFight
from certamen.rules.riddle.dice import second
from certamen.rules.riddle.magic.scales import chance
from certamen.rules.riddle.tactics.appraisal import best_magic, has_guard

_HEAVY: Final = (("maneuver", "bash"), ("heavy", 1))
_AGGRESSIVE: Final = (("opening", "attack"), ("stance", "aggressive"))
_CLOSE_QUARTERS: Final = 3.0
_FAR_OFF: Final = 16.0
_CLEAR_EDGE: Final = 4


def default_action(fight: RiddleFight, me: Fighter) -> Action:
    foe = me.foe
    if foe is None or not _sticks_to(fight, me, foe):
        foe = fight.space.nearest_foe(me)
    if foe is None:
        return WAIT
    profile = me.profile
    if profile.grimoire.any and (magic := best_magic(fight, me, foe)) is not None:
        return magic
    if profile.missiles and not fight.space.reaches(me, foe, _CLOSE_QUARTERS):
        for arm in profile.missiles.values():
            mark = _mark(fight, me, foe, arm)
            if mark is not None and _worth_shooting(fight, me, mark, arm):
                return Action("shoot", arm.name, mark.name)
    if (
        profile.unwarlike
        and not fight.space.reaches(me, foe, _CLOSE_QUARTERS)
        and has_guard(fight, me)
    ):
        return WAIT
    return FLEE if not me.combat_pool and _is_spent(me) else _attack(me, foe)


def _mark(fight: RiddleFight, me: Fighter, foe: Fighter, arm: Arm) -> Fighter | None:
    """The nearest foe in sight; or for an archer, one to whom a walk will give a line."""
    space = fight.space
    if space.field is None:
        return foe
    mark = space.nearest_in_line(me, arm.carry)
    if mark is None and me.profile.archer and space.is_walled_off(me, foe):
        return foe if space.can_get_at(me, foe.x, foe.y, arm.carry) else None
    return mark


def _sticks_to(fight: RiddleFight, me: Fighter, foe: Fighter) -> bool:
    """One at close quarters is kept; so is one far off, until another comes near."""
    if not foe.active or foe.side == me.side:
        return False
    space = fight.space
    return space.reaches(me, foe, _CLOSE_QUARTERS) or (
        space.distance(me, foe) > _FAR_OFF and not space.foes_within(me, _FAR_OFF / 2)
    )


def _is_spent(me: Fighter) -> bool:
    """Pain or magic leaves it no dice for a blow, and no breather will bring them back."""
    return total(me.lessened(me.arm().pool, "combat-pool")) <= 0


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
    gap = fight.space.distance(me, foe)
    if not missiles.has_shots(me, arm) or gap > arm.carry:
        return False
    loaded = me.loaded_at <= second(fight.world) + 1
    if not me.profile.archer and not (loaded and gap > me.profile.move):
        return False
    dice = total(me.lessened(arm.pool, "missile-pool"))
    good_roll = dice * chance(total(missiles.target_number(fight, me, foe, arm))) + 1
    soak = body.soak(foe, arm.kind, part=foe.profile.barest)
    return dice > 0 and good_roll + arm.best.rating > total(soak)
