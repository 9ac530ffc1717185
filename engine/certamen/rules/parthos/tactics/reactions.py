"""The built-in choices at moments other than a turn."""

from typing import Final

from certamen.core.events import Action
from certamen.rules.parthos.combatant import Fighter, ParthosFight
from certamen.rules.parthos.magic import sustaining
from certamen.rules.parthos.magic.prepared import Prepared

_LET_LAPSE: Final = Action("let-lapse")


def default_sustain(fight: ParthosFight, me: Fighter) -> Action:
    for prepared in sustaining.expiring(fight, me):
        if prepared.upkeep <= me.power and _worth_keeping(fight, me, prepared):
            return Action("sustain", prepared.name)
    return _LET_LAPSE


def _worth_keeping(fight: ParthosFight, me: Fighter, prepared: Prepared) -> bool:
    """It must be on the right side; and an upkeep that stops all casting must do more than aid."""
    bearers = [bearer for bearer, _ in sustaining.borne(fight, me, prepared) if bearer.active]
    meant = len([b for b in bearers if (b.side != me.side) == prepared.offensive])
    if 2 * meant <= len(bearers):
        return False
    if prepared.upkeep <= sustaining.LIGHT_UPKEEP or prepared.offensive or meant > 1:
        return True
    spare = me.power - prepared.upkeep
    could_attack = any(k.offensive and k.cost <= spare for k in me.profile.battle_spells)
    return bearers[0].has("summoned") or not could_attack
