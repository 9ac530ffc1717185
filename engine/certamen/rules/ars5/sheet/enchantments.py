"""A magus's enchantments and talisman, as people write them."""

from typing import Self

from pydantic import Field, model_validator

from certamen.core import limits
from certamen.core.forms import Count, Distance, Form, Name, Score, Slug
from certamen.core.sheet import Several
from certamen.rules.ars5.sheet.spells import Spell

_OF_A_CASTER = ("mastery", "mastered", "focus", "casting")


class Enchantment(Spell):
    """A spell that is instilled in an item, or in the bond with a familiar. It needs no roll."""

    item: str = Field(default="", description="What it is in; a note for readers.")
    penetration: Score = 0
    uses_a_day: Count | None = Field(default=None, description="Default: any number.")
    fatigue: Count = Field(default=0, description="Levels that a use costs, as of a Lesser Power.")
    constant: bool = Field(default=False, description="It is on its bearer as each fight begins.")
    bond: bool = Field(
        default=False, description="It works on the magus or the familiar, however far apart."
    )

    @model_validator(mode="after")
    def _is_not_cast(self) -> Self:
        for key in _OF_A_CASTER:
            if getattr(self, key):
                raise ValueError(f"an enchantment is not cast, so it has no `{key}`")
        return self


class Attunement(Form):
    bonus: Count = Field(description="To the Casting Score. Only the highest counts.")
    to: Several[Slug] = Field(
        min_length=1, description="Spells that it helps: by name, Art, or `kind` of harm."
    )


class Talisman(Form):
    name: Name = "talisman"
    reach: Distance = Field(default=0.0, description="Paces that it adds to Touch; 2 for a staff.")
    attunements: Several[Attunement] = Field(default=(), max_length=limits.EFFECTS)
