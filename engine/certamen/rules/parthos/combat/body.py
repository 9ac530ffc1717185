"""Stamina: losing it, regaining it, and falling."""

from typing import Final

from certamen.core.combatant import DEAD
from certamen.core.events import Mods, Rose
from certamen.core.fight import total
from certamen.mechanics.effects.lasting import wards
from certamen.rules.parthos.combatant import Fighter, ParthosFight
from certamen.rules.parthos.events import Recovered, Wounded

MINDLESS: Final = "mindless"
UNCONSCIOUS: Final = "unconscious"
DEADLY_MARGIN: Final = 10
"""How far below 0 Stamina a catastrophe kills, unless the scenario sets a `death_margin`."""


def warded(me: Fighter, kind: str) -> Mods:
    """Its own wards against a kind of harm, and those of spells."""
    found = wards(me, kind)
    own = me.profile.wards
    if own and (amount := own.get(kind, 0) + own.get("all", 0)):
        found += (("ward", amount),)
    return found


def wound(
    fight: ParthosFight,
    me: Fighter,
    by: Fighter,
    source: str,
    rule: str,
    damage: Mods,
    protection: Mods = (),
) -> None:
    amount = max(0, total(damage) - total(protection))
    fight.emit(Wounded(me.name, amount, by.name, source, rule, damage, protection))
    if me.stamina <= 0:
        settle(fight, me, rule == "catastrophe")


def heal(fight: ParthosFight, me: Fighter, amount: int, by: Fighter, dose: Mods) -> None:
    regained = min(amount, me.injury())
    if regained > 0:
        fight.emit(Recovered(me.name, "spells.effects", regained, by=by.name, dose=dose))
        settle(fight, me)


def settle(fight: ParthosFight, me: Fighter, deadly: bool = False) -> None:
    if not me.is_present():
        return
    margin = fight.laws.death_margin
    if me.stamina <= 0 and me.profile.unliving:
        fight.fell(me, DEAD, "unliving")
    elif me.stamina <= 0 and me.has("summoned"):
        fight.fell(me, "dismissed", "stamina")
    elif margin is not None and me.stamina <= -margin:
        fight.fell(me, DEAD, "stamina")
    elif margin is None and deadly and me.stamina <= -DEADLY_MARGIN:
        fight.fell(me, DEAD, "catastrophe.death")
    elif me.stamina <= 0:
        fight.fell(me, UNCONSCIOUS, "stamina")
    elif me.has(MINDLESS):
        fight.fell(me, MINDLESS, "catastrophe.mind")
    elif not me.active:
        fight.emit(Rose(me.name))
