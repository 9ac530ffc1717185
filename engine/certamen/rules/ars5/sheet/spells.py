"""Spells and creatures' powers, as people write them."""

from contextlib import suppress
from typing import Annotated, Any, ClassVar, Literal, Self

from pydantic import Field, model_validator

from certamen.core.forms import Context, Count, Distance, Entry, Form, Loose, Score, Slug
from certamen.core.sheet import Several
from certamen.mechanics.effects.laying import is_separate, lasting_of
from certamen.rules.ars5.sheet.effects import SpellEffect
from certamen.rules.ars5.sheet.guidelines import Purpose, level_of
from certamen.rules.ars5.sheet.terms import AtHand, Realm
from certamen.rules.common import arts
from certamen.rules.common.arts import Art, Technique
from certamen.rules.common.arts import Form as HermeticForm

Range = Annotated[Literal["personal", "touch", "eye", "voice", "sight", "arcane-connection"], Loose]
Duration = Annotated[
    Literal["momentary", "concentration", "diameter", "sun", "ring", "moon", "year"], Loose
]
Target = Annotated[
    Literal["individual", "part", "circle", "group", "room", "structure", "boundary"], Loose
]
Trait = Annotated[
    Literal[
        "int",
        "per",
        "str",
        "sta",
        "pre",
        "com",
        "dex",
        "qik",
        "size",
        "encumbrance",
        "brave",
        "athletics",
    ],
    Loose,
]
MasteredAbility = Annotated[
    Literal[
        "adaptive-casting",
        "ceremonial-casting",
        "fast-casting",
        "imperturbable-casting",
        "magic-resistance",
        "multiple-casting",
        "obfuscated-casting",
        "penetration",
        "precise-casting",
        "quick-casting",
        "quiet-casting",
        "rebuttal",
        "still-casting",
        "unravelling",
    ],
    Loose,
]


_HIGHEST = 1000
_GOVERNED = {"corpus": "human", "animal": "animal", "mentem": "mind"}


Gear = Annotated[Literal["wood", "haft", "metal", "metal-armour", "hide-armour"], Loose]


class Scope(Form):
    """The other magic that a spell can dispel, alter or break down."""

    arts: Several[Art] = Field(default=(), description="All that it must have. Default: any.")
    plus: Score = Field(default=0, description="Added to this spell's level, for the highest.")
    halved: bool = Field(default=False, description="The highest level is half of that.")
    any_level: bool = False
    up_to: Count = Field(default=0, description="The highest level, if it is fixed and not rolled.")
    parma: bool = Field(
        default=False, description="It dispels Parma Magica, as of level 5 a point."
    )

    @model_validator(mode="after")
    def _is_fixed_or_rolled(self) -> Self:
        if self.up_to and (self.plus or self.halved or self.any_level):
            raise ValueError("no `plus`, `halved` or `any_level` goes with `up_to`")
        return self

    def highest(self, level: int) -> int:
        return self.fixed() or (level + self.plus) // (2 if self.halved else 1)

    def fixed(self) -> int:
        return _HIGHEST if self.any_level else self.up_to

    def takes(self, technique: str, form: str) -> bool:
        """A power has no Technique, so its Form is enough."""
        return {*self.arts} <= {form, *([technique] if technique else arts.TECHNIQUES)}


