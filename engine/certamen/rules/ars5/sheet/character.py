"""A combatant as a scenario or library writes it."""

from collections.abc import Mapping
from typing import Annotated, Any, ClassVar, Literal, Self

from pydantic import (
    AfterValidator,
    BeforeValidator,
    Field,
    TypeAdapter,
    ValidationInfo,
    ValidatorFunctionWrapHandler,
    WrapValidator,
    field_validator,
    model_validator,
)

from certamen.core.combatant import ANIMAL, FLYING, HUMAN
from certamen.core.forms import Count, Loose, Name, Score, Slug, Summoned
from certamen.core.names import pick, slug
from certamen.core.sheet import OneOrMore, Several, listed
from certamen.mechanics.effects.parts import MINDLESS
from certamen.mechanics.effects.sheets import Creature, Quality, of_weapon
from certamen.rules.ars5.sheet import virtues
from certamen.rules.ars5.sheet.copies import spelt_out
from certamen.rules.ars5.sheet.enchantments import Enchantment, Talisman
from certamen.rules.ars5.sheet.gear import Armour, Attack, Shield, Weapon
from certamen.rules.ars5.sheet.guidelines import designs
from certamen.rules.ars5.sheet.powers import at_might, constant, is_as_wings
from certamen.rules.ars5.sheet.spells import Power, Spell
from certamen.rules.ars5.sheet.terms import ARCANE, SYMPATHETIC, Ability, Realm, usual
from certamen.rules.ars5.sheet.virtue_entries import Virtue
from certamen.rules.common.arts import Art
from certamen.rules.common.characteristics import Characteristics

Penalty = Annotated[int, Field(ge=-100, le=0)]
_BODILESS = frozenset(("spirit", "elemental", "construct", "plant"))
SHIFTED = "shapeshifted"
WHOLLY_BEAST = "wholly-beast"
"""Kinds of one who has changed shape: a human in a beast's body; one with no human mind left."""


def _specialties(written: Any) -> Any:
    """`{penetration: perdo}` is kept as `penetration/perdo`."""
    if isinstance(written, dict):
        return [f"{usual(str(ability))}/{what}" for ability, what in written.items()]
    return listed(written)


def _multiplier(written: Any) -> Any:
    """An Arcane Connection and any sympathetic ones, as the number that they add."""
    if isinstance(written, int) or (isinstance(written, str) and written.lstrip("+").isdigit()):
        return written
    names = [pick("connection", str(name), ARCANE | SYMPATHETIC) for name in listed(written)]
    arcane = [ARCANE[name] for name in names if name in ARCANE]
    if not arcane:
        raise ValueError(f"one must be an Arcane Connection, which lasts: {', '.join(ARCANE)}")
    return max(arcane) + sum(SYMPATHETIC.get(name, 0) for name in names)


def _rising(tops: tuple[int, ...]) -> tuple[int, ...]:
    if list(tops) != sorted(tops):
        raise ValueError("give the top of each range, from Light up, like [5, 10, 15, 20]")
    return tops


def _virtue(written: Any, handler: ValidatorFunctionWrapHandler, info: ValidationInfo) -> Any:
    """So that a mistake in a whole one is not also blamed for being no name."""
    if isinstance(written, dict):
        return Virtue.model_validate(written, context=info.context)
    return written if isinstance(written, Virtue) else _SLUG.validate_python(written)


def _with_own_virtues(written: tuple[Any, ...], info: ValidationInfo) -> tuple[Any, ...]:
    read = [virtues.read(one, info.context) if isinstance(one, str) else [one] for one in written]
    return tuple(virtue for some in read for virtue in some)


_SLUG = TypeAdapter(Slug)
VirtueList = Annotated[
    tuple[Annotated[Slug | Virtue, WrapValidator(_virtue)], ...],
    OneOrMore,
    AfterValidator(_with_own_virtues),
]
Specialties = Annotated[
    tuple[Slug, ...],
    BeforeValidator(_specialties, json_schema_input_type=dict[str, str] | list[str] | str),
]
Connection = Annotated[
    Count, BeforeValidator(_multiplier, json_schema_input_type=int | str | list[str])
]
WoundRanges = Annotated[tuple[Count, Count, Count, Count], AfterValidator(_rising)]


