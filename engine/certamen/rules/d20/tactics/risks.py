"""What an action lays one open to: attacks of opportunity, readied weapons and fatigue."""

from typing import Final

from certamen.core.choices import word
from certamen.core.fight import total
from certamen.rules.d20.combat.arms import Arm
from certamen.rules.d20.combat.movement import openings
from certamen.rules.d20.combat.pace import is_nimble
from certamen.rules.d20.combat.reach import can_strike, threatened_reach, threats, wielded
from certamen.rules.d20.combatant import D20Fight, Fighter
from certamen.rules.d20.magic.casting import Casting
from certamen.rules.d20.magic.concentration import concentration_mods, defensive_dc
from certamen.rules.d20.sheet.terms import DISTURBANCES, STEP
from certamen.rules.d20.tactics.chances import chance, edge_in_melee, hitting, one_attack

_A_DIE: Final = 3.5
_IN_HAND: Final = 0.25
"""Of its share, for damage to oneself while there are plenty of hit points left."""


def cost_of_dice(me: Fighter, dice: int) -> float:
    """The share of so many d6 that one does to oneself. They matter greatly near collapse."""
    damage = _A_DIE * dice
    part = min(1.5, damage / max(1, me.hp - me.subdual + 1))
    return damage / me.max_hp * (_IN_HAND + 1.5 * part * part)


def opportunity(fight: D20Fight, foe: Fighter, me: Fighter, bonus: int = 0) -> float:
    """The share that a foe's attack of opportunity takes."""
    arm = wielded(foe)
    return 0.0 if arm is None else one_attack(foe, me, arm, edge_in_melee(fight, foe, me) + bonus)


def gauntlet(fight: D20Fight, me: Fighter, foe: Fighter, reach: float) -> float:
    """The share that others would take from me on my way to a foe."""
    share = 0.0
    for other in openings(fight, me, foe, reach):
        share += 0.0 if other is foe else opportunity(fight, other, me)
    return share


def cornered_by(fight: D20Fight, me: Fighter, may_step: bool) -> list[Fighter]:
    """Those who threaten me, unless a step would take me clear."""
    foes = threats(fight, me)
    if len(foes) != 1 or not (may_step and is_nimble(fight, me)):
        return foes
    return foes if fight.space.reaches(foes[0], me, threatened_reach(foes[0]) - STEP) else []


def _has_room(fight: D20Fight, me: Fighter, casting: Casting) -> bool:
    """Whether a spell's target would still be in range after a step back."""
    reach, target = casting.scope.reach, fight.world.named.get(casting.action.at)
    gap = STEP if target is None else fight.space.distance(me, target)
    return target is me or not reach or gap + STEP <= reach


def readied_arm(fight: D20Fight, foe: Fighter, me: Fighter, doing: str) -> Arm | None:
    """The weapon that a foe holds ready for when I do this."""
    readied = foe.readied
    if readied is None or readied.do != "ready" or foe.held or foe.side == me.side:
        return None
    arm = foe.profile.arms.get(readied.what) if readied.what else foe.profile.favourite
    return arm if word(readied, "for", doing) == doing else None


def composure(me: Fighter, dc: int) -> float:
    """The chance of a Concentration check."""
    return chance(total(concentration_mods(me)), dc) if dc else 1.0


class Exposure:
    """What foes and the place would do to a casting that was begun now."""

    def __init__(self, fight: D20Fight, me: Fighter, casting: Casting) -> None:
        self.kept = 1.0
        """The chance that the spell is not lost."""
        self.harm = 0.0
        self.defensively = False
        if not casting.hermetic:
            return
        for foe in cornered_by(fight, me, _has_room(fight, me, casting)):
            self._suffer(foe, me, wielded(foe))
        if self.harm:
            wary = composure(me, defensive_dc(casting.level))
            if wary >= self.kept - self.harm:
                self.kept, self.harm, self.defensively = wary, 0.0, True
        for foe in me.watchers:
            arm = readied_arm(fight, foe, me, "casting")
            self._suffer(foe, me, arm if arm and can_strike(fight, foe, me, arm) else None)
        jostled = me.conditions and me.has("entangled")
        self.kept *= composure(
            me, DISTURBANCES.get("jostled" if jostled else fight.laws.disturbance, 0)
        )

    def _suffer(self, foe: Fighter, me: Fighter, arm: Arm | None) -> None:
        if arm is not None:
            edge = max(0, me.profile.nimble) - me.profile.usual_ac - total(me.modifiers("ac"))
            self.kept *= 1 - hitting(arm.bonus + edge) * (
                1 - composure(me, DISTURBANCES["damaged"])
            )
            self.harm += one_attack(foe, me, arm, edge)