class Magic(Entry):
    """What spells and powers have in common."""

    unit: ClassVar[str] = "paces"

    range: Range = Field(default="voice", description="A foe in a fight avoids the `eye`.")
    duration: Duration = "momentary"
    target: Target = "individual"
    at_will: bool = Field(default=False, description="Its caster can `dismiss` it.")
    radius: Distance = Field(default=0.0, description="It strikes all within so many paces.")
    paces: Distance = Field(default=0.0, description="How far it reaches, if not as its Range.")
    cone: Distance = Field(
        default=0.0, description="It strikes all in a cone, so wide at the end of its reach."
    )
    arc: int = Field(default=0, ge=0, le=180, description="The same, of so many degrees.")
    line: Distance = Field(
        default=0.0, description="It strikes all in a strip so wide, to the end of its reach."
    )
    aimed: bool = Field(default=False, description="It must hit, and Magic Resistance is no help.")
    increment: Distance = Field(default=0.0, description="The range increment of what it hurls.")
    size_steps: Count = Field(
        default=0, description="Magnitudes of size in its level: each is +3 Size, and +6 to aim."
    )
    mental: bool = Field(default=False, description="It works on a mind, which has no size.")
    garment: bool = Field(default=False, description="It works on cloth or leather that is worn.")
    only: Annotated[Literal["human", "animal"] | Realm, Loose] | None = Field(
        default=None, description="Whom it can affect: a kind of body, or a realm's creatures."
    )
    save: Count = Field(default=0, description="The Ease Factor of a roll that avoids it.")
    escape: Count = Field(default=0, description="That of a roll, each turn, that ends it.")
    save_with: Several[Trait] = Field(
        default=("sta",), description="What is added to those rolls; Encumbrance is taken off."
    )
    escape_with: Several[Trait] = Field(
        default=(), description="What is added to a roll that ends it, if not the same."
    )
    needs: AtHand | None = Field(default=None, description="What the setting must have `at_hand`.")
    gear: Gear | None = Field(
        default=None, description="The weapon or armour that its target must have."
    )
    works_on: Scope | None = Field(
        default=None, description="Default: it dispels any magic, up to half its level + a die."
    )
    effects: Several[SpellEffect] = Field(
        default=(), description="With none, the game master rules what it does."
    )
    omits: str = Field(default="", description="What it does in a fight that `effects` leave out.")
    outside: bool = Field(default=False, description="It has no part in a fight.")

    @model_validator(mode="after")
    def _has_one_area(self) -> Self:
        areas = [key for key in ("radius", "cone", "arc", "line") if getattr(self, key)]
        if len(areas) > 1:
            raise ValueError(f"it has a `{areas[0]}` and a `{areas[1]}`; make one of them 0")
        if self.is_a_swathe():
            if self.range == "personal" or not (self.paces or self.range in ("voice", "touch")):
                why = "a `range` of voice or touch, or else `paces` and any `range` but personal"
                raise ValueError(f"`{areas[0]}` needs a length: {why}")
            if any(effect.is_placed for effect in self.effects):
                raise ValueError(f"a zone or a wall has its own shape, and so no `{areas[0]}`")
        return self

    def is_a_swathe(self) -> bool:
        return bool(self.cone or self.arc or self.line)

    def governs(self) -> tuple[str, ...]:
        """It works on a creature that `is_a` one of these; or, with none, on any."""
        return (self.only,) if self.only else ()


class Spell(Magic):
    shelf: ClassVar[str] = "spells"

    technique: Technique
    form: HermeticForm
    requisites: Several[Art] = ()
    level: int = Field(ge=1, le=_HIGHEST, description="It can be left to follow from a `base`.")
    base: int | None = Field(default=None, ge=1, le=_HIGHEST, description="The guideline's level.")
    magnitudes: Count = Field(
        default=0, description="Added to the `base`, besides Range, Duration, Target and size."
    )
    general: bool = Field(default=False, description="It can be learnt at any `level`.")
    ritual: bool = False
    wordless: bool = Field(default=False, description="It is cast in silence at no penalty.")
    purpose: Purpose | None = Field(default=None, description="What it is improvised for.")

    mastery: int = Field(default=0, ge=0, le=100, description="This caster's Mastery score.")
    mastered: Several[MasteredAbility] = Field(default=(), description="Its special abilities.")
    focus: bool = Field(default=False, description="Within this caster's Magical Focus.")
    casting: Score | None = Field(
        default=None, description="The printed Casting Total, before aura, Encumbrance and die."
    )

    @classmethod
    def prepare(cls, written: Any, context: Context | None) -> Any:
        written = super().prepare(written, context)
        if isinstance(written, dict) and "base" in written and "level" not in written:
            with suppress(TypeError, ValueError):  # The key's own check will say what is wrong.
                return written | {"level": level_of(written)}
        return written

    @model_validator(mode="after")
    def _adds_to_a_base(self) -> Self:
        if self.magnitudes and self.base is None:
            raise ValueError("`magnitudes` are added to a `base`; without one, raise the `level`")
        return self

    @model_validator(mode="after")
    def _lightens_for_good(self) -> Self:
        fleeting = self.duration != "momentary" and not self.ritual
        if fleeting and any(effect.steps for effect in self.effects):
            raise ValueError("a spell with `steps` must be Momentary, or a Ritual")
        return self

    def governs(self) -> tuple[str, ...]:
        conjures = self.technique == "creo" and self.form == "animal"
        direct = any(_is_direct(effect, self.technique, conjures) for effect in self.effects)
        borne = self.garment or self.gear or self.aimed or self.range == "personal"
        if self.only or self.form not in _GOVERNED or borne or not direct:
            return super().governs()
        return tuple(_GOVERNED[art] for art in (self.form, *self.requisites) if art in _GOVERNED)

    @classmethod
    def made_up(cls, name: str) -> Self | None:
        """The spell that `CrIg 10` or `Creo Ignem 10` stands for."""
        found = arts.read_arts(name)
        if found is None:
            return None
        technique, form, level = found
        name = arts.arts_title(name)
        return cls.model_construct(name=name, technique=technique, form=form, level=level)


