"""Spells and creatures' powers, as people write them."""

from typing import Annotated, Any, ClassVar, Literal, Self

from pydantic import Field, model_validator

from certamen.core.forms import Context, Count, Distance, Entry, Loose, Score, Slug
from certamen.core.sheet import OneOrMore
from certamen.mechanics.effects.effect import Effect
from certamen.mechanics.effects.laying import is_separate, lasting_of
from certamen.rules.ars5.sheet.terms import Realm, usual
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
Trait = Annotated[Literal["int", "per", "str", "sta", "pre", "com", "dex", "qik", "size"], Loose]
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


_GOVERNED = {"corpus": "human", "animal": "animal", "mentem": "mind"}


class Magic(Entry):
    """What spells and powers have in common."""

    range: Range = Field(default="voice", description="A foe who can act avoids the `eye`.")
    duration: Duration = "momentary"
    target: Target = "individual"
    radius: Distance = Field(default=0.0, description="It strikes all within so many paces.")
    paces: Distance = Field(default=0.0, description="How far it reaches, if not as its Range.")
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
    save_with: Annotated[tuple[Trait, ...], OneOrMore] = Field(
        default=("sta",), description="What is added to those rolls."
    )
    effects: Annotated[tuple[Effect, ...], OneOrMore] = Field(
        default=(), description="With none, the game master rules what it does."
    )
    omits: str = Field(default="", description="What it does in a fight that `effects` leave out.")
    outside: bool = Field(default=False, description="It has no part in a fight.")

    def governs(self) -> tuple[str, ...]:
        """It works on a creature that `is_a` one of these; or, with none, on any."""
        return (self.only,) if self.only else ()


class Spell(Magic):
    shelf: ClassVar[str] = "spells"

    technique: Technique
    form: HermeticForm
    requisites: Annotated[tuple[Art, ...], OneOrMore] = ()
    level: int = Field(ge=1, le=1000)
    ritual: bool = False

    mastery: int = Field(default=0, ge=0, le=100, description="This caster's Mastery score.")
    mastered: Annotated[tuple[MasteredAbility, ...], OneOrMore] = Field(
        default=(), description="Its special abilities."
    )
    focus: bool = Field(default=False, description="Within this caster's Magical Focus.")
    casting: Score | None = Field(
        default=None, description="The printed Casting Total, before aura, Encumbrance and die."
    )

    def governs(self) -> tuple[str, ...]:
        conjures = self.technique == "creo" and self.form == "animal"
        direct = any(_is_direct(effect, self.technique, conjures) for effect in self.effects)
        borne = self.garment or self.aimed or self.range == "personal"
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


def _is_direct(effect: Effect, technique: str, conjures: bool) -> bool:
    """Whether it works on the target itself, and not by way of a thing that is made or hurled."""
    hurled = effect.harm is not None and technique != "perdo"
    made = conjures and not (effect.heal or "recovery" in effect.modify)
    guards = effect.repel or effect.ward or effect.senses or effect.deflect
    return not (hurled or made or guards or effect.summon or effect.is_placed or effect.dispel)


class Copies(arts.Copies):
    levels_a_point: Count = Field(
        default=0, description="Each copy costs a point for so many levels, and not the `cost`."
    )


class Power(Magic):
    shelf: ClassVar[str] = "powers"

    cost: Count = Field(default=0, description="In points of the Might Pool.")
    init: Score = 0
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

    constant: bool = Field(default=False, description="It is on its user as the fight begins.")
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

    def spelt_out(self, context: Context) -> list["Power"]:
        """Itself, or a power for each spell that it copies."""
        copies = self.copies
        if copies is None:
            return [self]
        if self.effects:
            raise ValueError(f"{self.name} has `copies`, which bring their own `effects`")
        found = []
        for name in context.names("spells"):
            entry = context.expand("spells", {"use": name})
            its_arts = [usual(str(entry.get(key))) for key in ("technique", "form")]
            if copies.has_arts(*its_arts):
                spell = Spell.model_validate(name, context=context)
                if spell.effects and not spell.ritual and spell.level <= copies.level:
                    found.append(self._as(spell, copies))
        if not found:
            raise ValueError(
                f"{self.name} copies nothing: no library spell has such Arts and level"
            )
        return found

    def _as(self, spell: Spell, copies: Copies) -> "Power":
        keys = {key: getattr(spell, key) for key in (*Magic.model_fields, "form")}
        keys |= {"copies": None, "effects": tuple(whole_effects(spell))}
        bodies = [kind for kind in spell.governs() if kind != "mind"]
        keys["only"] = bodies[0] if len(bodies) == 1 else None
        if copies.levels_a_point:
            keys["cost"] = -(-spell.level // copies.levels_a_point)
        return self.model_copy(update=keys)


def _is_a_number(value: object) -> bool:
    return type(value) in (int, float) or (isinstance(value, str) and value[-1:].isdigit())


def whole_effects(magic: Spell | Power) -> list[Effect]:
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
        if more:
            found.append(Effect.model_validate(effect.model_dump(exclude_defaults=True) | more))
        else:
            found.append(effect)
    return found
