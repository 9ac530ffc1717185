"""Initiative once, then each round a turn for everyone and the upkeep."""

from typing import Final

from certamen.core.choices import Moment, number
from certamen.core.combatant import SURPRISED
from certamen.core.events import Action
from certamen.core.fight import total
from certamen.core.round import Round
from certamen.core.turns import Turns
from certamen.rules.common.initiative import announce, ranked
from certamen.rules.d20.combat.body import DYING, linger
from certamen.rules.d20.combat.movement import stand
from certamen.rules.d20.combatant import D20Fight, Fighter
from certamen.rules.d20.dice import d20
from certamen.rules.d20.events import SurpriseRound
from certamen.rules.d20.magic.concentration import keep_concentrating, let_go
from certamen.rules.d20.magic.release import finish_casting
from certamen.rules.d20.magic.resistance import restore_parma
from certamen.rules.d20.tactics.choices import default_action

ACTION: Final = Moment("action", default_action)
_TIE_BREAK: Final = 1 << 20


def opening(fight: D20Fight) -> None:
    """Those who are down take the last places, in case they are raised."""
    world = fight.world
    if world.round_of_scene() == 1:
        standing = [me for me in world.combatants if me.active]
        order = ranked(fight, standing, [_initiative(fight, me) for me in standing], _initiative)
        announce(
            fight, order + [me for me in world.combatants if not me.active and me.is_present()]
        )
        _surprise(fight, standing)


def _surprise(fight: D20Fight, standing: list[Fighter]) -> None:
    """There is a surprise round only if some, but not all, are surprised."""
    surprised = [me for me in standing if me.has(SURPRISED)]
    if len(surprised) == len(standing):
        for me in surprised:
            fight.relieve(me, SURPRISED, "is shaken off")
    elif surprised:
        fight.emit(SurpriseRound())


def _initiative(fight: D20Fight, me: Fighter) -> int:
    """A figure to rank by: the check, and of equal checks the higher modifier."""
    mods = me.profile.initiative
    if me.conditions:
        mods += me.modifiers("initiative")
    return d20(fight, me, "initiative", mods, "turn.initiative")[1] * _TIE_BREAK + total(mods)


def _ready(fight: D20Fight, me: Fighter) -> bool:
    """One whose readied action has gone off this round has had its turn."""
    if me.acted_round == fight.world.round or not fight.world.contested():
        return False
    if me.lowered:
        restore_parma(fight, me)
    return me.can_act()


def _take_turn(fight: D20Fight, me: Fighter, action: Action) -> None:
    if me.concentrating() and action.do not in ("wait", "move", "stand"):
        let_go(fight, me, "it is broken off")
    if me.conditions and number(action, "rise") and me.has("prone"):
        had_time = me.has_whole_turn(fight.world.round)
        stand(fight, me, action)
        if not had_time or not me.can_act():
            return
    fight.carry_out(me, action)
    if me.casting is not None and me.casting_due <= fight.world.round and me.can_act():
        finish_casting(fight, me, me.casting)


def upkeep(fight: D20Fight) -> None:
    for me in fight.world.order:
        if me.active:
            if me.concentrating():
                keep_concentrating(fight, me)
        elif me.status == DYING:
            linger(fight, me)


ROUND: Final = Round({"turns": Turns(ACTION, _take_turn, ready=_ready), "upkeep": upkeep}, opening)
