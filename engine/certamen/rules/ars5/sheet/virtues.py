"""The Virtues, Flaws and Qualities that bear on a fight."""

from collections.abc import Sequence
from typing import Any, Final

from certamen.core import limits
from certamen.core.events import Mods
from certamen.core.forms import Context
from certamen.core.names import slug
from certamen.rules.ars5.sheet.virtue_entries import Virtue, book_entries, book_virtue
from certamen.rules.ars5.sheet.virtue_names import SPECIAL as SPECIAL
from certamen.rules.ars5.sheet.virtue_names import needs_no_mention as needs_no_mention
from certamen.rules.ars5.sheet.virtue_names import plain, stem_of, times, uncounted
from certamen.rules.ars5.sheet.virtue_names import understood as understood

BONUSES: Final[dict[str, dict[str, int]]] = {
    name: entry.get("adds", {}) for name, entry in book_entries().items()
}
"""What each adds to the totals that the rules ask about."""

_HAZARDS: Final = {
    "flame": ("fire", "heat"),
    "fire": ("fire", "heat"),
    "heat": ("fire", "heat"),
    "deprivation": ("air", "drowning", "water", "food"),
    "suffocation": ("air", "drowning"),
    "venom": ("poison",),
}
"""The kinds of harm that a word in an Immunity takes in, besides itself."""
_AGAIN: Final = {"slippery": 3}
"""What one adds when it is taken again, if not as much as at first."""
_RANKS: Final = (("pope", 5), ("cardinal", 4), ("latere", 4), ("missus", 3), ("archbishop", 2))
"""The Soak of a Commanding Aura. Its Magic Resistance is five times as much."""


def read(written: str, context: Context | None) -> list[str | Virtue]:
    """A name stands as it is, unless a user's library has the Virtue. Then it comes whole."""
    name = understood(written) or uncounted(written)
    if context is None or not context.has_own(Virtue.shelf, name):
        return [written]
    virtue = Virtue.model_validate(name, context=context)
    return [virtue for _ in range(times(written))]


def _adds(virtue: str | Virtue) -> dict[Any, int]:
    if not isinstance(virtue, str):
        return virtue.adds
    name = understood(virtue)
    if name.startswith("commanding-aura"):
        rank = max([0, *[soak for title, soak in _RANKS if title in name]])
        return {"soak": rank, "office": 5 * rank} if rank else {}
    return BONUSES.get(name, {})


def is_bodily(virtue: str | Virtue) -> bool:
    """Whether it is left behind in another shape."""
    return any(total in _adds(virtue) for total in ("size", "soak", "protection", "levels"))


def with_effects(written: Sequence[str | Virtue]) -> list[Virtue]:
    """Those that are made of effects, each under its whole name."""
    found: list[Virtue] = []
    for virtue in written:
        if not isinstance(virtue, str):
            found.append(virtue)
        elif (stem := stem_of(understood(virtue))) in BONUSES and book_virtue(stem).effects:
            subject = understood(virtue)[len(stem) + 1 :].replace("-", " ")
            title = book_virtue(stem).name + f" ({subject})" * bool(subject)
            title = f"Ways of the {subject.title()}" if stem == "ways-of-the" else title
            title = title[: limits.NAME_LENGTH]
            found.append(book_virtue(stem).model_copy(update={"name": title}))
    return [virtue for virtue in found if virtue.effects]


def words_in(name: str) -> list[str]:
    """Singular, so that `storm` is found in `Special Circumstances (storms)`."""
    return [word.removesuffix("s") for word in plain(name).split("-")]


def names(whole: str, part: str) -> bool:
    words = words_in(whole)
    return all(word in words for word in words_in(part))


class Virtues:
    def __init__(self, written: Sequence[str | Virtue]) -> None:
        self.taken: dict[str, int] = {}
        """How many times each."""
        adds: dict[str, dict[Any, int]] = {}
        for virtue in written:
            if isinstance(virtue, str):
                name, count = understood(virtue), times(virtue)
            else:
                name, count = understood(virtue.name) or slug(virtue.name), 1
            if name:
                self.taken[name] = self.taken.get(name, 0) + count
                adds[name] = _adds(virtue)
        self._mods: dict[str, Mods] = {}
        for name, count in self.taken.items():
            for total, amount in adds[name].items():
                mod = (
                    name.replace("-", " ").title(),
                    amount + _AGAIN.get(name, amount) * (count - 1),
                )
                self._mods[total] = (*self.mods(total), mod)
        self._immunities: set[str] = set()
        for hazard in self.subjects("greater-immunity") + self.subjects("lesser-immunity"):
            for word in [hazard, *hazard.split("-"), *words_in(hazard)]:
                self._immunities.update((word, *_HAZARDS.get(word, ())))

    def has(self, name: str) -> bool:
        return name in self.taken

    def mods(self, total: str) -> Mods:
        """What each adds to a total, under its name."""
        return self._mods.get(total, ())

    def bonus(self, total: str) -> int:
        return sum([amount for _, amount in self._mods[total]]) if total in self._mods else 0

    def subjects(self, stem: str) -> list[str]:
        """What each of a kind is about: `when-hurt`, of `ferocity`. It may be ""."""
        return [name[len(stem) + 1 :] for name in self.taken if f"{name}-".startswith(f"{stem}-")]

    def immune_to(self, kind: str) -> bool:
        return kind in self._immunities
