"""Casters pay to sustain; everyone declares, and acts fastest first; then lasting spells run on."""

from typing import Final

from certamen.core.awaiting import goes_on
from certamen.core.choices import Moment
from certamen.core.events import Action
from certamen.core.round import Round
from certamen.core.turns import Turns
from certamen.rules.common.initiative import announce, ranked
from certamen.rules.common.movement import give_up
from certamen.rules.parthos.combatant import Fighter, ParthosFight
from certamen.rules.parthos.magic import sustaining
from certamen.rules.parthos.magic.cannibalizing import repay
from certamen.rules.parthos.magic.casting import CASTS
from certamen.rules.parthos.tactics import reactions
from certamen.tactics.planning import planner

ACTION: Final = Moment("action", planner.choose)
SUSTAIN: Final = Moment("sustain", reactions.default_sustain)
_CANTRIP_SPEED: Final = 50


def _pay_dues(fight: ParthosFight) -> None:
    """It comes first, since what a caster sustains limits what she may declare."""
    for me in fight.world.combatants:
        if me.loans and me.is_present():
            repay(fight, me)
        while me.bearers and me.can_act() and sustaining.expiring(fight, me):
            action = fight.choose(me, SUSTAIN)
            if action.do != "sustain":
                break
            sustaining.sustain(fight, me, me.profile.spells[action.what])


def _declare(fight: ParthosFight, me: Fighter, action: Action) -> None:
    if action.do == "yield":
        give_up(fight, me)


def _rank(fight: ParthosFight) -> None:
    declared = [me for me in fight.world.choosers if me.doing != "yield"]
    totals = [_speed(fight, me) for me in declared]
    announce(fight, ranked(fight, declared, totals, _speed))


def _speed(fight: ParthosFight, me: Fighter) -> int:
    mods = me.profile.speed
    if me.conditions:
        mods += me.modifiers("speed")
    if me.profile.spells and me.doing == "cast" and me.profile.spells[me.action.what].cantrip:
        mods += (("cantrip", _CANTRIP_SPEED),)
    face = fight.face(me, 100, "initiative")
    return fight.rolled(me, "initiative", "d100", 100, (face,), face, mods, "speed")


def actions(fight: ParthosFight) -> None:
    for me in fight.world.order.copy():
        # One who is stopped still has a spell to lose.
        stopped = me.held or (fight.hooked and fight.setup.watch.forbids(fight, me, me.action))
        if me.active and goes_on(fight) and (not stopped or me.doing in CASTS):
            fight.carry_out(me, me.action)


def upkeep(fight: ParthosFight) -> None:
    casters = [me for me in fight.world.combatants if me.bearers]
    for me in casters:
        sustaining.run_on(fight, me)
    for me in casters:
        if me.active:
            sustaining.renew(fight, me)


ROUND: Final = Round(
    {"declarations": Turns(ACTION, _declare, after=_rank), "actions": actions, "upkeep": upkeep},
    opening=_pay_dues,
    acted_in=lambda action: "actions",
)
