"""Heat, corrosion, impact, poison and deprivation, as a setting lists them."""

from collections.abc import Mapping
from typing import Annotated, ClassVar, Literal, Self

from pydantic import Field, model_validator

from certamen.core import limits
from certamen.core.forms import Count, Entry, Loose, Name, Slug
from certamen.core.sheet import Several
from certamen.mechanics.effects.mechanisms.harm import Gravity

_EXPOSURES = ("hand", "limb", "half", "whole")


class Peril(Entry):
    shelf: ClassVar[str] = "perils"
    references: ClassVar[tuple[str, ...]] = ("who",)
    places: ClassVar[tuple[str, ...]] = ("place",)
    spellings: ClassVar[Mapping[str, str]] = {"in": "place"}

    place: Name | None = Field(default=None, description="Also written `in`. Default: everywhere.")
    who: Several[Name] = Field(default=(), description="Sides or combatants. Default: everyone.")
    round: int = Field(default=1, ge=1, le=limits.ROUNDS, description="When it begins.")
    harm: Count | None = Field(default=None, description="Its damage bonus, in each round.")
    exposure: Annotated[Literal["hand", "limb", "half", "whole"], Loose] = Field(
        default="hand", description="How much of a body it covers: one to four times the `harm`."
    )
    ignores_armour: bool = False
    once: bool = Field(default=False, description="As an impact: it harms each victim only once.")
    wound: Gravity | None = Field(default=None, description="As a poison: dealt once, if no save.")
    save: Count = Field(default=9, description="The Ease Factor of Stamina against the `wound`.")
    deprives: Annotated[Literal["air", "water", "food"], Loose] | None = None
    kind: Slug = Field(default="", description="For wards, Immunities and Form bonuses.")

    @model_validator(mode="after")
    def _does_one_thing(self) -> Self:
        if (self.harm is not None) + bool(self.wound) + bool(self.deprives) != 1:
            raise ValueError("a peril has one of `harm`, `wound` and `deprives`")
        if self.harm is None and (self.exposure != "hand" or self.ignores_armour or self.once):
            raise ValueError("`exposure`, `ignores_armour` and `once` are for a peril with `harm`")
        return self

    def bonus(self) -> int:
        return (self.harm or 0) * (1 + _EXPOSURES.index(self.exposure))
