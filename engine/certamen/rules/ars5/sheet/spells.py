"""Spells and creatures' powers, as people write them."""

from typing import Annotated, ClassVar, Literal

from pydantic import Field

from certamen.core.forms import Count, Distance, Entry, Loose, Score
from certamen.core.sheet import OneOrMore
from certamen.mechanics.effects.effect import Effect
from certamen.rules.ars5.sheet.terms import Realm
from certamen.rules.common.arts import Art, Technique
from certamen.rules.common.arts import Form as HermeticForm

Wound = Annotated[Literal["light", "medium", "heavy", "incapacitating", "fatal"], Loose]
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


class MagicEffect(Effect):
    """`harm: 15` is the book's +15 damage, and `heal: 2` closes one wound, Medium at worst.

    `heal: 5` closes every wound.
    """

    wound: Wound | None = Field(default=None, description="Inflicted whatever the Soak.")
    strip: Count | Literal["level"] = Field(default=0, description="Might Score lost.")
    ignores_armour: bool = False
    each_round: bool = Field(default=False, description="It strikes again while the magic lasts.")
    save: Count | None = Field(
        default=None, description="This effect's own Ease Factor for the save; 0 for none."
    )


class Magic(Entry):
    """What spells and powers have in common."""

    range: Range = "voice"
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
    effects: Annotated[tuple[MagicEffect, ...], OneOrMore] = Field(
        default=(), description="With none, it is never used in a fight."
    )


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
