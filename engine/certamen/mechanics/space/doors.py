"""Opening, shutting, barring and breaking doors."""

from typing import Any, Final

from certamen.core.combatant import ANIMAL, Combatant
from certamen.core.field.layout import Battered, DoorChanged
from certamen.core.fight import Fight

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
    brawn = fight.setup.rules.footing.brawn(me)
    face = fight.face(me, _DIE, "battering")
    mods = (("brawn", brawn),) if brawn else ()
    rolled = fight.rolled(me, "battering", "d10", _DIE, (face,), face, mods, "field.battering")
    amount = max(1, rolled)
    left = max(0, field.barrier(name).strength - field.damage.get(name, 0) - amount)
    fight.emit(Battered(me.name, name, amount, left))
    if not left:
        fight.emit(DoorChanged(name, "broken", me.name))
