"""Sorts Virtues, Flaws and Qualities into the simulated, the harmless, and the rest."""

import re
from collections.abc import Iterable, Mapping
from functools import cache
from importlib.resources import files

from ruamel.yaml import YAML

from certamen.importers.draft import Draft, squashed, words_of

_ASIDES = re.compile(r"\b(?:major|minor|free|ability|art|x ?\d+|\d+ ?x|\d+)\b", re.IGNORECASE)


def sort(draft: Draft, written: Iterable[str], simulated: Mapping[str, str]) -> list[str]:
    """The `simulated` ones, by `squashed` name. Any other that may bear on a fight is listed."""
    found, unknown = [], []
    for name in written:
        bare = _ASIDES.sub("", name)
        spellings = squashed(bare), squashed(re.sub(r"[(:].*", "", bare))
        if known := next(filter(None, map(simulated.get, spellings)), None):
            found.append(known)
        elif spellings[0] and not _harmless().fullmatch(" ".join(words_of(bare.partition("(")[0]))):
            unknown.append(name)
    draft.note_all("Virtues, Flaws and Qualities", unknown)
    return list(dict.fromkeys(found))


@cache
def _harmless() -> re.Pattern[str]:
    text = files(__package__).joinpath("harmless.yaml").read_text("utf-8")
    names = [name for kind in YAML(typ="safe").load(text).values() for name in kind.split(",")]
    patterns = (re.sub(r"\s+", " ?", name.strip()).replace("*", ".*") for name in names)
    return re.compile(f"(?:the )?(?:{'|'.join(patterns)})")
