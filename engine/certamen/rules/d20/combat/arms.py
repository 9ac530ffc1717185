"""A weapon in one combatant's hands, with its totals worked out."""

from typing import Final

from certamen.core.events import Mods
from certamen.core.names import slug
from certamen.core.notation import parse_dice
from certamen.rules.d20.sheet.character import Character
from certamen.rules.d20.sheet.gear import Weapon
from certamen.rules.d20.sheet.terms import SIZES, modifier, named

ITERATIVE_STEP: Final = 5
_MOST_ITERATIVES: Final = 4


class Arm:
    def __init__(self, weapon: Weapon, sheet: Character) -> None:
        self.name = slug(weapon.name)
        self.dice = parse_dice(weapon.damage)
        self.die = f"{self.dice.count}d{self.dice.sides}"
        self.threat = weapon.threat
        self.critical = weapon.critical
        self.increment = weapon.range
        self.reach = float(weapon.range * (5 if weapon.thrown else 10) or weapon.reach)
        """How far it can strike or shoot."""
        self.shots = weapon.shots
        self.subdual = weapon.subdual
        self.form = weapon.form
        self.natural = weapon.natural > 0
        iteratives = min(_MOST_ITERATIVES, 1 + max(0, sheet.base_attack - 1) // ITERATIVE_STEP)
        self.blows = weapon.natural or (1 if weapon.slow else iteratives)
        self.attack_mods = _attack_mods(weapon, sheet)
        self.damage_mods = _damage_mods(weapon, sheet)


def _attack_mods(weapon: Weapon, sheet: Character) -> Mods:
    if weapon.attack is not None:
        return (("attack", weapon.attack),)
    scores = sheet.abilities
    return named(
        ("base attack", sheet.base_attack),
        ("Dex", modifier(scores.dexterity)) if weapon.range else ("Str", modifier(scores.strength)),
        ("size", SIZES[sheet.size]),
        ("enhancement", weapon.enhancement),
    )


def _damage_mods(weapon: Weapon, sheet: Character) -> Mods:
    if weapon.attack is not None:
        return ()
    strength = modifier(sheet.abilities.strength)
    if weapon.range and not weapon.thrown:
        strength = 0
    elif weapon.two_handed and strength > 0:
        strength += strength // 2
    return named(("Str", strength), ("enhancement", weapon.enhancement))
