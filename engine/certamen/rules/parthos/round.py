"""Everyone declares; everyone acts, fastest first; then lasting spells are kept up."""

from typing import Final

from certamen.core.choices import Moment
from certamen.core.events import Action
from certamen.core.round import Round
from certamen.core.turns import Turns
from certamen.rules.common.initiative import announce, ranked
from certamen.rules.common.movement import flee, give_up
from certamen.rules.parthos import cannibalizing, casting, sustaining, tactics, weapons
from certamen.rules.parthos.combatant import Fighter, ParthosFight
from certamen.rules.parthos.laws import REACH

ACTION: Final = Moment("action", tactics.default_action)
SUSTAIN: Final = Moment("sustain", tactics.default_sustain)
_CANTRIP_SPEED: Final = 50


def _declare(fight: ParthosFight, me: Fighter, action: Action) -> None:
    if action.do == "yield":
        give_up(fight, me)


def _rank(fight: ParthosFight) -> None:
    declared = [me for me in fight.world.choosers if me.action.do != "yield"]
    totals = [_speed(fight, me) for me in declared]
    announce(fight, ranked(fight, declared, totals, _speed))


def _speed(fight: ParthosFight, me: Fighter) -> int:
    mods = me.profile.speed
    if me.conditions:
        mods += me.modifiers("speed")
    if me.profile.spells and me.action.do == "cast" and me.profile.spells[me.action.what].cantrip:
        mods += (("cantrip", _CANTRIP_SPEED),)
    face = fight.face(me, 100, "initiative")
    return fight.rolled(me, "initiative", "d100", 100, (face,), face, mods, "speed")


def actions(fight: ParthosFight) -> None:
    for me in fight.world.order.copy():
        if me.active and fight.world.contested():
            _act(fight, me)


def _act(fight: ParthosFight, me: Fighter) -> None:
    action = me.action
    verb: str = action.do
    if verb == "cast":
        casting.take_turn(fight, me, action)
    elif me.held:
        return
    elif verb in ("attack", "shoot"):
        weapons.attack(fight, me, action)
    elif verb == "cannibalize":
        cannibalizing.cannibalize(fight, me, action)
    elif verb == "move":
        weapons.run(fight, me, action)
    elif verb == "flee":
        flee(fight, me, 2 * weapons.pace(me), REACH)


def upkeep(fight: ParthosFight) -> None:
    casters = [me for me in fight.world.combatants if me.bearers]
    for me in casters:
        sustaining.run_on(fight, me)
    for me in casters:
        while me.can_act() and sustaining.expiring(fight, me):
            action = fight.choose(me, SUSTAIN)
            if action.do != "sustain":
                break
            sustaining.sustain(fight, me, me.profile.spells[action.what])


ROUND: Final = Round(
    {"declarations": Turns(ACTION, _declare, after=_rank), "actions": actions, "upkeep": upkeep},
    acted_in=lambda action: "actions",
)
