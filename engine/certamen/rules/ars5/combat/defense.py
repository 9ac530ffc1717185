"""The two rolls of any attack."""

from typing import Final

from certamen.core.events import Mods
from certamen.core.fight import total
from certamen.rules.ars5.combat import circumstances, groups
from certamen.rules.ars5.combat.arms import Arm
from certamen.rules.ars5.combat.crowding import Blow
from certamen.rules.ars5.combatant import Ars5Fight, Fighter
from certamen.rules.ars5.dice import combat_botch_dice, hindered
from certamen.rules.common.stress import stress_roll

RANGE_STEP: Final = -3
RECKLESS: Final = "reckless"
"""Of one who has turned his back, while the free blows fall."""
_FLAT_DIE: Final = 6
_MOVING_HORSE: Final = (0, 1, 3, 6)
_HELD_FAST: Final = -3


def guard_of(me: Fighter) -> Arm:
    """What it defends with: Brawl, if it is down, disarmed or holding something that cannot."""
    arm = me.arm()
    if not arm.defends or (me.conditions and arm.held and (me.has("prone") or me.is_unarmed())):
        return me.profile.dodge
    return arm


def is_helpless(me: Fighter) -> bool:
    """The surprised still defend themselves; the bound, and magi in certamen, do not."""
    if me.held:
        return any(name not in ("surprised", "steadying") for name in me.condition_index().holders)
    if me.conditions and me.has(RECKLESS):
        return True
    return len(me.duel_arts) > 0 and me.doing in ("duel", "wait")


def _hampered(me: Fighter, arm: Arm) -> Mods:
    """What being held fast, or having lost its horse, takes from Attack and Defense."""
    held: Mods = tuple([(how, _HELD_FAST) for how in ("grappled", "entangled") if me.has(how)][:1])
    return held + (("unhorsed", -arm.riding),) if arm.riding and me.has("unhorsed") else held


def roll_attack(
    fight: Ars5Fight, me: Fighter, arm: Arm, extra: Mods, rule: str, blow: Blow
) -> tuple[int, int]:
    """The Attack Total, and the number of botches. It is the places of `blow` that count."""
    mods = arm.attack_mods + extra if extra else arm.attack_mods
    if me.leader is not None:
        mods += groups.bonus(me, "attack")
    if me.conditions:
        mods += _hampered(me, arm)
    dice = arm.botch_dice + me.profile.clumsiness
    if fight.space.field is not None:
        mods += circumstances.attack_bonus(fight, blow[0], blow[1], arm.range > 0)
        dice += circumstances.botch_dice(fight, blow[0], blow[1])
    dice = combat_botch_dice(fight, me, dice)
    return stress_roll(
        fight, me, "attack", hindered(me, mods, "attack"), rule, None, dice, 1, arm.careless
    )


def roll_defense(
    fight: Ars5Fight, me: Fighter, missile: bool, extra: Mods, rule: str, blow: Blow
) -> tuple[int, int]:
    """The Defense Total, and the number of botches."""
    if is_helpless(me):
        return defenseless(me), 0
    arm = guard_of(me)
    mods = arm.evasion_mods + me.modifiers("cover") if missile else arm.defense_mods
    if extra:
        mods += extra
    if me.leader is not None:
        mods += groups.bonus(me, "defense")
    if me.conditions:
        mods += _hampered(me, arm)
    dice = arm.botch_dice
    if fight.laws.optional:
        options = fight.laws.options
        dice += 1 if options.bare_heads and not missile and _is_bare_headed(me) else 0
        if options.moving_horses and missile and me.gait() and me.rides():
            mods += (("moving horse", _MOVING_HORSE[me.gait()]),)
    if fight.space.field is not None:
        mods += circumstances.defense_bonus(fight, blow[1], blow[0])
        dice += circumstances.botch_dice(fight, blow[1], blow[0])
    dice = combat_botch_dice(fight, me, dice)
    if fight.laws.optional and fight.laws.options.diceless_defense:
        mods, rule = hindered(me, mods, "defense"), "optional.diceless-defense"
        return fight.rolled(me, "defense", "no die", 10, (), _FLAT_DIE, mods, rule), 0
    return stress_roll(
        fight, me, "defense", hindered(me, mods, "defense"), rule, None, dice, 1, arm.careless
    )


def _is_bare_headed(me: Fighter) -> bool:
    sheet = me.profile.sheet
    return sheet.is_a("human") and not (sheet.armour if sheet.helmet is None else sheet.helmet)


def defenseless(me: Fighter) -> int:
    """Being bound is never better than being free, however grave the wounds."""
    if me.has(RECKLESS):
        return 0
    if me.profile.helpless_defense:
        return me.profile.helpless_defense
    return min(0, total(hindered(me, (), "defense")))


def even_advantage(me: Fighter, arm: Arm, foe: Fighter) -> int:
    """The Attack Advantage in melee if the dice were to tie, without exertion or a group bonus."""
    attack = total(hindered(me, arm.attack_mods, "attack"))
    if is_helpless(foe):
        return attack - defenseless(foe)
    return attack - total(hindered(foe, guard_of(foe).defense_mods, "defense"))


def range_penalty(distance: float, increment: float) -> Mods:
    """For each increment beyond the first."""
    beyond = int(max(0.0, distance - 0.05) / increment)
    return (("range", RANGE_STEP * beyond),) if beyond else ()
