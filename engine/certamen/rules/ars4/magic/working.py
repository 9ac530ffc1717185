"""A feat that has succeeded takes effect: it is aimed, meets defences, and does what it does."""

from typing import Final

from certamen.core.events import Action, Mods
from certamen.core.fight import total
from certamen.core.space import tenth
from certamen.mechanics.effects.lasting import wards
from certamen.mechanics.effects.working import Working, impose
from certamen.mechanics.space.movement import aim_point
from certamen.rules.ars4.combat import body
from certamen.rules.ars4.combatant import Ars4Fight, Fighter
from certamen.rules.ars4.events import Failed, Reached, Worked
from certamen.rules.ars4.magic.prepared import Dose, Feat
from certamen.rules.ars4.magic.refusals import beyond
from certamen.rules.ars4.magic.resistance import defences, penetrates
from certamen.rules.common.notation import roll
from certamen.rules.common.stress import stress_roll

RULES: Final = {
    "cast": "arcane.casting",
    "pray": "priestly.prayers",
    "miracle": "faith.miracles",
    "use": "psionics.using",
    "perform": "purity.manoeuvres",
    "unleash": "might.gifts",
}


def fail(fight: Ars4Fight, me: Fighter, feat: Feat, why: str, rule: str = "") -> None:
    fight.emit(Failed(me.name, feat.verb, feat.name, why, rule or RULES[feat.verb]))


def take_effect(
    fight: Ars4Fight, me: Fighter, feat: Feat, action: Action, result: Mods, power: int
) -> None:
    """`result` is the roll that penetration is added to; `power` scales the effects."""
    centred_on_me = feat.radius > 0 and feat.range == "self"
    x, y = (me.x, me.y) if centred_on_me else aim_point(fight, me, action)
    aimed = (
        feat.hostile and len(feat.aim) > 0 and not centred_on_me and (feat.ray or feat.radius > 0)
    )
    miss = _aim(fight, me, feat, action) if aimed else 0
    if miss and feat.ray:
        fail(fight, me, feat, f"it goes wide of {action.at}", "arcane.targeting")
        return
    if miss and (gap := me.distance_to(x, y)):
        x, y = tenth(x + (x - me.x) / gap * miss), tenth(y + (y - me.y) / gap * miss)
    if feat.sustained:
        fight.release(me, "is let go")
    at = "" if centred_on_me else action.at
    rule = RULES[feat.verb]
    rolled = feat.hostile or feat.verb != "unleash"
    fight.emit(
        Worked(me.name, feat.verb, feat.name, rule, at, x, y, feat.radius, miss, rolled, aimed)
    )
    for target in _targets(fight, me, feat, action, x, y):
        _reach(fight, me, target, feat, result, power)


def _aim(fight: Ars4Fight, me: Fighter, feat: Feat, action: Action) -> int:
    """By how much the targeting roll falls short. A shield helps against a ray."""
    ease = fight.laws.targeting_ease
    if feat.ray:
        target = fight.world.named[action.at]
        ease += target.arm().cover + total(target.modifiers("cover"))
    mods = feat.aim + body.penalties(me)
    rolled, _ = stress_roll(
        fight, me, "targeting", mods, "arcane.targeting", ease, fight.laws.botch_dice
    )
    return max(0, ease - rolled)


def _targets(
    fight: Ars4Fight, me: Fighter, feat: Feat, action: Action, x: float, y: float
) -> list[Fighter]:
    if not feat.radius:
        return [fight.world.named[action.at]]
    caught = [one for one in fight.world.within(x, y, feat.radius) if not beyond(me, feat, one)]
    if feat.affects == "all":
        return [one for one in caught if one is not me or feat.range != "self"]
    return [one for one in caught if (one.side == me.side) == (feat.affects == "allies")]


def _reach(
    fight: Ars4Fight, me: Fighter, target: Fighter, feat: Feat, result: Mods, power: int
) -> None:
    if feat.hostile and feat.resisted and target is not me and defences(target):
        penetration = feat.penetration
        if feat.verb == "cast" and feat.scales:
            # Penetration and Power are each other's requisites.
            power = min(power, total(penetration))
            penetration = (("Penetration or Power", power),)
        if not penetrates(fight, me, target, feat, result + penetration):
            return
    fight.emit(Reached(me.name, target.name, feat.name, power))
    for dose in feat.doses:
        _administer(fight, me, target, feat, dose, power)
    if feat.imposes and (me.active or not feat.sustained):
        _impose(fight, me, target, feat, power)


def _impose(fight: Ars4Fight, me: Fighter, target: Fighter, feat: Feat, power: int) -> None:
    entry = feat.entry
    until = None
    if entry.duration == "rounds":
        until = fight.world.round + entry.rounds + int(entry.rounds_per_power * power)
    level = max(1, power if feat.verb == "use" else feat.level)
    working = Working(feat.name, me, level, until, feat.sustained)
    working.permanent = entry.duration == "permanent"
    impose(fight, working, entry.effects, target)


def _administer(
    fight: Ars4Fight, me: Fighter, target: Fighter, feat: Feat, dose: Dose, power: int
) -> None:
    rule = RULES[feat.verb]
    amount: Mods = ((feat.name, roll(fight, me, dose.dice, dose.what, (), rule)),)
    if scaled := int(dose.per_power * power):
        amount += (("Power", scaled),)
    if dose.what == "heal":
        body.restore(fight, target, total(amount), 0, rule, me.name)
    elif dose.what == "tire" and total(amount) < 0:
        body.restore(fight, target, 0, -total(amount), rule, me.name)
    elif dose.what == "tire" and target.active:
        body.tire(fight, target, total(amount), rule, me.name)
    elif target.active:
        _harm(fight, me, target, amount, dose)


def soak_of(target: Fighter, dose: Dose) -> Mods:
    if dose.soaked:
        return body.soak_against(target, dose.kind)
    return (("Stamina", target.profile.stamina),) + wards(target, dose.kind)


def _harm(fight: Ars4Fight, me: Fighter, target: Fighter, damage: Mods, dose: Dose) -> None:
    soak = soak_of(target, dose)
    if fight.laws.spell_damage_rolled:
        damage += (("die", stress_roll(fight, me, "damage", (), "magic.damage", None, 0)[0]),)
        soak += (("die", stress_roll(fight, target, "soak", (), "magic.damage", None, 0)[0]),)
    body.wound(fight, target, body.levels_lost(damage, soak), me.name, damage, soak)
    body.settle(fight, target)
