"""The Qualities of beasts that answer a blow, or follow one."""

from typing import Final

from certamen.core.effect_events import Answered
from certamen.core.events import Condition
from certamen.rules.ars5.combat import body
from certamen.rules.ars5.combat.arms import Arm
from certamen.rules.ars5.combatant import Ars5Fight, Fighter
from certamen.rules.ars5.dice import check

_RULE: Final = "beasts.blows"
_SPINES: Final = ("spines", 5)


def prick(fight: Ars5Fight, me: Fighter, arm: Arm, spiny: Fighter) -> None:
    """One who has hit a Spiny beast with its own body is hurt in turn."""
    if me.active and not arm.held:
        fight.emit(Answered(spiny.name, "coat of spines", "struck", me.name))
        body.suffer(fight, me, spiny, _SPINES, body.soak_against(me, "animal", "weapon"), _RULE)


def overrun(fight: Ars5Fight, me: Fighter, victim: Fighter, damage: int) -> None:
    """One who is hit by an exerted charge is thrown as many feet as the beast has Size."""
    scores, size = victim.profile.scores, me.profile.scores.size
    ease, nimbleness = damage + size - scores.size, scores.terms("dex", "athletics")
    if not victim.active:
        return
    fight.emit(Answered(me.name, "overrun", "hit", victim.name))
    if not check(fight, victim, "save", nimbleness, _RULE, ease):
        fight.afflict(victim, Condition("prone"))
        soak = body.soak_against(victim, "terram", "impact")
        body.suffer(fight, victim, me, ("fall", max(0, size) // 2), soak, _RULE)
