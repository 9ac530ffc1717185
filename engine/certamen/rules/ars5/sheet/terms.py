"""The Abilities, Arts and realms that the rules know by name."""

from collections.abc import Mapping
from typing import Annotated, Literal

from certamen.core.forms import Loose
from certamen.core.names import slug
from certamen.rules.common.arts import ARTS as ARTS
from certamen.rules.common.arts import FORMS as FORMS
from certamen.rules.common.arts import TECHNIQUES as TECHNIQUES
from certamen.rules.common.terms import one_of

COMBAT_ABILITIES = ("brawl", "single-weapon", "great-weapon", "thrown-weapon", "bows", "crossbow")
ABILITIES = (
    *COMBAT_ABILITIES,
    "ride",
    "leadership",
    "awareness",
    "parma-magica",
    "penetration",
    "finesse",
    "concentration",
    "artes-liberales",
    "philosophiae",
    "enigmatic-wisdom",
    "chirurgy",
    "medicine",
    "athletics",
    "heartbeast",
    "magic-sensitivity",
)

ARCANE = {"hours": 1, "days": 1, "weeks": 2, "months": 2, "years": 3, "decades": 3, "fixed": 4}
"""What a connection adds to the Penetration multiplier, by how long it lasts."""
SYMPATHETIC = {
    "blood-relative": 1,
    "signature": 1,
    "nickname": 1,
    "secret-name": 1,
    "daily-horoscope": 1,
    "nativity-horoscope": 2,
    "representation": 2,
}

SPELLINGS: Mapping[str, str] = {
    **{art[:2]: art for art in ARTS},
    "brawling": "brawl",
    "single-weapons": "single-weapon",
    "great-weapons": "great-weapon",
    "thrown-weapons": "thrown-weapon",
    "thrown": "thrown-weapon",
    "bow": "bows",
    "crossbows": "crossbow",
    "parma": "parma-magica",
}


def usual(word: str) -> str:
    """The usual spelling of an Ability or an Art: `Ig` as `ignem`."""
    return SPELLINGS.get(slug(word), slug(word))


CombatAbility = Annotated[str, one_of("combat Ability", COMBAT_ABILITIES, SPELLINGS)]
Ability = Annotated[str, one_of("Ability", ABILITIES, SPELLINGS)]
Realm = Annotated[Literal["magic", "faerie", "divine", "infernal"], Loose]
AtHand = Annotated[
    Literal["fire", "water", "trees", "wind", "rain", "rock", "cliff", "building", "corpse"], Loose
]
