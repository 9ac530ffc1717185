"""A combatant as a scenario or library writes it."""

from collections.abc import Mapping
from typing import Any, ClassVar, Final, Self

from pydantic import Field

from certamen.core.combatant import HUMAN
from certamen.core.forms import Context, Count, Distance, Entry, Score, Slug
from certamen.core.names import slug
from certamen.core.sheet import Several
from certamen.mechanics.effects.effect import Amount
from certamen.mechanics.effects.sheets import Creature
from certamen.rules.parthos.sheet.class_list import spells_on
from certamen.rules.parthos.sheet.spells import Spell

Spells = Several[Spell]
_OF_THE_MIND: Final = (
    *("ma", "level", "class_list", "lists", "spells", "class_spells", "scrolls"),
    *("save", "will", "iq", "mt"),
)


class Weapon(Entry):
    shelf: ClassVar[str] = "weapons"

    damage: Amount = Field(description="Stamina, such as `1d8+2`.")
    kind: Slug = Field(default="weapon", description="The kind of ward that stops it.")
    range: Distance = Field(default=0.0, description="Feet, if it is shot or thrown.")


class Item(Entry):
    """A magical item that makes an exception to the rules of teaching."""

    shelf: ClassVar[str] = "items"

    level_gap: Count | None = Field(default=None, description="Replaces a teacher's 5 levels.")
    spells_a_week: Count | None = Field(default=None, description="Replaces a student's 1 a list.")
    lesson_bonus: Score = Field(default=0, description="Added to the chance to teach or learn.")


class Character(Creature):
    spellings: ClassVar[Mapping[str, str]] = {
        "armor": "armour",
        "defence": "defense",
        "weapon": "weapons",
        "magical_aptitude": "ma",
        "magical_theory": "mt",
        "power_points": "power",
        "pp": "power",
    }

    max_stamina: Count | None = Field(default=None, description="At least `stamina`. Default: 30.")
    stamina: Score | None = Field(default=None, description="Default: `max_stamina`.")
    speed: Score = Field(default=50, description="Added to d100 for the order of action.")
    pace: Count = Field(default=30, description="Feet in a round; twice that at a run.")
    attack: Count = Field(default=40, description="The chance to hit.")
    defense: Score = Field(default=0, description="Taken from an attacker's chance.")
    armour: Count = Field(default=0, description="Taken from a weapon's damage.")
    save: Count = Field(default=30, description="The chance to save against a spell.")
    wards: dict[Slug, Count] = Field(default={}, description="Taken from harm of a kind, or `all`.")
    size: int = Field(default=0, ge=-20, le=20, description="Three steps double a person's height.")
    unliving: bool = Field(
        default=False, description="It is destroyed at 0 Stamina, and has no mind to sway."
    )
    weapons: Several[Weapon] = Field(default=(), description="With none for melee, fists for 1d3.")

    ma: Count = Field(default=10, description="Magical Aptitude.")
    max_power: Count = Field(default=0, description="At least `power`, less what is borrowed.")
    power: Count | None = Field(default=None, description="Power Points. Default: `max_power`.")
    level: Count = Field(default=1, description="Caster level on the class list.")
    class_list: Slug = Field(default="", description="The caster's original spell list.")
    lists: dict[Slug, Count] = Field(default={}, description="Levels known of other lists.")
    spells: Spells = Field(default=(), description="Those that the built-in play casts.")
    class_spells: Spells | None = Field(
        default=None, description="Those on its class list. Default: all in the library."
    )
    scrolls: Spells = Field(default=(), description="Those it has on a scroll.")

    will: Count = Field(default=50, description="For teaching.")
    iq: Count = Field(default=50, description="For learning.")
    mt: Count = Field(default=0, description="Magical Theory.")
    items: Several[Item] = ()
    silver: int = Field(default=0, ge=0, le=10**9, description="Money, in ss.")
    learned: Count = Field(default=0, description="Spells learned from a teacher so far.")

    lent_stamina: Count = Field(default=0, description="Cannibalized; it returns in a day.")
    borrowed_power: Count = Field(default=0, description="The part of `power` that then goes.")
    rest_owed: Count = Field(default=0, description="Minutes of rest before it can cannibalize.")

    def traits(self) -> frozenset[str]:
        own = super().traits()
        if not self.unliving:
            return own
        return (own if self.kinds else own - {HUMAN} | {"undead"}) | {"mindless"}

    def in_shape_of(self, shape: Self) -> Self:
        """It has the other's body and gear, and keeps its own mind and magic."""
        return shape.model_copy(update={name: getattr(self, name) for name in _OF_THE_MIND})

    @classmethod
    def prepare(cls, written: Any, context: Context | None) -> Any:
        sheet = super().prepare(written, context)
        if not (isinstance(sheet, dict) and context):
            return sheet
        if sheet.get("class_list") and sheet.get("class_spells") is None:
            return {**sheet, "class_spells": [*spells_on(slug(str(sheet["class_list"])), context)]}
        return sheet
