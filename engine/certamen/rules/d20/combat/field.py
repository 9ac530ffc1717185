"""How creatures meet a field: the room that they take, and the harm of falls and fires."""

from typing import Final

from certamen.core.footing import Footing
from certamen.core.notation import Dice
from certamen.rules.common.notation import roll
from certamen.rules.d20.combat.body import hurt
from certamen.rules.d20.combat.pace import own_speed
from certamen.rules.d20.combatant import D20Fight, Fighter
from certamen.rules.d20.events import BURNING, FALLING
from certamen.rules.d20.sheet.terms import GIRTHS, STEP, modifier

_FEET_A_DIE: Final = 10
_MOST_DICE: Final = 20


def _suffer(fight: D20Fight, me: Fighter, dice: int, kind: str, rule: str) -> None:
    if dice:
        damage = ((kind, roll(fight, me, Dice(dice, 6), "damage", (), rule)),)
        hurt(fight, me, None, damage, kind, False, rule)


def _fall(fight: D20Fight, me: Fighter, feet: float) -> None:
    _suffer(fight, me, min(_MOST_DICE, int(feet / _FEET_A_DIE)), "falling", FALLING)


def _burn(fight: D20Fight, me: Fighter) -> None:
    _suffer(fight, me, 1, "fire", BURNING)


FOOTING: Final = Footing(
    girth=GIRTHS["medium"],
    torch=20.0,
    square=STEP,
    bulk=lambda sheet: GIRTHS[sheet.size] / GIRTHS["medium"],
    reach=lambda me: me.profile.melee[0].reach,
    pace=own_speed,
    brawn=lambda me: modifier(me.profile.sheet.abilities.strength) + 4 * me.profile.bulk,
    fall=_fall,
    burn=_burn,
)
