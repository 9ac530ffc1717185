"""Weapons, armour and shields, as people write them."""

from collections.abc import Mapping
from typing import Annotated, Any, ClassVar, Literal

from pydantic import AfterValidator, BeforeValidator, Field

from certamen.core.forms import Count, Entry, Loose, Score
from certamen.core.sheet import Several
from certamen.mechanics.effects.effect import Amount
from certamen.mechanics.effects.sheets import Quality
from certamen.rules.common import arts
from certamen.rules.d20.sheet.terms import LONGEST_REACH


def _lowest_face(written: Any) -> Any:
    """`19-20` as 19."""
    return written.replace("–", "-").removesuffix("-20") if isinstance(written, str) else written


class Weapon(Entry):
    shelf: ClassVar[str] = "weapons"

    damage: Amount
    threat: Annotated[int, BeforeValidator(_lowest_face)] = Field(
        default=20, ge=2, le=20, description="The lowest roll that threatens a critical hit."
    )
    critical: int = Field(default=2, ge=1, le=10, description="The damage multiplier.")
    reach: int | None = Field(
        default=None, ge=5, le=LONGEST_REACH, description="Feet, in melee. Default: by size."
    )
    adjacent: bool | None = Field(
        default=None,
        description="Whether it strikes within half its reach. Default: not if it is a reach "
        "weapon, which is one that outreaches a tall creature of its wielder's size.",
    )
    braces: bool = Field(default=False, description="Double damage if readied against a charge.")
    trips: bool = Field(default=False, description="A hit brings a free trip, as with a wolf.")
    range: Count = Field(default=0, description="The range increment; it makes this a missile.")
    thrown: bool = Field(default=False, description="Adds Str to damage; five increments at most.")
    launcher: Annotated[Literal["bow", "crossbow", "sling"], Loose] | None = Field(
        default=None,
        description="What shoots it. Default: a crossbow if `slow`, or else a bow.",
    )
    shots: Count | None = Field(default=None, description="A fight. Default: enough.")
    slow: bool = Field(default=False, description="One shot a turn, as with a crossbow.")
    two_handed: bool = Field(default=False, description="Adds one and a half times Str.")
    natural: int = Field(default=0, ge=0, le=20, description="Blows in a full attack, for claws.")
    subdual: bool = Field(default=False, description="Deals subdual damage.")
    enhancement: Score = Field(default=0, description="Added to attack and damage.")
    focus: bool = Field(default=False, description="Weapon Focus: +1 to attack.")
    attack: Score | None = Field(
        default=None, description="A printed attack bonus; `damage` is then taken as printed too."
    )
    form: arts.Form = Field(default="terram", description="The Form that fast-casts against it.")
    qualities: Several[Quality] = Field(default=(), description="They count only in its blows.")

    def shot_from(self) -> str:
        """Its launcher, or "" if it is swung or thrown."""
        if self.thrown or not self.range:
            return ""
        return self.launcher or ("crossbow" if self.slow else "bow")


class Shield(Entry):
    shelf: ClassVar[str] = "shields"

    bonus: Count
    check_penalty: Annotated[Score, AfterValidator(lambda n: -abs(n))] = Field(
        default=0, description="Written with or without its minus."
    )


class Armour(Shield):
    shelf: ClassVar[str] = "armour"
    spellings: ClassVar[Mapping[str, str]] = {"max_dexterity": "max_dex"}

    max_dex: Count | None = Field(default=None, description="The most Dex bonus to AC.")
    slows: bool = Field(default=False, description="Medium or heavy: speed 30 becomes 20.")
    heavy: bool = Field(default=False, description="It `slows`, and a run is three times speed.")
