"""One attack: Armour Class, the roll to hit, critical hits and damage."""

from typing import Final

from certamen.core.combatant import DEAD
from certamen.core.events import Mods
from certamen.core.fight import total
from certamen.core.space import SLACK
from certamen.mechanics.space.gaits import CHARGES, FLEES, RUNS
from certamen.rules.common.notation import throw
from certamen.rules.d20.combat.arms import Arm
from certamen.rules.d20.combat.body import hurt
from certamen.rules.d20.combatant import D20Fight, Fighter
from certamen.rules.d20.dice import saves, to_hit
from certamen.rules.d20.events import Attacked, Dispatched, Expended
from certamen.rules.d20.magic.fast_casting import parried

_HELPLESS: Final = "attack.helpless"
_SUBDUING: Final = (("subduing", -4),)


def armour_class(me: Fighter, attacker: Fighter, touch: bool) -> Mods:
    profile = me.profile
    ac = profile.touch_ac if touch else profile.ac
    if profile.nimble > 0 and (why := _off_guard(me, attacker)):
        ac += ((why, -profile.nimble),)
    if me.gait == CHARGES:
        ac += (("charging", -2),)
    return ac + me.modifiers("ac") if me.conditions else ac


def _off_guard(me: Fighter, attacker: Fighter) -> str:
    """Why I have no Dex bonus against this attacker, or ""."""
    if not me.acted_round:
        return "flat-footed"
    if me.held:
        return "held"
    if me.concentrating() and not me.dodging:
        return "concentrating"
    if me.gait in (RUNS, FLEES):
        return "running"
    return "unaware" if attacker.has("hidden") else ""


def can_strike(fight: D20Fight, me: Fighter, foe: Fighter, arm: Arm) -> bool:
    return fight.space.reaches(me, foe, arm.reach) and me.has_left(arm.name, arm.shots)


def strike(
    fight: D20Fight, me: Fighter, foe: Fighter, arm: Arm, extra: Mods, subdue: bool = False
) -> None:
    """Attack once, unless a fast-cast spell turns the blow."""
    if arm.shots is not None:
        fight.emit(Expended(me.name, arm.name, "attack.missiles"))
    if foe.watchers and (parried(fight, me, foe, arm) or not foe.active):
        return
    mods = arm.attack_mods + extra if extra else arm.attack_mods
    if subdue and not arm.subdual:
        mods += _SUBDUING
    if arm.increment or me.conditions or foe.conditions:
        mods += _circumstances(fight, me, foe, arm)
    ac = armour_class(foe, me, False)
    needed = total(ac)
    face = to_hit(fight, me, "attack", mods, "attack.roll", needed)
    critical = face >= arm.threat and to_hit(fight, me, "confirm", mods, "attack.critical", needed)
    outcome = "critical" if critical else "hit" if face else "miss"
    fight.emit(Attacked(me.name, foe.name, arm.name, outcome, ac, arm.increment > 0))
    if face:
        _wound(fight, me, foe, arm, arm.critical if critical else 1, subdue)


def is_helpless(me: Fighter) -> bool:
    return me.held and me.has("helpless")


def coup_de_grace(fight: D20Fight, me: Fighter, foe: Fighter, arm: Arm) -> None:
    """A sure critical hit, and a Fortitude save against its damage to live."""
    if foe.watchers and parried(fight, me, foe, arm):
        return
    fight.emit(Dispatched(me.name, foe.name, arm.name))
    before = foe.hp
    _wound(fight, me, foe, arm, arm.critical, False)
    dc = (("base", 10), ("damage", before - foe.hp))
    if foe.hp < before and foe.is_present() and not saves(fight, foe, "fortitude", dc, _HELPLESS):
        fight.fell(foe, DEAD, _HELPLESS)


def _wound(fight: D20Fight, me: Fighter, foe: Fighter, arm: Arm, times: int, subdue: bool) -> None:
    damage = (("damage", _damage(fight, me, arm, times)),)
    hurt(fight, foe, me, damage, "weapons", subdue or arm.subdual, "attack.damage")


def _circumstances(fight: D20Fight, me: Fighter, foe: Fighter, arm: Arm) -> Mods:
    mods = me.modifiers("attack")
    if arm.increment:
        increments = int((fight.space.distance(me, foe) - SLACK) / arm.increment)
        if increments > 0:
            mods += (("range", -2 * increments),)
    elif me.has("prone"):
        mods += (("prone", -4),)
    if foe.has("prone"):
        mods += (("prone target", -4 if arm.increment else 4),)
    if not arm.increment and is_helpless(foe):
        mods += (("helpless target", 4),)
    return mods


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
