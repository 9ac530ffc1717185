"""Calling up a creature from the library."""

from typing import Any

from msgspec.structs import replace

from certamen.core import limits
from certamen.core.combatant import Combatant
from certamen.core.errors import BadInput
from certamen.core.fight import Fight
from certamen.core.setup import summoned_name
from certamen.core.space import FAR


def summon(
    fight: Fight[Any, Any], caster: Combatant, spell: str, kind: str, beside: Combatant
) -> Combatant:
    """The creature joins the caster's side."""
    if len(fight.world.combatants) >= limits.COMBATANTS:
        raise BadInput(f"{spell} would pass the limit of {limits.COMBATANTS:,} combatants")
    recruit = fight.summonable[kind]
    number = 1
    name = stem = summoned_name(caster.name, recruit)
    while name in fight.world.named or name in fight.setup.recruits:
        number += 1
        name = f"{stem} {number}"
    step = fight.world.spacing * ((number + 1) // 2) * (0.5 if number % 2 else -0.5)
    x, _ = fight.space.beside(beside, step, 0.0)
    if not fight.space.reaches_point(beside, x, beside.y, FAR):
        x = beside.x  # It would appear beyond a wall. The field finds it room on this side.
    joined = replace(recruit.joined, who=name, side=caster.side, x=x, y=beside.y, by=caster.name)
    called: Combatant = fight.enlist(recruit, joined)
    return called
