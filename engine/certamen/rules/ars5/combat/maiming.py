"""Optional rules by which a grave wound leaves a Flaw."""

from typing import Final

from certamen.core.combatant import PERMANENT
from certamen.core.events import Condition, Mods
from certamen.rules.ars5.combatant import Ars5Fight, Fighter
from certamen.rules.ars5.dice import roll
from certamen.rules.common.stress import simple_roll

MITIGATED: Final = "optional.mitigated-wounds"
_LASTING: Final = "optional.lasting-wounds"
_MAIMED: Final = "maimed"
_EASE: Final = 6
FLAWS: Final[tuple[tuple[str, Mods], ...]] = (
    ("Afflicted Tongue", (("casting", -2),)),
    ("Disfigured", ()),
    ("Fragile Constitution", (("recovery", -3),)),
    ("Hobbled", (("attack", -6), ("defense", -6), ("pace", -9))),
    ("Lame", (("attack", -1), ("defense", -1), ("pace", -7))),
    ("Missing Ear", ()),
    ("Missing Eye", (("attack", -1),)),
    ("Missing Hand", (("attack", -3), ("defense", -3))),
    ("Palsied Hands", (("attack", -2), ("defense", -2))),
    ("Disfigured", ()),
)
"""By a simple die."""


def is_spared(fight: Ars5Fight, me: Fighter) -> bool:
    """A person with Arts or Confidence is a magus or a companion."""
    sheet = me.profile.sheet
    central = me.profile.hermetic or (bool(sheet.confidence) and sheet.is_a("human"))
    return fight.laws.options.mitigated_wounds and central and not me.has(_MAIMED)


def risk(fight: Ars5Fight, me: Fighter) -> None:
    if fight.laws.options.lasting_wounds and me.profile.sheet.is_a("human"):
        stamina = (("Stamina", me.profile.scores.trait["sta"]),)
        if roll(fight, me, "save", stamina, _LASTING, _EASE)[0] < _EASE:
            maim(fight, me, _LASTING)


def maim(fight: Ars5Fight, me: Fighter, rule: str) -> None:
    name, mods = FLAWS[simple_roll(fight, me, "maiming", (), rule) - 1]
    fight.afflict(me, Condition(name, None, mods, (_MAIMED, PERMANENT)))
