"""What a field does to those who fight on it: cover, concealment, bad ground and narrow places."""

from typing import Final

from certamen.core.events import Mods
from certamen.core.field.sight import UNSEEN
from certamen.rules.d20.combatant import D20Fight, Fighter
from certamen.rules.d20.events import Obscured
from certamen.rules.d20.sheet.terms import STEP

SQUEEZING: Final = (("squeezing", -4),)
_MISS_CHANCES: Final[tuple[int, ...]] = (0, 20, 20, 20, 50)
"""In a hundred, for each grade of concealment."""
_WHOLLY: Final = 4
"""In quarters of cover."""
_DIFFICULT: Final = ("rough", "mud", "water")


def cover(fight: D20Fight, attacker: Fighter, me: Fighter) -> Mods:
    """To my AC. A body in the way counts only against one who is not beside me."""
    space = fight.space
    if quarters := space.cover(attacker, me):
        return (("improved cover", 8),) if quarters == _WHOLLY else (("cover", 4),)
    rides = attacker.has("mounted") or me.has("mounted") or me.has("ridden")
    soft = not rides and space.is_screened(attacker, me) and not space.reaches(attacker, me, STEP)
    return (("soft cover", 4),) if soft else ()


def cover_to_reflex(fight: D20Fight, attacker: Fighter, me: Fighter) -> Mods:
    bonuses = cover(fight, attacker, me)
    return tuple([(name, bonus // 2) for name, bonus in bonuses if name != "soft cover"])


def is_sheltered(fight: D20Fight, attacker: Fighter, me: Fighter) -> bool:
    """From attacks of opportunity."""
    if fight.space.field is None:
        return False
    return not fight.space.sees(attacker, me) or len(cover(fight, attacker, me)) > 0


def is_obscured(fight: D20Fight, attacker: Fighter, me: Fighter) -> bool:
    """Roll my miss chance, if I have one, against an attack that would hit."""
    grade, why = fight.space.concealment(attacker, me)
    if not grade:
        return False
    chance = _MISS_CHANCES[grade]
    face = fight.face(me, 100, "concealment")
    fight.rolled(me, "concealment", "d%", 100, (face,), face, (), "place.concealment")
    if face <= chance:
        fight.emit(Obscured(attacker.name, me.name, why, chance))
    return face <= chance


def is_squeezing(fight: D20Fight, me: Fighter) -> bool:
    """A large body fills a passage while walls take less of the ground round it."""
    return fight.space.elbow_room(me) <= (0.25 if me.profile.bulk > 0 else 0.125)


def is_groping(fight: D20Fight, me: Fighter) -> bool:
    """Whether I cannot see where I am going."""
    grade, why = fight.space.concealment(me, me)
    return grade == UNSEEN and why in ("darkness", "blind")


def is_hampered(fight: D20Fight, me: Fighter) -> bool:
    """Where I stand, so that I cannot step, run or charge."""
    if fight.space.field is None:
        return False
    return fight.space.ground(me) in _DIFFICULT or is_groping(fight, me) or is_squeezing(fight, me)
