"""The castings that the built-in tactics weigh, with all that no target changes worked out."""

from typing import Final

from certamen.core.events import Action
from certamen.rules.riddle.magic.prepared import Prepared
from certamen.rules.riddle.magic.scales import ROUND_SECONDS, TOP_LEVEL

_OVERHEAD_SECONDS: Final = 6
"""Stands for the dice and fatigue that even the quickest spell costs."""


class Way:
    """`action` has no target yet."""

    def __init__(self, action: Action, prepared: Prepared) -> None:
        effects = [effect for effect in prepared.effects if not effect.waits]
        self.action = action
        self.prepared = prepared
        self.is_item = action.do != "cast"
        self.seconds = ROUND_SECONDS if self.is_item else prepared.seconds
        self.cost = float(self.seconds + _OVERHEAD_SECONDS)

        self.harms = [effect.kind for effect in effects if effect.harm is not None]
        self.bleed: int = sum([effect.bleed for effect in effects])
        self.stops = any(effect.bind or effect.inflict == "routed" for effect in effects)
        self.trips = any(effect.inflict == "prone" for effect in effects)
        self.modifies: int = sum([abs(n) for effect in effects for n in effect.modify.values()])
        self.dispels = any(effect.dispel for effect in effects)
        self.tires = any(effect.tire is not None for effect in effects)

        self.mechanisms = [effect for effect in prepared.effects if not effect.is_plain]
        self.spread = max([0.0] + [max(e.zone, e.wall / 2) for e in prepared.effects])
        """How far what it lays on the field reaches from its middle."""

        self.staunches = any(effect.staunch for effect in effects)
        self.refresh: int = sum([effect.refresh for effect in effects])
        self.heals = any(effect.heal is not None for effect in effects)
        self.shields = any(effect.parma for effect in effects)
        self.wards = any(effect.ward for effect in effects)
        self.summons: int = sum([effect.count for effect in effects if effect.summon])


def variants(prepared: Prepared) -> list[Action]:
    """A spell as written, with a pawn behind it, and at each Effect Level that wounds."""
    if prepared.spell.ritual or (prepared.placed and not prepared.hostile):
        return []
    ways = [Action("cast", prepared.name)]
    if prepared.hostile:
        ways.append(Action("cast", prepared.name, "", None, (("vis", 1),)))
    if prepared.harms:
        ways += [
            Action("cast", prepared.name, "", None, (("level", level),))
            for level in range(2, TOP_LEVEL + 1)
            if level != prepared.shape.level
        ]
    return ways
