"""The melee phase: everyone engaged rolls once, the blows are compared, and then they land."""

from typing import Final

from certamen.core.choices import Moment, number
from certamen.core.events import Action, Condition, Mods
from certamen.core.fight import total
from certamen.mechanics.effects import blows as effects
from certamen.mechanics.effects import hooks
from certamen.rules.ars4.combat import body
from certamen.rules.ars4.combat.movement import can_touch, opponent
from certamen.rules.ars4.combat.planes import beyond_touch, cannot_strike
from certamen.rules.ars4.combat.situations import beset, hindered, melee_footing, unwieldy
from certamen.rules.ars4.combatant import Ars4Fight, Fighter
from certamen.rules.ars4.dice import stress
from certamen.rules.ars4.events import HELPLESS, Carried, Readied, Struck

MOST_ATTACKS: Final = 12
WOUND: Final = Action("wound")
ADVANTAGE: Final = Moment("advantage", lambda fight, me: WOUND)
"""A blow that would cost a Body level: deal it, or carry its margin instead?"""


class Stand:
    """One fighter's part in this round's melee."""

    def __init__(self, facing: Fighter | None) -> None:
        self.facing = facing
        self.first_attacker: Fighter | None = None
        self.dice: list[int] = []
        """The die for Attack, then that for Defense if it has its own; -1 is a botch."""


Stands = dict[str, Stand]


class Blow:
    def __init__(self, me: Fighter, foe: Fighter, hindrance: Mods, stands: Stands) -> None:
        self.attacker = me
        self.target = foe
        self.hindrance = hindrance
        self.attacking = _stand(stands, me)
        self.defending = stand = _stand(stands, foe)
        if stand.first_attacker is None or me is stand.facing:
            stand.first_attacker = me
        self.attack: Mods = ()
        self.defense: Mods = ()
        self.margin = 0
        self.harm = 0


def cannot_attack(fight: Ars4Fight, me: Fighter, action: Action) -> str:
    if action.what and me.is_unarmed() and me.profile.arms[action.what].held:
        return f"{me.name} is disarmed"
    if not 1 <= number(action, "attacks", 1) <= MOST_ATTACKS:
        return f"it takes at least one attack, and at most {MOST_ATTACKS}"
    return cannot_strike(fight, me, action)


def exchange_blows(fight: Ars4Fight) -> None:
    stands: Stands = {}
    blows = _blows(fight, stands)
    if blows:
        _fight_out(fight, blows, stands)


def extra_blow(fight: Ars4Fight, me: Fighter, foe: Fighter) -> None:
    """An exchange of its own, in which the foe only defends."""
    stands: Stands = {}
    if not beyond_touch(me, foe) and _is_rolled(fight, me, foe):
        _fight_out(fight, [Blow(me, foe, (), stands)], stands)


def _is_rolled(fight: Ars4Fight, me: Fighter, foe: Fighter) -> bool:
    """Whether no ward, image or the like stops a blow before any die is thrown."""
    if not fight.hooked:
        return True
    goes_on = effects.aimed(fight, me, foe, me.guard().name, False)
    fight.blow = None
    return goes_on


def _fight_out(fight: Ars4Fight, blows: list[Blow], stands: Stands) -> None:
    for me in fight.world.order:
        stand = stands.get(me.name)
        if stand is not None and not (me.held and me.is_helpless()):
            stand.dice.append(_die(fight, me, "melee"))
            if fight.laws.two_dice:
                stand.dice.append(_die(fight, me, "defense"))
    if fight.laws.blows_together:
        _exchange(fight, blows)
    else:
        for blow in blows:
            if blow.attacker.can_act() and blow.target.active:
                _exchange(fight, [blow])
    if fight.laws.botch_fells:
        for name, stand in stands.items():
            if -1 in stand.dice and fight.world.named[name].active:
                fight.afflict(fight.world.named[name], Condition("prone"))


def _die(fight: Ars4Fight, me: Fighter, purpose: str) -> int:
    die, botches = stress(fight, me, purpose, (), "melee.exchange")
    return -1 if botches else die


def _blows(fight: Ars4Fight, stands: Stands) -> list[Blow]:
    blows: list[Blow] = []
    for me in fight.world.order:
        if not me.engaged or me.held:
            continue
        action = me.action
        foe = opponent(me)
        if foe is None or action.do != "attack" or not can_touch(fight, me, foe):
            continue
        if not action.how:
            if not fight.hooked or _is_rolled(fight, me, foe):
                blows.append(Blow(me, foe, (), stands))
            continue
        foes = [foe, *[o for o in me.engaged if o is not foe and can_touch(fight, me, o)]]
        # Each foe is struck once before any is struck again.
        targets = [foes[n % len(foes)] for n in range(number(action, "attacks", 1))]
        hindrance = hindered(fight, me, "multiple-attacks", len(targets) - 1)
        if number(action, "disarm"):
            hindrance += hindered(fight, me, "disarming")
        blows.extend(
            [Blow(me, one, hindrance, stands) for one in targets if _is_rolled(fight, me, one)]
        )
    return blows


