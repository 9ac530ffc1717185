"""Keeping one's mind on a casting, or on something sustained."""

from certamen.rules.ars4.combat import body
from certamen.rules.ars4.combatant import Ars4Fight, Fighter
from certamen.rules.ars4.dice import stress


def disturbance(fight: Ars4Fight, me: Fighter) -> int:
    return me.disturbance if me.disturbed_round == fight.world.round else 0


def concentrates(fight: Ars4Fight, me: Fighter, least: int = 0) -> bool:
    """One roll, against the worst disturbance of this round; none if there was none."""
    ease = fight.laws.concentration_eases[max(least, disturbance(fight, me))]
    if not ease:
        return True
    mods = me.profile.concentration + body.penalties(me)
    rolled, botches = stress(fight, me, "concentration", mods, "concentration", ease)
    return rolled >= ease and not botches


def maintain(fight: Ars4Fight) -> None:
    """A psion rolls every round to maintain a power; others only when disturbed."""
    for me in fight.world.order:
        if me.sustaining and (me.held or not concentrates(fight, me, min(1, me.profile.insight))):
            fight.release(me, "fails as concentration breaks")
