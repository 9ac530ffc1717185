"""What else may be best: to await a charge, turn the undead, assail a mind or converge."""

from math import fsum
from typing import Final

from certamen.core.events import WAIT, Action
from certamen.core.space import FAR
from certamen.rules.ars4.combat import body
from certamen.rules.ars4.combat.movement import hurry, pace
from certamen.rules.ars4.combatant import Ars4Fight, Fighter
from certamen.rules.ars4.laws import REACH, Laws
from certamen.rules.ars4.magic.faith import undead_near
from certamen.rules.ars4.magic.resistance import favour
from certamen.rules.ars4.magic.table_of_powers import scaled
from certamen.rules.ars4.tactics import shares
from certamen.rules.common.stress import at_least
from certamen.tactics.planning.boons import weigh_help
from certamen.tactics.planning.measures import measure_of
from certamen.tactics.planning.perception import knows
from certamen.tactics.planning.plan import Plan, toll
from certamen.tactics.planning.spells import weigh_attacks
from certamen.tactics.planning.weapons import weigh_shots

_ADVANCING: Final = ("attack", "move")
_TURN: Final = Action("turn")
_GAINING: Final = 3.0
_A_POINT: Final = 0.03
"""What +1 on an ally's roll is worth, as a part of its target."""


def weigh_standing_fast(plan: Plan[Fighter, Laws]) -> None:
    """The side that does better from afar lets its foes come, and keeps its casters screened."""
    fight, me, best = plan.fight, plan.me, plan.best
    if best is None or best.do not in _ADVANCING or fight.space.field is not None:
        return
    foe = fight.space.nearest_foe(me)
    if foe is None or not _is_charging(fight, me, foe):
        return
    if best.do == "attack" and fight.space.reaches(me, foe, REACH + max(hurry(me), hurry(foe))):
        return  # One who waits would not strike back.
    if _volley(fight, plan.allies()) > _volley(fight, plan.foes):
        plan.offer(_from_here(plan)[1], 2 * plan.worth)


def weigh_a_poor_shot(plan: Plan[Fighter, Laws]) -> None:
    """An archer gains ground as he shoots, so he need seldom give up a round to do it."""
    if plan.best is not None and plan.best.do == "move":
        worth, action = _from_here(plan)
        plan.offer(action, _GAINING * worth)


def _from_here(plan: Plan[Fighter, Laws]) -> tuple[float, Action]:
    """The best shot or spell for which one need not go anywhere first."""
    here = Plan(plan.fight, plan.me, plan.measure)
    noted = here.noted = []
    weigh_attacks(here)
    weigh_shots(here)
    weigh_help(here)
    best = 0.0, WAIT
    for worth, action in noted:
        if worth > best[0] and action.do != "move":
            best = worth, action
    return best


def _is_charging(fight: Ars4Fight, me: Fighter, foe: Fighter) -> bool:
    """It is on its way, or is about to be, and will be here in two rounds."""
    if foe.engaged or foe.held or not fight.space.reaches(foe, me, 3 * hurry(foe)):
        return False
    if fight.world.round_of_scene() == 1 and foe.place > me.place:
        return foe.mind is None and not measure_of(fight, foe).keeps_back
    return foe.doing == "attack"


def _volley(fight: Ars4Fight, band: list[Fighter]) -> float:
    measures = [measure_of(fight, one) for one in band if not one.held]
    return fsum([measure.afar for measure in measures if measure.keeps_back])


def weigh_walking_shot(plan: Plan[Fighter, Laws]) -> None:
    """An archer may walk round what is in the way, and shoot in the same round."""
    fight, me, prices, space = plan.fight, plan.me, plan.prices, plan.fight.space
    foe, carry = space.nearest_foe(me), prices.carry(fight, me)
    if foe is None or not (carry and space.is_walled_off(me, foe) and knows(fight, me, foe)):
        return
    course = space.course(me, foe.x, foe.y, FAR, carry).points
    if course and space.way_to(me, *course[-1]) <= pace(me):
        share = prices.shot(fight, me, foe, space.distance(me, foe))
        plan.propose(prices.shoot(fight, me, foe), plan.threat(foe) * toll(share, foe))


def weigh_turning(plan: Plan[Fighter, Laws]) -> None:
    fight, me = plan.fight, plan.me
    force = 10 * me.profile.true_faith + body.penalty(me)
    worth = 0.0
    for foe in undead_near(fight, me):
        sheet = foe.profile.sheet
        might = scaled(sheet.might, -favour(fight, "true-faith", sheet.nature))
        worth += plan.threat(foe) * at_least(might - force)
    plan.propose(_TURN, worth)


def weigh_assaults(plan: Plan[Fighter, Laws]) -> None:
    """A foe is worn down once his Reserve and Fatigue levels are gone, and weakened before that."""
    me = plan.me
    attack = me.profile.psychic_attack + me.profile.focus + body.penalty(me)
    for foe in plan.foes:
        left = foe.reserve // 2 + foe.fatigue_levels - foe.fatigue
        if foe.profile.insight and left > 0:
            drained = shares.of_damage(
                attack - foe.profile.psychic_defense - body.penalty(foe), left
            )
            plan.propose(Action("assail", "", foe.name), plan.threat(foe) * drained / left)


def weigh_converging(plan: Plan[Fighter, Laws]) -> None:
    """With one who has already declared a power or an assault on a foe."""
    me = plan.me
    declared = [one for one in plan.allies() if one.place < me.place and one.profile.convergence]
    for leader in declared:
        foe = plan.fight.world.named.get(leader.aimed_at)
        if leader.doing in ("use", "assail") and foe is not None and foe.side != me.side:
            joining = Action("converge", "", leader.name)
            circle = [leader] + [one for one in declared if one.action == joining]
            gain = _joint_bonus(leader, [*circle, me]) - _joint_bonus(leader, circle)
            plan.propose(joining, plan.threat(foe) * _A_POINT * gain)


def _joint_bonus(leader: Fighter, circle: list[Fighter]) -> int:
    score = leader.prepared(leader.action).power if leader.doing == "use" else 0
    if len(circle) == 1:
        return leader.profile.focus + score
    least = min([one.profile.convergence for one in circle])
    return least * len(circle) + min(score, least)
