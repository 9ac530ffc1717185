"""How creatures meet a field. The source says nothing of it, so these are our rulings."""

from typing import Final

from certamen.core.events import Mods
from certamen.core.footing import Footing
from certamen.rules.riddle.combat import body, movement
from certamen.rules.riddle.combat.wound_tables import GENERIC
from certamen.rules.riddle.combatant import Fighter, RiddleFight
from certamen.rules.riddle.events import HAZARD

_LANDING: Final = 2
_FIRE: Final[Mods] = (("the fire", 2),)
_ORDINARY_STRENGTH: Final = 4


def _fall(fight: RiddleFight, me: Fighter, yards: float) -> None:
    damage = (("the fall", int(yards) + _LANDING),)
    body.wound(fight, me, me.name, damage, body.soak(me, "fall", armoured=False), GENERIC, HAZARD)


def _burn(fight: RiddleFight, me: Fighter) -> None:
    soak = body.soak(me, "fire", tough=False, armoured=False)
    body.wound(fight, me, me.name, _FIRE, soak, GENERIC, HAZARD)


FOOTING: Final = Footing(
    torch=6.0,
    reach=lambda me: me.arm().reach,
    pace=movement.pace,
    brawn=lambda me: me.score(me.profile.strength) - _ORDINARY_STRENGTH,
    fall=_fall,
    burn=_burn,
)
