"""Sorts Virtues, Flaws and Qualities into the simulated, the harmless, and the rest."""

import re
from collections.abc import Callable, Iterable
from functools import cache
from importlib.resources import files

from ruamel.yaml import YAML

from certamen.importers.draft import Draft, words_of

_ASIDES = re.compile(r"\b(?:major|minor|free|x ?\d+|\d+ ?x|\d+)\b", re.IGNORECASE)
_TIMES = re.compile(r"(?:\bx|×) ?([2-9])\b|\b([2-9]) ?[x×](?!\w)|\b(twice)\b")


def sort(
    draft: Draft,
    written: Iterable[str],
    understood: Callable[[str], str],
    idle: Callable[[str], bool],
) -> list[str]:
    """Those that the rules have a name for. Any other that may bear on a fight is listed."""
    found: list[str] = []
    unknown = []
    for name in written:
        bare = _ASIDES.sub("", name)
        stem = " ".join(words_of(re.split("[(:]", bare)[0]))
        spellings = " ".join(words_of(name)), " ".join(words_of(bare)), stem
        if known := next(filter(None, map(understood, spellings)), None):
            times = _TIMES.search(name)
            found += [known] * (int(times[1] or times[2] or 2) if times else 1)
        elif words_of(bare) and not (idle(name) or idle(stem)):
            unknown.append(name)
    draft.note_all("Virtues, Flaws and Qualities", unknown)
    return found


def is_harmless(name: str) -> bool:
    """In 4th edition. The rules of 5th have their own list."""
    return bool(_harmless().fullmatch(name))


@cache
def _harmless() -> re.Pattern[str]:
    text = files(__package__).joinpath("harmless.yaml").read_text("utf-8")
    names = [name for kind in YAML(typ="safe").load(text).values() for name in kind.split(",")]
    patterns = (
        re.sub(r"(?<!\*)\s+(?!\*)", " ?", name.strip()).replace("*", ".*") for name in names
    )
    return re.compile(f"(?:the )?(?:{'|'.join(patterns)})")
