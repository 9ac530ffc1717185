"""Ars Magica's dice, as this game's options have them read."""

from certamen.core.events import Mods
from certamen.rules.ars4.combatant import Ars4Fight, Fighter
from certamen.rules.common.stress import quality_roll, stress_roll


def stress(
    fight: Ars4Fight, me: Fighter, purpose: str, mods: Mods, rule: str, ease: int | None = None
) -> tuple[int, int]:
    """The total, and the number of botches."""
    return stress_roll(fight, me, purpose, mods, rule, ease, fight.laws.botch_dice)


def rolls_under(fight: Ars4Fight, me: Fighter, purpose: str, score: int, rule: str) -> bool:
    """A quality die below the score."""
    return quality_roll(fight, me, purpose, (), rule, score) < score + fight.laws.roll_under_margin
