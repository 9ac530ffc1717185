"""A combatant as a scenario or library writes it."""

from collections.abc import Mapping
from typing import Annotated, ClassVar, Literal

from pydantic import AfterValidator, BeforeValidator, Field

from certamen.core import limits
from certamen.core.combatant import ANIMAL, HUMAN
from certamen.core.forms import Count, Form, Loose, Score, Slug
from certamen.core.names import slug
from certamen.core.sheet import OneOrMore, Several
from certamen.mechanics.effects.sheets import Creature, Quality, of_weapon
from certamen.rules.common.arts import Art
from certamen.rules.common.terms import one_of
from certamen.rules.d20.sheet.gear import Armour, Shield, Weapon
from certamen.rules.d20.sheet.spells import Power, Spell, with_copies
from certamen.rules.d20.sheet.terms import SIZES

Spells = Several[Spell]
_REALMS = frozenset(("magic", "faerie", "divine", "infernal", "demon", "angel"))
_BODY = (
    *("size", "speed", "legs", "weapons", "armour", "shield", "natural_armour", "ac", "load"),
    *("wards", "kinds", "senses", "flies", "aloft", "width"),
)
MOST_XP = 100_000_000
_Unaccented = BeforeValidator(lambda word: str(word).lower().replace("í", "i"))


class Abilities(Form):
    """Scores, not modifiers."""

    spellings: ClassVar[Mapping[str, str]] = {
        "strength": "str",
        "dexterity": "dex",
        "constitution": "con",
        "intelligence": "int",
        "wisdom": "wis",
        "charisma": "cha",
    }

    strength: Count = Field(default=10, alias="str")
    dexterity: Count = Field(default=10, alias="dex")
    constitution: Count = Field(default=10, alias="con")
    intelligence: Count = Field(default=10, alias="int")
    wisdom: Count = Field(default=10, alias="wis")
    charisma: Count = Field(default=10, alias="cha")


class Saves(Form):
    spellings: ClassVar[Mapping[str, str]] = {"fort": "fortitude", "ref": "reflex"}

    fortitude: Score = 0
    reflex: Score = 0
    will: Score = 0


class Skills(Form):
    spellings: ClassVar[Mapping[str, str]] = {"parma": "parma_magica"}

    concentration: Count = 0
    faerie_magic: Count = 0
    finesse: Count = 0
    heal: Count = 0
    parma_magica: Count = 0
    penetration: Count = 0


class Feats(Form):
    spellings: ClassVar[Mapping[str, str]] = {"affinity": "magical_affinity"}

    magical_affinity: dict[Slug, Count] = Field(
        default={}, description="Affinity ranks, by Art or by a spell's keyword."
    )
    cyclic_magic: dict[Slug, Score] = Field(
        default={}, description="A modifier, by circumstance: `{night: 6, day: -6}`."
    )
    special_circumstances: dict[Slug, Score] = Field(
        default={}, description="A bonus, by circumstance: `{storm: 6}`."
    )
    method_caster: Count = Field(default=0, description="The bonus to formulaic and ritual spells.")
    life_boost: bool = Field(default=False, description="Allows `life_boost` in a casting.")
    magical_memory: bool = Field(default=False, description="Allows `contemplate`.")
    tradition: Annotated[
        Literal["hermetic", "mercurian", "diedne", "faerie-raised"], Loose, _Unaccented
    ] = Field(default="hermetic", description="It changes spontaneous magic.")


