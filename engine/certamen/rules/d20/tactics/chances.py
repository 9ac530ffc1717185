"""The chances of a d20, and the hit points that an attack takes on average."""

from typing import Final

from certamen.core.fight import total
from certamen.rules.d20.combat.arms import ITERATIVE_STEP, Arm
from certamen.rules.d20.combat.body import protection
from certamen.rules.d20.combat.modifiers import armour_class, in_melee
from certamen.rules.d20.combatant import D20Fight, Fighter
from certamen.tactics.planning.plan import past_armour, share_for

FACES: Final = 20
_WASTED: Final = 0.3
"""Of the blow that fells a foe."""


def chance(bonus: int, dc: int) -> float:
    """That d20 + `bonus` reaches `dc`."""
    return min(FACES, max(0, FACES + 1 + bonus - dc)) * 0.05


def hitting(edge: int) -> float:
    """Of an attack or a save whose bonus is `edge` above its mark. A 1 fails, and a 20 never."""
    return min(FACES - 1, max(1, FACES + 1 + edge)) * 0.05


def edge_in_melee(fight: D20Fight, me: Fighter, foe: Fighter) -> int:
    """What circumstances add to my blows, less the foe's Armour Class."""
    if me.conditions or foe.conditions:
        return total(in_melee(fight, me, foe)) - total(armour_class(fight, foe, me, False))
    return -foe.profile.usual_ac


def one_attack(me: Fighter, foe: Fighter, arm: Arm, edge: int) -> float:
    """The share that it takes."""
    damage = arm.usual_damage
    if me.conditions or foe.conditions or foe.profile.wards:
        stopped = total(protection(foe, "weapons")) + total(foe.modifiers("reduction"))
        damage += total(me.modifiers("damage")) - stopped
        damage = past_armour(damage, arm.dice)
    part = min(1.0, damage / (max(1, foe.hp - foe.subdual) + _WASTED * damage))
    return share_for(hitting(arm.bonus + edge) * part, foe)


def full_attack(me: Fighter, foe: Fighter, arm: Arm, edge: int) -> float:
    share = 0.0
    if arm.natural and not arm.increment:
        for weapon in me.profile.natural:
            share += weapon.blows * one_attack(me, foe, weapon, edge)
    else:
        for blow in range(arm.blows):
            share += one_attack(me, foe, arm, edge - (0 if arm.natural else ITERATIVE_STEP * blow))
    return share
