"""A combatant as a scenario or library writes it."""

from collections.abc import Mapping
from typing import Annotated, ClassVar, Final, Literal, Self

from pydantic import Field, field_validator

from certamen.core.combatant import ANIMAL, HUMAN
from certamen.core.forms import Count, Entry, Form, Loose, Name, Slug
from certamen.core.names import slug
from certamen.core.sheet import Several
from certamen.mechanics.effects.sheets import Creature
from certamen.rules.common.arts import Art
from certamen.rules.riddle.sheet.gear import Armour, Helm, Shield, TargetNumber, Weapon
from certamen.rules.riddle.sheet.spells import Book, Item, Level, Rating, Spell

_OF_THE_MIND: Final = ("willpower", "wit", "mental_aptitude", "social")
_KEPT_IN_ANY_SHAPE: Final = ("realm", "sorcery", "arts", "spells", "parma", "vis", "connections")


class Attributes(Form):
    spellings: ClassVar[Mapping[str, str]] = {
        "st": "strength",
        "ag": "agility",
        "to": "toughness",
        "en": "endurance",
        "ht": "health",
        "wp": "willpower",
        "ma": "mental_aptitude",
        "soc": "social",
        "per": "perception",
    }

    strength: Rating = 4
    agility: Rating = 4
    toughness: Rating = 4
    endurance: Rating = 4
    health: Rating = Field(default=4, ge=1)
    willpower: Rating = 4
    wit: Rating = 4
    mental_aptitude: Rating = 4
    social: Rating = 4
    perception: Rating = 4


class Sorcery(Form):
    kaa: Rating = 0
    form: Rating = 0
    art: Rating = 0
    discipline: Rating = 0
    draw: Rating = 0


class Parma(Form):
    level: Level
    successes: Rating = Field(ge=1)


class Character(Creature):
    spellings: ClassVar[Mapping[str, str]] = {
        "armor": "armour",
        "helmet": "helm",
        "weapon": "weapons",
        "items": "magic_items",
    }
    references: ClassVar[tuple[str, ...]] = ("connections",)

    attributes: Attributes = Field(
        default={},
        validate_default=True,
        description="`st`, `ag`, `to`, `en`, `ht`, `wp`, `wit`, `ma`, `soc`, `per`, or their full "
        "names. Each is 4 unless given.",
    )
    proficiencies: dict[Slug, Rating] = Field(default={}, description="Such as `{swords: 6}`.")
    weapons: Several[Weapon] = ()
    shield: Shield | None = None
    armour: Armour | None = None
    helm: Helm | None = None
    beast: bool = Field(default=False, description="It has a muzzle and paws to be wounded in.")
    move: Count | None = Field(default=None, description="Yards a round, if not a person's.")
    size: int = Field(default=0, ge=-20, le=20, description="For effects that have a `largest`.")
    realm: Annotated[Literal["mortal", "divine", "infernal"], Loose] = "mortal"

    sorcery: Sorcery = Field(
        default={}, validate_default=True, description="`kaa`, `form`, `art`, `discipline`, `draw`."
    )
    arts: dict[Art, Rating] = Field(default={}, description="Such as `{creo: 4, ignem: 4}`.")
    spells: Several[Spell] = ()
    parma: Parma | None = Field(
        default=None, description="One just cast, such as `{level: 5, successes: 4}`."
    )
    vis: dict[Art, Count] = Field(default={}, description="Pawns, by Art.")
    magic_items: Several[Item] = ()
    connections: Several[Name] = Field(
        default=(), description="Those to whom it holds an arcane connection."
    )

    art_proficiency: Count = Field(default=0, description="Points put toward Arts at creation.")
    experience: Count = Field(default=0, description="Proficiency points earned and not spent.")
    art_points: Count = Field(default=0, description="Left over from those spent.")
    arcane_theory: TargetNumber = Field(default=6, description="The skill's TN.")
    books: Several[Book] = Field(
        default=(), description="Such as `{art: creo, score: 5}`; add `own: yes` to its own notes."
    )
    vis_sources: dict[Art, Rating] = Field(default={}, description="Their scores, for research.")
    studies: dict[Art, Count] = Field(default={}, description="The TN left of a study under way.")

    pain: Count = 0
    blood_loss: Count = 0
    health_lost: Count = 0
    fatigue: Count = Field(default=0, description="Dice off the Combat Pool.")
    magical_fatigue: Count = Field(default=0, description="Dice off every pool.")
    sorcery_spent: Count = Field(default=0, description="Dice gone from the Sorcery Pool.")
    twilight: Count = Field(default=0, description="Twilight points.")

    def traits(self) -> frozenset[str]:
        own = super().traits()
        if self.beast and not self.kinds:
            own = own - {HUMAN} | {ANIMAL}
        return own if self.realm == "mortal" else own | {self.realm}

    def in_shape_of(self, shape: Self) -> Self:
        """It has the other's body and gear, and keeps its own mind, magic and true nature."""
        mind = {name: getattr(self.attributes, name) for name in _OF_THE_MIND}
        kinds = {*(self.kinds or [ANIMAL if self.beast else HUMAN]), *shape.traits() - {"mindless"}}
        return shape.model_copy(
            update={name: getattr(self, name) for name in _KEPT_IN_ANY_SHAPE}
            | {
                "attributes": shape.attributes.model_copy(update=mind),
                "kinds": tuple(sorted(kinds)),
                "magic_items": (),
            }
        )

    @field_validator("spells", "magic_items")
    @classmethod
    def _named_apart(cls, entries: tuple[Entry, ...]) -> tuple[Entry, ...]:
        seen = set()
        for entry in entries:
            if slug(entry.name) in seen:
                raise ValueError(f"two are named '{entry.name}'; give one of them another `name`")
            seen.add(slug(entry.name))
        return entries
