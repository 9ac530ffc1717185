"""The distances, times and levels in a text, found by their units and by no phrase."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache

from certamen.importers.powers.description import Sentence
from certamen.importers.powers.figures import READERS
from certamen.importers.powers.phrases import captured, pattern, table

_READ_AS = {"paces": "paces", "rounds": "rounds", "level": "number"}


@dataclass(frozen=True)
class Quantity:
    kind: str
    value: float | None
    """None if it is vague, or depends on something."""
    sentence: int
    at: int


def quantities_in(sentences: Sequence[Sentence]) -> Iterator[Quantity]:
    for index, sentence in enumerate(sentences):
        for kind, reader in _READ_AS.items():
            for phrase in table("quantities")[kind]:
                for match in pattern(phrase).finditer(sentence.plain):
                    known = captured(match) and not is_hedged(sentence.plain, match.start())
                    value = READERS[reader](match) if known else None
                    yield Quantity(kind, value, index, match.start())


def is_hedged(sentence: str, at: int, hedges: str = "hedges") -> bool:
    """Whether the number here is one end of a range, or a term of a sum."""
    return any(start <= at < end for start, end in _spans(sentence, hedges))


@lru_cache(maxsize=256)
def _spans(sentence: str, hedges: str) -> list[tuple[int, int]]:
    phrases = table("quantities")[hedges]
    return [match.span(1) for phrase in phrases for match in pattern(phrase).finditer(sentence)]
