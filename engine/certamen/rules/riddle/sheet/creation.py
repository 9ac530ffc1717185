"""Buying Arts for a new sorcerer."""

from functools import partial
from typing import Any

from certamen.core.dice import Cup
from certamen.core.ruleset import Creation
from certamen.rules.riddle.laws import Laws
from certamen.rules.riddle.sheet.character import Character

_HIGHEST_ATTRIBUTE = 10
_PROFICIENCY_POINTS = 10
_CALLINGS = (
    ("creo", "ignem", "pilum-of-fire"),
    ("creo", "corpus", "bind-wound"),
    ("perdo", "corpus", "smack"),
    ("rego", "corpus", "rooted-limbs"),
    ("rego", "herbam", "striking-bough"),
    ("creo", "auram", "buffeting-gust"),
)
_SIDELINES = ("vim", "creo", "perdo", "intellego", "mentem", "corpus", "ignem")


def cost(score: int) -> int:
    """Each level costs its own number."""
    return score * (score + 1) // 2


def faults(sheet: Character, laws: Laws) -> list[str]:
    level = laws.options.magic_level
    spent = sum(map(cost, sheet.arts.values()))
    budget = sheet.art_proficiency * level
    found = [
        f"{name.replace('_', ' ')} is {score}, and the most is {_HIGHEST_ATTRIBUTE}"
        for name, score in sheet.attributes
        if score > _HIGHEST_ATTRIBUTE
    ]
    if spent > budget:
        found.append(
            f"its Arts cost {spent} points, and an art_proficiency of {sheet.art_proficiency} "
            f"gives {budget} at magic_level {level}"
        )
    return found


def buy(level: int, cup: Cup) -> dict[str, Any]:
    """A specialist: two thirds of the points in one pair of Arts, and the rest spread about."""
    technique, form, spell = _CALLINGS[cup.face(len(_CALLINGS)) - 1]
    left = _PROFICIENCY_POINTS * level
    arts: dict[str, int] = {}
    while left > _PROFICIENCY_POINTS * level // 3:
        left -= _raise(arts, min(technique, form, key=lambda art: arts.get(art, 0)))
    while affordable := [art for art in _SIDELINES if arts.get(art, 0) < left]:
        left -= _raise(arts, affordable[cup.face(len(affordable)) - 1])
    return {
        "use": "magus",
        "about": f"Bought at magic_level {level}.",
        "art_proficiency": _PROFICIENCY_POINTS,
        "arts": arts,
        "spells": [{"use": spell, "formal": True}],
    }


def _raise(arts: dict[str, int], art: str) -> int:
    arts[art] = arts.get(art, 0) + 1
    return arts[art]


CREATION = Creation(
    faults,
    {"points": partial(buy, 4), **{f"points-{x}": partial(buy, x) for x in (2, 3, 5)}},
)
