"""What only this game offers: the coup de grace, Trip, first aid, and two kinds of defence."""

from math import fsum
from typing import Final

from certamen.core.combatant import HUMAN
from certamen.core.events import FLEE, Action
from certamen.core.fight import total
from certamen.rules.d20.combat.body import DYING, FIRST_AID_DC
from certamen.rules.d20.combat.pace import speed
from certamen.rules.d20.combat.reach import comrades, has_opportunity, threats
from certamen.rules.d20.combatant import D20Fight, Fighter
from certamen.rules.d20.laws import Laws
from certamen.rules.d20.magic.casting import spontaneous_terms
from certamen.rules.d20.magic.fast_casting import ONE_PARRY, fast_mods
from certamen.rules.d20.sheet.terms import STEP, tens
from certamen.rules.d20.tactics.chances import chance, edge_in_melee, full_attack, hitting
from certamen.rules.d20.tactics.risks import cost_of_dice, opportunity
from certamen.rules.d20.tactics.ways import BOLDLY, Attempt
from certamen.tactics.planning.measures import measure_of
from certamen.tactics.planning.plan import Plan, after, toll

D20Plan = Plan[Fighter, Laws]

STAND: Final = Action("stand")
_DEFEND: Final = Action("defend")
_FAST_CAST: Final = Action("fast-cast", "", "", None, BOLDLY)
_FOR_GOOD: Final = 0.6
"""Of a helpless foe's importance: what it is worth that he should never get up."""
_A_LIFE: Final = 0.25
"""To save one who will take no more part in this fight."""
_PRONE: Final = 4
_TOTAL_DEFENCE: Final = 4
_HARD_TO_HIT: Final = 0.3
_PUT_OFF: Final = 0.5
"""Of its worth, for harm that is only kept off for a turn, and may go to a friend instead."""


def weigh(plan: D20Plan) -> None:
    fight, me = plan.fight, plan.me
    for foe in plan.foes:
        if foe.held and foe.is_at_mercy():
            _weigh_finishing(plan, foe)
    best = plan.best
    if best is not None and best.do == "attack":
        foe = fight.world.named[best.at]
        if fight.space.reaches(me, foe, me.profile.melee[0].reach):
            _weigh_tripping(plan, foe)
        elif me.hp == 0 and me.reeling():  # The first blow would be its last.
            plan.propose(FLEE, 2 * plan.worth)
    if me.profile.magus or me.hp < me.max_hp:
        _weigh_defence(plan)
    saving = _A_LIFE * chance(me.profile.skills.heal + me.profile.wis, FIRST_AID_DC)
    if saving > plan.bar and (HUMAN in me.traits or me.profile.skills.heal):
        _weigh_first_aid(plan, saving)
    best = plan.best
    if me.conditions and me.has("prone") and (best is None or best.do in ("move", "activate")):
        plan.offer(STAND, 2 * plan.worth)


def _weigh_finishing(plan: D20Plan, foe: Fighter) -> None:
    fight, me = plan.fight, plan.me
    if not me.profile.armed or not plan.prices.blow(fight, me, foe) or me.has("prone"):
        return
    way = fight.space.way_to(me, foe.x, foe.y) - me.profile.melee[0].reach
    turns = 0.0 if way <= STEP else 1 + way / max(1.0, 2 * speed(fight, me))
    worth = after(turns, _FOR_GOOD * measure_of(fight, foe).importance)
    for other in threats(fight, me):
        worth -= plan.dearness(me) * toll(opportunity(fight, other, me), me)
    plan.propose(Action("finish", "", foe.name), worth)


def _weigh_tripping(plan: D20Plan, foe: Fighter) -> None:
    """One who is hard to hit is easier on the ground, and all strike at him as he gets up."""
    fight, me = plan.fight, plan.me
    mine, his = me.profile, foe.profile
    arm = mine.melee[0]
    if (
        hitting(arm.bonus - his.usual_ac) > _HARD_TO_HIT
        or arm.natural
        or me.has("prone")
        or foe.held
    ):
        return
    share = fsum([opportunity(fight, one, foe, _PRONE) for one in [me, *comrades(fight, me, foe)]])
    pulled = min(0.95, max(0.05, 0.5 + 0.045 * (total(mine.tripping) - total(his.balance))))
    worth = hitting(mine.fists.bonus - total(his.touch_ac)) * pulled * toll(share, foe)
    worth *= plan.threat(foe)
    if has_opportunity(foe, fight.world.round):
        worth -= plan.dearness(me) * toll(opportunity(fight, foe, me), me)
    plan.propose(Action("trip", "", foe.name), worth)


def _weigh_first_aid(plan: D20Plan, worth: float) -> None:
    fight, me = plan.fight, plan.me
    for ally in plan.fallen():
        is_near = ally.status == DYING and fight.space.reaches(me, ally, speed(fight, me))
        if is_near and not (plan.is_beset(me) or plan.is_beset(ally)):
            plan.propose(Action("aid", "", ally.name), worth)


def _weigh_defence(plan: D20Plan) -> None:
    """It only buys time, so it pays when foes are after me and a friend is fighting."""
    fight, me = plan.fight, plan.me
    turned = spared = 0.0
    for foe in plan.foes:
        if foe.aimed_at == me.name and not foe.held:
            turned = max(turned, _fast_casting(plan, foe) if me.profile.magus else 0.0)
            if foe.doing == "attack":
                arm, edge = foe.profile.melee[0], edge_in_melee(fight, foe, me)
                spared += toll(full_attack(foe, me, arm, edge), me)
                spared -= toll(full_attack(foe, me, arm, edge - _TOTAL_DEFENCE), me)
    spared *= _PUT_OFF if me.doing != "defend" else 0.0
    dearness = plan.dearness(me) if turned or spared else 0.0
    if dearness * max(turned, spared) > plan.bar and _has_a_champion(fight, me):
        plan.propose(Action("fast-cast", "", me.name, None, BOLDLY), dearness * turned)
        plan.propose(_DEFEND, dearness * spared)


def _has_a_champion(fight: D20Fight, me: Fighter) -> bool:
    for ally in fight.world.side(me.side).standing:
        if ally is not me and ally.can_act() and ally.doing not in ("fast-cast", "defend"):
            return True
    return False


def _fast_casting(plan: D20Plan, foe: Fighter) -> float:
    """The part of me that it would save from a foe who does again what it last did."""
    fight, me, last = plan.fight, plan.me, foe.action
    form, level, share = foe.profile.melee[0].form, ONE_PARRY, 0.0
    if last.do == "attack":
        share = opportunity(fight, foe, me)
    for prospect in (
        measure_of(fight, foe).prospects(plan.measure.fresh) if last.do != "attack" else []
    ):
        attempt: Attempt | None = prospect.way.spell
        if attempt is not None and prospect.way.name == last.what and not share:
            form, share = attempt.casting.prepared.form, prospect.hope
            level = attempt.odds(foe).force // 2 if attempt.casting.hermetic else ONE_PARRY
    if not share:
        return 0.0
    divisor, tires = spontaneous_terms(me, _FAST_CAST)
    turned = chance(total(fast_mods(me, _FAST_CAST, form)), level * divisor) * toll(share, me)
    return turned - (cost_of_dice(me, tens(level)) if tires else 0.0)
