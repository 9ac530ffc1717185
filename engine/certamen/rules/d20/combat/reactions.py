"""Acting in another's turn: attacks of opportunity, and readied actions."""

from certamen.core.choices import word
from certamen.core.events import Action
from certamen.core.table_events import Lapsed
from certamen.mechanics.space.gaits import CHARGES
from certamen.rules.d20.combat.blows import strike
from certamen.rules.d20.combat.body import strain
from certamen.rules.d20.combat.reach import can_strike, has_opportunity, threats, wielded
from certamen.rules.d20.combat.surroundings import is_sheltered
from certamen.rules.d20.combatant import D20Fight, Fighter
from certamen.rules.d20.events import BeganCasting, Provoked, Sprang
from certamen.rules.d20.magic.casting import Casting
from certamen.rules.d20.magic.release import finish_casting


def provoke(fight: D20Fight, me: Fighter) -> bool:
    """Suffer attacks of opportunity from all who threaten me. Returns whether I can still act."""
    for foe in threats(fight, me):
        provoke_one(fight, me, foe)
    return me.can_act()


def provoke_one(fight: D20Fight, me: Fighter, foe: Fighter) -> bool:
    """Suffer this foe's attack of opportunity, if it has one. Returns whether I can still act."""
    if fight.hooked and fight.setup.watch.forbids(fight, foe, Action("attack", "", me.name)):
        return me.can_act()
    if me.active and not me.has("hidden") and has_opportunity(foe, fight.world.round):
        arm = wielded(foe)
        if arm is not None and can_strike(fight, foe, me, arm) and not is_sheltered(fight, foe, me):
            fight.emit(Provoked(foe.name, me.name))
            strike(fight, foe, me, arm, (), arm.subdual)
    return me.can_act()


def spring(fight: D20Fight, me: Fighter, doing: str) -> bool:
    """Set off what is readied against my `casting`, `attack` or `approach`.

    Returns whether I can still act.
    """
    if me.watchers:
        for watcher in me.watchers.copy():
            action = watcher.readied
            if action is None or action.do != "ready" or watcher.held or watcher.side == me.side:
                continue
            if me.can_act() and word(action, "for", doing) == doing:
                _go_off(fight, watcher, action, me)
    return me.can_act()


def _go_off(fight: D20Fight, me: Fighter, readied: Action, foe: Fighter) -> None:
    """It waits on while its target is out of reach, and lapses if what it names is gone."""
    profile = me.profile
    if readied.what in profile.spells:
        _cast_readied(fight, me, Action("cast", readied.what, foe.name), foe)
        return
    arm = profile.arms.get(readied.what) if readied.what else profile.favourite
    if arm is None:
        fight.emit(Lapsed(me.name, readied))
    elif can_strike(fight, me, foe, arm):
        fight.emit(Sprang(me.name, foe.name))
        if arm.increment:
            provoke(fight, me)
        elif arm is profile.fists:
            provoke_one(fight, me, foe)
        if me.can_act() and can_strike(fight, me, foe, arm):
            braced = arm.braces and foe.gait == CHARGES
            strike(fight, me, foe, arm, (), arm.subdual, braced)
            strain(fight, me)


def _cast_readied(fight: D20Fight, me: Fighter, action: Action, foe: Fighter) -> None:
    if fight.hooked and fight.setup.watch.forbids(fight, me, action):
        return
    if fight.space.reaches(me, foe, Casting(me, action).scope.reach):
        fight.emit(Sprang(me.name, foe.name))
        fight.emit(BeganCasting(me.name, action, 1))
        if provoke(fight, me):
            finish_casting(fight, me, action)
