"""Acting in another's turn: attacks of opportunity, and readied actions."""

from certamen.core.choices import word
from certamen.core.events import Action
from certamen.core.space import SLACK
from certamen.rules.d20.combat.blows import can_strike, strike
from certamen.rules.d20.combat.body import strain
from certamen.rules.d20.combatant import D20Fight, Fighter
from certamen.rules.d20.events import Provoked, Sprang
from certamen.rules.d20.magic.casting import Casting
from certamen.rules.d20.magic.release import release
from certamen.rules.d20.sheet.terms import LONGEST_REACH


def threats(fight: D20Fight, me: Fighter) -> list[Fighter]:
    """The foes who could take an attack of opportunity at me now, in the order they joined."""
    world = fight.world
    numbers = [
        foe.number
        for foe in world.space.foes_within(me, LONGEST_REACH + SLACK)
        if _is_alert(foe, world.round) and world.space.reaches(foe, me, foe.profile.melee[0].reach)
    ]
    numbers.sort()
    return [world.combatants[number] for number in numbers]


def _is_alert(me: Fighter, this_round: int) -> bool:
    if not me.acted_round or me.opportunity_round == this_round or not me.profile.armed:
        return False
    return not me.held and not me.concentrating() and me.hp > 0


def provoke(fight: D20Fight, me: Fighter) -> bool:
    """Suffer attacks of opportunity. Returns whether I can still act."""
    for foe in threats(fight, me):
        if me.active and foe.active and not me.has("hidden"):
            fight.emit(Provoked(foe.name, me.name))
            strike(fight, foe, me, foe.profile.melee[0], ())
    return me.can_act()


def spring(fight: D20Fight, me: Fighter, doing: str) -> bool:
    """Set off what is readied against my `casting`, `attack` or `approach`.

    Returns whether I can still act.
    """
    if me.watchers:
        for watcher in me.watchers.copy():
            action = watcher.readied
            if action is None or action.do != "ready" or watcher.held:
                continue
            if me.can_act() and word(action, "for", doing) == doing:
                _go_off(fight, watcher, action, me)
    return me.can_act()


def _go_off(fight: D20Fight, me: Fighter, readied: Action, foe: Fighter) -> None:
    """A readied action waits on while its target is out of reach."""
    profile = me.profile
    if readied.what in profile.spells:
        casting = Casting(me, Action("cast", readied.what, foe.name))
        if fight.space.reaches(me, foe, casting.scope.reach):
            fight.emit(Sprang(me.name, foe.name))
            release(fight, casting)
            strain(fight, me)
        return
    favourite = profile.missiles[0] if profile.archer else profile.melee[0]
    arm = profile.arms.get(readied.what, favourite)
    if can_strike(fight, me, foe, arm):
        fight.emit(Sprang(me.name, foe.name))
        strike(fight, me, foe, arm, ())
        strain(fight, me)
