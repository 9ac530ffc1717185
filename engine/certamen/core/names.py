"""How names are compared: `Fire Mage`, `fire_mage` and `fire-mage` are one name."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

from certamen.core.errors import BadInput, unknown

_GAPS = re.compile(r"[\s_\-‐‑]+")


@lru_cache(maxsize=16384)
def slug(name: str) -> str:
    """The spelling under which a name is looked up."""
    plain = unicodedata.normalize("NFKC", name).casefold().replace("’", "'")
    return _GAPS.sub("-", unquoted(plain.strip()))


def unquoted(text: str) -> str:
    """Without the curly quotes that a word processor makes, which YAML takes for letters."""
    return text[1:-1] if len(text) > 2 and text[0] in "“„‘" and text[-1] in "”“’'" else text


def pick(kind: str, word: str, known: Iterable[str]) -> str:
    """The one of `known` that `word` spells; otherwise a ValueError that suggests one."""
    names = list(known)
    wanted = slug(word)
    for name in names:
        if slug(name) == wanted:
            return name
    raise ValueError(unknown(kind, word, names))


def demand(kind: str, word: str, known: Iterable[str]) -> str:
    """As `pick`, for an argument with no place in a file: the error is a `BadInput`."""
    try:
        return pick(kind, word, known)
    except ValueError as error:
        raise BadInput(str(error)) from None


def snake(class_name: str) -> str:
    """`RoundBegan` as `round_began`."""
    return re.sub(r"(?<!^)(?=[A-Z])", "_", class_name).lower()
