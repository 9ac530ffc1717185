"""The combat totals for one weapon, from Characteristics and gear or as printed."""

from math import trunc
from typing import TYPE_CHECKING, Final

from certamen.core.events import Mods
from certamen.core.names import slug

if TYPE_CHECKING:
    from certamen.rules.ars4.sheet.character import Character
    from certamen.rules.ars4.sheet.gear import Attack, Shield, Weapon

BANDS: Final = ("touch", "close", "reach")
UNSKILLED: Final = -3
_INCREMENTS: Final = 5
_UNARMED_RANGE: Final = 20.0
_NO_STRENGTH: Final = ("bows", "crossbows", "siege-equipment")
_NEED_ROOM: Final = ("great-weapon", "chain-weapon", "longshaft-weapon")


class Arm:
    """One line of a stat block."""

    def __init__(
        self,
        line: "Attack | Weapon",
        init: int,
        attack: int,
        defense: int,
        damage: int,
        fatigue: int,
    ) -> None:
        self.name = line.name
        self.key = slug(line.name)
        self.init = init
        self.attack = attack
        self.defense = defense
        self.damage = damage
        self.fatigue = fatigue
        self.init_mods: Mods = (("Initiative", init),)
        self.attack_mods: Mods = (("Attack", attack),)
        self.defense_mods: Mods = (("Defense", defense),)
        self.damage_mods: Mods = (("Damage", damage),)
        self.fatigue_mods: Mods = (("Fatigue", fatigue),)
        self.encumbrance = 0
        self.cover = 0
        self.needs_room = False
        self.held = False
        """Whether it can be knocked from the hand."""
        self.band = BANDS.index(line.band)
        self.range = line.range
        self.fast = line.fast
        self.reload = line.reload
        self.shots = -1 if line.shots is None else line.shots
        self.awkward = line.awkward
        self.kind = line.kind

    @property
    def carry(self) -> float:
        """The farthest that a missile flies."""
        return self.range * _INCREMENTS


def encumbrance(sheet: "Character", in_hand: float) -> int:
    """Strength less Load, never above 0, with fractions dropped; nothing when mounted."""
    if sheet.mounted:
        return 0
    if sheet.encumbrance is not None:
        return -trunc(sheet.encumbrance)
    load = sheet.load + in_hand + (sheet.armour.load if sheet.armour else 0)
    return min(0, trunc(sheet.characteristics.strength - load))


def wielded(sheet: "Character", weapon: "Weapon", spared: bool = False) -> Arm:
    """A one-handed weapon is used with the shield by anyone as good with it as without.

    If `spared`, Encumbrance does not come off Attack and Defense.
    """
    abilities = sheet.abilities
    skill = abilities.get(weapon.skill, UNSKILLED)
    paired = abilities.get("shield-and-weapon", UNSKILLED)
    suits = weapon.skill == "single-weapon" and (paired > UNSKILLED or skill == UNSKILLED)
    shield = sheet.shield if suits else None
    if shield:
        skill = paired
    if slug(weapon.name) in sheet.specialties:
        skill += 1
    rows: list[Weapon | Shield] = [weapon, shield] if shield else [weapon]
    burden = encumbrance(sheet, sum([row.load for row in rows]))
    drag = 0 if spared else burden
    traits = sheet.characteristics
    might = 0 if weapon.skill in _NO_STRENGTH else traits.strength + sheet.size
    arm = Arm(
        weapon,
        init=traits.quickness + skill + sum([row.init for row in rows]) + burden,
        attack=traits.dexterity + skill + sum([row.attack for row in rows]) + drag,
        defense=traits.quickness + skill + sum([row.defense for row in rows]) - sheet.size + drag,
        damage=might + sum([row.damage for row in rows]),
        fatigue=traits.stamina + skill + burden,
    )
    arm.encumbrance = burden
    arm.cover = shield.defense if shield else 0
    arm.needs_room = weapon.skill in _NEED_ROOM
    arm.held = weapon.skill != "brawling" or weapon.band != "touch"
    return arm


def printed(sheet: "Character", line: "Attack") -> Arm:
    """A line with no Defense is a missile."""
    fatigue = sheet.characteristics.stamina if line.fatigue is None else line.fatigue
    arm = Arm(line, line.init, line.attack, line.defense or 0, line.damage, fatigue)
    arm.encumbrance = encumbrance(sheet, 0)
    arm.cover = line.cover
    arm.held = line.band != "touch"
    if line.defense is None and not line.range:
        arm.range = _UNARMED_RANGE
    return arm
