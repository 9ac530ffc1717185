"""A combatant as a scenario or library writes it."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Annotated, ClassVar, Literal, Self

from pydantic import BeforeValidator, Field, ValidationError, ValidationInfo, model_validator

from certamen.core.combatant import HUMAN
from certamen.core.forms import Count, Score, Slug
from certamen.core.names import slug
from certamen.core.sheet import Several
from certamen.mechanics.effects.sheets import Creature
from certamen.rules.ars4.magic.table_of_powers import POWERS
from certamen.rules.ars4.sheet.gear import Armour, Attack, Load, Shield, Weapon
from certamen.rules.ars4.sheet.spells import Gift, Manoeuvre, Miracle, Power, Prayer, Spell
from certamen.rules.ars4.sheet.terms import Ability, Discipline, School, Word
from certamen.rules.common.arts import Art
from certamen.rules.common.characteristics import Characteristics
from certamen.rules.common.terms import one_of

PowerSource = Annotated[str, one_of("power", POWERS)]
Levels = Annotated[tuple[Annotated[int, Field(ge=-100, le=0)], ...], Field(max_length=200)]
Realm = Literal["arcane", "faerie", "inner-planar", "outer-planar"]

_REALMS = {"magic": "arcane", "infernal": "outer-planar", "divine": "outer-planar"}


def _realm(word: object) -> str:
    return _REALMS.get(slug(str(word)), slug(str(word)))


class Character(Creature):
    spellings: ClassVar[Mapping[str, str]] = {
        "armor": "armour",
        "weapon": "weapons",
        "maneuvers": "manoeuvres",
        "realms": "spheres",
        "specialities": "specialties",
    }

    references: ClassVar[tuple[str, ...]] = ("connections",)

    characteristics: Characteristics = Field(
        default={},
        validate_default=True,
        description="`int`, `per`, `str`, `sta`, `pre`, `com`, `dex`, `qik`.",
    )
    size: int = Field(default=0, ge=-20, le=100)
    abilities: dict[Ability, Count] = Field(
        default={}, description="Combat skills, and the rest that the rules use."
    )
    specialties: Several[Slug] = Field(default=(), description="Weapons used at +1.")
    styles: dict[School, Count] = Field(default={}, description="Scores in the Style Schools.")
    studied_weapons: Several[Slug] = Field(
        default=(), description="What the `particular-weapons` school covers."
    )
    passions: dict[Slug, Count] = Field(default={}, description="Scores, by any name.")
    confidence: Count = Field(default=3, description="Points to spend on Passions.")
    full_confidence: Count = Field(default=0, description="If some is spent, what rest restores.")

    weapons: Several[Weapon] = ()
    shield: Shield | None = None
    armour: Armour | None = None
    load: Load = Field(default=0.0, description="Carried besides armour and the weapon in hand.")
    toughness: Score = Field(default=0, description="Added to Soak: hide, or the Tough Virtue.")
    mounted: bool = Field(
        default=False,
        description="It has no Encumbrance, and a pace of 20. Default: yes, if it has a `mount`.",
    )
    pace: Count | None = Field(default=None, description="Paces at a walk, if not a person's.")

    attacks: Several[Attack] = Field(default=(), description="Printed totals.")
    soak: Score | None = Field(default=None, description="Printed Soak.")
    encumbrance: Load | None = Field(default=None, description="Printed Encumbrance.")
    body_levels: Levels | None = Field(
        default=None, description="Penalties between OK and Incapacitated."
    )
    fatigue_levels: Levels | None = Field(default=None, description="Default: as the Body levels.")
    tireless: bool = Field(default=False, description="It has no Fatigue levels.")

    arts: dict[Art, Count] = Field(default={}, description="Scores in Techniques and Forms.")
    spells: Several[Spell] = Field(default=(), description="Formulaic.")
    spontaneous: Several[Spell] = Field(
        default=(), description="Spells that it thinks to improvise."
    )
    virtues: Several[Word[Literal["silent-magic", "subtle-magic"]]] = ()
    materials: dict[Slug, Count] | None = Field(
        default=None, description="Components carried. Default: enough of all."
    )
    connections: Several[Slug] = Field(
        default=(), description="Those to whom it has an Arcane Connection."
    )

    spheres: dict[Slug, Count] = Field(default={}, description="A priest's Realm scores.")
    lesser_spheres: Several[Slug] = Field(
        default=(), description="Those in which its roll is halved."
    )
    prayers: Several[Prayer] = ()
    true_faith: Count = 0
    miracles: Several[Miracle] = ()

    insight: Count = Field(default=0, description="Needed for any psionics.")
    disciplines: Several[Discipline] = ()
    powers: Several[Power] = Field(default=(), description="Each with its `score`.")
    purity: Count = 0
    manoeuvres: Several[Manoeuvre] = ()

    might: Count = Field(default=0, description="Its resistance, and points for gifts.")
    realm: Annotated[Realm, BeforeValidator(_realm)] | None = Field(
        default=None, description="Of its Might. Default: arcane, or outer-planar for the undead."
    )
    undead: bool = Field(default=False, description="It can be turned.")
    gifts: Several[Gift] = Field(default=(), description="A creature's own powers.")
    resistance: dict[PowerSource, Count] = Field(
        default={}, description="Printed defences by power, such as `{arcane: 20}`."
    )

    talents: dict[Slug, Count] = Field(default={}, description="Others than those in `abilities`.")
    skills: dict[Slug, Count] = Field(default={}, description="Others than those in `abilities`.")
    knowledges: dict[Slug, Count] = Field(default={}, description="Scores, by any name.")
    experience: Count = Field(default=0, description="Unspent.")
    made_by: Word[Literal["points", "roll"]] = Field(
        default="points", description="How its Characteristics were made."
    )

    reserve: Count | None = Field(default=None, description="Psychic Reserve left. Default: full.")
    might_pool: Count | None = Field(default=None, description="Might points left. Default: full.")
    wounds: Count = Field(default=0, description="Body levels already lost.")
    fatigue: Count = Field(default=0, description="Fatigue levels already lost.")

    @model_validator(mode="after")
    def _with_powers_to_buy(self, info: ValidationInfo) -> Self:
        """A psion may spend experience on any power, and the rules see only what is on a sheet."""
        if not (self.insight and info.context):
            return self
        powers = list(self.powers)
        for name in info.context.names(Power.shelf) if self.experience else ():
            with suppress(ValidationError):  # A template may be only part of a power.
                powers.append(Power.model_validate({"use": name, "score": 0}, context=info.context))
        best: dict[str, Power] = {}
        for power in powers:
            if power.score or slug(power.name) not in best:
                best[slug(power.name)] = power
        return self.model_copy(update={"powers": tuple(best.values())})

    @model_validator(mode="after")
    def _in_the_saddle(self) -> Self:
        """`mounted: no` leaves a template's mount in the stable."""
        if not self.mount or self.mounted:
            return self
        afoot = "mounted" in self.model_fields_set
        return self.model_copy(update={"mount": ""} if afoot else {"mounted": True})

    @model_validator(mode="after")
    def _with_copied_spells(self, info: ValidationInfo) -> Self:
        if not (info.context and any(gift.copies for gift in self.gifts)):
            return self
        spells = []
        for name in info.context.names(Spell.shelf):
            with suppress(ValidationError):  # A template may be only part of a spell.
                spells.append(Spell.model_validate(name, context=info.context))
        gifts = {gift.name: gift for gift in self.gifts if not gift.copies}
        for gift in self.gifts:
            if gift.copies:
                covers = gift.copies.covers
                copies = [gift.copy_of(s) for s in spells if covers(s.technique, s.form, s.level)]
                if not copies:
                    raise ValueError(f"{gift.name} copies no spell that is in the library")
                gifts = {copy.name: copy for copy in copies} | gifts
        return self.model_copy(update={"gifts": tuple(gifts.values())})

    def traits(self) -> frozenset[str]:
        """The `undead`, and those of a `realm`, are of that kind, and are not taken for human."""
        own = {"undead"} if self.undead else set()
        own |= {self.realm} if self.realm else set()
        return super().traits() - ({HUMAN} if own and not self.kinds else set()) | own

    @property
    def nature(self) -> str:
        """The row and column of its Might in the table of powers."""
        return self.realm or ("outer-planar" if "undead" in self.traits() else "arcane")
