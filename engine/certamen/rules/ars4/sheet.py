"""A combatant as a scenario or library writes it."""

from collections.abc import Mapping
from typing import Annotated, ClassVar

from pydantic import Field

from certamen.core.forms import Count, Score, Slug
from certamen.core.sheet import OneOrMore, Sheet
from certamen.rules.ars4.abilities import Ability, Characteristics, School
from certamen.rules.ars4.gear import Armour, Attack, Load, Shield, Weapon

Levels = Annotated[tuple[Annotated[int, Field(ge=-100, le=0)], ...], Field(max_length=200)]
Slugs = Annotated[tuple[Slug, ...], OneOrMore]


class Character(Sheet):
    spellings: ClassVar[Mapping[str, str]] = {
        "armor": "armour",
        "weapon": "weapons",
        "specialities": "specialties",
    }

    characteristics: Characteristics = Field(default={}, validate_default=True)
    size: int = Field(default=0, ge=-20, le=100)
    abilities: dict[Ability, Count] = {}
    specialties: Slugs = Field(default=(), description="Weapons used at +1.")
    styles: dict[School, Count] = Field(default={}, description="Scores in the Style Schools.")
    studied_weapons: Slugs = Field(
        default=(), description="What the `particular-weapons` school covers."
    )
    passions: dict[Slug, Count] = {}
    confidence: Count = 3

    weapons: Annotated[tuple[Weapon, ...], OneOrMore] = ()
    shield: Shield | None = None
    armour: Armour | None = None
    load: Load = Field(default=0, description="Carried besides armour and the weapon in hand.")
    toughness: Score = Field(default=0, description="Added to Soak: hide, or the Tough Virtue.")
    mounted: bool = False
    pace: Count | None = Field(default=None, description="Paces at a walk, if not a person's.")

    attacks: Annotated[tuple[Attack, ...], OneOrMore] = Field(
        default=(), description="Printed totals."
    )
    soak: Score | None = Field(default=None, description="Printed Soak.")
    encumbrance: Load | None = Field(default=None, description="Printed Encumbrance.")
    body_levels: Levels | None = Field(
        default=None, description="Penalties between OK and Incapacitated."
    )
    fatigue_levels: Levels | None = Field(default=None, description="Default: as the Body levels.")
    tireless: bool = False

    wounds: Count = Field(default=0, description="Body levels already lost.")
    fatigue: Count = Field(default=0, description="Fatigue levels already lost.")
