"""Raw vis, as a magus spends it."""

from typing import Final

from certamen.rules.ars5.combatant import Ars5Fight, Fighter
from certamen.rules.ars5.events import Drew

VIS_BONUS: Final = 2


def usable_vis(me: Fighter, art: str) -> int:
    """No more pawns of an Art at once than the score in it."""
    return min(me.vis(art), me.profile.scores.art(art))


def spend_vis(fight: Ars5Fight, me: Fighter, arts: tuple[str, ...], pawns: int) -> None:
    for art in arts:
        if pawns and (spent := min(pawns, usable_vis(me, art))):
            fight.emit(Drew(me.name, art, spent, me.vis(art) - spent))
            pawns -= spent
