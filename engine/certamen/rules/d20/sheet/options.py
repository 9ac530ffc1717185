"""Rulings that a scenario may change, and the place where the fight happens."""

from typing import Annotated, Literal

from pydantic import Field

from certamen.core.forms import Form, Loose, Slug
from certamen.core.sheet import Several


class Options(Form):
    botch: Annotated[Literal["dice", "natural-one"], Loose] = Field(
        default="dice", description="A natural 1 calls for botch dice, or botches outright."
    )
    botch_dice: int = Field(default=1, ge=0, le=100, description="Before any are added.")
    save_dc: Annotated[Literal["ten", "spell-roll"], Loose] = Field(
        default="ten", description="What a save DC starts from: 10, or the casting roll's d20."
    )
    fast_cast: Annotated[Literal["divided", "undivided"], Loose] = Field(
        default="divided", description="Which figure is read against 23, 33, 43 and 53."
    )
    dodging: Annotated[Literal["declared", "assumed"], Loose] = Field(
        default="declared", description="Whether a caster keeps Dex to AC without saying so."
    )


class Setting(Form):
    circumstances: Several[Slug] = Field(
        default=(), description="Words such as `night` or `storm`, which feats may name."
    )
    disturbance: Annotated[Literal["none", "jostled", "startled"], Loose] = Field(
        default="none", description="What the place does to every caster: a crowd, a thunderstorm."
    )
    mastery_limit: int | None = Field(
        default=None, ge=0, description="The most XP that one may spend on mastery in a downtime."
    )
