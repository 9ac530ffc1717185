"""A turn spent on magic."""

from math import inf
from typing import Final

from certamen.core.choices import word
from certamen.core.events import Action
from certamen.core.space import FAR
from certamen.mechanics.space.movement import aim_point
from certamen.rules.ars5.combat.body import tire
from certamen.rules.ars5.combat.movement import disengage, go, pace
from certamen.rules.ars5.combatant import Ars5Fight, Fighter
from certamen.rules.ars5.events import Incanted
from certamen.rules.ars5.magic import addiction, knacks
from certamen.rules.ars5.magic.casting import chosen, is_unsensed
from certamen.rules.ars5.magic.concentration import concentrate, distraction, maintain_while_casting
from certamen.rules.ars5.magic.fast_casting import forestall_magic
from certamen.rules.ars5.magic.spellwork import work
from certamen.rules.ars5.sheet.enchantments import Enchantment

_WALKING: Final = 3


def reach_of(me: Fighter, action: Action) -> float:
    prepared = me.profile.find(action.do, action.what)
    if prepared is None:
        return FAR
    if prepared.springs and action.to is not None:
        return inf
    return min(FAR, knacks.reach(me.profile.scores, prepared, word(action, "words", "firm")))


def _is_a_walk_away(fight: Ars5Fight, me: Fighter, x: float, y: float, reach: float) -> bool:
    space, walk = fight.space, pace(me, "walk")
    if space.field is None:
        return space.distance_to(me, x, y) - reach <= walk
    return space.course(me, x, y, walk, reach).points == space.course(me, x, y, FAR, reach).points


def take_turn(fight: Ars5Fight, me: Fighter, action: Action) -> None:
    """Walk into range and cast; or, if that is too far, only hurry nearer."""
    casting = chosen(fight, me, action)
    prepared, reach = casting.prepared, min(FAR, casting.reach())
    # The point that a leap is aimed at is where it ends, and need not be within the Range.
    x, y = aim_point(fight, me, Action(action.do, "", action.at) if prepared.springs else action)
    ease = distraction(fight, me, me.distraction)
    if not (prepared.passes_walls or fight.space.reaches_point(me, x, y, reach)):
        if me.grappler is not None:
            return
        if me.pressed_by():
            disengage(fight, me)
            return
        gait = "walk" if _is_a_walk_away(fight, me, x, y, reach) else "hurry"
        go(fight, me, x, y, gait, reach, action.at)
        if gait == "hurry":
            return
        if fight.space.field is not None:
            hidden = action.at and is_unsensed(fight, me, prepared, fight.world.named[action.at])
            if hidden or not (me.can_act() and fight.space.reaches_point(me, x, y, reach)):
                return
        ease = max(ease, _WALKING)
    if prepared.kind != "power":
        maintain_while_casting(fight, me)
        casting.distracted = ease > 0 and not concentrate(fight, me, ease, prepared)
        begun = me.half_cast(fight.world.round) == prepared.name
        if casting.virtues.has("slow-caster") and not (begun or casting.distracted):
            fight.emit(Incanted(me.name, prepared.name))
            return
    spell = prepared.spell
    if not me.can_act():
        return
    if not isinstance(spell, Enchantment):
        work(casting, action, forestall_magic)
        if prepared.kind != "power" and casting.virtues.has("magic-addiction"):
            addiction.crave(casting)
    elif not casting.hindrance():
        work(casting, action, forestall_magic)
        tire(fight, me, spell.fatigue, "bonds.enchantments")
