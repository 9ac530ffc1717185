"""What a field adds to Attack and Defense: cover, concealment, height, and botch dice."""

from typing import Final

from certamen.core.events import Mods
from certamen.core.field.narrows import is_in_a_doorway
from certamen.core.fight import total
from certamen.mechanics.space.circumstances import Scale
from certamen.rules.ars5.combatant import Ars5Fight, Fighter

_DEFENSE: Final = Scale(cover=(3, 6, 9, 12), concealment=(3, 6, 9, 9), higher=1)
_UNSEEN_BLOW: Final = (0, 1, 3, 6, 9)
"""To a melee Attack, by the attacker's own concealment."""
_DOORWAY: Final[Mods] = (("doorway", 6),)
_HIGHER: Final[Mods] = (("higher ground", 1),)
_BAD_GROUND: Final = {"rough": 1, "water": 1, "mud": 2}
"""Botch dice. Mud is both difficult and a hazard."""
_HEAVY: Final = 3


def attack_bonus(fight: Ars5Fight, me: Fighter, foe: Fighter, missile: bool) -> Mods:
    grade, why = (0, "") if missile else fight.space.concealment(foe, me)
    hidden: Mods = ((why, _UNSEEN_BLOW[grade]),) if grade else ()
    return hidden + _HIGHER if fight.space.is_above(me, foe) else hidden


def defense_bonus(fight: Ars5Fight, me: Fighter, foe: Fighter) -> Mods:
    shelter = _DEFENSE.shelter(fight, foe, me)
    if total(shelter) < total(_DOORWAY) and is_in_a_doorway(fight.space.laid_field(), me, foe):
        shelter = _DOORWAY
    return shelter + _HIGHER if fight.space.is_above(me, foe) else shelter


def botch_dice(fight: Ars5Fight, me: Fighter, foe: Fighter) -> int:
    """One for each grade of the foe's concealment; and bad ground is worse in the dark."""
    grade, why = fight.space.concealment(me, foe)
    ground = _BAD_GROUND.get(fight.space.ground(me), 0)
    return grade + ground * (3 if grade >= _HEAVY and why == "darkness" else 1)