class Character(Creature):
    spellings: ClassVar[Mapping[str, str]] = {
        "armor": "armour",
        "natural_armor": "natural_armour",
        "weapon": "weapons",
        "hit_points": "hp",
        "hit_dice": "level",
        "bab": "base_attack",
        "bcb": "base_casting",
    }

    status: Annotated[
        Literal["active", "unconscious", "stable", "dead", "yielded", "fled"], Loose
    ] = "active"  # type: ignore[assignment]
    level: int = Field(default=1, ge=1, le=limits.SCORE, description="Or Hit Dice.")
    hp: Score = Field(default=4, description="Hit points now.")
    max_hp: int | None = Field(default=None, ge=1, le=limits.SCORE, description="Default: `hp`.")
    subdual: Count = Field(default=0, description="Subdual damage already taken.")
    abilities: Abilities = Field(
        default={}, validate_default=True, description="Scores: `str`, `dex` and so on; 10 each."
    )
    size: Annotated[str, one_of("size", SIZES)] = Field(
        default="medium", description="From `fine` to `colossal`."
    )
    speed: Count = Field(default=30, description="Feet, unburdened.")
    legs: Count = Field(default=2, description="More than two are +4 against a trip.")
    initiative: Score = Field(default=0, description="Added to Dex.")
    base_attack: int = Field(default=0, ge=0, le=100, description="The base attack bonus.")
    saves: Saves = Field(
        default={}, validate_default=True, description="Base `fortitude`, `reflex` and `will`."
    )

    weapons: Several[Weapon] = Field(default=(), description="The first is the favourite.")
    armour: Armour | None = None
    shield: Shield | None = None
    natural_armour: Count = 0
    ac: Score | None = Field(default=None, description="A printed AC.")
    load: Annotated[Literal["light", "medium", "heavy"], Loose] = "light"
    wards: dict[Slug, Count] = Field(
        default={}, description="Taken off damage of a kind: `fire`, `weapons`, `all`."
    )

    base_casting: Score = Field(default=0, description="The Base Casting Bonus.")
    arts: dict[Art, Count] = Field(default={}, description="Ranks, by Art.")
    skills: Skills = Field(
        default={},
        validate_default=True,
        description="Ranks in " + ", ".join(f"`{skill}`" for skill in Skills.model_fields) + ".",
    )
    feats: Feats = Field(default={}, validate_default=True)
    might: Count = Field(default=0, description="Magical, divine, faerie or demonic.")
    spells: Spells = Field(default=(), description="Formulaic spells and rituals that it knows.")
    mastered: Several[Slug] = Field(
        default=(), description="Those of `spells` that it has mastered."
    )
    texts: Spells = Field(default=(), description="Spells that it carries in writing.")
    spontaneous: Spells = Field(default=(), description="Effects that it may think to improvise.")
    foci: dict[Slug, Count] = Field(
        default={}, description="By spell, the bonus of its focus as Ars Magica gives it."
    )
    powers: Annotated[tuple[Power, ...], OneOrMore, AfterValidator(with_copies)] = ()
    vis: Count = Field(default=0, description="Pawns of raw vis.")
    xp: int = Field(default=0, ge=0, le=MOST_XP, description="Experience that it may spend.")

    def traits(self) -> frozenset[str]:
        """Int 0 is no mind, and 1 or 2 a beast's. Might of no named realm is magical."""
        traits = super().traits()
        wits = self.abilities.intelligence
        if not wits:
            traits |= {"mindless"}
        elif wits <= 2 and not self.kinds:
            traits = traits - {HUMAN} | {ANIMAL}
        return traits | {"magic"} if self.might and not traits & _REALMS else traits

    def all_qualities(self) -> list[Quality]:
        of_gear = [of_weapon(q, slug(arm.name)) for arm in self.weapons for q in arm.qualities]
        return [*self.qualities, *of_gear]

    def has_shield_hand(self) -> bool:
        """Whether its favourite weapon leaves a hand for a shield."""
        return not any(
            weapon.two_handed or weapon.shot_from() in ("bow", "crossbow")
            for weapon in self.weapons[:1]
        )


def shaped(own: Character, shape: Character) -> Character:
    """The body and powers of the shape, with its own mind, training, magic and hit points."""
    mind = {key: getattr(own.abilities, key) for key in ("intelligence", "wisdom", "charisma")}
    body = {key: getattr(shape, key) for key in _BODY}
    body |= {"abilities": shape.abilities.model_copy(update=mind)}
    return own.model_copy(update=body | {"powers": own.powers + shape.powers})
