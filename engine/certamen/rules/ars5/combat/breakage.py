"""The optional rule by which weapons that clash may break."""

import re
from typing import Final

from certamen.core.events import Condition
from certamen.rules.ars5.combat.arms import Arm
from certamen.rules.ars5.combat.defense import guard_of
from certamen.rules.ars5.combatant import Ars5Fight, Fighter
from certamen.rules.ars5.dice import passes
from certamen.rules.common.stress import simple_roll

_RULE: Final = "optional.clash-of-weapons"
_EASE: Final = 9
_FRAGILE: Final = re.compile(r"spear|lance|club|bludgeon|implement|whip", re.IGNORECASE)
"""They have one damage level, and the others two."""


def clash(fight: Ars5Fight, attacker: Fighter, defender: Fighter) -> None:
    """Whoever rolls lower must roll for his weapon."""
    mine, theirs = attacker.arm(), guard_of(defender)
    if not (mine.held or theirs.held):
        return
    margin = _force(fight, attacker, mine) - _force(fight, defender, theirs)
    loser, arm = (attacker, mine) if margin < 0 else (defender, theirs)
    if (
        margin
        and arm.held
        and not passes(fight, loser, "weapon", (("Ability", arm.skill),), _RULE, _EASE)
    ):
        breaks = loser.has("notched") or _FRAGILE.search(arm.name) is not None
        fight.afflict(
            loser, Condition("shattered", tags=("weaponless",)) if breaks else Condition("notched")
        )


def _force(fight: Ars5Fight, me: Fighter, arm: Arm) -> int:
    mods = ("Strength", me.profile.scores.trait["str"]), ("Ability", arm.skill)
    return simple_roll(fight, me, "test", mods, _RULE)
