"""The percentile die, which is rolled under a chance."""

from typing import Final

from certamen.core.events import Mods
from certamen.core.fight import total
from certamen.core.notation import Dice
from certamen.rules.common.notation import roll
from certamen.rules.parthos.combatant import Fighter, ParthosFight

BEST: Final = 1
WORST: Final = 100


def d100(
    fight: ParthosFight, me: Fighter, purpose: str, chance: int, rule: str, mods: Mods = ()
) -> int:
    """Roll against a chance; returns the face."""
    face = fight.face(me, 100, purpose)
    fight.rolled(me, purpose, "d100", 100, (face,), face, mods, rule, chance)
    return face


def check(
    fight: ParthosFight, me: Fighter, purpose: str, chance: Mods, rule: str, mods: Mods = ()
) -> bool:
    """Whether the die, with `mods`, comes to no more than the chance. 1 and 100 decide alone."""
    needed = total(chance)
    face = d100(fight, me, purpose, needed, rule, mods)
    return face == BEST or (face != WORST and face + total(mods) <= needed)


def likelihood(chance: Mods) -> float:
    """How often a `check` passes."""
    return min(WORST - 1, max(BEST, total(chance))) / 100


def damage_roll(fight: ParthosFight, me: Fighter, dice: Dice, rule: str) -> Mods:
    return (("rolled" if dice.count else "fixed", roll(fight, me, dice, "damage", (), rule)),)