def _is_direct(effect: SpellEffect, technique: str, conjures: bool) -> bool:
    """Whether it works on the target itself, and not by way of a thing that is made or hurled."""
    hurled = effect.harm is not None and technique != "perdo"
    made = conjures and not (effect.heal or "recovery" in effect.modify)
    guards = effect.repel or effect.ward or effect.senses or effect.deflect
    return not (hurled or made or guards or effect.summon or effect.is_placed or effect.dispel)


class Copies(arts.Copies):
    levels_a_point: Count = Field(
        default=0, description="Each copy costs a point for so many levels, and not the `cost`."
    )
    named: Several[Slug] = Field(
        default=(), description="Only spells in whose name a word begins so, such as `ice`."
    )

    def is_of_its_theme(self, name: str) -> bool:
        return not self.named or any(f"-{start}" in f"-{name}" for start in self.named)


class Power(Magic):
    shelf: ClassVar[str] = "powers"

    cost: Count = Field(default=0, description="In points of the Might Pool.")
    init: Score = 0
    uses_a_day: Count | None = Field(default=None, ge=1, description="Default: any number.")
    rest: Count = Field(default=0, description="Whole rounds that must pass between two uses.")
    slowed: int = Field(default=0, ge=0, le=10, description="Off `init`, for each point spent.")
    form: HermeticForm = "vim"
    penetration: Score | None = Field(default=None, description="Printed Penetration.")
    with_attack: bool = Field(
        default=False, description="As venom: it comes with a blow that beats Protection."
    )
    mundane: bool | None = Field(
        default=None,
        description="Magic Resistance is no help. Default: yes without Might, or for a free venom.",
    )
    copies: Copies | None = Field(
        default=None, description="It stands for every library spell of some Arts, but Rituals."
    )

    copy_of: str = Field(default="", description="The power whose `copies` it is one of.")

    constant: bool = Field(default=False, description="It is on its user as the fight begins.")
    in_totals: bool = Field(
        default=False, description="With `constant`: the printed totals hold it already."
    )
    any_hit: bool = Field(default=False, description="With `with_attack`: Protection is no help.")
    weapon: Slug = Field(default="", description="With `with_attack`: only this one brings it.")
    smaller_by: Score | None = Field(
        default=None, description="It works only on those whose Size is so much less, or more so."
    )
    per_might: dict[Slug, Annotated[int, Field(ge=1, le=1000)]] = Field(
        default={}, description="Each number that is named gains 1 for so many points of Might."
    )
    per_point: dict[Slug, Score] = Field(
        default={}, description="What each number gains for a point that is spent beyond the cost."
    )
    most_points: int = Field(default=5, ge=1, le=20, description="That can be spent in that way.")

    @model_validator(mode="after")
    def _gains_what_it_has(self) -> Self:
        numbers = {stat for effect in self.effects for stat in effect.modify}
        numbers |= {key for e in self.effects for key in e.given if _is_a_number(getattr(e, key))}
        own = {"cost", "penetration", "level"}
        if stray := (self.per_might.keys() - own | self.per_point.keys()) - numbers:
            raise ValueError(f"no effect of {self.name} has a number `{min(stray)}` to add to")
        return self

    @model_validator(mode="after")
    def _has_keys_that_go_together(self) -> Self:
        is_rationed = self.uses_a_day is not None or self.rest
        if is_rationed and (self.per_point or self.copies or self.constant):
            raise ValueError(
                "no `uses_a_day` or `rest` goes with `per_point`, `copies` or `constant`"
            )
        if self.with_attack and self.is_a_swathe():
            raise ValueError("what comes `with_attack` takes one victim, and is no cone or line")
        return self


def _is_a_number(value: object) -> bool:
    return type(value) in (int, float) or (isinstance(value, str) and value[-1:].isdigit())


def whole_effects(magic: Spell | Power) -> list[SpellEffect]:
    """Its effects, each with what the spell says for all of them."""
    found = []
    for effect in magic.effects:
        more: dict[str, Any] = {}
        if magic.save and effect.save is None:
            more["save"] = magic.save
        apart = magic.escape and (effect.is_placed or is_separate(effect, lasting_of(effect, None)))
        if apart and effect.escape is None:
            more["escape"] = magic.escape
        if magic.form == "ignem" and effect.harm is not None and not effect.kind:
            chills = isinstance(magic, Spell) and magic.technique == "perdo"
            more["kind"] = "cold" if chills else "fire"
        found.append(effect.changed(more) if more else effect)
    return found
