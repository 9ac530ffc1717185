"""A spell or a device as the planner sees it, whatever the game."""

from collections.abc import Sequence
from math import inf
from typing import Any

from certamen.core.combatant import Combatant
from certamen.core.events import Action
from certamen.core.names import slug
from certamen.core.space import Space
from certamen.core.swathe import Swathe
from certamen.mechanics.effects.parts import FOE, FRIEND


class Way:
    """One way to work one spell. A game may offer several, such as with vis and without.

    `action` has no target yet, and `spell` is the game's own, or None for a device. With no
    `reach` it is centred on its caster. What it leaves lasts `rounds`.
    """

    def __init__(
        self,
        action: Action,
        spell: Any,
        effects: Sequence[Any],
        reach: float,
        radius: float,
        rounds: float,
    ) -> None:
        self.action = action
        self.spell = spell
        self.number = 0
        """Among its caster's ways."""
        self.name = action.what
        """That of the conditions which it leaves."""
        self.effects = list(effects)
        self.reach = reach
        self.radius = radius
        self.swathe: Swathe | None = None
        """It strikes all in this, for which the `radius` is only a rough measure."""
        self.rounds = rounds
        self.level = 0
        """For dispelling."""
        self.force = 0
        """A device's, against resistance to magic."""
        self.turns = 1.0
        """How many it takes."""
        self.sustained = False
        self.most = 0
        """The most whom it can catch, if there is a limit."""
        self.spares_friends = False
        self.passes_walls = False
        self.is_a_blow = False
        """It is for the front rank, as a kick is."""

        self.benefits: dict[Any, Any] = {}
        """To each kind of ally, once that has been worked out."""

        laid = [effect for effect in self.effects if effect.is_placed]
        self.spread: float = max([radius] + [max(e.zone, e.wall / 2) for e in laid])
        """How far it acts from its middle."""
        self.placed = len(laid) > 0
        leanings = [(e.at_once if e.is_placed or e.after else e).used_on for e in self.effects]
        self.hostile = FOE in leanings and (reach > 0 or self.spread > 0)
        self.has_a_price = FOE in leanings and not self.hostile
        """It does its own caster some ill."""
        self.scenery = self.placed and FOE not in leanings and FRIEND not in leanings
        """It only changes the field, as a fog or a bare wall does."""
        self.dispels = any(effect.dispel for effect in self.effects)
        self.summons = any(effect.summon for effect in self.effects)
        self.only_lasts = all(_only_lasts(effect) for effect in self.effects)
        """So it adds nothing where it is in force already."""

    def caught(self, space: Space[Any], me: Combatant, middle: Combatant) -> list[Combatant]:
        if self.swathe is not None:
            return space.in_swathe(me, middle.x, middle.y, self.swathe)
        return space.within(middle.x, middle.y, self.spread)


def _only_lasts(effect: Any) -> bool:
    instant = effect.harm or effect.heal or effect.tire or effect.move or effect.dispel
    instant = instant or any(part.now and not part.tags for _, part in effect.parts)
    recurs = effect.waits or effect.each_round or effect.is_placed
    return bool(effect.lingers and not effect.stacks and (recurs or not instant))


def of_device(device: Any) -> Way:
    action = Action("activate", slug(device.name))
    way = Way(action, None, device.effects, device.range, device.area, device.lasts or inf)
    way.name = device.name
    way.level = device.level
    way.force = device.force
    return way
