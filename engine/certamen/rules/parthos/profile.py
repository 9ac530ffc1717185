"""What follows from a sheet, worked out once a scenario."""

from typing import TYPE_CHECKING, Final

from certamen.core.events import Mods
from certamen.rules.common.notation import Dice, parse_dice
from certamen.rules.parthos.laws import Laws

if TYPE_CHECKING:
    from certamen.rules.parthos.sheet import Character
    from certamen.rules.parthos.spells import Spell

SURCHARGE: Final = 5
_PENALTY_A_LEVEL: Final = 25
_PENALTY_WITH_SCROLL: Final = 15
_USUAL_STAMINA: Final = 30


class Arm:
    def __init__(self, name: str, damage: Dice, kind: str, reach: float) -> None:
        self.name = name
        self.damage = damage
        self.kind = kind
        self.range = reach
        """0 for a melee weapon."""


class Known:
    """A spell in the hands of one caster."""

    def __init__(self, spell: "Spell", sheet: "Character", scroll: bool) -> None:
        self.spell = spell
        self.name = spell.name
        self.backlash = f"{spell.name} backlash"
        """What its own result for a 100 leaves on the caster, which cannot be sustained."""
        self.range = spell.range
        self.area = spell.area
        self.cantrip = spell.kind == "cantrip"
        self.ritual = spell.kind == "ritual"
        self.offensive = spell.is_offensive()
        self.base_cost, self.upkeep = spell.costs()
        self.rounds, self.increment = spell.rounds()
        self.above = max(0, spell.level - caster_level(sheet, spell.school))
        self.cost = self.base_cost + (SURCHARGE if self.above else 0)
        self.aptitude: Mods = (("MA", sheet.ma),)
        if self.above and scroll:
            self.aptitude += (("above level, with a scroll", -_PENALTY_WITH_SCROLL * self.above),)
        elif self.above:
            self.aptitude += (("above level", -_PENALTY_A_LEVEL * self.above),)
        self.barred = ""
        """Why this caster can never cast it, if so."""
        if not has_list(sheet, spell.school):
            self.barred = f"it needs the {spell.school} list"
        elif self.above and spell.school != sheet.class_list:
            self.barred = "only a spell of the class list can be cast above level"


class Profile:
    def __init__(self, sheet: "Character", laws: Laws) -> None:
        self.sheet = sheet
        self.speed: Mods = (("Speed", sheet.speed),)
        self.attack: Mods = (("Attack", sheet.attack),)
        self.defense: Mods = (("Defense", -sheet.defense),) if sheet.defense else ()
        self.armour: Mods = (("armour", sheet.armour),) if sheet.armour else ()
        self.save = sheet.save
        self.pace = sheet.pace
        self.wards = sheet.wards

        arms = [Arm(w.name, parse_dice(w.damage), w.kind, w.range) for w in sheet.weapons]
        self.missiles = [arm for arm in arms if arm.range]
        self.melee = [arm for arm in arms if not arm.range]
        if not self.melee:
            self.melee.append(Arm("fists", Dice(1, 3), "weapon", 0.0))
        self.arms = {arm.name: arm for arm in self.melee + self.missiles}

        self.spells = {spell.name: Known(spell, sheet, False) for spell in sheet.spells}
        for spell in sheet.scrolls:
            self.spells[spell.name] = Known(spell, sheet, True)
        self.battle_spells = [k for k in self.spells.values() if not k.ritual and not k.barred]


def has_list(sheet: "Character", school: str) -> bool:
    return school == sheet.class_list or school in sheet.lists


def caster_level(sheet: "Character", school: str) -> int:
    """The equivalent caster level on one list."""
    return sheet.level if school == sheet.class_list else sheet.lists.get(school, 0)


def starting_tracks(profile: Profile) -> Mods:
    sheet = profile.sheet
    written = sheet.max_stamina or max(0, sheet.stamina or 0) or _USUAL_STAMINA
    stamina = written - sheet.lent_stamina if sheet.stamina is None else sheet.stamina
    power = sheet.max_power + sheet.borrowed_power if sheet.power is None else sheet.power
    borrowed = min(power, sheet.borrowed_power)
    others = (
        ("power", power),
        ("max_power", max(sheet.max_power, power - borrowed)),
        ("lent_stamina", sheet.lent_stamina),
        ("borrowed_power", borrowed),
        ("rest_owed", sheet.rest_owed),
        ("silver", sheet.silver),
        ("learned", sheet.learned),
    )
    body = [("stamina", stamina), ("max_stamina", max(written, stamina + sheet.lent_stamina))]
    return tuple(body + [track for track in others if track[1]])
