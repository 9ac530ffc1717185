"""Psionics: using and pushing powers, convergence and psychic combat."""

from typing import Final

from certamen.core.choices import number
from certamen.core.events import Action, Mods
from certamen.rules.ars4.combat import body
from certamen.rules.ars4.combat.planes import beyond_magic
from certamen.rules.ars4.combatant import Ars4Fight, Fighter
from certamen.rules.ars4.dice import stress
from certamen.rules.ars4.events import Assailed, Converged, Drained, Pushed
from certamen.rules.ars4.magic.casting import Casting
from certamen.rules.ars4.magic.prepared import Prepared
from certamen.rules.common.refusals import not_a_foe
from certamen.rules.common.stress import stress_roll

_CIRCLE: Final = 10.0
"""Paces within which psions can converge."""
_MIND_RANGE: Final = 60.0
POINTS_A_DRAIN: Final = 5


def reserve_cost(effect: int, score: int) -> int:
    """Effects up to the power's score are free; each further multiple of it costs one point."""
    return max(0, (effect - 1) // score)


def cannot_converge(fight: Ars4Fight, me: Fighter, action: Action) -> str:
    leader = fight.world.named.get(action.at)
    if leader is None or leader is me or leader.side != me.side or not leader.active:
        return "it needs an ally to lead it"
    if not (me.profile.convergence and leader.profile.convergence):
        return "both need Insight and a score in Convergence"
    return "" if fight.space.reaches(me, leader, _CIRCLE) else f"{leader.name} is out of range"


def _convergence(fight: Ars4Fight, me: Fighter) -> tuple[int, int]:
    """The lowest Convergence of those who join me, and that times our number; (0, 0) if alone."""
    circle = [me]
    if me.profile.convergence:
        for ally in fight.space.within(me.x, me.y, _CIRCLE):
            if ally.doing == "converge" and ally.aimed_at == me.name and ally.can_act():
                circle.append(ally)
    if len(circle) == 1:
        return 0, 0
    least = min([psion.profile.convergence for psion in circle])
    partners = tuple([psion.name for psion in circle[1:]])
    fight.emit(Converged(me.name, partners, least, least * len(circle)))
    return least, least * len(circle)


def use(fight: Ars4Fight, me: Fighter, action: Action) -> None:
    casting = Casting(fight, me, action)
    if not casting.reaches():
        return
    prepared = casting.prepared
    least, joint = _convergence(fight, me)
    score = min(prepared.power, least) if joint else prepared.power
    mods = prepared.mods
    if joint:
        mods = (("convergence", joint), (prepared.name, score), ("Insight", me.profile.insight))
    mods += body.penalties(me) + me.modifiers("casting")
    ease, push = prepared.level, number(action, "push")
    dice = fight.laws.botch_dice + push
    rolled, botches = stress_roll(fight, me, "power", mods, prepared.rule, ease, dice, 2**push)
    cost = 0
    if botches:
        casting.fail("it is botched")
    elif rolled < ease:
        casting.fail(f"{rolled} is short of difficulty {ease}")
    else:
        usual = rolled if push and prepared.scales else usual_level(me.reserve, prepared, score)
        level = min(rolled, number(action, "level") or usual)
        if not push:  # Pushing pays for whatever the Reserve cannot.
            level = min(level, level_bought(me.reserve + me.fatigue_levels - me.fatigue, score))
        cost = reserve_cost(level, score)
        result: Mods = (("roll", rolled),)
        if joint:
            result += (("convergence in place of Focus", joint - me.profile.focus),)
        casting.succeed(result, level)
    if push:
        fight.emit(Pushed(me.name, push))
        if fight.laws.pushing_wounds:
            body.wound(fight, me, push, me.name, (), ())
            body.settle(fight, me)
    _drain(fight, me, min(cost, me.reserve) if push else cost, "psionics.reserve", "")


def level_bought(points: int, score: int) -> int:
    """The greatest effect that so many points pay for."""
    return score * (max(0, points) + 1)


def usual_level(reserve: int, prepared: Prepared, score: int) -> int:
    """Unless ordered: all that the Reserve pays for if more does more, or else what is free."""
    return level_bought(reserve if prepared.scales or prepared.dispels else 0, score)


def _drain(fight: Ars4Fight, me: Fighter, points: int, rule: str, by: str) -> None:
    """What the Reserve cannot pay is paid in Fatigue levels."""
    paid = min(points, me.reserve)
    if paid:
        fight.emit(Drained(me.name, rule, reserve=paid, by=by))
    if me.active:
        body.tire(fight, me, points - paid, rule, by)


def cannot_assail(fight: Ars4Fight, me: Fighter, action: Action) -> str:
    if why := not_a_foe(fight, me, action):
        return why
    target = fight.world.named[action.at]
    if not (me.profile.insight and target.profile.insight):
        return "psychic combat takes two with Insight"
    if where := beyond_magic(me, target):
        return f"{target.name} is {where}"
    return "" if fight.space.reaches(me, target, _MIND_RANGE) else f"{target.name} is out of range"


def assail(fight: Ars4Fight, me: Fighter, action: Action) -> None:
    target = fight.world.named[action.at]
    if cannot_assail(fight, me, action):
        return
    _, joint = _convergence(fight, me)
    focus = ("convergence", joint) if joint else ("Focus", me.profile.focus)
    attack = (("Psychic Attack", me.profile.psychic_attack), focus) + body.penalties(me)
    struck, _ = stress(fight, me, "psychic-attack", attack, "psionics.combat")
    defense = (("Psychic Defense", target.profile.psychic_defense),) + body.penalties(target)
    parried, _ = stress(fight, target, "psychic-defense", defense, "psionics.combat")
    fight.emit(Assailed(me.name, target.name, struck - parried))
    _drain(fight, target, max(0, struck - parried) // POINTS_A_DRAIN, "psionics.combat", me.name)
