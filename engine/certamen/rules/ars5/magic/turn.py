"""A turn spent on magic."""

from typing import Final

from certamen.core.events import Action
from certamen.mechanics.space.movement import aim_point
from certamen.rules.ars5.combat.movement import disengage, go, pace
from certamen.rules.ars5.combatant import Ars5Fight, Fighter
from certamen.rules.ars5.events import Incanted
from certamen.rules.ars5.magic.casting import chosen
from certamen.rules.ars5.magic.concentration import concentrate, distraction, maintain_while_casting
from certamen.rules.ars5.magic.fast_casting import forestall_magic
from certamen.rules.ars5.magic.working import work

_WALKING: Final = 3


def take_turn(fight: Ars5Fight, me: Fighter, action: Action) -> None:
    """Walk into range and cast; or, if that is too far, only hurry nearer."""
    casting = chosen(fight, me, action)
    prepared, reach = casting.prepared, casting.reach()
    x, y = aim_point(fight, me, action)
    ease = distraction(fight, me, me.distraction)
    if not fight.space.reaches_point(me, x, y, reach):
        if me.grappler is not None:
            return
        if me.pressed_by():
            disengage(fight, me)
            return
        gait = "walk" if fight.space.distance_to(me, x, y) - reach <= pace(me, "walk") else "hurry"
        go(fight, me, x, y, gait, reach, action.at)
        if gait == "hurry":
            return
        ease = max(ease, _WALKING)
    if prepared.kind != "power":
        maintain_while_casting(fight, me)
        casting.distracted = ease > 0 and not concentrate(fight, me, ease, prepared)
        begun = me.half_cast(fight.world.round) == prepared.name
        if casting.virtues.has("slow-caster") and not (begun or casting.distracted):
            fight.emit(Incanted(me.name, prepared.name))
            return
    work(casting, action, forestall_magic)
