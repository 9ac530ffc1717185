"""A weapon in one combatant's hands, with its totals worked out."""

from typing import Final

from certamen.core.events import Mods
from certamen.core.fight import total
from certamen.core.names import slug
from certamen.core.notation import parse_dice
from certamen.rules.d20.sheet.character import Character
from certamen.rules.d20.sheet.gear import Weapon
from certamen.rules.d20.sheet.terms import (
    LONG_REACH,
    LONGEST_REACH,
    SIZES,
    STEP,
    TALL_REACH,
    modifier,
    named,
)

ITERATIVE_STEP: Final = 5
_MOST_ITERATIVES: Final = 4
_SECONDARY: Final = -5


class Arm:
    def __init__(self, weapon: Weapon, sheet: Character) -> None:
        self.name = slug(weapon.name)
        self.dice = parse_dice(weapon.damage)
        self.die = f"{self.dice.count}d{self.dice.sides}"
        self.threat = weapon.threat
        self.critical = weapon.critical
        self.increment = weapon.range
        self.reach = float(weapon.range * (5 if weapon.thrown else 10) or _reach(weapon, sheet))
        """How far it can strike or shoot."""
        self.too_close = 0.0 if _strikes_adjacent(weapon, sheet) else self.reach / 2
        """A reach weapon cannot strike a foe who is so near."""
        self.braces = weapon.braces
        self.trips = weapon.trips
        self.launcher = weapon.shot_from()
        self.shots = weapon.shots
        self.subdual = weapon.subdual
        self.form = weapon.form
        self.natural = weapon.natural > 0
        iteratives = min(_MOST_ITERATIVES, 1 + max(0, sheet.base_attack - 1) // ITERATIVE_STEP)
        self.blows = weapon.natural or (1 if weapon.slow else iteratives)
        self.attack_mods = _attack_mods(weapon, sheet)
        self.damage_mods = _damage_mods(weapon, sheet)
        self.bonus = total(self.attack_mods)
        criticals = (21 - self.threat) * (self.critical - 1) / 20
        self.usual_damage = max(1.0, self.dice.mean() + total(self.damage_mods)) * (1 + criticals)
        """Of a hit, on average."""


def _reach(weapon: Weapon, sheet: Character) -> float:
    if weapon.reach is not None:
        return float(weapon.reach)
    natural = (LONG_REACH if sheet.legs > 2 else TALL_REACH).get(sheet.size, STEP)
    return min(natural, float(LONGEST_REACH))


def _strikes_adjacent(weapon: Weapon, sheet: Character) -> bool:
    if weapon.range or weapon.reach is None or weapon.reach <= STEP:
        return True
    if weapon.adjacent is not None:
        return weapon.adjacent
    return weapon.natural > 0 or weapon.reach <= TALL_REACH.get(sheet.size, STEP)


def _is_secondary(weapon: Weapon, sheet: Character) -> bool:
    """The first natural weapon on a sheet is its primary one."""
    natural = [own.name for own in sheet.weapons if own.natural and not own.range]
    return weapon.name in natural[1:]


def _attack_mods(weapon: Weapon, sheet: Character) -> Mods:
    if weapon.attack is not None:
        return (("attack", weapon.attack),)
    scores = sheet.abilities
    return named(
        ("base attack", sheet.base_attack),
        ("Dex", modifier(scores.dexterity)) if weapon.range else ("Str", modifier(scores.strength)),
        ("size", SIZES[sheet.size]),
        ("enhancement", weapon.enhancement),
        ("Weapon Focus", int(weapon.focus)),
        ("secondary", _SECONDARY * _is_secondary(weapon, sheet)),
    )


def _damage_mods(weapon: Weapon, sheet: Character) -> Mods:
    if weapon.attack is not None:
        return ()
    return named(("Str", _strength(weapon, sheet)), ("enhancement", weapon.enhancement))


def _strength(weapon: Weapon, sheet: Character) -> int:
    """A bonus may count for more or less; a penalty counts in full, but for a crossbow."""
    strength = modifier(sheet.abilities.strength)
    launcher = weapon.shot_from()
    if launcher == "crossbow" or (launcher == "bow" and strength > 0):
        return 0
    if strength <= 0 or weapon.range:
        return strength
    if _is_secondary(weapon, sheet):
        return strength // 2
    sole = weapon.natural > 0 and sum([own.natural for own in sheet.weapons]) == 1
    return strength + strength // 2 if weapon.two_handed or sole else strength
