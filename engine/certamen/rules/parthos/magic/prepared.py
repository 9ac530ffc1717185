"""A spell as one caster has it."""

from typing import TYPE_CHECKING, Final

from certamen.core.events import Mods

if TYPE_CHECKING:
    from certamen.rules.parthos.sheet.character import Character
    from certamen.rules.parthos.sheet.spells import Spell

SURCHARGE: Final = 5
_PENALTY_A_LEVEL: Final = 25
_PENALTY_WITH_SCROLL: Final = 15


class Prepared:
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
        self.placed = any(effect.is_placed for effect in spell.effects)
        self.pointed = self.placed or any(e.springs for e in spell.effects)
        """It may be aimed at a point, though it has no area."""
        self.spread = max([0.0] + [max(e.zone, e.wall / 2) for e in spell.effects])
        """How far what it lays on the field reaches from its middle."""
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


def has_list(sheet: "Character", school: str) -> bool:
    return school == sheet.class_list or school in sheet.lists


def caster_level(sheet: "Character", school: str) -> int:
    """The equivalent caster level on one list."""
    return sheet.level if school == sheet.class_list else sheet.lists.get(school, 0)