class Character(Creature):
    spellings: ClassVar[Mapping[str, str]] = {
        "armor": "armour",
        "weapon": "weapons",
        "specialities": "specialties",
        "virtues_and_flaws": "virtues",
    }
    references: ClassVar[tuple[str, ...]] = ("defends", "shares_parma", "connections")

    characteristics: Characteristics = Field(default={}, validate_default=True)
    size: int = Field(default=0, ge=-100, le=100, description="With any Virtue counted in.")
    abilities: dict[Ability, Count] = Field(default={}, description="Without Puissant's +2.")
    specialties: Specialties = Field(
        default=(), description="Weapons used at +1; or by Ability, as `{penetration: perdo}`."
    )
    virtues: VirtueList = Field(default=(), description="Virtues, Flaws and a beast's Qualities.")
    confidence: Count | None = Field(
        default=None, description="Confidence Points. Default: those that a Virtue gives."
    )
    confidence_score: Count = Field(default=1, description="The most points spent on one roll.")
    faith: Count | None = Field(
        default=None, description="Faith Points. Default: those of True Faith and a relic."
    )
    angry: Score = Field(default=2, description="The Personality Trait, for one who is Berserk.")
    brave: Score = Field(default=0, description="The Personality Trait, for rolls against fear.")
    body: Annotated[Literal["human", "animal", "other"], Loose] = Field(
        default="human", description="Corpus magic needs a human, and Animal magic an animal."
    )

    weapons: Several[Weapon] = ()
    shield: Shield | None = None
    armour: Armour | None = None
    helmet: bool | None = Field(default=None, description="Default: if it has armour.")
    load: Count = Field(default=0, description="Carried besides weapons, shield and armour.")
    toughness: Score = Field(default=0, description="Added to Soak, besides what Virtues add.")
    ready: Slug = Field(
        default="", description="The weapon, spell or power that it rolls Initiative with."
    )
    mounted: bool = Field(default=False, description="On a horse that is no `mount`, nor a target.")
    pace: Count | None = Field(default=None, description="Paces at a walk, if not a person's.")

    group: Slug = Field(default="", description="Those of a side who share this fight as one.")
    trained: bool = Field(default=False, description="It has trained with its group.")
    vanguard: bool = Field(default=False, description="Default: the group's best fighter.")
    leader: bool = Field(default=False, description="Default: the group's best at Leadership.")
    defends: Several[Name] = Field(default=(), description="Whom it shields from blows.")

    arts: dict[Art, Count] = Field(
        default={}, description="Without Puissant's +3. Any at all make a Hermetic magus."
    )
    spells: Several[Spell] = ()
    improvises: Several[Spell] = Field(
        default=(), description="Effects that it may attempt as Spontaneous magic."
    )
    vis: dict[Art, Count] = Field(default={}, description="Pawns carried.")
    connections: dict[Name, Connection] = Field(
        default={}, description="By target, what Arcane Connections add to the multiplier."
    )
    shares_parma: Several[Name] = Field(
        default=(), description="Whom its Parma Magica also covers."
    )
    golden_cord: Count = Field(default=0, description="Botch dice that a familiar spares it.")
    silver_cord: Count = Field(default=0, description="Added to saves of the mind.")
    bronze_cord: Count = Field(default=0, description="Added to Soak, Recovery and held breath.")
    talisman: Talisman | None = None
    enchantments: Several[Enchantment] = Field(
        default=(), description="Spells in its items, which it uses as powers."
    )
    potent_in: Several[Slug] = Field(
        default=(), description="Spells within its Potent Magic: by name, Art or `kind` of harm."
    )
    heartbeast: Summoned = Field(default="", description="A library combatant.")
    shapes: Several[Summoned] = Field(
        default=(), description="Those that a Shapeshifter, Skinchanger or Lycanthrope can take."
    )
    changed: bool = Field(default=False, description="It comes to a fight in its other shape.")
    warping: Count = Field(default=0, description="Warping Points in all.")

    might: Count | None = Field(default=None, description="Might Score.")
    realm: Realm = "magic"
    powers: Several[Power] = ()
    magic_resistance: Score | None = Field(
        default=None, description="From a relic or faith; it does not add to Parma or Might."
    )

    attacks: Several[Attack] = Field(default=(), description="Printed totals.")
    soak: Score | None = Field(default=None, description="Printed Soak.")
    encumbrance: Count | None = Field(default=None, description="Printed Encumbrance.")
    wound_ranges: WoundRanges | None = Field(
        default=None, description="Printed: the most damage for each wound, as [5, 10, 15, 20]."
    )
    wound_penalties: tuple[Penalty, Penalty, Penalty] | None = Field(
        default=None, description="Printed: for a Light, a Medium and a Heavy Wound."
    )
    fatigue_levels: Annotated[tuple[Penalty, ...], Field(max_length=200)] | None = Field(
        default=None, description="Printed: between OK and Unconscious, as [0, -1, -3, -5]."
    )
    tireless: bool = Field(default=False, description="It has no Fatigue levels.")

    light_wounds: Count = Field(default=0, description="Already taken, as are the next three.")
    medium_wounds: Count = 0
    heavy_wounds: Count = 0
    incapacitating_wounds: Count = 0
    fatigue: Count = Field(default=0, description="Fatigue levels already lost.")
    long_fatigue: Count = Field(default=0, description="How many of those are Long-Term.")
    pain: Count = Field(default=0, description="Levels of it, from Painful Magic.")
    might_lost: Count = Field(default=0, description="Gone from the Might Score.")
    might_spent: Count = Field(default=0, description="Gone from the Might Pool.")

    @field_validator("powers")
    @classmethod
    def _with_copies(cls, powers: tuple[Power, ...], info: ValidationInfo) -> tuple[Power, ...]:
        """A power that is written out takes the place of a copy of the same name."""
        powers = tuple(at_might(power, info.data.get("might") or 0) for power in powers)
        if info.context is None or not any(power.copies for power in powers):
            return powers
        found = {power.name: power for power in powers if not power.copies}
        for power in powers:
            copies = spelt_out(power, info.context)
            if power.copies and all(one.name in found for one in copies):
                # One of them stays, under the power's own name, so that the power is not lost.
                copies = [copies[0].model_copy(update={"name": power.name})]
            for one in copies:
                found.setdefault(one.name, one)
        return tuple(found.values())

    @model_validator(mode="after")
    def _afoot_if_told(self) -> Self:
        """`mounted: no` leaves a template's mount in the stable."""
        afoot = self.mount and not self.mounted and "mounted" in self.model_fields_set
        return self.model_copy(update={"mount": ""}) if afoot else self

    def traits(self) -> frozenset[str]:
        found = super().traits()
        if self.body != HUMAN and HUMAN not in self.kinds:
            found -= {HUMAN}
        if self.body == ANIMAL:
            found |= {ANIMAL}
        if any(map(is_as_wings, self.powers)):
            found |= {FLYING}
        return found if self.might is None else found | {self.realm}

    def is_a(self, kind: str) -> bool:
        """As a Form asks it: a `human` or `animal` body, a `mind`, or a creature of a realm."""
        beast = self.body == ANIMAL or ANIMAL in self.kinds
        if kind == ANIMAL:
            return beast
        if kind == HUMAN and SHIFTED in self.kinds:
            return True
        if kind == "mind" and (WHOLLY_BEAST in self.kinds or SHIFTED in self.kinds):
            return WHOLLY_BEAST not in self.kinds
        if kind == HUMAN:
            return self.body == HUMAN and not beast and _BODILESS.isdisjoint(self.kinds)
        if kind == "mind":
            clever = not beast or self.might is not None or self.is_magus()
            return clever and not any(mindless in self.kinds for mindless in MINDLESS)
        return self.might is not None and kind == self.realm

    def all_qualities(self) -> list[Quality]:
        found = super().all_qualities()
        found += [one for one in virtues.with_effects(self.virtues) if not one.circumstantial]
        for weapon in self.weapons:
            lines = [a.name for a in self.attacks if slug(weapon.name) in slug(a.name)]
            for name in lines or [weapon.name]:
                found += [of_weapon(quality, name) for quality in weapon.qualities]
        for line in self.attacks:
            found += [of_weapon(quality, line.name) for quality in line.qualities]
        return found

    def constant_magic(self) -> list[str]:
        worn = [one.name for one in self.enchantments if one.constant and one.effects]
        return [*constant(self.powers), *worn]

    def other_shapes(self) -> tuple[str, ...]:
        return (self.heartbeast, *self.shapes) if self.heartbeast else self.shapes

    def unwritten_magic(self) -> list[str]:
        return [name.replace("-", " ") for name in designs()] if self.arts else []

    def rides(self) -> bool:
        return self.mounted or self.has_a_mount()

    def is_magus(self) -> bool:
        return bool(self.arts or self.spells or self.improvises)
