"""One attack: the roll to hit, critical hits and damage."""

from typing import Final

from certamen.core.combatant import DEAD
from certamen.core.events import Mods
from certamen.core.fight import total
from certamen.mechanics.effects import blows
from certamen.rules.common.notation import throw
from certamen.rules.d20.combat.arms import Arm
from certamen.rules.d20.combat.body import hurt
from certamen.rules.d20.combat.modifiers import FLANKING, armour_class, at_range, in_melee
from certamen.rules.d20.combat.reach import flanks, in_hand
from certamen.rules.d20.combat.surroundings import is_obscured
from certamen.rules.d20.combat.tripping import cannot_be_tripped, topple
from certamen.rules.d20.combatant import D20Fight, Fighter
from certamen.rules.d20.dice import saves, to_hit
from certamen.rules.d20.events import Attacked, Dispatched, Expended
from certamen.rules.d20.magic.fast_casting import parried

_HELPLESS: Final = "attack.helpless"
_SUBDUING: Final = (("subduing", -4),)
_WOUNDING: Final = (("wounding", -4),)


def strike(
    fight: D20Fight,
    me: Fighter,
    foe: Fighter,
    arm: Arm,
    extra: Mods,
    subdue: bool,
    braced: bool = False,
) -> None:
    """Attack once, unless a fast-cast spell turns the blow."""
    if arm.shots is not None:
        fight.emit(Expended(me.name, arm.name, "attack.missiles"))
    if foe.watchers and (parried(fight, me, foe, arm.name, arm.form) or not foe.active):
        return
    if fight.hooked and not blows.aimed(fight, me, foe, arm.name, arm.increment > 0):
        return
    mods = arm.attack_mods + extra if extra else arm.attack_mods
    if subdue != arm.subdual:
        mods += _SUBDUING if subdue else _WOUNDING
    if arm.increment:
        mods += at_range(fight, me, foe, arm.increment)
    elif me.conditions or foe.conditions or me.defence or fight.space.field is not None:
        mods += in_melee(fight, me, foe)
    if not arm.increment and flanks(fight, me, foe):
        mods += FLANKING
    ac = armour_class(fight, foe, me, False)
    needed = total(ac)
    face = to_hit(fight, me, "attack", mods, "attack.roll", needed)
    if face and fight.space.field is not None and is_obscured(fight, me, foe):
        face = 0
    critical = face >= arm.threat and to_hit(fight, me, "confirm", mods, "attack.critical", needed)
    outcome = "critical" if critical else "hit" if face else "miss"
    fight.emit(Attacked(me.name, foe.name, arm.name, outcome, ac, arm.increment > 0, braced))
    if face:
        # Multipliers add: a doubled ×3 is ×4.
        _wound(fight, me, foe, arm, (arm.critical if critical else 1) + int(braced), subdue)
        if fight.hooked:
            blows.landed(fight)
        if arm.trips and foe.active and me.active and not cannot_be_tripped(foe, me):
            topple(fight, me, foe)


def extra_blow(fight: D20Fight, me: Fighter, foe: Fighter) -> None:
    arm = in_hand(me, me.profile.melee[0])
    strike(fight, me, foe, arm, (), arm.subdual)


def coup_de_grace(fight: D20Fight, me: Fighter, foe: Fighter, arm: Arm) -> None:
    """A sure critical hit, and a Fortitude save against its damage to live."""
    if arm.shots is not None:
        fight.emit(Expended(me.name, arm.name, "attack.missiles"))
    if foe.watchers and parried(fight, me, foe, arm.name, arm.form):
        return
    if fight.hooked and not blows.aimed(fight, me, foe, arm.name, arm.increment > 0):
        return
    fight.emit(Dispatched(me.name, foe.name, arm.name))
    before = foe.hp
    _wound(fight, me, foe, arm, arm.critical, arm.subdual)
    dc = (("base", 10), ("damage", before - foe.hp))
    if foe.hp < before and foe.is_present() and not saves(fight, foe, "fortitude", dc, _HELPLESS):
        fight.fell(foe, DEAD, _HELPLESS)
    if fight.hooked:
        blows.landed(fight)


def _wound(fight: D20Fight, me: Fighter, foe: Fighter, arm: Arm, times: int, subdue: bool) -> None:
    if fight.hooked:
        blows.lands(fight)
    damage = (("damage", _damage(fight, me, arm, times)),)
    hurt(fight, foe, me, damage, "weapons", subdue, "attack.damage")


def _damage(fight: D20Fight, me: Fighter, arm: Arm, times: int) -> int:
    """A critical hit rolls the dice, and adds the bonuses, several times. A hit does at least 1."""
    dice = arm.dice
    mods = arm.damage_mods + me.modifiers("damage") if me.conditions else arm.damage_mods
    if dice.bonus:
        mods += (("bonus", dice.bonus),)
    if times > 1:
        mods = tuple([(name, amount * times) for name, amount in mods])
    if not dice.count:
        return max(1, total(mods))
    faces = throw(fight, me, dice.count * times, dice.sides, "damage")
    value = 0
    for face in faces:
        value += face
    die = arm.die if times == 1 else f"{len(faces)}d{dice.sides}"
    return max(1, fight.rolled(me, "damage", die, dice.sides, faces, value, mods, "attack.damage"))
