"""How creatures meet a field. The house rules say nothing of it, so these are our rulings."""

from typing import Any, Final

from certamen.core.events import Mods
from certamen.core.footing import Footing
from certamen.rules.ars4.combat import body, movement
from certamen.rules.ars4.combatant import Ars4Fight, Fighter
from certamen.rules.ars4.events import HAZARD
from certamen.rules.ars4.laws import REACH
from certamen.rules.common.stress import stress_roll

_DAMAGE_A_PACE: Final = 2
_FIRE_DAMAGE: Final = 5
_WIDER_A_SIZE: Final = 0.25
_NARROWEST: Final = 0.5
_HORSE: Final = 2
"""The Size of a mount."""


def _bulk(sheet: Any) -> float:
    size: int = max(sheet.size, _HORSE) if sheet.mounted else sheet.size
    return max(_NARROWEST, 1 + _WIDER_A_SIZE * size)


def _brawn(me: Fighter) -> int:
    sheet = me.profile.sheet
    return sheet.characteristics.strength + sheet.size


def _fall(fight: Ars4Fight, me: Fighter, paces: float) -> None:
    soak = body.soak_against(me, "fall", False)
    _suffer(fight, me, (("the fall", int(_DAMAGE_A_PACE * paces)),), soak)


def _burn(fight: Ars4Fight, me: Fighter) -> None:
    if not (me.counts_as("elemental") and me.profile.best.kind == "fire"):
        _suffer(fight, me, (("the fire", _FIRE_DAMAGE),), body.soak_against(me, "fire"))


def _suffer(fight: Ars4Fight, me: Fighter, damage: Mods, soak: Mods) -> None:
    damage += (("die", stress_roll(fight, me, "damage", (), HAZARD, None, 0)[0]),)
    body.wound(fight, me, body.levels_lost(damage, soak), me.name, damage, soak, HAZARD)
    body.settle(fight, me)


FOOTING: Final = Footing(
    torch=6.0,
    bulk=_bulk,
    reach=lambda me: REACH,
    pace=lambda me: float(movement.pace(me)),
    brawn=_brawn,
    fall=_fall,
    burn=_burn,
)
