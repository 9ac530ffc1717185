"""Keeping one's mind on a spell."""

from typing import Final

from certamen.rules.ars5.combatant import DAMAGED, DODGING, Ars5Fight, Fighter
from certamen.rules.ars5.dice import check
from certamen.rules.ars5.magic.prepared import Prepared

SLIPS: Final = "slips from its caster's mind"
_STEADY: Final = "imperturbable-casting"
_MAINTAINING: Final = -3


def concentrate(fight: Ars5Fight, me: Fighter, ease: int, on: Prepared | None = None) -> bool:
    scores = me.profile.scores
    mods = scores.terms("sta", "concentration", ("spells", "spell casting"))
    if on is not None and _STEADY in on.mastered:
        mods += (("Mastery", on.mastery),)
    mods += scores.virtues.mods("concentration")
    return check(fight, me, "concentration", mods, "magic.concentration", ease)


def distraction(fight: Ars5Fight, me: Fighter, jolt: int) -> int:
    """The Ease Factor for casting, after what has befallen a magus since his last turn."""
    felt = jolt == DAMAGED or fight.laws.options.dodging_distracts
    return max(jolt if felt else 0, DODGING if me.has("prone") else 0)


def maintain(fight: Ars5Fight, me: Fighter) -> None:
    """Keeping a spell up is three easier than casting one. The helpless cannot."""
    ease = distraction(fight, me, me.jolt) if me.profile.hermetic else 0
    spells = [prepared for prepared in me.profile.spells.values() if prepared.sustained]
    steadiest = max(spells, key=lambda one: one.mastery_for(_STEADY), default=None)
    if me.held or (ease and not concentrate(fight, me, ease + _MAINTAINING, steadiest)):
        fight.release(me, SLIPS)
