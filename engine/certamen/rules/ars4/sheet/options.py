"""Rulings that a scenario may change, and the place where the fight happens."""

from typing import Literal

from pydantic import Field

from certamen.core.forms import Count, Form, Slug
from certamen.core.sheet import Several
from certamen.rules.ars4.sheet.terms import Word


class Options(Form):
    botch: Word[Literal["zero", "fall"]] = Field(
        default="zero", description="A melee botch makes the total 0; `fall` also leaves one prone."
    )
    botch_dice: int = Field(default=1, ge=0, le=100)
    encumbrance: Word[Literal["every-total", "spares-attack-and-defense"]] = Field(
        default="every-total", description="What it comes off. Printed totals stand either way."
    )
    initiative: Word[Literal["every-round", "once"]] = Field(
        default="every-round", description="When it is rolled."
    )
    melee_dice: Word[Literal["one", "two"]] = Field(
        default="one", description="One die serves Attack and Defense, or each has its own."
    )
    blows: Word[Literal["together", "in-order"]] = Field(
        default="together", description="How a round's blows land."
    )
    advantage: Word[Literal["attack", "attack-and-defense"]] = Field(
        default="attack", description="What a carried margin adds to."
    )
    base_pace: Count = Field(default=10, description="Paces at a walk, before Quickness.")
    missile_ease: Count = Field(default=6, description="Within one range increment.")
    range_step: Count = Field(default=3, description="For each further increment.")
    wrong_range_penalty: Count = Field(default=3, description="For each band off.")
    outnumbered_penalty: Count = Field(default=3, description="Against all but the foe faced.")
    situation_penalty: Count = Field(default=3, description="What a Style School cancels.")
    most_attackers: int = Field(default=6, ge=1, le=100)
    fatigue_ease: Count = Field(default=6, description="For the fatigue roll.")
    calm_casting: Word[Literal["stress", "simple"]] = Field(
        default="stress", description="The die of a caster whom nothing has disturbed this round."
    )
    targeting_ease: Count = Field(default=6, description="For rays and areas.")
    concentration: tuple[Count, Count, Count, Count] = Field(
        default=(3, 9, 12, 15), description="Ease factors when walking, running, dodging, and hurt."
    )
    spell_damage: Word[Literal["rolled", "flat"]] = Field(
        default="rolled", description="Whether Damage and Soak each add a die."
    )
    table_favours: Word[Literal["attacker", "defender"]] = Field(
        default="attacker", description="Whom a plus in the table of powers helps."
    )
    table_scales: Word[Literal["defence", "attack"]] = Field(
        default="defence", description="Which total the table's fraction changes."
    )
    roll_under: Word[Literal["below", "at-or-below"]] = Field(
        default="below", description="For miracles and Purity."
    )
    pushing: Word[Literal["new-wounds", "old-wounds"]] = Field(
        default="new-wounds", description="The wounds that push a power."
    )
    discipline_cost: Count = Field(default=10, description="In experience.")
    learning: Word[Literal["unlimited", "up-to-source"]] = Field(
        default="unlimited", description="Whether a pupil can pass the teacher or the book."
    )


class Setting(Form):
    light: Word[Literal["day", "dark"]] = "day"
    weather: Word[Literal["fair", "rain", "wind"]] = "fair"
    ground: Word[
        Literal["firm", "mud", "uneven", "precarious", "water", "underwater", "zero-g"]
    ] = "firm"
    aura: Word[Literal["none", "magic", "faerie", "divine", "infernal"]] = "none"
    aura_strength: int = Field(default=3, ge=0, le=100)
    passions: Several[Slug] | None = Field(
        default=None, description="The Passions that fit this scene. Default: all."
    )
