"""The psionics phase: using and pushing powers, convergence and psychic combat."""

from typing import Final

from certamen.core.choices import number
from certamen.core.events import Action, Mods
from certamen.rules.ars4.combat import body
from certamen.rules.ars4.combatant import Ars4Fight, Fighter
from certamen.rules.ars4.events import Assailed, Converged, Drained, Pushed
from certamen.rules.ars4.magic.prepared import Feat
from certamen.rules.ars4.magic.refusals import feat_of, out_of_range
from certamen.rules.ars4.magic.working import fail, take_effect
from certamen.rules.common.movement import in_range
from certamen.rules.common.stress import stress_roll

CIRCLE: Final = 10.0
"""Paces within which psions can converge."""
MIND_RANGE: Final = 60.0
_POINTS_A_DRAIN: Final = 5


def reserve_cost(effect: int, score: int) -> int:
    """Effects up to the power's score are free; each further multiple of it costs one point."""
    return max(0, (effect - 1) // score)


def psionics_phase(fight: Ars4Fight) -> None:
    for me in fight.world.order:
        if me.profile.insight:
            action = me.action
            if action.do == "use" and me.can_act():
                _use(fight, me, feat_of(me, action), action)
            elif action.do == "assail" and me.can_act():
                _assail(fight, me, fight.world.named[action.at])


def _convergence(fight: Ars4Fight, me: Fighter) -> tuple[int, int]:
    """The lowest Convergence of those who join me, and that times our number; (0, 0) if alone."""
    circle = [me]
    if me.profile.convergence:
        for ally in fight.world.within(me.x, me.y, CIRCLE):
            if ally.action.do == "converge" and ally.action.at == me.name and ally.can_act():
                circle.append(ally)
    if len(circle) == 1:
        return 0, 0
    least = min([psion.profile.convergence for psion in circle])
    fight.emit(
        Converged(me.name, tuple([psion.name for psion in circle[1:]]), least, least * len(circle))
    )
    return least, least * len(circle)


def _use(fight: Ars4Fight, me: Fighter, feat: Feat, action: Action) -> None:
    if why := out_of_range(fight, me, feat, action, 0):
        fail(fight, me, feat, why, "arcane.ranges")
        return
    least, joint = _convergence(fight, me)
    score = min(feat.power, least) if joint else feat.power
    mods = feat.mods
    if joint:
        mods = (("convergence", joint), (feat.name, score), ("Insight", me.profile.insight))
    mods += body.penalties(me) + me.modifiers("casting")
    push = number(action, "push")
    dice = fight.laws.botch_dice + push
    rolled, botches = stress_roll(
        fight, me, "power", mods, "psionics.using", feat.level, dice, 2**push
    )
    cost = 0
    if botches or rolled < feat.level:
        fail(
            fight,
            me,
            feat,
            "it is botched" if botches else f"{rolled} is short of difficulty {feat.level}",
        )
    else:
        # Pushing pays for whatever the Reserve cannot.
        usual = rolled if push and feat.scales else affordable(me, feat, score)
        level = min(rolled, number(action, "level") or usual)
        cost = reserve_cost(level, score)
        result: Mods = (("roll", rolled),)
        if joint:
            result += (("convergence in place of Focus", joint - me.profile.focus),)
        take_effect(fight, me, feat, action, result, level)
    if push:
        fight.emit(Pushed(me.name, push))
        if fight.laws.pushing_wounds:
            body.wound(fight, me, push, me.name, (), ())
            body.settle(fight, me)
    drain(fight, me, min(cost, me.reserve) if push else cost, "psionics.reserve", "")


def affordable(me: Fighter, feat: Feat, score: int) -> int:
    """The level used when none is ordered: all that the Reserve pays for, if more does more."""
    return max(feat.level, score * (me.reserve + 1)) if feat.scales else max(1, feat.level)


def drain(fight: Ars4Fight, me: Fighter, points: int, rule: str, by: str) -> None:
    """What the Reserve cannot pay is paid in Fatigue levels."""
    paid = min(points, me.reserve)
    if paid:
        fight.emit(Drained(me.name, rule, reserve=paid, by=by))
    if me.active:
        body.tire(fight, me, points - paid, rule, by)


def _assail(fight: Ars4Fight, me: Fighter, target: Fighter) -> None:
    if not target.active or not in_range(me, target, MIND_RANGE):
        return
    dice = fight.laws.botch_dice
    _, joint = _convergence(fight, me)
    focus = ("convergence", joint) if joint else ("Focus", me.profile.focus)
    attack = (("Psychic Attack", me.profile.psychic_attack), focus) + body.penalties(me)
    struck, _ = stress_roll(fight, me, "psychic-attack", attack, "psionics.combat", None, dice)
    defense = (("Psychic Defense", target.profile.psychic_defense),) + body.penalties(target)
    parried, _ = stress_roll(
        fight, target, "psychic-defense", defense, "psionics.combat", None, dice
    )
    fight.emit(Assailed(me.name, target.name, struck - parried))
    drain(fight, target, max(0, struck - parried) // _POINTS_A_DRAIN, "psionics.combat", me.name)
