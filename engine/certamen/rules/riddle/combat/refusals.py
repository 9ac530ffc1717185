"""Why the rules forbid a blow, a shot or a defence."""

from certamen.core.choices import number, word
from certamen.core.events import Action
from certamen.rules.common.refusals import not_a_foe, unseen
from certamen.rules.riddle.combat import melee, missiles
from certamen.rules.riddle.combatant import Fighter, RiddleFight


def _too_few_dice(action: Action, least: int = 1) -> str:
    return f"`dice` is at least {least}" if number(action, "dice", least) < least else ""


def cannot_attack(fight: RiddleFight, me: Fighter, action: Action) -> str:
    arm = me.profile.melee[action.what] if action.what else me.arm()
    if me.conditions and not arm.natural and me.has("weaponless"):
        return f"{me.name} cannot use the {arm.name}"
    maneuver = word(action, "maneuver", arm.best.name)
    if maneuver not in arm.maneuvers:
        return f"the {arm.name} cannot {maneuver}"
    if number(action, "heavy") and maneuver != "bash":
        return "only a bash can be heavy"
    if action.how and word(action, "zone") and not fight.laws.hit_locations:
        return "no `zone` can be named without `hit_locations`"
    return _too_few_dice(action) or not_a_foe(fight, me, action)


def cannot_shoot(fight: RiddleFight, me: Fighter, action: Action) -> str:
    if not me.profile.missiles or not missiles.has_shots(me, missiles.missile(me, action)):
        return f"{me.name} has nothing to shoot"
    foe = fight.space.nearest_foe(me)
    if foe is not None and foe.pressing is me:
        return f"{foe.name} is pressing {me.name} in melee"
    return not_a_foe(fight, me, action) or cannot_see(fight, me, action)


def cannot_see(fight: RiddleFight, me: Fighter, action: Action) -> str:
    """One who is behind a wall may yet be seen, by walking round it."""
    walled = fight.space.is_walled_off(me, fight.world.named[action.at])
    return "" if walled else unseen(fight, me, action)


def cannot_defend(fight: RiddleFight, me: Fighter, action: Action) -> str:
    if action.do == "parry" and not me.arm().parry:
        return f"the {me.arm().name} cannot parry"
    if action.do in ("block", "shield") and not me.profile.block:
        return f"{me.name} has no shield"
    if action.do == "evade" and melee.is_pinned(me):
        return f"{me.name} cannot move"
    if action.do == "evade" and not melee.may_evade(fight, me):
        return f"{me.name} {'is casting' if me.casting else 'has just attacked'}"
    return _too_few_dice(action, 0 if action.do in ("dodge", "shield") else 1)
