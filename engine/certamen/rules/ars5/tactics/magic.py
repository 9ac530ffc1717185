"""The ways in which magic can be worked, what each costs, and how likely it is to tell."""

from math import inf
from typing import Final

from certamen.core.choices import number
from certamen.core.events import Action
from certamen.core.fight import total
from certamen.mechanics.effects.lasting import is_kind
from certamen.mechanics.effects.materials import is_of
from certamen.mechanics.space.targets import foes_in_mind
from certamen.rules.ars5.combat import body
from certamen.rules.ars5.combatant import Ars5Fight, Fighter
from certamen.rules.ars5.magic import knacks
from certamen.rules.ars5.magic.casting import Casting
from certamen.rules.ars5.magic.prepared import Prepared
from certamen.rules.ars5.magic.refusals import cannot_work
from certamen.rules.ars5.magic.resistance import barrier, penetration, resistance
from certamen.rules.ars5.magic.vis import usable_vis
from certamen.rules.ars5.tactics.shares import A_LEVEL
from certamen.rules.common.stress import at_least
from certamen.tactics.planning.measures import measure_of
from certamen.tactics.planning.ways import Way

_How = tuple[tuple[str, int | str], ...]

_FAIR_DIE: Final = 6
_AIMED: Final = 0.6
_TWO_AT_ONCE: Final = 0.4
_DISTRACTED: Final = 0.6
_ALL_MIGHT: Final = 0.5
_A_PAWN: Final = 0.06
"""What is taken off the worth of magic that spends a whole Might Pool; or a pawn of vis."""
_PAWNS: Final = (2, 4, 8)
_LEVELS: Final = (1, 2, 3)
"""How much vis, and how much Fatigue, it thinks of spending on Penetration."""
_FOR_A_LEVEL: Final = 5
_BOOSTS: Final = ("vis", "life_boost", "life_linked")


def ways(me: Fighter) -> list[Way]:
    found: list[Way] = []
    for prepared in me.profile.battle_magic:
        how = _usual_manner(me, prepared)
        copies = 1 + prepared.mastery_for("multiple-casting") if prepared.harms else 1
        found.append(_way(me, prepared, (*how, ("copies", copies)) if copies > 1 else how))
        found += [_way(me, prepared, how + boost) for boost in _boosts(me, prepared)]
    return found


def _usual_manner(me: Fighter, prepared: Prepared) -> _How:
    """There is no reason to be discreet in a fight, but a Method Caster keeps to his method."""
    if prepared.kind == "power":
        return ()
    if prepared.kind == "cast" and me.profile.virtues.has("method-caster"):
        return ("words", "firm"), ("gestures", "bold")
    return ("words", "loud"), ("gestures", "exaggerated")


def _boosts(me: Fighter, prepared: Prepared) -> list[_How]:
    """What might carry a spell through one foe's Magic Resistance."""
    if prepared.kind == "power" or prepared.aimed or prepared.radius or prepared.placed:
        return []
    if not prepared.hostile or prepared.dispels:
        return []
    virtues = me.profile.virtues
    pawns = usable_vis(me, prepared.technique) + usable_vis(me, prepared.form)
    found: list[_How] = [(("vis", n),) for n in sorted({min(pawns, n) for n in _PAWNS}) if n]
    if prepared.kind == "cast" and virtues.has("life-boost"):
        found += [(("life_boost", n),) for n in _LEVELS]
    if prepared.kind == "improvise" and virtues.has("life-linked-spontaneous-magic"):
        levels = [prepared.level + _FOR_A_LEVEL * n for n in _LEVELS]
        found += [(("effortless", 0), ("life_linked", level)) for level in levels]
    return found


def _way(me: Fighter, prepared: Prepared, how: _How) -> Way:
    action = Action(prepared.kind, prepared.name, "", None, how)
    words = str(dict(how).get("words", "firm"))
    reach = 0.0 if prepared.on_self else knacks.reach(me.profile.scores, prepared, words)
    way = Way(action, prepared, prepared.effects, reach, prepared.radius, prepared.rounds or inf)
    way.swathe = prepared.swathe(reach)
    way.level = prepared.level
    if prepared.dispels:
        scope, rolled = prepared.spell.works_on, prepared.level + _FAIR_DIE
        way.level = rolled // 2 if scope is None else scope.highest(rolled)
    is_a_spell = prepared.kind != "power"
    way.sustained = prepared.sustained and is_a_spell
    way.passes_walls = prepared.passes_walls
    way.turns = 2.0 if is_a_spell and me.profile.virtues.has("slow-caster") else 1.0
    return way


