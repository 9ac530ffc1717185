"""The round: each party takes one turn, in the order of Initiative."""

from collections.abc import Callable
from typing import Final

from certamen.core.choices import Moment, number, word
from certamen.core.events import Action, Condition
from certamen.core.round import Round
from certamen.core.turns import Turns
from certamen.rules.ars5.combat import attacks, body, brawling, groups, initiative, movement
from certamen.rules.ars5.combatant import Ars5Fight, Fighter
from certamen.rules.ars5.dice import check
from certamen.rules.ars5.downtime import recovery
from certamen.rules.ars5.magic import duel, turn, working
from certamen.rules.ars5.tactics import choices

ACTION: Final = Moment("action", choices.default_action)

_CALM_EASE: Final = 6
_RESTFUL: Final = ("wait", "delay", "yield", "duel", "power", "calm", "regroup")


def opening(fight: Ars5Fight) -> None:
    initiative.rank_newcomers(fight)
    if fight.laws.contest:
        for me in fight.world.order:
            if me.active and me.profile.contest and duel.rival(fight, me) is not None:
                duel.take_stance(fight, me)


def _ready(fight: Ars5Fight, me: Fighter) -> bool:
    """One who has delayed comes up a second time, only to choose."""
    if not (me.active and me.ranked and fight.world.contested()):
        return False
    return me.can_act() if me.delayed == fight.world.round else _begin_turn(fight, me)


def _begin_turn(fight: Ars5Fight, me: Fighter) -> bool:
    """Settle what lasts from earlier turns; whether `me` then has a choice to make."""
    if me.conditions:
        fight.relieve(me, "on-guard", "ends")
        working.endure(fight, me)
    if me.sustaining and me.active:
        turn.maintain(fight, me)
    if me.vanguard is not None:
        groups.mend_ranks(fight, me.front())
    if me.holding is not None and me.held:
        brawling.let_go(fight, me)
    if me.regrouped == fight.world.round:
        return False
    return me.can_act() and me.front() is me and (not me.conditions or fight.world.contested())


def _act(fight: Ars5Fight, me: Fighter, action: Action) -> None:
    verb = action.do
    if verb == "delay":
        return
    if (me.sore or me.members) and verb not in _RESTFUL and fight.laws.options.old_wounds_reopen:
        for member in me.party():
            if member.sore:
                recovery.strain(fight, member)
    if not me.can_act():
        return
    if me.holding is not None and not _keeps_hold(me, action):
        brawling.let_go(fight, me)
    if action.how and number(action, "rage"):
        body.rage(fight, me, body.RAGE)
    rolled = False
    if verb == "attack":
        rolled = (attacks.attack if me.grappler is None else brawling.break_free)(fight, me, action)
    elif verb in _ATTACKS:
        rolled = _ATTACKS[verb](fight, me, action)
    elif verb != "wait":
        _OTHERS[verb](fight, me, action)
    if action.how:
        _exert(fight, me, word(action, "exert"), rolled)


def _keeps_hold(me: Fighter, action: Action) -> bool:
    """A beast with the Grapple Quality may maul what it holds."""
    held = me.holding
    mauls = action.do == "attack" and me.profile.virtues.has("grapple")
    on_it = held is not None and action.at == held.name
    return action.do == "wait" or (on_it and (action.do == "grapple" or mauls))


def _exert(fight: Ars5Fight, me: Fighter, total: str, attacked: bool) -> None:
    """The Fatigue level goes once the turn is over, and only if the bonus is had."""
    if me.active and (total == "defense" or (total == "attack" and attacked)):
        if total == "defense":
            guard = (("defense", me.arm().skill),)
            fight.afflict(me, Condition("on-guard", fight.world.round + 1, guard))
        for member in me.party():
            body.tire(fight, member, 1, "combat.exertion")


def _yield(fight: Ars5Fight, me: Fighter, action: Action) -> None:
    for member in me.party():
        body.drop(fight, member, "yielded", "fight.fleeing")


def _regroup(fight: Ars5Fight, me: Fighter, action: Action) -> None:
    groups.form(fight, groups.stragglers(fight, me), anew=True)


def _calm(fight: Ars5Fight, me: Fighter, action: Action) -> None:
    mods = (("Perception", me.profile.scores.trait["per"]), ("Angry", -me.profile.sheet.angry))
    if check(fight, me, "calm", mods, "virtues.berserk", _CALM_EASE):
        fight.relieve(me, "berserk", "is mastered")


_ATTACKS: Final[dict[str, Callable[[Ars5Fight, Fighter, Action], bool]]] = {
    "shoot": attacks.shoot,
    "scuffle": brawling.scuffle,
    "grapple": brawling.grapple,
    "maneuver": brawling.maneuver,
    "split": brawling.split,
}
_OTHERS: Final[dict[str, Callable[[Ars5Fight, Fighter, Action], None]]] = {
    "move": movement.move,
    "disengage": movement.withdraw,
    "flee": movement.flee,
    "recover": brawling.recover,
    "cast": turn.take_turn,
    "improvise": turn.take_turn,
    "power": turn.take_turn,
    "duel": duel.exchange,
    "regroup": _regroup,
    "calm": _calm,
    "yield": _yield,
}

ROUND: Final = Round({"turns": Turns(ACTION, _act, ready=_ready)}, opening)
