"""The library's spells and powers, by the names that books print."""

import re
from collections.abc import Iterator
from difflib import get_close_matches
from functools import lru_cache, partial
from typing import Any

from certamen.importers.draft import Shelves, squashed, words_of

_ALIKE, _NEARLY_ALIKE = 0.9, 0.8
_TITLE = re.compile(r"[A-Z][\w']{0,20}(?:[ -](?:[a-z]{1,7} ){0,2}[A-Z][\w']{0,20}){0,8}")
_IN_SMALL_LETTERS = re.compile(r"(?<=the spell )[a-z' ]{1,60}")
_CALLED = re.compile(r" (?:[Pp]ower|spell)")
_CUE = re.compile(
    r"\b(?:(?<!such )(?<!well )as(?! if| though| a result| long)"
    r"|like|per|similar|equivalent|identical"
    r"|version|variant|variation|renaming|duplicat\w+|mimic\w*|replicat\w+|based on|effects? of"
    r"|casts?|see(?! (?:in|through)\b)|same)\b(?: [\w,:'-]{1,12}){0,6} \(?$",
    re.IGNORECASE,
)


class Names:
    """Of one shelf. A name is found without regard to case, articles, plurals or a misprint."""

    def __init__(self, shelves: Shelves, shelf: str) -> None:
        self.shelves, self.shelf = shelves, shelf
        self.uses = {_gist(use): use for use in shelves.names(shelf)}
        # A book names the same spells again and again, and comparing spellings is slow.
        self._alike = lru_cache(maxsize=1000)(partial(get_close_matches, possibilities=self.uses))

    def find(self, name: str) -> str:
        """The library's own name, or ""."""
        spellings = list(dict.fromkeys(map(_gist, _spellings(name))))
        for gist in spellings:
            if use := self._printable(gist):
                return use
        return self._printable("".join(self._alike(spellings[0], n=1, cutoff=_ALIKE)))

    def near(self, name: str) -> list[str]:
        """Those that it may be a loose spelling of, for something else to decide between."""
        gists = self._alike(_gist(name), cutoff=_NEARLY_ALIKE)
        return [use for gist in gists if (use := self._printable(gist))]

    def named_in(self, sentence: str) -> list[str]:
        """The entries that a sentence says something is like: `As the spell Pilum of Fire`."""
        sentence = _IN_SMALL_LETTERS.sub(lambda name: name[0].title(), sentence)
        found: list[str] = []
        end = 0
        for start in _cued(sentence):
            if start >= end:
                use, name = self.opening(sentence[start:])
                end = start + len(name)
                # One word may be only a word, as Presence is.
                if use and (
                    " " in name or _CALLED.match(sentence, end) or end <= len(f"See {name}")
                ):
                    found.append(use)
        return found

    def opening(self, text: str) -> tuple[str, str]:
        """The entry whose name a text opens with, and that name as it is printed."""
        title = _TITLE.match(text)
        words = title[0].split() if title else []
        for length in range(len(words), min(1, len(words) - 1), -1):
            if use := self._printable(_gist(name := " ".join(words[:length]))):
                return use, name
        return "", ""

    def entry(self, use: str) -> dict[str, Any]:
        return self.shelves.glance(self.shelf, use)

    def _printable(self, gist: str) -> str:
        """What is only for Spontaneous magic has a name of ours, which no book prints."""
        use = self.uses.get(gist, "")
        return "" if not use or self.entry(use).get("purpose") else use


@lru_cache(maxsize=4)
def names_on(shelves: Shelves, shelf: str) -> Names:
    return Names(shelves, shelf)


def cued_titles(sentence: str) -> Iterator[str]:
    """Whatever has capitals, and follows a word such as `like`. The longest comes first."""
    for start in _cued(sentence)[:1]:
        title = _TITLE.match(sentence, start)
        words = title[0].split() if title else []
        yield from (" ".join(words[:length]) for length in range(len(words), 0, -1))


def _cued(sentence: str) -> list[int]:
    capitals = (match.start() for match in re.finditer(r"(?<![\w'])[A-Z]", sentence))
    return [start for start in capitals if _CUE.search(sentence[max(0, start - 90) : start])]


def _gist(name: str) -> str:
    words = (word for word in words_of(name) if word not in ("a", "an"))
    return squashed(" ".join(word.removesuffix("s") for word in words)).replace("our", "or")


def _spellings(name: str) -> Iterator[str]:
    yield name
    bare, _, bracketed = name.partition("(")
    if re.match(r"(?:Focus|Greater|Lesser|Personal) Power", bare):
        yield bracketed
    yield bare
    yield re.sub(r"(?: of| in)? \(.*|(?<=Puissance) in .*", "", name)
    yield re.sub(r" (?:\d+|[IV]+|(?:Lesser|Greater) Power)$", "", bare.strip())
