"""The ways to attempt each spell, and the chances that it is worked and gets through."""

from math import inf
from typing import Final

from certamen.core.events import Action
from certamen.core.fight import total
from certamen.rules.ars4.combat import body
from certamen.rules.ars4.combatant import Ars4Fight, Fighter
from certamen.rules.ars4.magic.prepared import FAR, Defence, Prepared
from certamen.rules.ars4.magic.psionics import usual_level
from certamen.rules.ars4.magic.resistance import defences, favour, strength
from certamen.rules.ars4.magic.table_of_powers import scaled
from certamen.rules.common.stress import at_least
from certamen.tactics.planning.ways import Way

FAIR_DIE: Final = 6
_DICE: Final = (2, 5, 9)
"""A poor, a middling and a good die, which stand for all that a defender may roll."""
_UNROLLED: Final = ("miracle", "unleash")
"""No roll has to reach their level."""


class Attempt:
    """One way to work a spell. The die of a power that is pushed counts double."""

    def __init__(self, me: Fighter, prepared: Prepared, push: int) -> None:
        self.prepared = prepared
        self.push = push
        self.power = self.power_with(me.full_reserve)
        """What it is likely to be while its user is fresh."""

    def power_with(self, reserve: int) -> int:
        prepared = self.prepared
        if prepared.verb != "use":
            return prepared.power
        rolled = max(prepared.level, prepared.bonus + (FAIR_DIE << self.push))
        return rolled if self.push else min(rolled, usual_level(reserve, prepared, prepared.power))

    def reaches(self, result: int, bonus: int = 0) -> float:
        """The chance that its roll comes to so much."""
        prepared = self.prepared
        if prepared.verb == "miracle":
            return float(result <= 0)
        short = result * (2 if prepared.halved else 1) - prepared.bonus - bonus
        return at_least(-(-short >> self.push))


def ways_of(me: Fighter) -> list[Way]:
    ways: list[Way] = []
    for prepared in me.profile.spells:
        ways.append(_way(me, Attempt(me, prepared, 0)))
        if prepared.hostile and prepared.verb == "use":
            ways.append(_way(me, Attempt(me, prepared, 1)))
        if prepared.verb == "cast" and me.profile.connections and ways[-1].reach:
            ways.append(_way(me, Attempt(me, prepared, 0)))  # Through an Arcane Connection.
            ways[-1].reach = FAR
            ways[-1].passes_walls = True
    return ways


def _way(me: Fighter, attempt: Attempt) -> Way:
    prepared, passions = attempt.prepared, me.profile.passions
    spell = prepared.spell
    how: tuple[tuple[str, int | str], ...] = (("push", attempt.push),) if attempt.push else ()
    if prepared.verb == "miracle" and passions:
        how = (("passion", passions[0]),)
    rounds = inf
    if spell.duration == "rounds":
        rounds = float(spell.rounds + int(spell.rounds_per_power * attempt.power))
    reach = 0.0 if prepared.range == "self" else prepared.distance
    action = Action(prepared.verb, prepared.name, "", None, how)
    way = Way(action, attempt, spell.effects, reach, prepared.radius, rounds)
    way.level = attempt.power if prepared.verb == "use" else prepared.level
    way.hostile = way.hostile and prepared.hostile
    way.sustained = prepared.sustained
    way.most = spell.most or 0
    way.spares_friends = prepared.affects != "all"
    way.passes_walls = reach >= FAR
    way.is_a_blow = prepared.grapples
    return way


def chance_to_work(fight: Ars4Fight, me: Fighter, attempt: Attempt) -> float:
    prepared = attempt.prepared
    if prepared.verb == "unleash":
        return 1.0
    if prepared.verb == "miracle":
        passions = me.profile.passions
        passion = me.profile.sheet.passions[passions[0]] if passions else 0
        return _under(fight, prepared.power + passion)
    bonus = body.penalty(me) + (total(me.modifiers("casting")) if me.conditions else 0)
    return attempt.reaches(prepared.level, bonus)


def _under(fight: Ars4Fight, score: int) -> float:
    """The chance that a quality die is below a score. It has a 10 where a stress die has a 0."""
    score += fight.laws.roll_under_margin
    return max(0.0, 1 - at_least(score) - (0.1 if score <= 10 else 0.0))


def chance_to_aim(fight: Ars4Fight, attempt: Attempt, target: Fighter) -> float:
    """A blast that scatters by less than its radius still catches its target."""
    prepared = attempt.prepared
    if not prepared.aim or prepared.range == "self" or not (prepared.ray or prepared.spread):
        return 1.0
    ease = fight.laws.targeting_ease - int(prepared.spread)
    if prepared.ray:
        ease += target.arm().cover + total(target.modifiers("cover"))
    return at_least(ease - total(prepared.aim))


def chance_to_penetrate(fight: Ars4Fight, way: Way, target: Fighter) -> float:
    """Of a spell that has been worked, or of a device."""
    chance = 1.0
    attempt: Attempt | None = way.spell
    source = "arcane" if attempt is None else attempt.prepared.source
    for defence in defences(target):
        chance *= _chance_against(
            fight, way, defence, target, -favour(fight, source, defence.power)
        )
    return chance


def _chance_against(
    fight: Ars4Fight, way: Way, defence: Defence, target: Fighter, tenths: int
) -> float:
    attempt: Attempt | None = way.spell
    guard = total(strength(target, defence, "" if attempt is None else attempt.prepared.form))
    if defence.power == "purity":
        return 1 - _under(fight, scaled(guard, tenths))
    chance = 0.0
    for die in _DICE:
        needed = scaled(guard + die * defence.rolled, tenths)
        chance += float(way.force >= needed) if attempt is None else _forces(attempt, needed)
    return chance / len(_DICE)


def _forces(attempt: Attempt, needed: int) -> float:
    prepared = attempt.prepared
    force = total(prepared.penetration)
    result = needed - (min(force, prepared.power) if prepared.has_requisites else force)
    if prepared.verb in _UNROLLED:
        return attempt.reaches(result)
    worked = attempt.reaches(prepared.level)
    return min(1.0, attempt.reaches(result) / worked) if worked else 0.0


def power_against(attempt: Attempt, target: Fighter) -> int:
    prepared = attempt.prepared
    is_capped = prepared.has_requisites and prepared.resisted and len(defences(target)) > 0
    return min(attempt.power, total(prepared.penetration)) if is_capped else attempt.power
