"""A spell as its list prints it."""

import re
from collections.abc import Mapping
from typing import Annotated, ClassVar, Literal, Self

from pydantic import AfterValidator, Field, model_validator

from certamen.core import limits
from certamen.core.durations import parse_duration, spell_duration
from certamen.core.forms import Distance, Entry, Loose, Score, Slug
from certamen.core.sheet import Several
from certamen.mechanics.effects.effect import Effect
from certamen.mechanics.effects.parts import FOE
from certamen.rules.parthos.laws import ROUND_SECONDS

_COST = re.compile(r"([0-9]{1,4})(?:/([0-9]{1,4}))?")
_ROUNDS = re.compile(r"([0-9]{1,4})(?:(?:\+\(|\(\+)([0-9]{1,4})\))?(?:rounds?)?")


def _cost(text: str) -> str:
    tight = "".join(text.split())
    if not _COST.fullmatch(tight):
        raise ValueError(f"'{text}' is not a cost; write it like 8, or 8/3 if it can be sustained")
    return tight


def _duration(text: str) -> str:
    if match := _ROUNDS.fullmatch("".join(text.lower().split())):
        return f"{match[1]}+({match[2]})" if match[2] else match[1]
    try:
        return spell_duration(parse_duration(text))
    except ValueError:
        advice = f"write it like 5, 5+(2) or 8 hours, up to {limits.YEARS} years"
        raise ValueError(f"'{text}' is not a duration; {advice}") from None


Effects = Several[Effect]


class Spell(Entry):
    shelf: ClassVar[str] = "spells"
    spellings: ClassVar[Mapping[str, str]] = {"effect": "effects"}

    school: Slug = Field(alias="list", description="The spell list that it is on.")
    level: int = Field(ge=1, le=limits.SCORE, description="The caster level that it needs.")
    cost: Annotated[str, AfterValidator(_cost)] = Field(
        description="Power Points: `8`, or `8/3` to cast and to sustain."
    )
    duration: Annotated[str, AfterValidator(_duration)] = Field(
        default="0", description="Rounds after the cast: `5`, `5+(2)`, or a time such as `1 day`."
    )
    kind: Annotated[Literal["cantrip", "normal", "ritual"], Loose] = Field(
        default="normal", alias="type"
    )
    casting_time: Annotated[str, AfterValidator(lambda t: spell_duration(parse_duration(t)))] = (
        Field(default="1 hour", description="Of a ritual.")
    )
    range: Distance = Field(default=60.0, description="Feet. At 0 it is centred on the caster.")
    area: Distance = Field(default=0.0, description="A radius in feet. At 0 it has one target.")
    save: Annotated[Literal["none", "negates", "half"], Loose] = "none"
    save_modifier: Score = Field(default=0, description="Added to the target's chance to save.")
    saves_again: Annotated[Literal["never", "each-round", "each-sustain"], Loose] = "never"
    effects: Effects = Field(
        default=(), description="What it does to each target. Default: the game master rules."
    )
    on_1: Effects = Field(default=(), description="What it does instead on a 1. Default: double.")
    on_100: Effects = Field(default=(), description="What a backfire does to the caster.")
    offensive: bool | None = Field(default=None, description="Default: judged from its effects.")
    invented: bool = Field(default=False, description="Created through Magical Theory.")

    def costs(self) -> tuple[int, int]:
        """Power Points to cast it, and for each increment."""
        first, _, later = self.cost.partition("/")
        return int(first), int(later or 0)

    def rounds(self) -> tuple[int, int]:
        """Its initial rounds, and those of each increment."""
        if match := _ROUNDS.fullmatch(self.duration):
            return int(match[1]), int(match[2] or 0)
        return parse_duration(self.duration) // ROUND_SECONDS, 0

    def is_offensive(self) -> bool:
        if self.offensive is not None:
            return self.offensive
        reaches_others = self.range > 0 or self.area > 0
        harms = any(effect.used_on == FOE for effect in self.effects)
        return reaches_others and (harms or (not self.effects and self.save != "none"))

    @model_validator(mode="after")
    def _consistent(self) -> Self:
        rounds, increment = self.rounds()
        if ("/" in self.cost) != (increment > 0):
            raise ValueError(
                "a sustainable spell needs both a cost like 8/3 and a duration like 5+(2)"
            )
        lasts = any(effect.lingers for effect in self.effects)
        if lasts and not rounds:
            raise ValueError("a spell with a lasting effect needs a `duration`")
        if increment and not lasts:
            raise ValueError("nothing in this spell lasts to be sustained; add `each_round: yes`")
        return self
