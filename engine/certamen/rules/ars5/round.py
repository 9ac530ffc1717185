"""The round: each party takes one turn, in the order of Initiative."""

from typing import Final

from certamen.core.awaiting import goes_on
from certamen.core.choices import Moment, number
from certamen.core.events import Action
from certamen.core.round import Round
from certamen.core.turns import Turns
from certamen.rules.ars5.combat import (
    body,
    brawling,
    field,
    groups,
    initiative,
    optional_turn,
    perils,
)
from certamen.rules.ars5.combatant import Ars5Fight, Fighter
from certamen.rules.ars5.downtime import recovery
from certamen.rules.ars5.magic import concentration, duel
from certamen.rules.ars5.tactics import shielding
from certamen.tactics.planning import planner

ACTION: Final = Moment("action", planner.choose)
_RESTFUL: Final = (
    "wait",
    "delay",
    "yield",
    "duel",
    "power",
    "calm",
    "regroup",
    "rally",
    "search",
    "activate",
)


def opening(fight: Ars5Fight) -> None:
    if fight.laws.setting.light is not None:
        field.light_the_scene(fight)
    newcomers = initiative.rank_newcomers(fight)
    if newcomers and fight.laws.options.shield_grogs:
        shielding.post(fight, newcomers)
    if fight.hooked or fight.laws.perilous:
        perils.open_round(fight)
    if fight.laws.contest:
        for me in fight.world.order:
            if me.active and me.profile.contest and duel.rival(fight, me) is not None:
                duel.take_stance(fight, me)


def _ready(fight: Ars5Fight, me: Fighter) -> bool:
    """One who has delayed comes up a second time, only to choose."""
    if not (me.active and me.ranked and goes_on(fight)):
        return False
    return me.can_act() if me.delayed == fight.world.round else _begin_turn(fight, me)


def _begin_turn(fight: Ars5Fight, me: Fighter) -> bool:
    """Settle what lasts from earlier turns; whether `me` then has a choice to make."""
    if me.conditions:
        fight.relieve(me, "on-guard", "ends")
    if me.sustaining and me.active:
        concentration.maintain(fight, me)
    if me.vanguard is not None:
        groups.mend_ranks(fight, me.front())
    if me.holding is not None and (me.held or me.holding.side == me.side):
        brawling.let_go(fight, me)
    if me.grappler is not None and me.grappler.side == me.side:
        brawling.let_go(fight, me.grappler)
    if me.regrouped == fight.world.round:
        return False
    return me.can_act() and me.front() is me and (not me.conditions or goes_on(fight))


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
    if fight.laws.optional:
        optional_turn.play(fight, me, action)
    else:
        fight.carry_out(me, action)


def _keeps_hold(me: Fighter, action: Action) -> bool:
    """A beast with the Grapple Quality may maul what it holds."""
    held = me.holding
    mauls = action.do == "attack" and me.profile.virtues.has("grapple")
    if action.do == "attack" and me.profile.virtues.has("constriction"):
        return True
    on_it = held is not None and action.at == held.name
    return action.do == "wait" or (on_it and (action.do == "grapple" or mauls))


ROUND: Final = Round({"turns": Turns(ACTION, _act, ready=_ready)}, opening)
