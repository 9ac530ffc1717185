"""Rulings that a scenario may change."""

from typing import Annotated, Literal

from pydantic import Field

from certamen.core.forms import Count, Form, Loose
from certamen.mechanics.effects.effect import Amount


class Options(Form):
    interruption: Annotated[Literal["struck", "hurt", "never"], Loose] = Field(
        default="struck", description="What costs a slower caster the spell."
    )
    catastrophe: Annotated[Literal["damage", "spell"], Loose] = Field(
        default="damage", description="It deals BC10 × 5, or the spell's own harm."
    )
    bc10: Amount = Field(default="1d10", description="The dice that stand for BC10.")
    bc4: Amount = Field(default="1d4", description="The dice that stand for BC4.")
    death_margin: Count | None = Field(
        default=None,
        description="This far below 0 Stamina is dead. Default: only a catastrophe kills, at 10.",
    )
    stamina_a_day: Count = Field(default=6, description="Regained by rest.")
    hours_to_refill: int = Field(
        default=8, ge=1, le=10_000, description="The rest that restores all Power Points."
    )


class Setting(Form):
    """No rule of Parthos depends on the place."""
