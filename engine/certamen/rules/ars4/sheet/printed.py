"""How each printed total follows a change to what it is derived from."""

from collections.abc import Callable
from typing import Any, Final

from certamen.core.fight import total
from certamen.core.names import slug
from certamen.rules.ars4.combat.arms import UNSKILLED, encumbrance, printed, wielded
from certamen.rules.ars4.magic.prepared import defences_of
from certamen.rules.ars4.sheet.character import Character
from certamen.rules.ars4.sheet.gear import Attack, Weapon
from certamen.rules.ars4.sheet.profile import levels_by_size, natural_soak
from certamen.rules.ars4.sheet.spells import Gift
from certamen.rules.common.printed import shifted, shifted_levels

_MELEE: Final = ("single-weapon", "great-weapon", "longshaft-weapon", "chain-weapon", "two-weapons")
_MISSILE: Final = ("thrown-weapon", "bows", "crossbows")


def _encumbrance(before: Character, after: Character) -> float:
    return max(0.0, (after.encumbrance or 0.0) + _burden(after) - _burden(before))


def _burden(sheet: Character) -> int:
    """On foot, with its shield and first weapon."""
    in_hand = sum([piece.load for piece in (*sheet.weapons[:1], sheet.shield) if piece])
    return -encumbrance(sheet.model_copy(update={"encumbrance": None, "mounted": False}), in_hand)


def _fatigue_levels(before: Character, after: Character) -> tuple[int, ...]:
    return _resized(after.fatigue_levels, before, after) if after.fatigue_levels else ()


def _resized(levels: tuple[int, ...], before: Character, after: Character) -> tuple[int, ...]:
    return shifted_levels(levels, levels_by_size(before.size), levels_by_size(after.size))


def _line(line: Attack, before: Character, after: Character) -> Attack | None:
    """The line of a weapon that is no longer carried goes with it."""
    old, new = _weapon_of(line, before), _weapon_of(line, after)
    if old is not None and new is None and wielded(before, old).held:
        return None
    if old is None or new is None:
        old = new = old or _likely_weapon(line, before)
    moved: Attack = shifted(line, _totals(old, before), _totals(new, after))
    return moved if moved.cover >= 0 else moved.model_copy(update={"cover": 0})


def _weapon_of(line: Attack, sheet: Character) -> Weapon | None:
    return next((weapon for weapon in sheet.weapons if slug(weapon.name) == slug(line.name)), None)


def _likely_weapon(line: Attack, sheet: Character) -> Weapon:
    """One with no modifiers, used with the best skill that could be behind the line."""
    arm = printed(sheet, line)
    likely = list(_MISSILE if arm.range else _MELEE if arm.held else ("brawling",))
    best = max(likely, key=lambda skill: sheet.abilities.get(skill, UNSKILLED))
    return Weapon(name=line.name, skill="single-weapon" if line.cover else best)


def _totals(weapon: Weapon, sheet: Character) -> dict[str, int]:
    arm = wielded(sheet, weapon)
    columns = ("init", "attack", "defense", "damage", "fatigue", "cover")
    return {column: getattr(arm, column) for column in columns}


def _resistance(before: Character, after: Character) -> dict[str, int]:
    was, now = _defences(before), _defences(after)
    return {
        power: max(0, amount + now.get(power, 0) - was.get(power, 0))
        for power, amount in after.resistance.items()
    }


def _defences(sheet: Character) -> dict[str, int]:
    unprinted = sheet.model_copy(update={"resistance": {}})
    return {defence.power: total(defence.mods) for defence in defences_of(unprinted)}


def _gifts(before: Character, after: Character) -> tuple[Gift, ...]:
    was, now = {"penetration": before.might}, {"penetration": after.might}
    return tuple([shifted(gift, was, now) for gift in after.gifts])


PRINTED: Final[dict[str, Callable[[Any, Any], Any]]] = {
    "encumbrance": _encumbrance,
    "soak": lambda before, after: after.soak + natural_soak(after) - natural_soak(before),
    "body_levels": lambda before, after: _resized(after.body_levels, before, after),
    "fatigue_levels": _fatigue_levels,
    "attacks": lambda before, after: tuple(_line(a, before, after) for a in after.attacks),
    "resistance": _resistance,
    "gifts": _gifts,
}
