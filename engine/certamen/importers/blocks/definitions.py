"""Finds where a file describes a spell, a power or an enchantment that a block only names."""

import re
from bisect import bisect_right
from collections import Counter
from dataclasses import dataclass
from difflib import get_close_matches
from functools import cached_property
from itertools import pairwise

from certamen.importers.blocks import magic
from certamen.importers.blocks.page import STRESS, Page, flat
from certamen.importers.draft import squashed
from certamen.importers.powers.description import FORM, LONGEST, REQUISITES, TECHNIQUE

_ARTS = re.compile(rf"\(?(?:{TECHNIQUE}){REQUISITES} ?(?:{FORM})(?![a-z])|R: ?[A-Z]")
_LABELLED = re.compile(
    r"(?:Equipment|Encumbrance|Vis|Appearance|Characteristics|Abilities|Powers):"
)
_INSTILLED = re.compile(r"\bPen\b|\d ?/ ?day|(?i:constant|unlimited)")
_LAST_LINE = re.compile(r"\((?:Effect: )?[Bb]ase\b[^()]{0,300}\)?\W{0,3}$")
_LONGEST_TITLE = 70
_MOST_LINES, _MOST_VERSIONS, _SHORTEST = 60, 30, 30
_ALIKE, _MOST_COMPARED = 0.88, 2000


@dataclass(frozen=True)
class Definition:
    name: str
    line: int
    text: str
    titled: bool
    """It has a title of its own, and so is no single creature's version."""
    under: str = ""
    """The heading above it, which for an enchantment names the item."""


class Definitions:
    """The file is searched only once something is looked up."""

    def __init__(self, pasted: str = "") -> None:
        self.pasted = pasted

    def of(self, name: str, *, loosely: bool = True) -> list[Definition]:
        """`loosely` allows for a misprint in either name."""
        gist, known = squashed(name), self._by_name
        if gist not in known and loosely and len(known) <= _MOST_COMPARED:
            gist = "".join(get_close_matches(gist, known, 1, _ALIKE))
        return known.get(gist, [])

    @cached_property
    def titled(self) -> list[Definition]:
        """Those that are laid out as a spell is: a name, and then Arts or a cost."""
        lines = [line for line in self._page.lines if line.text]
        texts = [flat(line.text) for line in lines]
        opens = [
            _is_a_title(text) and bool(_ARTS.match(after) or magic.without_a_cost(after) != after)
            for text, after in pairwise([*texts, ""])
        ]
        # A heading that keeps coming back is a page's header, or a part such as `Attunements`.
        times = Counter(text for line, text in zip(lines, texts, strict=True) if line.heading)
        found, under = [], ""
        for index, line in enumerate(lines):
            if opens[index]:
                body = []
                for later in range(index + 1, min(index + _MOST_LINES, len(lines))):
                    if opens[later] or lines[later].heading or _LABELLED.match(texts[later]):
                        break
                    body.append(texts[later])
                    if _LAST_LINE.search(texts[later][-320:]) and len(body) > 2:
                        break
                text = magic.without_a_cost(" ".join(body))[:LONGEST]
                found.append(Definition(texts[index], line.number, text, True, under))
            elif line.heading and times[texts[index]] <= 2:
                under = texts[index]
        return found

    @cached_property
    def instilled(self) -> list[Definition]:
        """Those that have a Penetration or uses a day, as an item's effects do."""
        found = [one for one in self.titled if _INSTILLED.search(one.text)]
        return found[:_MOST_COMPARED]

    def told_before_the_next_block(self, name: str, line: int) -> bool:
        """Whether a name comes up before the magus after the one at this line."""
        after_its_own = self._blocks[bisect_right(self._blocks, line) + 1 :][:1]
        first = max(0, self._lower_case.find(name.lower()))
        return all(self._page.line_at(first).number < start for start in after_its_own)

    @cached_property
    def _blocks(self) -> list[int]:
        """Those with Arts, since a familiar may come between a magus and his talisman."""
        lines = [n for n in self._page.lines if re.search("Characteristics:|Arts:", n.text[:20])]
        return [one.number for one, after in pairwise(lines) if "Arts:" in after.text[:20]]

    @cached_property
    def _lower_case(self) -> str:
        return self._page.text.lower()

    @cached_property
    def _page(self) -> Page:
        return Page(self.pasted)

    @cached_property
    def _by_name(self) -> dict[str, list[Definition]]:
        found: dict[str, list[Definition]] = {}
        for definition in (*self.titled, *self._headed()):
            versions = found.setdefault(squashed(definition.name), [])
            if len(definition.text) > _SHORTEST and len(versions) < _MOST_VERSIONS:
                versions.append(definition)
        return found

    def _headed(self) -> list[Definition]:
        """Those that are laid out as in a block, whether they are in one or in a sidebar."""
        page, found = self._page, []
        for start, power in magic.described_powers(page.text):
            found.append(Definition(power.name, page.line_at(start).number, power.prose, False))
        return found


def _is_a_title(text: str) -> bool:
    words = text.lstrip(STRESS).split()
    capitalised = all(word[0].isupper() or len(word) < 8 for word in words)
    short = 0 < len(text) <= _LONGEST_TITLE and text[0].isupper() and text[-1] not in ".)"
    return short and capitalised and not _ARTS.match(text) and not re.search(r"\d|: ", text)
