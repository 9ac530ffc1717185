"""What a field or a mount does to a blow, a defence and a shot. All of it is our ruling."""

from typing import Final

from certamen.core.events import Mods
from certamen.mechanics.space.circumstances import Scale
from certamen.rules.riddle.combatant import Fighter, RiddleFight

_DICE: Final = Scale(cover=(0, -1, -2, -3), concealment=(0, -1, -2, -3), higher=1)
_TARGET_NUMBER: Final = Scale(cover=(1, 2, 3, 4), concealment=(1, 2, 3, 4), higher=0)
_UNDERFOOT: Final = {"water": "water", "mud": "mud", "rough": "rough ground"}
_LONG_YARDS: Final = 3.0
_CRAMPED: Final = 0.5


def to_attack(fight: RiddleFight, me: Fighter, foe: Fighter) -> Mods:
    """In dice."""
    mods = _DICE.attack(fight, me, foe) + _footing(fight, me)
    if me.arm().reach >= _LONG_YARDS and fight.space.elbow_room(me) < _CRAMPED:
        mods += (("cramped", -2),)
    return mods


def saddle(me: Fighter, foe: Fighter) -> Mods:
    """In dice, to a blow from above."""
    return (("mounted", 2),) if me.has("mounted") and not foe.has("mounted") else ()


def to_defend(fight: RiddleFight, me: Fighter, foe: Fighter) -> Mods:
    """In dice. A blow that is hard to see is hard to meet."""
    grade, why = fight.space.concealment(me, foe)
    lost = _DICE.concealment[grade]
    return ((why, lost),) + _footing(fight, me) if lost else _footing(fight, me)


def to_shoot(fight: RiddleFight, me: Fighter, target: Fighter) -> Mods:
    """To the target number."""
    return _TARGET_NUMBER.shelter(fight, me, target)


def _footing(fight: RiddleFight, me: Fighter) -> Mods:
    ground = _UNDERFOOT.get(fight.space.ground(me))
    return ((ground, -1),) if ground else ()
