"""Rolls of the d20: plain, botchable, to hit, and to save."""

from certamen.core.events import Mods
from certamen.core.fight import total
from certamen.rules.common.notation import throw
from certamen.rules.d20.combatant import D20Fight, Fighter
from certamen.rules.d20.events import Saved
from certamen.rules.d20.sheet.terms import HELPLESS_DEX, named


def d20(
    fight: D20Fight, me: Fighter, purpose: str, mods: Mods, rule: str, against: int | None = None
) -> tuple[int, int]:
    """The face, and the total."""
    face = fight.face(me, 20, purpose)
    return face, fight.rolled(me, purpose, "d20", 20, (face,), face, mods, rule, against)


def check(fight: D20Fight, me: Fighter, purpose: str, mods: Mods, rule: str, dc: int) -> bool:
    return d20(fight, me, purpose, mods, rule, dc)[1] >= dc


def to_hit(fight: D20Fight, me: Fighter, purpose: str, mods: Mods, rule: str, ac: int) -> int:
    """The face of an attack roll or save that succeeds, or 0. A 1 always fails, and a 20 never."""
    face, result = d20(fight, me, purpose, mods, rule, ac)
    return face if face == 20 or (face > 1 and result >= ac) else 0


def botches(fight: D20Fight, me: Fighter, face: int, dice: int) -> bool:
    """A natural 1 calls for the botch dice, and any 1 among them is a botch."""
    if face != 1 or dice <= 0:
        return False
    if fight.laws.ones_botch:
        return True
    faces = throw(fight, me, dice, 10, "botch")
    ones = faces.count(1)
    return fight.rolled(me, "botch", f"{len(faces)}d10", 10, faces, ones, (), "botch.roll") > 0


def saves(
    fight: D20Fight, me: Fighter, save: str, dc: Mods, rule: str, by: str = "", extra: Mods = ()
) -> bool:
    mods = me.profile.saves[save] + me.modifiers("saves") + extra
    if save == "reflex" and me.is_at_mercy():
        mods += named(("helpless", HELPLESS_DEX - me.profile.dex))
    elif save == "reflex" and me.has("entangled"):
        mods += (("entangled", -2),)
    success = to_hit(fight, me, "save", mods, rule, total(dc)) > 0
    fight.emit(Saved(me.name, save, dc, success, by))
    return success
