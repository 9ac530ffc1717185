"""Rulings that a scenario may change, and the place where the fight happens."""

from typing import Annotated, Literal

from pydantic import Field

from certamen.core.forms import Form, Loose
from certamen.rules.riddle.sheet.gear import TargetNumber
from certamen.rules.riddle.sheet.spells import Arts, Rating


class Options(Form):
    hit_locations: bool = Field(
        default=True, description="Without them, weapons use the bloodless generic table."
    )
    printed_targets: bool = Field(
        default=True, description="Pilum of Fire pays 1 for its target, as printed, and not 2."
    )
    formal_discount: Rating = Field(default=2, description="0 reads printed TNs as formalised.")
    magical_fatigue: Annotated[Literal["half", "full"], Loose] = Field(
        default="half", description="How much of the unresisted CTN becomes fatigue."
    )
    backlash: Annotated[Literal["none", "shock", "wound"], Loose] = Field(
        default="shock", description="What a botch does to the caster."
    )
    resist_projected: bool = Field(
        default=True, description="Form and Parma dice resist projected spells."
    )
    resistance_tn: TargetNumber | None = Field(default=None, description="Default: the CTN.")
    dodge_tn: TargetNumber = Field(default=7, description="Against missiles and projected spells.")
    spell_toughness: bool = Field(default=True, description="Toughness lessens a spell's wound.")
    health_loss: Annotated[Literal["roll", "flat"], Loose] = Field(
        default="roll", description="Effect Level 4 rolls for Health, or costs just 1."
    )
    fatal_roll: Annotated[Literal["health", "casting"], Loose] = Field(
        default="health", description="The roll on which one success kills at Effect Level 5."
    )
    magic_level: int = Field(
        default=4, ge=2, le=5, description="X: Art points for each proficiency point at creation."
    )
    mastery_cost: Rating = Field(default=1, description="In proficiency points.")
    lab_target: Annotated[Literal["spell", "skill"], Loose] = Field(
        default="spell", description="Enchant at the spell's TN, or Arcane Theory + Effect Level."
    )


class Setting(Form):
    aura: Rating = Field(default=0, description="Its strength.")
    realm: Annotated[Literal["magic", "faerie", "divine", "infernal"], Loose] = Field(
        default="magic", description="Whose aura it is."
    )
    aspects: Arts = Field(default=(), description="Arts that the aura favours in study.")
    wild_magic: bool = Field(default=False, description="All test for Twilight as a fight opens.")
    surprise_tn: TargetNumber = Field(
        default=7, description="For the surprised to defend: 5, 7, 10 or 13."
    )
