"""The one die that rules of every game call for: to search, to batter, to turn a blow aside."""

from typing import Any

from certamen.core.combatant import Combatant
from certamen.core.events import Mods
from certamen.core.fight import Fight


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
