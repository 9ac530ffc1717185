"""Sums over a host, kept up as events name its members, so that a choice does not go through it."""

from collections.abc import Callable, Sequence
from typing import Any, Final

from certamen.core.combatant import Combatant
from certamen.core.events import Event, Joined
from certamen.core.world import World

Own = Callable[[Combatant], float]
"""A number that depends on nobody else, and so changes only by events that name its owner."""

_PARTS: Final = 1 << 30
"""Sums are of whole parts, so that one kept up comes to the same as one made afresh."""
_ROLES: Final = ("who", "target", "by")


class _Sum:
    def __init__(self, read: Own, members: Sequence[Combatant]) -> None:
        self._read = read
        self._parts = {me.name: round(read(me) * _PARTS) for me in members}
        self.total: int = sum(self._parts.values())

    def amend(self, me: Combatant) -> None:
        before = self._parts.get(me.name)
        if before is not None:
            now = self._parts[me.name] = round(self._read(me) * _PARTS)
            self.total += now - before


def kept_sum(
    world: World[Any], key: str, read: Own, members: Callable[[], Sequence[Combatant]]
) -> float:
    """`key` stands for `read` and the `members`, which are gone through once in a phase."""
    sums: dict[str, _Sum] = world.sums
    unread = world.unread
    if unread is None or not all(_amend(world, sums, event) for event in unread):
        sums.clear()
    world.unread = []
    if key not in sums:
        sums[key] = _Sum(read, members())
    return sums[key].total / _PARTS


def _amend(world: World[Any], sums: dict[str, _Sum], event: Event) -> bool:
    """Whether that was enough. One that names nobody may have changed anyone."""
    named = [world.named.get(getattr(event, role, "")) for role in _ROLES]
    for me in named:
        if me is not None:
            for one in sums.values():
                one.amend(me)
    return named[0] is not None and not isinstance(event, Joined)