def as_able(me: Fighter, action: Action) -> Action:
    """Without the words or gestures that it cannot make."""
    if not action.how or (me.can_speak() and me.can_gesture()):
        return action
    lost = {"words": not me.can_speak(), "gestures": not me.can_gesture()}
    how = tuple([(key, "none" if lost.get(key) else value) for key, value in action.how])
    return Action(action.do, action.what, action.at, action.to, how)


def _casting(fight: Ars5Fight, me: Fighter, way: Way) -> Casting:
    return Casting(fight, me, way.spell, as_able(me, way.action))


def readiness(fight: Ars5Fight, me: Fighter, way: Way) -> float:
    prepared: Prepared = way.spell
    if prepared.cost > me.pool():
        return 0.0
    casting = _casting(fight, me, way)
    if cannot_work(casting):
        return 0.0
    if prepared.kind == "power":
        is_busy = prepared.sustained and me.sustaining > 0
        return 0.0 if is_busy else 1 - _ALL_MIGHT * prepared.cost / max(1, me.might())
    casting.suppose(0)
    if me.fatigue_levels and _levels(casting) >= body.levels_left(me):
        return 0.0
    needed = casting.least() * casting.divisor() - total(casting.score())
    is_sure = needed <= 0 or casting.declared > 0
    chance = 1.0 if is_sure else at_least(needed) if casting.rolls() else 0.0
    chance *= (1.0 if prepared.rider is None else _TWO_AT_ONCE) * (1 - _A_PAWN * casting.pawns())
    return chance * _DISTRACTED if me.jolt or me.sustaining else chance


def _levels(casting: Casting) -> int:
    return casting.fatigue_cost() * casting.copies + casting.life


def cost(fight: Ars5Fight, me: Fighter, way: Way) -> float:
    if way.action.do == "power":
        return 0.0
    casting = _casting(fight, me, way)
    casting.suppose(_FAIR_DIE - 2)
    return A_LEVEL * _levels(casting) * (0.2 + 0.15 * me.fatigue)


def lands(fight: Ars5Fight, me: Fighter, way: Way, target: Fighter) -> float:
    prepared: Prepared = way.spell
    casting = _casting(fight, me, way)
    aims_well = prepared.on_self or not casting.out_of_range(target)
    if not (aims_well and prepared.fits(target.profile.scores)):
        return 0.0
    if not way.hostile:
        if _is_in_blows(fight, prepared, target) and _meets_resistance(fight, target, prepared):
            return 0.0
        if kinds := [kind for effect in prepared.effects for kind in effect.repel]:
            return _ward_holds(casting, kinds)
        if all(effect.against for effect in prepared.effects):
            return _part_armed_with(fight, me, prepared.effects[0].against)
    against = barrier(casting, target)
    if against is not None:
        return _penetrates(casting, target, total(against))
    if any(number(way.action, key) for key in _BOOSTS):
        return 0.0
    return _AIMED if prepared.aimed else 1.0


def _penetrates(casting: Casting, target: Fighter, against: int) -> float:
    casting.suppose(0)
    short = against + 1 - total(penetration(casting, target))
    is_fixed = casting.prepared.kind == "power" or not casting.rolls() or casting.drawn > 0
    return 0.0 if short > 0 and is_fixed else at_least(short * casting.divisor())


def _ward_holds(casting: Casting, kinds: list[str]) -> float:
    """The chance that it keeps off the foe who resists least."""
    fight, prepared = casting.fight, casting.prepared
    chance = 0.0
    for foe in foes_in_mind(fight.world, casting.me):
        if any(is_kind(foe, kind) for kind in kinds):
            against = resistance(fight, foe, prepared.form, None)
            holds = 1.0 if against is None else _penetrates(casting, foe, total(against))
            chance = max(chance, holds)
    return chance


def _part_armed_with(fight: Ars5Fight, me: Fighter, stuff: str) -> float:
    foes = foes_in_mind(fight.world, me)
    return len([foe for foe in foes if is_of(foe.arm().name, stuff)]) / max(1, len(foes))


def _is_in_blows(fight: Ars5Fight, prepared: Prepared, bearer: Fighter) -> bool:
    if prepared.hostile or prepared.mundane:
        return False
    bodily = any(effect.invisible or effect.shape or effect.size for effect in prepared.effects)
    fights = bodily and not measure_of(fight, bearer).keeps_back
    return fights or (prepared.arms_a_weapon and not prepared.only_adds())


def _meets_resistance(fight: Ars5Fight, bearer: Fighter, prepared: Prepared) -> bool:
    """An enchanted blade may be stopped, where a plain one would not."""
    foe = fight.space.nearest_foe(bearer)
    return foe is not None and resistance(fight, foe, prepared.form, prepared) is not None
