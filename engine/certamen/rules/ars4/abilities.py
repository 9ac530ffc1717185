"""The Characteristics, Abilities and Style Schools that the rules know by name."""

from collections.abc import Mapping
from typing import Annotated, ClassVar

from pydantic import AfterValidator, Field

from certamen.core.forms import Form, Score
from certamen.core.names import pick, slug
from certamen.rules.ars4.styles import SCHOOLS

COMBAT_SKILLS = (
    "brawling",
    "single-weapon",
    "shield-and-weapon",
    "two-weapons",
    "great-weapon",
    "chain-weapon",
    "longshaft-weapon",
    "thrown-weapon",
    "bows",
    "crossbows",
    "siege-equipment",
)
SKILLS = (
    *COMBAT_SKILLS,
    "parma-magica",
    "penetration",
    "psychic-attack",
    "psychic-defense",
    "convergence",
)
TALENTS = ("concentration", "finesse", "power", "faith", "understanding", "focus")

_SPELLINGS = {
    "brawl": "brawling",
    "weapon-and-shield": "shield-and-weapon",
    "shield-&-weapon": "shield-and-weapon",
    "parma": "parma-magica",
    "psychic-defence": "psychic-defense",
}


def _one_of(kind: str, names: tuple[str, ...]) -> AfterValidator:
    def known(word: str) -> str:
        return pick(kind, _SPELLINGS.get(slug(word), word), names)

    return AfterValidator(known)


CombatSkill = Annotated[str, _one_of("combat skill", COMBAT_SKILLS)]
Ability = Annotated[str, _one_of("ability", (*SKILLS, *TALENTS))]
School = Annotated[str, _one_of("style school", SCHOOLS)]


class Characteristics(Form):
    spellings: ClassVar[Mapping[str, str]] = {
        "intelligence": "int",
        "perception": "per",
        "strength": "str",
        "stamina": "sta",
        "presence": "pre",
        "communication": "com",
        "comm": "com",
        "dexterity": "dex",
        "quickness": "qik",
        "qui": "qik",
    }

    intelligence: Score = Field(default=0, alias="int")
    perception: Score = Field(default=0, alias="per")
    strength: Score = Field(default=0, alias="str")
    stamina: Score = Field(default=0, alias="sta")
    presence: Score = Field(default=0, alias="pre")
    communication: Score = Field(default=0, alias="com")
    dexterity: Score = Field(default=0, alias="dex")
    quickness: Score = Field(default=0, alias="qik")
