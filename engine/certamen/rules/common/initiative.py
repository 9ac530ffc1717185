"""Putting combatants in order, with ties settled by dice and never by their place in a list."""

from collections.abc import Callable
from typing import Any, Final, TypeVar

from certamen.core.combatant import Combatant
from certamen.core.events import Ordered
from certamen.core.fight import Fight

C = TypeVar("C", bound=Combatant)

_PLACES: Final = 1 << 16


def ranked(
    fight: Fight[C, Any],
    rivals: list[C],
    totals: list[int],
    reroll: Callable[[Any, Any], int],
) -> list[C]:
    """Highest total first. Those who tie `reroll(fight, me)` among themselves until parted."""
    # One integer a rival sorts far faster than a key function.
    keys = [place - totals[place] * _PLACES for place in range(len(rivals))]
    keys.sort()
    order: list[C] = []
    start = 0
    while start < len(keys):
        end = start + 1
        while end < len(keys) and keys[end] // _PLACES == keys[start] // _PLACES:
            end += 1
        if end == start + 1:
            order.append(rivals[keys[start] % _PLACES])
        else:
            tied = [rivals[keys[at] % _PLACES] for at in range(start, end)]
            order.extend(ranked(fight, tied, [reroll(fight, me) for me in tied], reroll))
        start = end
    return order


def announce(fight: Fight[C, Any], order: list[C]) -> None:
    """Make this `world.order`. Later arrivals join at its end."""
    fight.emit(Ordered(tuple([me.name for me in order])))
