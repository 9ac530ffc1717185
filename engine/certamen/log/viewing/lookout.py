"""Which foes one side cannot see, for the walls, darkness and fog of a field."""

from collections.abc import Callable
from itertools import chain
from typing import Any

from certamen.core import events as e
from certamen.core.combatant import TORCH, Combatant
from certamen.core.events import Event
from certamen.core.field.terrain import Terrain
from certamen.core.world import World

_BEARS_ON_SIGHT = (e.Moved, e.Joined, e.Fell, e.Rose, e.ConditionBegan, e.ConditionEnded)


class Lookout:
    """It remembers who last saw each foe, so that a move in a battle costs few lines of sight."""

    def __init__(self, side: str, traits_of: Callable[[str], frozenset[str]]) -> None:
        self.hidden: set[str] = set()
        self._side = side
        self._traits_of = traits_of
        self._terrain: Terrain | None = None
        self._seen_by: dict[str, str] = {}
        self._bearers: set[str] = set()

    def note(self, event: Event, world: World[Any]) -> list[Combatant]:
        """Those who have come into sight with this event, or passed out of it."""
        terrain = world.space.field.terrain if world.space.field else None
        is_new = terrain is not self._terrain
        if isinstance(event, e.SceneBegan) or not (terrain or is_new):
            return []  # A scene's field, if it has one, comes with the next event.
        self._terrain = terrain
        if is_new:
            for me in world.combatants:
                me.traits = self._traits_of(me.name)
            self._bearers = {me.name for me in world.combatants if me.counts_as(TORCH)}
        mover = world.named[event.who] if isinstance(event, _BEARS_ON_SIGHT) else None
        if mover is not None:
            mover.traits = self._traits_of(mover.name)
            if mover.counts_as(TORCH):
                self._bearers.add(mover.name)
        elif not is_new:
            return []
        return self._look(
            world, None if is_new or not mover or mover.name in self._bearers else mover
        )

    def _look(self, world: World[Any], mover: Combatant | None) -> list[Combatant]:
        """With a `mover`, nothing else has changed."""
        foes = [me for me in world.combatants if me.side != self._side and me.is_present()]
        own = [me for me in world.combatants if me.side == self._side and me.is_present()]
        watchers = {me.name: me for me in [me for me in own if me.active] or own}
        if mover is not None and mover.side != self._side:
            foes, mover = [mover], None
        changed, sees = [], world.space.sees
        for foe in foes:
            last, was_hidden = self._seen_by.get(foe.name, ""), foe.name in self.hidden
            if last and (not foe.active or (mover is not None and mover.name != last)):
                continue  # The fallen stay where they were seen.
            first = [watchers[last]] if last in watchers else []
            rest = [mover] if mover and mover.active and was_hidden else watchers.values()
            witness = next((one.name for one in chain(first, rest) if sees(one, foe)), "")
            self._seen_by[foe.name] = witness
            if was_hidden == bool(witness):
                self.hidden ^= {foe.name}
                changed.append(foe)
        return changed
