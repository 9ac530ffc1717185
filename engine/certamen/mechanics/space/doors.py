"""Opening, shutting, barring and breaking doors."""

from typing import Any, Final

from certamen.core.combatant import ANIMAL, Combatant
from certamen.core.field.layout import Battered, DoorChanged
from certamen.core.fight import Fight, nonzero
from certamen.mechanics.dice import one_die

_DIE: Final = 10


def get_through(fight: Fight[Any, Any], me: Combatant, name: str) -> bool:
    """Open what is in the way if that can be done, or else batter it. Whether the move goes on."""
    barrier = fight.space.laid_field().barrier(name)
    if barrier.kind == "door" and barrier.state == "shut" and not me.counts_as(ANIMAL):
        fight.emit(DoorChanged(name, "open", me.name))
        return True
    batter(fight, me, name)
    return False


def batter(fight: Fight[Any, Any], me: Combatant, name: str) -> None:
    """Each attempt does something, so that no door holds for ever."""
    field = fight.space.laid_field()
    brawn = nonzero((("brawn", fight.setup.rules.footing.brawn(me)),))
    amount = max(1, one_die(fight, me, _DIE, "battering", "field.battering", brawn))
    left = max(0, field.barrier(name).strength - field.damage.get(name, 0) - amount)
    fight.emit(Battered(me.name, name, amount, left))
    if not left:
        fight.emit(DoorChanged(name, "broken", me.name))
