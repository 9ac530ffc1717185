"""Spells, prayers, miracles, powers, manoeuvres and creatures' gifts, as people write them."""

import re
from collections.abc import Mapping
from typing import Annotated, Any, ClassVar, Literal, Self

from pydantic import AfterValidator, Field, model_validator

from certamen.core.forms import Context, Count, Distance, Entry, Slug, key_of
from certamen.core.names import pick, slug
from certamen.core.sheet import Several
from certamen.mechanics.effects.effect import Effect
from certamen.rules.ars4.sheet.terms import Discipline, Word
from certamen.rules.common.arts import Copies, Technique
from certamen.rules.common.arts import Form as ArtForm
from certamen.rules.common.characteristics import Characteristics

Rate = Annotated[float, Field(ge=0, le=1000)]
Components = Several[Word[Literal["verbal", "somatic"]]]

_LEVELS_A_RANK = 10
_CANTRIP = 5


class ScaledEffect(Effect):
    per_power: Rate = Field(
        default=0.0, description="Added to harm, heal or tire for each point of Power."
    )
    soaked: bool = Field(
        default=True, description="If not, only Stamina and wards resist the harm."
    )


class Magic(Entry):
    """What all of them share. Power is the caster's, or the level that a psion chooses."""

    unit: ClassVar[str] = "paces"

    range: Word[Literal["self", "touch", "eye", "distance", "planar", "infinite"]] = "distance"
    distance: Distance = Field(default=30.0, description="Paces, for the range `distance`.")
    distance_per_power: Rate = Field(
        default=0.0, description="Further paces for each point of Power."
    )
    target: Word[Literal["person", "ray", "area"]] = Field(
        default="person", description="A ray or a hostile area must be aimed."
    )
    radius: Distance = Field(
        default=0.0, description="Of an area, in paces. A `zone` fills the area."
    )
    affects: Word[Literal["foes", "allies", "all"]] | None = Field(
        default=None, description="In an area. Default: harm falls on all, and help on allies."
    )
    most: Count | None = Field(
        default=None, description="How many an area takes, the weakest first. Default: all."
    )
    hit_dice: Count | None = Field(
        default=None, description="It spares those with more Hit Dice than this."
    )
    duration: Word[Literal["instant", "concentration", "rounds", "permanent"]] = Field(
        default="instant", description="What an instant one leaves behind lasts the fight."
    )
    rounds: Count = Field(default=0, description="After the round of casting.")
    rounds_per_power: Rate = Field(
        default=0.0, description="Further rounds for each point of Power."
    )
    effects: Several[ScaledEffect] = ()

    @model_validator(mode="after")
    def _nothing_is_ignored(self) -> Self:
        if (self.target == "area") != (self.radius > 0):
            raise ValueError("`target: area` and a `radius` above 0 go together")
        if self.most is not None and not self.radius:
            raise ValueError("`most` is for a `target: area`")
        if self.hit_dice is not None and any(effect.is_placed for effect in self.effects):
            raise ValueError("a `zone` or a `wall` takes no heed of `hit_dice`")
        if (self.rounds or self.rounds_per_power) and self.duration != "rounds":
            raise ValueError("`rounds` and `rounds_per_power` need `duration: rounds`")
        return self

    @model_validator(mode="after")
    def _zones_fill_the_area(self) -> Self:
        if not (self.radius and any(effect.zone for effect in self.effects)):
            return self
        effects = tuple(e.changed({"zone": self.radius}) if e.zone else e for e in self.effects)
        return self.model_copy(update={"effects": effects})


class Ranked(Magic):
    """Its level may be given as `adnd_level`, which is multiplied by ten."""

    level: Count

    @classmethod
    def prepare(cls, written: Any, context: Context | None) -> Any:
        # Once for the entry itself, so that it overrides its template, and once for the template.
        return _levelled(super().prepare(_levelled(written), context))


def _levelled(written: Any) -> Any:
    if not isinstance(written, dict):
        return written
    keyed = {key_of(key): value for key, value in written.items()}
    rank = keyed.pop("adnd_level", None)
    if rank is not None and keyed.get("level") is None:
        if not re.fullmatch(r"\+?[0-9]{1,3}", str(rank)):
            raise ValueError(f"'adnd_level' should be a whole number, not '{rank}'")
        keyed["level"] = int(rank) * _LEVELS_A_RANK or _CANTRIP
    return keyed


class Spell(Ranked):
    shelf: ClassVar[str] = "spells"

    technique: Technique
    form: ArtForm
    components: Components = Field(
        default=("verbal", "somatic"), description="At least one, unless it has a `material`."
    )
    material: Slug = Field(default="", description="A material component.")
    keeps_material: bool = Field(default=False, description="The material is not used up.")


class Prayer(Ranked):
    shelf: ClassVar[str] = "prayers"
    spellings: ClassVar[Mapping[str, str]] = {"realm": "sphere"}

    sphere: Slug
    components: Components = ("verbal",)


class Miracle(Magic):
    shelf: ClassVar[str] = "miracles"


class Power(Magic):
    shelf: ClassVar[str] = "powers"

    discipline: Discipline
    difficulty: Count
    score: Count = Field(default=0, description="The psion's score in it; at 0 it cannot be used.")


def _characteristic(word: str) -> str:
    names = {field.alias or name: name for name, field in Characteristics.model_fields.items()}
    return pick("characteristic", Characteristics.spellings.get(slug(word), word), names)


class Manoeuvre(Magic):
    shelf: ClassVar[str] = "manoeuvres"

    range: Word[Literal["self", "touch", "distance"]] = "touch"
    level: Count
    characteristic: Annotated[str, AfterValidator(_characteristic)]
    path: Slug = Field(default="", description="Its martial arts path; the rules ignore it.")
    mystic: bool = Field(default=False, description="It meets supernatural defences.")


class Gift(Magic):
    shelf: ClassVar[str] = "gifts"

    cost: Count = Field(default=0, description="Might points.")
    penetration: Count | None = Field(default=None, description="Default: the creature's Might.")
    copies: Copies | None = Field(
        default=None, description="It stands for every library spell of some `arts`, to a `level`."
    )

    def copy_of(self, spell: Spell) -> Self:
        """Unless the gift has a `cost`, a copy costs a point for each five levels."""
        same = {key: getattr(spell, key) for key in Magic.model_fields}
        cost = self.cost or spell.level // _CANTRIP
        return self.model_copy(update=same | {"cost": cost, "copies": None})


KINDS = (Spell, Prayer, Miracle, Power, Manoeuvre, Gift)
