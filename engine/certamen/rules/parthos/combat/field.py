"""How Parthos's creatures meet a field. The source says nothing of it, so these are ours."""

from typing import Final

from certamen.core.footing import Footing
from certamen.core.notation import parse_dice
from certamen.rules.parthos.combat import attacks, body
from certamen.rules.parthos.combatant import Fighter, ParthosFight
from certamen.rules.parthos.dice import damage_roll
from certamen.rules.parthos.laws import REACH

_FEET_A_DIE: Final = 10
_MOST_DICE: Final = 20


def _fall(fight: ParthosFight, me: Fighter, feet: float) -> None:
    dice = min(_MOST_DICE, int(feet / _FEET_A_DIE))
    if dice:
        damage = damage_roll(fight, me, parse_dice(f"{dice}d6"), "field.harm")
        body.wound(fight, me, me, "the fall", "field.harm", damage)


def _burn(fight: ParthosFight, me: Fighter) -> None:
    damage = damage_roll(fight, me, parse_dice("1d6"), "field.harm")
    body.wound(fight, me, me, "the fire", "field.harm", damage, body.warded(me, "fire"))


FOOTING: Final = Footing(
    girth=4.0,
    torch=20.0,
    bulk=lambda sheet: 1.26**sheet.size,
    reach=lambda me: REACH,
    pace=attacks.pace,
    brawn=lambda me: me.max_stamina // 10 - 3,
    fall=_fall,
    burn=_burn,
)
