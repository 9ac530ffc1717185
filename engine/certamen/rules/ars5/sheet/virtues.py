"""The Virtues, Flaws and Qualities that bear on a fight."""

import re
from collections.abc import Sequence
from typing import Any, Final

from certamen.core.events import Mods
from certamen.core.forms import Context
from certamen.core.names import slug
from certamen.rules.ars5.sheet.terms import ABILITIES, usual
from certamen.rules.ars5.sheet.virtue_entries import Virtue, book_bonuses
from certamen.rules.common.arts import ARTS, FORMS

BONUSES: Final = book_bonuses()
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


def read(written: str, context: Context | None) -> list[str | Virtue]:
    """A name stands as it is, unless a user's library has the Virtue. Then it comes whole."""
    name = understood(written) or _TIMES.sub("", _plain(written))
    if context is None or not context.has_own(Virtue.shelf, name):
        return [written]
    virtue = Virtue.model_validate(name, context=context)
    return [virtue for _ in range(_times(written))]


def _times(name: str) -> int:
    times = _TIMES.search(_plain(name))
    return int(times[1]) if times else 1


def _adds(virtue: str | Virtue) -> dict[Any, int]:
    return BONUSES.get(understood(virtue), {}) if isinstance(virtue, str) else virtue.adds


def is_bodily(virtue: str | Virtue) -> bool:
    """Whether it is left behind in another shape."""
    return any(total in _adds(virtue) for total in ("size", "soak", "protection", "levels"))


class Virtues:
    def __init__(self, written: Sequence[str | Virtue]) -> None:
        self.taken: dict[str, int] = {}
        """How many times each."""
        adds: dict[str, dict[Any, int]] = {}
        for virtue in written:
            if isinstance(virtue, str):
                name, times = understood(virtue), _times(virtue)
            else:
                name, times = understood(virtue.name) or slug(virtue.name), 1
            if name:
                self.taken[name] = self.taken.get(name, 0) + times
                adds[name] = _adds(virtue)
        self._mods: dict[str, Mods] = {}
        for name, count in self.taken.items():
            for total, amount in adds[name].items():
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
