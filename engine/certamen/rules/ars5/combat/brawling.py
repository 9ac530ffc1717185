"""Attacks that are not meant to kill: scuffles, grapples, maneuvers, and splitting a group."""

from typing import Final

from msgspec.structs import replace

from certamen.core.events import Action, Condition, Mods
from certamen.core.fight import total
from certamen.mechanics.effects import blows
from certamen.rules.ars5.combat import attacks, body, bruises, deprivation, groups, horses
from certamen.rules.ars5.combat.arms import Arm
from certamen.rules.ars5.combat.attacks import Clash, melee_arm
from certamen.rules.ars5.combatant import Ars5Fight, Fighter
from certamen.rules.ars5.events import Gripped, Wounded
from certamen.rules.ars5.magic.enchanted_blows import magic_damage

MANEUVERS: Final = {
    "trip": (3, Condition("prone")),
    "snatch": (6, Condition("robbed")),
    "disarm": (9, Condition("disarmed")),
    "wrest": (12, Condition("weaponless", tags=("disarmed",))),
    "tackle": (1, Condition("prone")),
    "pin": (6, Condition("pinned", holds=True)),
    "unseat": (6, Condition("unhorsed")),
}
"""The Advantage that each needs, and what it leaves."""

OPTIONAL_MANEUVERS: Final = ("tackle", "pin", "unseat")
# By the wound that a blow would have made: Fatigue levels lost, and the wound taken instead.
SCUFFLE: Final = ((0, 0), (1, 0), (2, 0), (2, 1), (3, 1), (5, 2))
_CARE: Final[Mods] = (("pulled blow", -3),)


def _contend(
    fight: Ars5Fight, me: Fighter, action: Action, arm: Arm, manner: str, needed: int, rule: str
) -> Clash | None:
    """An attack that either reaches some Advantage or does nothing."""
    met = attacks.engage(fight, me, fight.world.named[action.at], arm, (), rule)
    if met is not None:
        attacks.strive(fight, met, needed)
        fight.emit(met.struck(manner, rule))
        if met.advantage >= needed and magic_damage(fight, me, arm, met.victim()) is None:
            met.advantage = needed - 1
    return met


def scuffle(fight: Ars5Fight, me: Fighter, action: Action) -> bool:
    rule = "combat.scuffles"
    arm = melee_arm(me, action.what)
    if not (action.what or (arm.gentle and arm.held)):
        arm = me.profile.bare
    foe = fight.world.named[action.at]
    met = attacks.engage(fight, me, foe, arm, () if arm.gentle else _CARE, rule)
    if met is None:
        return False
    base = arm.damage if arm.gentle else me.profile.scores.trait["str"]
    attacks.strive_over_wound(fight, met, base)
    if met.advantage <= 0:
        fight.emit(met.struck("scuffle", rule))
        return True
    hooked = fight.hooked
    if hooked:
        attacks.lands(fight, met)
    damage = attacks.damage_of(met, base)
    soak = body.soak_against(met.victim(), arm.form, "weapon")
    blow = met.struck("scuffle", rule)
    fight.emit(replace(blow, damage=damage, soak=soak) if hooked else blow)
    if magic_damage(fight, me, arm, met.victim()) is None:
        return True
    for _, victim in attacks.blows_of(met):
        bruise = victim.gravity(total(damage) - total(soak))
        levels, gravity = SCUFFLE[bruise]
        if not levels:
            fight.emit(Wounded(victim.name, 0, me.name, damage, soak, rule))
        elif victim.active and fight.laws.options.bruises:
            bruises.bruise(fight, victim, bruise)
        elif victim.active:
            if gravity:
                body.wound(fight, victim, me, gravity, rule)
            body.tire(fight, victim, levels, rule, me.name)
    if hooked:
        blows.landed(fight)
    return True


def grapple(fight: Ars5Fight, me: Fighter, action: Action) -> bool:
    """Each Advantage adds to the Grapple Strength."""
    met = _contend(fight, me, action, me.profile.grapple, "grapple", 1, "combat.grappling")
    if met is not None and met.advantage > 0:
        held = met.victim()
        if me.holding is not held:
            let_go(fight, me)
        holder = held.grappler or me
        fight.emit(Gripped(holder.name, held.name, held.grip + met.advantage))
        smaller = held.profile.scores.size < me.profile.scores.size
        if (
            smaller
            and me.profile.virtues.has("constriction")
            and not held.has(deprivation.CONSTRICTED)
        ):
            tags = (deprivation.BREATHLESS,)
            fight.afflict(held, Condition(deprivation.CONSTRICTED, tags=tags, by=me.name))
    return met is not None


def break_free(fight: Ars5Fight, me: Fighter, action: Action) -> bool:
    """A grappled fighter's attack wears the hold down, and the one that ends it wounds."""
    holder = me.grappler
    assert holder is not None
    rule = "combat.grappling"
    arm = melee_arm(me, action.what)
    attacks.ready(fight, me, arm)
    met = attacks.clash(fight, me, arm, holder, (), rule)
    if met is None:
        return False
    attacks.strive(fight, met, me.grip)
    fight.emit(met.struck("escape", rule))
    if met.advantage > 0 and me.grappler is holder:
        fight.emit(Gripped(holder.name, me.name, max(0, me.grip - met.advantage)))
        if not me.grip:
            body.wound(fight, holder, me, body.LIGHT, rule)
            if fight.hooked:
                blows.landed(fight)
    return True


def let_go(fight: Ars5Fight, me: Fighter) -> None:
    held = me.holding
    if held is not None:
        fight.emit(Gripped(me.name, held.name, 0))


def maneuver(fight: Ars5Fight, me: Fighter, action: Action) -> bool:
    """It takes Brawl, but for disarming, which is done with the weapon in hand."""
    needed, condition = MANEUVERS[action.what]
    arm = melee_arm(me) if action.what == "disarm" else me.profile.bare
    met = _contend(fight, me, action, arm, action.what, needed, "combat.maneuvers")
    if met is None:
        return False
    victim, works = met.victim(), met.advantage >= needed
    if works and action.what == "unseat":
        if victim.rides():
            horses.unseat(fight, victim)
    elif works and action.what == "pin":
        fight.afflict(victim, replace(condition, until=fight.world.round + 1, by=me.name))
    elif works:
        fight.afflict(victim, condition)
    if action.what == "tackle" and (works or met.attack_botched):
        fight.afflict(me, Condition("prone"))
    return True


def split(fight: Ars5Fight, me: Fighter, action: Action) -> bool:
    met = _contend(fight, me, action, melee_arm(me), "split", 0, "groups.splitting")
    if met is not None and met.advantage >= 0 and met.target.members:
        groups.split(fight, met.target)
    return met is not None


def setback(me: Fighter) -> str:
    """What a turn spent recovering would undo. A weapon that a foe has taken is gone."""
    if me.has("prone"):
        return "prone"
    return "disarmed" if me.has("disarmed") and not me.has("weaponless") else ""


def recover(fight: Ars5Fight, me: Fighter, action: Action) -> None:
    if state := setback(me):
        fight.shed(me, state, "is put right")
