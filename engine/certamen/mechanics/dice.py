"""The plain dice that every game calls for: one alone, or those that notation names."""

from typing import Any

from certamen.core import limits
from certamen.core.combatant import Combatant
from certamen.core.events import Mods
from certamen.core.fight import Fight
from certamen.core.notation import Dice


def one_die(
    fight: Fight[Any, Any],
    me: Combatant,
    sides: int,
    purpose: str,
    rule: str,
    mods: Mods = (),
    against: int | None = None,
) -> int:
    """Its face, with the modifiers."""
    face = fight.face(me, sides, purpose)
    return fight.rolled(me, purpose, f"d{sides}", sides, (face,), face, mods, rule, against)


def throw(
    fight: Fight[Any, Any], me: Combatant, count: int, sides: int, purpose: str
) -> tuple[int, ...]:
    """Throw several dice. The very next event must be the `rolled` that reports them."""
    thrown = min(count, limits.DICE_IN_A_ROLL)
    return tuple([fight.face(me, sides, purpose) for _ in range(thrown)])


def roll(
    fight: Fight[Any, Any], me: Combatant, dice: Dice, purpose: str, mods: Mods, rule: str
) -> int:
    """Roll and add up. A plain number is not rolled, and leaves no event."""
    if dice.bonus:
        mods = (("bonus", dice.bonus), *mods)
    if dice.count <= 0:
        return sum([amount for _, amount in mods])
    faces = throw(fight, me, dice.count, dice.sides, purpose)
    die = f"{len(faces)}d{dice.sides}"
    return fight.rolled(me, purpose, die, dice.sides, faces, sum(faces), mods, rule)
