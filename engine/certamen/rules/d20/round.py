"""Initiative once, then each round a turn for everyone and the upkeep."""

from typing import Final

from certamen.core.awaiting import goes_on
from certamen.core.choices import Moment, number
from certamen.core.combatant import SURPRISED
from certamen.core.events import Action
from certamen.core.fight import total
from certamen.core.round import Round
from certamen.core.turns import Turns
from certamen.rules.common.initiative import announce, ranked
from certamen.rules.d20.combat.attacks import pick_up
from certamen.rules.d20.combat.body import DYING, linger
from certamen.rules.d20.combat.movement import stand
from certamen.rules.d20.combatant import D20Fight, Fighter
from certamen.rules.d20.dice import d20
from certamen.rules.d20.events import SurpriseRound
from certamen.rules.d20.magic.concentration import keep_concentrating, let_go
from certamen.rules.d20.magic.release import finish_casting
from certamen.rules.d20.magic.resistance import restore_parma
from certamen.tactics.planning import planner

ACTION: Final = Moment("action", planner.choose)
_FRESH: Final = "fresh-initiative"
_WITH_A_WEAPON: Final = ("attack", "shoot", "finish", "ready")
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
    elif fresh := [me for me in world.order if me.conditions and me.has(_FRESH) and me.active]:
        _roll_again(fight, fresh)


def _roll_again(fight: D20Fight, fresh: list[Fighter]) -> None:
    """The rest keep their order, and count as having rolled 10."""
    rolls = {me.number: _initiative(fight, me) for me in fresh}
    rest = [me for me in fight.world.order if me.number not in rolls]
    order: list[Fighter] = []
    for me in ranked(fight, fresh, [rolls[me.number] for me in fresh], _initiative):
        while rest and (10 + total(rest[0].profile.initiative)) * _TIE_BREAK > rolls[me.number]:
            order.append(rest.pop(0))
        order.append(me)
    announce(fight, order + rest)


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
    if me.acted_round == fight.world.round or not goes_on(fight):
        return False
    if me.lowered:
        restore_parma(fight, me)
    return me.can_act()


def _take_turn(fight: D20Fight, me: Fighter, action: Action) -> None:
    if me.concentrating() and action.do not in ("wait", "move", "stand"):
        let_go(fight, me, "it is broken off")
    if me.conditions and not _recovers(fight, me, action):
        return
    fight.carry_out(me, action)
    if me.casting is not None and me.casting_due <= fight.world.round and me.can_act():
        finish_casting(fight, me, me.casting)


def _recovers(fight: D20Fight, me: Fighter, action: Action) -> bool:
    """Get up and pick up a weapon, as the action needs. Returns whether there is time left."""
    rises = number(action, "rise") > 0 and me.has("prone")
    rearms = action.do in _WITH_A_WEAPON and me.has("disarmed")
    for needed, deed in ((rises, stand), (rearms, pick_up)):
        if needed:
            had_time = me.has_whole_turn(fight.world.round)
            deed(fight, me, action)
            if not had_time or not me.can_act():
                return False
    return True


def upkeep(fight: D20Fight) -> None:
    for me in fight.world.order:
        if me.active:
            if me.concentrating():
                keep_concentrating(fight, me)
        elif me.status == DYING:
            linger(fight, me)


ROUND: Final = Round({"turns": Turns(ACTION, _take_turn, ready=_ready), "upkeep": upkeep}, opening)
