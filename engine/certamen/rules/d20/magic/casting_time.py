"""A casting's time: it is begun where foes may interfere."""

from certamen.core.choices import number
from certamen.core.events import Action
from certamen.mechanics.space.movement import aim_point
from certamen.rules.d20.combat.body import strain
from certamen.rules.d20.combat.movement import close_in, step_clear
from certamen.rules.d20.combat.reactions import provoke, spring
from certamen.rules.d20.combatant import D20Fight, Fighter
from certamen.rules.d20.events import BeganCasting
from certamen.rules.d20.magic.casting import Casting
from certamen.rules.d20.magic.release import release


def begin_casting(fight: D20Fight, me: Fighter, action: Action) -> None:
    """One who cannot come within range in a single move spends the turn on the way."""
    casting = Casting(me, action)
    x, y = aim_point(fight, me, action)
    if not casting.carries and not close_in(fight, me, x, y, casting.scope.reach, action.at):
        return
    if casting.hermetic:
        step_clear(fight, me, action, casting.scope.reach)
        assumed = fight.laws.dodging_assumed and me.profile.nimble > 0
        dodging = number(action, "dodge", int(assumed)) > 0
        fight.emit(BeganCasting(me.name, action, casting.rounds(), dodging))
        if spring(fight, me, "casting") and not number(action, "defensively"):
            provoke(fight, me)
    elif spring(fight, me, "attack"):
        release(fight, casting)
        strain(fight, me)
