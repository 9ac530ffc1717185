"""What a combatant does when the scenario does not say."""

from typing import Final

from certamen.core.events import WAIT, Action
from certamen.core.fight import total
from certamen.mechanics.space.targets import foes_in_mind
from certamen.rules.parthos.combatant import Fighter, ParthosFight
from certamen.rules.parthos.laws import REACH
from certamen.rules.parthos.magic import casting, sustaining
from certamen.rules.parthos.magic.cannibalizing import STAMINA_A_POINT
from certamen.rules.parthos.magic.prepared import Prepared
from certamen.rules.parthos.sheet.profile import Arm
from certamen.rules.parthos.tactics.appraisal import best_use, blow_worth
from certamen.tactics.quarry import quarry

_LET_LAPSE: Final = Action("let-lapse")
_CAREFUL: Final = (("careful", 1),)
_A_LONG_WAY: Final = 4
"""One runs toward a foe who is more rounds away than this."""
_UNINTERRUPTED: Final = 0.7
"""About how often a normal spell gets off with a foe in reach. A cantrip nearly always does."""


def default_action(fight: ParthosFight, me: Fighter) -> Action:
    foe = quarry(fight.world, me, REACH)
    if foe is None:
        return WAIT
    profile = me.profile
    engaged = fight.space.reaches(me, foe, REACH)
    shoots = len(profile.missiles) > 0 and not engaged
    if shoots and fight.space.field is not None:
        foe = fight.space.nearest_in_line(me, profile.missiles[0].range) or foe
    arm = _best_arm(me, foe, profile.missiles if shoots else profile.melee)
    if profile.battle_spells:
        to_beat = blow_worth(me, foe, arm) if shoots or engaged else 0.0
        magic = _magic(fight, me, engaged, to_beat)
        if magic is not None:
            return magic
    if not engaged and not fight.space.reaches(me, foe, arm.range + _A_LONG_WAY * profile.pace):
        return Action("move", "", foe.name)
    return Action("shoot" if shoots else "attack", arm.name, foe.name)


def _best_arm(me: Fighter, foe: Fighter, arms: list[Arm]) -> Arm:
    best = arms[0]
    for index in range(1, len(arms)):
        if blow_worth(me, foe, arms[index]) > blow_worth(me, foe, best):
            best = arms[index]
    return best


def _magic(fight: ParthosFight, me: Fighter, engaged: bool, to_beat: float) -> Action | None:
    """The spell worth most, or the borrowing that would pay for it, if it beats a weapon."""
    best: Action | None = None
    foes = foes_in_mind(fight.world, me)
    for prepared in me.profile.battle_spells:
        short = prepared.cost - me.power
        if total(casting.aptitude(me, prepared)) < 1 or sustaining.too_taxed(fight, me, prepared):
            continue
        if short > 0 and not _can_spare(me, short, engaged):
            continue
        worth, target = best_use(fight, me, prepared, foes)
        if engaged and not prepared.cantrip:
            worth *= _UNINTERRUPTED
        if short > 0:
            # It takes a second round, and some blood.
            worth = (worth - short * STAMINA_A_POINT / 4) / 2
        if worth > to_beat:
            to_beat = worth
            best = (
                Action("cannibalize", how=(("points", short),))
                if short > 0
                else _cast(prepared, target)
            )
    return best


def _cast(prepared: Prepared, target: Fighter) -> Action:
    how = _CAREFUL if prepared.offensive and prepared.area else ()
    return Action("cast", prepared.name, target.name, None, how)


def _can_spare(me: Fighter, points: int, engaged: bool) -> bool:
    """Never with a foe in reach, nor down to less than half of one's Stamina."""
    left = me.stamina - points * STAMINA_A_POINT
    return not engaged and not me.rest_owed and 2 * left >= me.max_stamina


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
