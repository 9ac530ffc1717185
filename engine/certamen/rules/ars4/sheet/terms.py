"""The Abilities, Style Schools and disciplines that the rules know, and field types."""

from typing import Annotated, TypeVar

from certamen.core.forms import Loose
from certamen.rules.common.terms import one_of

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
OTHER_TALENTS = ("athletics", "awareness", "charm", "climb", "folk-ken", "guile")
OTHER_SKILLS = (
    *("animal-handling", "bargain", "boating", "carouse", "certamen", "chirurgy", "craft"),
    *("disguise", "etiquette", "forgery", "hunt", "intrigue", "jongleur", "leadership"),
    *("legerdemain", "pick-locks", "ride", "sing", "stealth", "storytelling", "survival", "swim"),
)
"""These play no part in a fight. They are listed so that none is taken for a Knowledge."""
SCHOOLS = (
    "water",
    "rain-and-wind",
    "mud",
    "precarious-balance",
    "horseback",
    "zero-g",
    "dark",
    "multiple-opponents",
    "outflanked",
    "prone",
    "particular-weapons",
    "against-high-ground",
    "uneven-ground",
    "against-mounted",
    "underwater",
    "bound",
    "disarming",
    "multiple-attacks",
)
DISCIPLINES = (
    "clairsentience",
    "psychokinesis",
    "psychometabolism",
    "psychoportation",
    "telepathy",
)

_SPELLINGS = {
    "brawl": "brawling",
    "weapon-and-shield": "shield-and-weapon",
    "shield-&-weapon": "shield-and-weapon",
    "parma": "parma-magica",
    "psychic-defence": "psychic-defense",
}


CombatSkill = Annotated[str, one_of("combat skill", COMBAT_SKILLS, _SPELLINGS)]
Ability = Annotated[str, one_of("ability", (*SKILLS, *TALENTS), _SPELLINGS)]
School = Annotated[str, one_of("style school", SCHOOLS, _SPELLINGS)]
Discipline = Annotated[str, one_of("discipline", DISCIPLINES)]

T = TypeVar("T")
Word = Annotated[T, Loose]
