"""Keys that have several spellings, and words that are nearly another."""

import re
from collections.abc import Callable, Iterable, Mapping
from difflib import SequenceMatcher
from typing import Any

from certamen.core.names import slug

_NEAR = 0.8


class Layered(dict[Any, Any]):
    """A mapping merged from several, which knows how far under the top each key was written."""

    def __init__(self, written: Mapping[Any, Any]) -> None:
        super().__init__(written)
        self.depths: dict[Any, int] = dict(depths_of(written))


def depths_of(mapping: Mapping[Any, Any]) -> Mapping[Any, int]:
    """A key that is not listed lies at 0."""
    return mapping.depths if isinstance(mapping, Layered) else {}


def respelt(written: Mapping[Any, Any], proper: Callable[[Any], Any]) -> dict[Any, Any]:
    """Under their proper keys. Of two spellings the upper wins; side by side, they are an error."""
    depths = depths_of(written)
    words: dict[Any, Any] = {}
    for word in written:
        key = proper(word)
        rival = words.setdefault(key, word)
        if rival is not word and depths.get(rival, 0) == depths.get(word, 0):
            raise ValueError(f"'{rival}' and '{word}' are the same key; give one of them")
        if depths.get(word, 0) < depths.get(rival, 0):
            words[key] = word
    return {key: written[word] for key, word in words.items()}


def near_miss(word: str, known: Iterable[str]) -> str:
    """The one of `known` that a freely chosen word looks like a slip for, or ""."""
    names = list(known)
    if slug(word) in map(slug, names):
        return ""
    likeness, nearest = max(((_likeness(word, name), name) for name in names), default=(0, ""))
    return nearest if likeness >= _NEAR else ""


def _likeness(first: str, second: str) -> float:
    """Of the words that differ, numbers apart: `south gate 2` is no slip for `north gate 1`."""
    ours, theirs = (re.findall(r"[^\W\d]+", slug(name)) for name in (first, second))
    mine = "".join(word for word in ours if word not in theirs)
    other = "".join(word for word in theirs if word not in ours)
    return SequenceMatcher(None, mine, other).ratio() if mine and other else 0.0
