"""Rulings that a scenario may change, and the place where the fight happens."""

from typing import Annotated, Literal

from pydantic import Field

from certamen.core.forms import Count, Form, Loose, Slug
from certamen.core.sheet import OneOrMore


class Options(Form):
    botch: Annotated[Literal["zero", "fall"], Loose] = Field(
        default="zero", description="A melee botch makes the total 0; `fall` also leaves one prone."
    )
    botch_dice: int = Field(default=1, ge=0, le=100)
    initiative: Annotated[Literal["every-round", "once"], Loose] = "every-round"
    melee_dice: Annotated[Literal["one", "two"], Loose] = Field(
        default="one", description="One die serves Attack and Defense, or each has its own."
    )
    blows: Annotated[Literal["together", "in-order"], Loose] = "together"
    advantage: Annotated[Literal["attack", "attack-and-defense"], Loose] = "attack"
    base_pace: Count = 10
    missile_ease: Count = 6
    range_step: Count = 3
    wrong_range_penalty: Count = 3
    outnumbered_penalty: Count = 3
    situation_penalty: Count = 3
    most_attackers: int = Field(default=6, ge=1, le=100)
    fatigue_ease: Count = 6
    calm_casting: Annotated[Literal["stress", "simple"], Loose] = Field(
        default="stress", description="The die of a caster whom nothing has disturbed this round."
    )
    targeting_ease: Count = 6
    concentration: tuple[Count, Count, Count, Count] = Field(
        default=(3, 9, 12, 15), description="Ease factors when walking, running, dodging, and hurt."
    )
    spell_damage: Annotated[Literal["rolled", "flat"], Loose] = "rolled"
    table_favours: Annotated[Literal["attacker", "defender"], Loose] = Field(
        default="attacker", description="Whom a plus in the table of powers helps."
    )
    table_scales: Annotated[Literal["defence", "attack"], Loose] = "defence"
    roll_under: Annotated[Literal["below", "at-or-below"], Loose] = "below"
    pushing: Annotated[Literal["new-wounds", "old-wounds"], Loose] = "new-wounds"
    discipline_cost: Count = 10


class Setting(Form):
    light: Annotated[Literal["day", "dark"], Loose] = "day"
    weather: Annotated[Literal["fair", "rain", "wind"], Loose] = "fair"
    ground: Annotated[
        Literal["firm", "mud", "uneven", "precarious", "water", "underwater", "zero-g"], Loose
    ] = "firm"
    aura: Annotated[Literal["none", "magic", "faerie", "divine", "infernal"], Loose] = "none"
    aura_strength: int = Field(default=3, ge=0, le=100)
    passions: Annotated[tuple[Slug, ...], OneOrMore] | None = Field(
        default=None, description="The Passions that fit this scene. Default: all."
    )
