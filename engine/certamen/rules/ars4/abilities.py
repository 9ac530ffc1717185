"""The Abilities and Style Schools that the rules know by name."""

from typing import Annotated

from pydantic import AfterValidator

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