def _stand(stands: Stands, me: Fighter) -> Stand:
    stand = stands.get(me.name)
    if stand is None:
        stand = stands[me.name] = Stand(opponent(me))
    return stand


def _exchange(fight: Ars4Fight, blows: list[Blow]) -> None:
    """All are weighed before any lands, and nobody falls until all have landed."""
    for blow in blows:
        _weigh(fight, blow)
    for blow in blows:
        me = blow.attacker
        name = blow.target.name
        fight.emit(Struck(me.name, name, me.guard().name, blow.attack, blow.defense, blow.margin))
        if blow.margin > 0 and not _disarms(blow):
            _land(fight, blow)
    fight.blow = None
    for blow in blows:
        if blow.margin > 0:
            body.settle(fight, blow.target)
            if blow.target.active and _disarms(blow):
                _disarm(fight, blow)
    if fight.hooked:
        for blow in blows:
            if blow.margin > 0:
                _face(fight, blow)
                fight.blow.harm_before -= blow.harm
                effects.landed(fight)


def _face(fight: Ars4Fight, blow: Blow) -> None:
    effects.face(fight, blow.attacker, blow.target, blow.attacker.guard().name, False)


def _weigh(fight: Ars4Fight, blow: Blow) -> None:
    me = blow.attacker
    foe = blow.target
    arm = me.guard()
    if fight.hooked:
        _face(fight, blow)
    attack = _with_die(
        blow.attacking.dice[0],
        arm.attack_mods + body.penalties(me),
        melee_footing(fight, me, foe, "attack") + unwieldy(fight, me, foe, arm) + blow.hindrance,
    )
    defense = HELPLESS
    stand = blow.defending
    if stand.dice:
        defense = _with_die(
            stand.dice[-1],
            foe.guard().defense_mods + body.penalties(foe),
            melee_footing(fight, foe, me, "defense")
            + beset(fight, foe, me, stand.first_attacker or me, arm),
        )
    blow.attack = attack
    blow.defense = defense
    blow.margin = total(attack) - total(defense)


def _with_die(die: int, score: Mods, situation: Mods) -> Mods:
    """A botch cancels whatever would leave the total above 0."""
    mods = score + situation
    return mods + (("die", die) if die >= 0 else ("botch", -max(0, total(mods))),)


def _land(fight: Ars4Fight, blow: Blow) -> None:
    """The winner adds the margin to Damage, or carries it; a harmless blow is always carried."""
    me = blow.attacker
    foe = blow.target
    if foe.wounds > foe.body_levels:
        return
    arm = me.guard()
    margin = blow.margin
    if fight.hooked:
        _face(fight, blow)
        effects.lands(fight)
        margin = hooks.capped(fight, me, "advantage", margin)
    damage = arm.damage_mods + (("margin", margin),) + me.modifiers("damage")
    soak = body.soak_against(foe, arm.kind)
    levels = body.levels_lost(damage, soak)
    if levels and fight.choose(me, ADVANTAGE).do == "wound":
        before = foe.harm_taken
        body.wound(fight, foe, levels, me.name, damage, soak)
        blow.harm = foe.harm_taken - before
    elif fight.hooked:
        fight.emit(Carried(me.name, foe.name, margin, damage, soak))
    else:
        fight.emit(Carried(me.name, foe.name, margin))


def _disarms(blow: Blow) -> bool:
    return number(blow.attacker.action, "disarm") > 0 and blow.target.guard().held


def _disarm(fight: Ars4Fight, blow: Blow) -> None:
    """The weapon is out of reach until the end of the next round."""
    foe = blow.target
    fight.afflict(foe, Condition("disarmed", fight.world.round + 1, by=blow.attacker.name))
    fight.emit(Readied(foe.name, foe.profile.bare.name))


def take_up_weapon(fight: Ars4Fight, me: Fighter) -> None:
    """One whom magic has disarmed gets the weapon back after a round of fighting without it."""
    lost = me.condition("disarmed")
    if lost is not None and lost.id and me.weapon == me.profile.bare.name and not me.held:
        fight.shed(me, "disarmed", "ends on picking it up")
