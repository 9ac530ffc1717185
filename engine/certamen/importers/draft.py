"""A combatant as it is read, before its rule set has checked it."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from textwrap import shorten
from typing import Any, Protocol

from certamen.core.ruleset import RuleSet

_QUOTED = 200


class Shelves(Protocol):
    """The library in which weapons, armour and spells are looked up."""

    @property
    def rules(self) -> RuleSet: ...

    def __hash__(self) -> int: ...

    def names(self, shelf: str) -> list[str]: ...

    def glance(self, shelf: str, name: str) -> dict[str, Any]: ...

    def expand(self, shelf: str, entry: Mapping[str, Any]) -> dict[str, Any]: ...


@dataclass(frozen=True)
class Totals:
    """One attack line. None is `n/a`."""

    name: str
    init: int | None = None
    attack: int | None = None
    defense: int | None = None
    damage: int | None = None
    fatigue: int | None = None


@dataclass
class Draft:
    name: str
    line: int = 0
    """Where it begins in its file."""
    keys: dict[str, Any] = field(default_factory=dict)
    attacks: list[Totals] = field(default_factory=list)
    """Every line as printed, even those that the rules cannot use."""
    other_forms: dict[Totals, str] = field(default_factory=dict)
    """Those lines that are for a shape other than the one that it fights in, and which."""
    own_form: set[Totals] = field(default_factory=set)
    """Those that name the shape that it fights in."""
    unread: list[str] = field(default_factory=list)

    def put(self, **keys: Any) -> None:
        """Set those keys of the sheet that say something."""
        self.keys |= {k: v for k, v in keys.items() if v is not False and v not in (None, [], {})}

    def add(self, key: str, entry: Any) -> None:
        """To a key that is a list."""
        if entry not in self.keys.setdefault(key, []):
            self.keys[key].append(entry)

    def note(self, subject: str, text: str) -> None:
        """List something that bears on a fight and was not understood, or had to be assumed."""
        self.unread.append(f"{subject}: {shorten(text[: 2 * _QUOTED], _QUOTED, placeholder=' …')}")

    def note_all(self, subject: str, names: Iterable[str]) -> None:
        if listed := "; ".join(dict.fromkeys(names)):
            self.unread.append(f"{subject}: {listed}")

    def forget(self, *subjects: str) -> None:
        """Take back what was listed, where it turns out to be as it should."""
        self.unread = [text for text in self.unread if not text.startswith(subjects)]

    @property
    def entry(self) -> dict[str, Any]:
        unread = {"unread": list(dict.fromkeys(self.unread))} if self.unread else {}
        return {"name": self.name, **self.keys, **unread}


@dataclass
class Found:
    """A combatant in a file. It is read only if wanted, since a book holds hundreds."""

    name: str
    line: int
    read: Callable[[], Draft]
    """Raises a ValueError that says what is wrong with it."""


def words_of(name: str) -> list[str]:
    """A name's words, without case, accents or punctuation."""
    letters = unicodedata.normalize("NFKD", name.casefold())
    return re.findall(r"[^\W_]+", re.sub("['’\u0300-\u036f]", "", letters))


def squashed(name: str) -> str:
    """A spelling that survives wrapping: `Long-Winded` and `Longwinded` have the same."""
    return "".join(word for word in words_of(name) if word != "the")
