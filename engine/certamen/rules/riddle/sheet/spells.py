"""Spells, enchanted items and books, as people write them."""

from collections.abc import Mapping
from functools import cached_property
from typing import Annotated, Any, ClassVar, Self

from pydantic import AfterValidator, Field, model_validator

from certamen.core.forms import Context, Count, Entry, Form, Name
from certamen.core.names import pick, slug
from certamen.core.notation import parse_dice
from certamen.core.sheet import Several
from certamen.mechanics.effects.effect import Effect
from certamen.mechanics.effects.parts import ANYONE, FOE, FRIEND
from certamen.rules.common import arts
from certamen.rules.riddle.magic import scales
from certamen.rules.riddle.sheet.gear import Table


def _on_scale(kind: str, scale: Mapping[str, tuple[int, int]]) -> AfterValidator:
    """A step may be written as its word or as its number."""
    numbered = {str(cost): word for word, (cost, _) in reversed(list(scale.items()))}
    return AfterValidator(lambda step: numbered.get(step.strip()) or pick(kind, step, scale))


Arts = Several[arts.Art]
Level = Annotated[int, Field(ge=1, le=scales.TOP_LEVEL)]
Rating = Annotated[int, Field(ge=0, le=100)]


class SpellEffect(Effect):
    """`harm` adds to the DR, and `heal` is the fifths of all injuries mended by each success."""

    table: Table | None = Field(default=None, description="For `harm` at Effect Level 3 or more.")
    bleed: Count = Field(default=0, description="Blood loss inflicted by each success.")
    staunch: Count = Field(default=0, description="Blood loss stopped by each success.")
    refresh: Count = Field(default=0, description="Restores this times Draw, plus the successes.")
    parma: bool = Field(default=False, description="Raises a Parma Magica.")
    scry: bool = Field(default=False, description="Watches the target from afar.")
    wild_magic: bool = Field(default=False, description="The target tests for Twilight.")

    @classmethod
    def prepare(cls, written: Any, context: Context | None) -> Any:
        plain = {"harm": {"harm": 0}, "heal": {"heal": 1}}
        if isinstance(written, str) and slug(written) in plain:
            return plain[slug(written)]
        return super().prepare(written, context)

    @cached_property
    def used_on(self) -> int:
        shared = super().used_on
        if shared != ANYONE:
            return shared
        helps = self.staunch or self.refresh or self.parma
        return FOE if self.bleed or self.wild_magic else FRIEND if helps else ANYONE

    @cached_property
    def is_hostile(self) -> bool:
        """Whether even a friend resists it."""
        if self.on or self.parts:
            return self.used_on == FOE
        return (
            self.harm is not None
            or self.bleed > 0
            or self.bind
            or self.dispel
            or self.wild_magic
            or self.inflict in ("prone", "routed")
            or (self.tire is not None and parse_dice(self.tire).mean() > 0)
            or any((amount > 0) == (stat == "pain") for stat, amount in self.modify.items())
        )


class Spell(Entry):
    shelf: ClassVar[str] = "spells"
    spellings: ClassVar[Mapping[str, str]] = {
        "effect": "effects",
        "effect_level": "level",
        "formalized": "formal",
        "formalised": "formal",
        "formulaic": "formal",
        "prerequisites": "requisites",
        "requisite": "requisites",
        "targets": "target",
    }

    technique: arts.Technique
    form: arts.Form
    requisites: Arts = ()
    target: Annotated[str, _on_scale("target", scales.TARGETS)] | None = Field(
        default=None, description="`self` (1), `other`, `three`, `handful` or `dozen` (5)."
    )
    volume: Level | None = Field(default=None, description="1 to 5, instead of a `target`.")
    range: Annotated[str, _on_scale("range", scales.RANGES)] = Field(
        default="self",
        description="`self` (0), `touch`, `reach`, `distance`, `bowshot` or `any` (5).",
    )
    duration: Annotated[str, _on_scale("duration", scales.DURATIONS)] = Field(
        default="instant",
        description="`instant` or `concentration` (0), `rounds`, `minutes`, `hours`, `days`, "
        "`weeks`, `months`, `years`, `decades`, `centuries` or `millennia` (10).",
    )
    level: Level | None = Field(default=None, description="The Effect Level, 1 to 5.")
    ars_level: Count | None = Field(
        default=None, description="An Ars Magica level, to stand for a missing `level`."
    )
    printed_target: Level | None = Field(
        default=None, description="What a published spell pays for its target, if not the table's."
    )
    effects: Several[SpellEffect] = ()
    projected: bool = Field(default=False, description="It flies at its target, and can be dodged.")
    invasive: bool = Field(
        default=False, description="It is resisted. So is any hostile spell that is not projected."
    )
    ritual: bool = False
    permanent: bool = Field(default=False, description="Takes vis, and never ends.")
    formal: bool = Field(default=False, description="This caster knows it formalised.")
    mastered: bool = False
    focus: bool = Field(default=False, description="This caster holds its focus.")

    @model_validator(mode="after")
    def _adds_up(self) -> Self:
        if (self.target is None) == (self.volume is None):
            raise ValueError("a spell has either a `target` or a `volume`, and not both")
        if self.level is None and self.ars_level is None:
            raise ValueError("a spell needs a `level` from 1 to 5, or an `ars_level`")
        if self.projected and self.invasive:
            raise ValueError("a spell is either `projected` or `invasive`, and not both")
        if self.range == "self" and self.target not in (None, "self"):
            raise ValueError("a spell that is cast on others needs a `range`, such as touch")
        return self


class Enchantment(Form):
    spell: Spell
    dice: Count = Field(description="What it casts with: its maker's Technique + Form.")
    damage: Rating = Field(description="Its DR: the higher of those two Arts.")
    uses: Count = Field(default=1, description="Each day.")
    charges: Count = 24
    pawns: Count = Field(default=0, description="How much of the item's capacity it fills.")


class Item(Entry):
    shelf: ClassVar[str] = "items"

    capacity: Count = Field(default=0, description="The pawns that opened it.")
    enchantments: Several[Enchantment] = ()
    attuned: Arts = Field(default=(), description="Makes it a talisman for these Arts.")


class Book(Form):
    art: arts.Art
    score: Rating
    own: bool = Field(default=False, description="The reader wrote it.")
    title: Name | None = None
