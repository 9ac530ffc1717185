"""What a weapon would do to a foe, in Body levels, and the best manner of using it."""

from math import ceil
from typing import Final

from certamen.core.choices import number
from certamen.core.events import Action
from certamen.core.fight import total
from certamen.rules.ars4.combat import body
from certamen.rules.ars4.combat.arms import Arm
from certamen.rules.ars4.combat.melee import MOST_ATTACKS
from certamen.rules.ars4.combat.missiles import has_shots, range_penalty
from certamen.rules.ars4.combat.movement import opponent, pace
from certamen.rules.ars4.combatant import Ars4Fight, Fighter
from certamen.rules.ars4.tactics import shares
from certamen.rules.common.stress import beats

_DISARM: Final = (("disarm", 1),)
_CLEARLY: Final = 1.25
"""By so much must anything else be better than one plain blow with the usual weapon."""
_HELPLESS: Final = -10
"""The Defense of the helpless, less the die that they do not roll."""


def levels(fight: Ars4Fight, me: Fighter, arm: Arm, foe: Fighter, bonus: int = 0) -> float:
    return shares.of_blows(
        _edge(fight, me, arm, foe) + bonus, _beyond_soak(me, arm, foe), foe.left()
    )


def _edge(fight: Ars4Fight, me: Fighter, arm: Arm, foe: Fighter) -> int:
    """Attack less Defense, before the dice."""
    laws = fight.laws
    edge = arm.attack + body.penalty(me)
    if me.conditions:
        edge += total(me.modifiers("attack"))
    if me.advantage_round == fight.world.round and me.advantage_over == foe.name:
        edge += me.advantage
    if me.engaged:
        edge -= abs(me.bands.get(foe.name, arm.band) - arm.band) * laws.wrong_range_penalty
    if foe.conditions:
        if foe.is_helpless():
            return edge - _HELPLESS
        edge -= total(foe.modifiers("defense"))
    if foe.engaged and opponent(foe) is not me:
        edge += _unschooled(foe, "multiple-opponents", laws.outnumbered_penalty)
    return edge - foe.guard().defense - body.penalty(foe)


def _beyond_soak(me: Fighter, arm: Arm, foe: Fighter) -> int:
    damage = arm.damage + total(me.modifiers("damage")) if me.conditions else arm.damage
    return damage - (
        total(body.soak_against(foe, arm.kind)) if foe.conditions else foe.profile.soak
    )


def _unschooled(me: Fighter, school: str, penalty: int) -> int:
    return max(0, penalty - me.profile.styles.get(school, 0))


def attack(fight: Ars4Fight, me: Fighter, foe: Fighter) -> Action:
    arm = _arm_against(fight, me, foe)
    edge, beyond_soak, left = _edge(fight, me, arm, foe), _beyond_soak(me, arm, foe), foe.left()
    if len(me.engaged) > 1:  # Blows are shared among them.
        left = max(left, foe.body_levels)
    attacks, most = 1, shares.of_blows(edge, beyond_soak, left)
    while attacks < MOST_ATTACKS:
        hindrance = _unschooled(me, "multiple-attacks", attacks * fight.laws.situation_penalty)
        more = shares.of_blows(edge - hindrance, beyond_soak, left, attacks + 1)
        if more <= _CLEARLY * most:
            break
        attacks, most = attacks + 1, more
    if _is_for_disarming(me, foe):
        chance = beats(edge - _unschooled(me, "disarming", fight.laws.situation_penalty))
        if chance * _if_disarmed(fight, me, foe) > _CLEARLY * most:
            return Action("attack", arm.name, foe.name, None, _DISARM)
    return Action(
        "attack", arm.name, foe.name, None, (("attacks", attacks),) if attacks > 1 else ()
    )


def _arm_against(fight: Ars4Fight, me: Fighter, foe: Fighter) -> Arm:
    """Its usual weapon, unless another deals more than it lets through."""
    best = me.melee_arm()
    if me.profile.keener and not me.is_unarmed():
        most = _balance(fight, me, best, foe) + (_CLEARLY - 1) * levels(fight, me, best, foe)
        for arm in me.profile.keener:
            if (balance := _balance(fight, me, arm, foe)) > most:
                best, most = arm, balance
    return best


def _balance(fight: Ars4Fight, me: Fighter, arm: Arm, foe: Fighter) -> float:
    balance, exposed = levels(fight, me, arm, foe), me.guard().defense - arm.defense
    for other in me.engaged or [foe]:
        if not other.held:
            balance -= levels(fight, other, other.guard(), me, exposed)
    return balance


def _is_for_disarming(me: Fighter, foe: Fighter) -> bool:
    """It is for the schooled, or for one of a crowd, if no other is about it."""
    others = len(foe.engaged) - int(foe.name in me.bands)
    if others < 2 and not me.profile.styles.get("disarming"):
        return False
    tried = any(one.place < me.place and number(one.action, "disarm") for one in foe.engaged)
    return foe.guard().held and not (foe.held or tried)


def _if_disarmed(fight: Ars4Fight, me: Fighter, foe: Fighter) -> float:
    """What a round without its weapon would cost a foe, and spare me."""
    guard, bare = foe.guard(), foe.profile.bare
    gain = levels(fight, foe, guard, me) - levels(fight, foe, bare, me)
    for one in foe.engaged if me in foe.engaged else [me, *foe.engaged]:
        arm = one.melee_arm()
        gain += levels(fight, one, arm, foe, guard.defense - bare.defense)
        gain -= levels(fight, one, arm, foe)
    return gain


def shots(fight: Ars4Fight, me: Fighter, arm: Arm, foe: Fighter, gap: float) -> float:
    """In an average round of shooting from so far off, after any walk that helps."""
    gap = min(gap, after_a_walk(me, arm, gap))
    if gap > arm.carry or not has_shots(me, arm):
        return 0.0
    ease = fight.laws.missile_ease + range_penalty(fight, arm, gap) + foe.arm().cover
    if me.conditions or foe.conditions:
        ease += total(foe.modifiers("cover")) - total(me.modifiers("attack"))
    edge = arm.attack + body.penalty(me) - ease
    each = shares.of_a_shot(edge, _beyond_soak(me, arm, foe), foe.left())
    return 2 * each if arm.fast and not arm.reload else each / (1 + arm.reload)


def after_a_walk(me: Fighter, arm: Arm, gap: float) -> float:
    """The far edge of the nearest range increment that one can walk into."""
    return arm.range * max(1, ceil((gap - pace(me)) / arm.range))


def best_missile(fight: Ars4Fight, me: Fighter, foe: Fighter, gap: float) -> Arm:
    missiles = me.profile.missiles
    best = missiles[0]
    for index in range(1, len(missiles)):
        if shots(fight, me, missiles[index], foe, gap) > shots(fight, me, best, foe, gap):
            best = missiles[index]
    return best
