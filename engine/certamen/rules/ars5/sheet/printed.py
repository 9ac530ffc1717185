"""How each printed total follows a change to what it is derived from."""

from collections.abc import Callable
from typing import Any, Final

from certamen.core import limits
from certamen.core.fight import total
from certamen.rules.ars5.combat.arms import (
    as_computed,
    is_checkable,
    printed,
    weapon_named,
    wielded,
)
from certamen.rules.ars5.magic.prepared import Prepared
from certamen.rules.ars5.sheet.character import Character
from certamen.rules.ars5.sheet.gear import Attack, Weapon
from certamen.rules.ars5.sheet.profile import usual_fatigue, usual_wounds
from certamen.rules.ars5.sheet.scores import Scores
from certamen.rules.ars5.sheet.spells import Power, Spell
from certamen.rules.common.printed import namesake, shifted, shifted_levels


def _size(before: Character, after: Character) -> int:
    return after.size + Scores(after).virtues.bonus("size") - Scores(before).virtues.bonus("size")


def _encumbrance(before: Character, after: Character) -> int:
    more = Scores(after).computed_encumbrance - Scores(before).computed_encumbrance
    return max(0, (after.encumbrance or 0) + more)


def _soak(before: Character, after: Character) -> int:
    return (after.soak or 0) + Scores(after).computed_soak - Scores(before).computed_soak


def _wound_ranges(before: Character, after: Character) -> tuple[int, ...]:
    was, now = usual_wounds(Scores(before)), usual_wounds(Scores(after))
    tops = [max(0, top + now[n] - was[n]) for n, top in enumerate(after.wound_ranges or ())]
    return tuple(sorted(tops))


def _fatigue_levels(before: Character, after: Character) -> tuple[int, ...]:
    was, now = _fatigue_penalties(Scores(before)), _fatigue_penalties(Scores(after))
    return shifted_levels(after.fatigue_levels or (), was, now)


def _fatigue_penalties(scores: Scores) -> list[int]:
    return [min(0, usual + scores.virtues.bonus("penalties")) for usual in usual_fatigue(scores)]


def _attacks(before: Character, after: Character) -> tuple[Attack | None, ...]:
    was, now = Scores(before), Scores(after)
    return tuple([_line(line, was, now) for line in after.attacks])


def _line(line: Attack, was: Scores, now: Scores) -> Attack | None:
    """The line of a weapon that is no longer carried goes with it."""
    old, new = weapon_named(was, line), weapon_named(now, line)
    if old is not None and new is None and not old.natural:
        return None
    old = old or _likely_weapon(line, was)
    new = old if new is None or old not in was.sheet.weapons else new
    moved: Attack = shifted(line, _totals(line, old, was, was), _totals(line, new, now, was))
    return moved


def _likely_weapon(line: Attack, scores: Scores) -> Weapon:
    """One with no modifiers, used with the best Ability that could be behind the line."""
    arm = printed(scores, line)
    melee = ["great-weapon", "single-weapon"] if arm.held else ["brawl"]
    likely = ["thrown-weapon", "bows", "crossbow"] if arm.range else melee
    ability = line.ability or max(likely, key=scores.ability)
    attack = None if line.attack is None else 0
    return Weapon(name=line.name, ability=ability, attack=attack, range=arm.range)


def _totals(line: Attack, weapon: Weapon, scores: Scores, origin: Scores) -> dict[str, int]:
    if origin.sheet.shield is not None:
        arm = as_computed(scores, line, weapon)
    elif is_checkable(origin, line):  # Any shield is new, and counts.
        arm = as_computed(scores, Attack(name=f"shield {line.name}"[: limits.NAME_LENGTH]), weapon)
    else:  # The line may have a shield in it already, which the sheet did not list.
        arm = wielded(scores, weapon, False, False)
    attack, defense = total(arm.attack_mods), total(arm.defense_mods)
    return {"init": arm.init, "attack": attack, "defense": defense, "damage": arm.damage}


def _spells(before: Character, after: Character) -> tuple[Spell, ...]:
    was, now = Scores(before), Scores(after)
    return tuple([_spell(spell, was, now) for spell in after.spells])


def _spell(spell: Spell, was: Scores, now: Scores) -> Spell:
    if spell.casting is None:
        return spell
    old, halved = _casting(namesake(spell, was.sheet.spells), was)
    new, is_halved = _casting(spell, now)
    # Halving is no fixed difference, so then the formula takes over.
    casting = spell.casting + new - old if halved == is_halved else None
    return spell.model_copy(update={"casting": casting})


def _casting(spell: Spell, scores: Scores) -> tuple[int, bool]:
    """What a printed Casting Total stands for, and whether an Art in it is Deficient."""
    prepared = Prepared(scores, spell.model_copy(update={"casting": None}), "cast")
    added = Prepared(scores, spell.model_copy(update={"casting": 0}), "cast")
    return total(prepared.score) - total(added.score), prepared.deficient


def _powers(before: Character, after: Character) -> tuple[Power, ...]:
    return tuple(
        shifted(p, _penetration(namesake(p, before.powers), before), _penetration(p, after))
        for p in after.powers
    )


def _penetration(power: Power, sheet: Character) -> dict[str, int]:
    skill = Scores(sheet).ability("penetration")
    return {"penetration": (sheet.might or 0) - 5 * power.cost + skill}


PRINTED: Final[dict[str, Callable[[Any, Any], Any]]] = {
    "size": _size,
    "encumbrance": _encumbrance,
    "soak": _soak,
    "wound_ranges": _wound_ranges,
    "fatigue_levels": _fatigue_levels,
    "attacks": _attacks,
    "spells": _spells,
    "powers": _powers,
}
