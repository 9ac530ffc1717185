"""What the conditions that magic leaves behind do."""

from typing import Any

from certamen.core.combatant import Combatant
from certamen.core.events import Condition, Mods
from certamen.core.world import World


def wards(me: Combatant, kind: str) -> Mods:
    """The protection that conditions give against a kind of harm."""
    if not me.conditions:
        return ()
    return me.modifiers(f"ward:{kind}") + me.modifiers("ward:all")


def dispellable(
    world: World[Any], caster: Combatant, target: Combatant, level: int
) -> list[Condition]:
    """The magic on a target that a dispel of this level would end. One's own side's is spared."""
    return [
        condition
        for condition in target.conditions
        if 0 < condition.level <= level
        and not (condition.by and world.named[condition.by].side == caster.side)
    ]
