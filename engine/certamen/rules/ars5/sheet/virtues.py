"""The Virtues, Flaws and Qualities that bear on a fight."""

import re
from collections.abc import Sequence
from typing import Final

from certamen.core.events import Mods
from certamen.core.names import slug
from certamen.rules.ars5.sheet.terms import ABILITIES, usual
from certamen.rules.common.arts import ARTS, FORMS

BONUSES: Final[dict[str, dict[str, int]]] = {
    "large": {"size": 1},
    "giant-blood": {"size": 2},
    "small-frame": {"size": -1},
    "dwarf": {"size": -2},
    "tough": {"soak": 3},
    "frail": {"soak": -3},
    "tough-hide": {"protection": 2},
    "thick-fur": {"protection": 1},
    "thick-scales": {"protection": 1},
    "enduring-constitution": {"penalties": 1},
    "low-tolerance": {"penalties": -1},
    "hardy": {"levels": 1},
    "defensive-fighter": {"levels": 1},
    "pursuit-predator": {"levels": 1},
    "tireless": {"levels": 2},
    "long-winded": {"fatigue": 3},
    "obese": {"fatigue": -3},
    "short-of-breath": {"fatigue": -3, "concentration": -3},
    "rapid-convalescence": {"recovery": 3},
    "fragile-constitution": {"recovery": -3},
    "poor-eyesight": {"melee": -3, "missile": -3, "aiming": -3, "defense": -3, "dodge": -3},
    "missing-eye": {"melee": -1, "missile": -3, "aiming": -3},
    "lame": {"melee": -1, "missile": -1, "defense": -1, "dodge": -3, "initiative": -1},
    "hobbled": {"melee": -6, "missile": -6, "defense": -6, "dodge": -6, "initiative": -6},
    "palsied-hands": {"melee": -2, "missile": -2, "defense": -2, "spell-botch": 1},
    "clumsy": {"attack-botch": 1},
    "slippery": {"against-grapple": 6},
    "ambush-predator": {"ambush": 3},
    "slow-reflexes": {"surprised": -3},
    "fast-caster": {"speed": 3},
    "method-caster": {"formulaic": 3},
    "poor-formulaic-magic": {"non-ritual": -5},
    "careless-sorcerer": {"spell-botch": 2},
    "quiet-magic": {"words": 5},
    "withstand-casting": {"strain": -1},
    "vulnerable-casting": {"strain": 1},
}
"""What each adds to the totals that the rules ask about."""

SPECIAL: Final = (
    "berserk",
    "lightning-reflexes",
    "noncombatant",
    "grapple",
    "pack-animal",
    "cautious-sorcerer",
    "subtle-magic",
    "life-boost",
    "diedne-magic",
    "faerie-magic",
    "flawless-magic",
    "weak-magic",
    "weak-spontaneous-magic",
    "difficult-spontaneous-magic",
    "painful-magic",
    "slow-caster",
    "rigid-magic",
    "twilight-prone",
    "enfeebled",
    "minor-magical-focus-certamen",
)
"""Those with a rule of their own."""

# Those that name something, as Puissant Ignem does; an empty tuple allows any word.
_OF_SOMETHING: Final[dict[str, tuple[str, ...]]] = {
    "puissant": ABILITIES + ARTS,
    "deficient": ARTS,
    "deft": FORMS,
    "flawed-parma-magica": FORMS,
    "limited-magic-resistance": FORMS,
    "greater-immunity": (),
    "lesser-immunity": (),
}

_SPELLINGS: Final = {"non-combatant": "noncombatant", "pack-leader": "pack-animal"}
_TIMES: Final = re.compile(r"-[x×]-?([1-9])$")


def understood(name: str) -> str:
    """The rules' spelling of a Virtue: `Puissant Art (Ig)` is `puissant-ignem`. Otherwise ""."""
    plain = _TIMES.sub("", _plain(name))
    plain = _SPELLINGS.get(plain, plain)
    if plain in BONUSES or plain in SPECIAL:
        return plain
    for stem, subjects in _OF_SOMETHING.items():
        if plain.startswith(f"{stem}-"):
            subject = usual(
                re.sub(r"^(ability|art|form|technique|to)-", "", plain[len(stem) + 1 :])
            )
            return f"{stem}-{subject}" if not subjects or subject in subjects else ""
    return ""


def _plain(name: str) -> str:
    return slug(re.sub(r"[():*]", " ", name)).strip("-")


class Virtues:
    def __init__(self, written: Sequence[str]) -> None:
        self.taken: dict[str, int] = {}
        """How many times each."""
        for name in written:
            if known := understood(name):
                times = _TIMES.search(_plain(name))
                self.taken[known] = self.taken.get(known, 0) + (int(times[1]) if times else 1)
        self._mods: dict[str, Mods] = {}
        for name, count in self.taken.items():
            for total, amount in BONUSES.get(name, {}).items():
                mod = (name.replace("-", " ").title(), amount * count)
                self._mods[total] = (*self.mods(total), mod)

    def has(self, name: str) -> bool:
        return name in self.taken

    def mods(self, total: str) -> Mods:
        """What each adds to a total, under its name."""
        return self._mods.get(total, ())

    def bonus(self, total: str) -> int:
        return sum([amount for _, amount in self._mods[total]]) if total in self._mods else 0

    def immune_to(self, kind: str) -> bool:
        return self.has(f"greater-immunity-{kind}") or self.has(f"lesser-immunity-{kind}")
