"""The general effects that spells, prayers and powers are composed from, as people write them."""

from typing import Annotated, Any

from pydantic import AfterValidator, Field

from certamen.core import limits
from certamen.core.forms import Context, Coordinate, Count, Form, Score, Slug, Stat, Summoned, Tag
from certamen.core.notation import parse_dice

Amount = Annotated[str, AfterValidator(lambda text: str(parse_dice(text)))]
"""A number or dice notation; `parse_dice` reads it."""


class Effect(Form):
    """One thing done to each target. A rule set may subclass it to add keys of its own."""

    harm: Amount | None = Field(default=None, description="Damage, as the rule set counts it.")
    kind: Slug = Field(default="", description="What the harm is made of, such as `fire`.")
    heal: Amount | None = Field(default=None, description="Harm undone, as the rule set counts it.")
    tire: Amount | None = Field(
        default=None, description="Fatigue inflicted; negative restores it."
    )
    modify: dict[Stat, Score] = Field(
        default={}, description="Bonuses and penalties while it lasts."
    )
    ward: dict[Slug, Count] = Field(
        default={}, description="Protection against kinds of harm, or `all`."
    )
    bind: bool = Field(default=False, description="The target cannot act while it lasts.")
    inflict: Tag = Field(default="", description="A named condition, such as `prone` or `routed`.")
    move: Coordinate = Field(
        default=0.0, description="Distance away from the caster; negative pulls."
    )
    dispel: bool = Field(default=False, description="Ends lasting magic of this level or lower.")
    summon: Summoned = Field(
        default="", description="A library combatant who joins the caster's side."
    )
    count: int = Field(default=1, ge=1, le=limits.COMBATANTS, description="How many are summoned.")

    @classmethod
    def prepare(cls, written: Any, context: Context | None) -> Any:
        return {written: True} if isinstance(written, str) else written
