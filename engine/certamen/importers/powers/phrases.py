"""The phrases in `tables/`, and the notation in which they are written.

A phrase is a regular expression over a `Sentence.plain`. Every gap in one is bounded, so a search
takes linear time.

| Sign | Matches |
|---|---|
| `(a\\|b)` | Either, and captures nothing |
| `<a\\|b>` | Either, and captures it |
| `N` | A number, which is captured |
| `VICTIM` | Any of a class of words in `words.yaml` |
| `…` | Up to 40 characters of the same clause |
| `~` | Up to three words, each with the space after it |
| `%` | The rest of a word |
"""

import re
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from typing import Any, Literal

from ruamel.yaml import YAML

Force = Literal["sure", "hint", "loose"]
"""A `hint` counts only if nothing is sure. So does what is `loose`, and it is never the whole."""

_SIGN = re.compile(r"\\.|\(\?(?:<?[=!])?|[(<>…~%]|[A-Z][A-Z_]*")
_BETWEEN_WORDS = r"(?!(?<=\w)\w)"
_SIGNS = {
    "(": "(?:",
    "<": "(",
    ">": ")",
    "N": r"(\d{1,4})(?!\d)",
    "…": rf"{_BETWEEN_WORDS}[^.;]{{0,40}}?{_BETWEEN_WORDS}",
    "~": r"(?:[\w'/-]{1,20},? ){0,3}?",
    "%": r"\w{0,9}",
}


@dataclass(frozen=True)
class Phrase:
    says: list[str]
    finds: str = ""
    """With nothing, it only shows that some words hold no rule."""
    value: Any = True
    read: str = ""
    """The function of `figures.py` that gives the value from what was captured."""
    force: Force = "sure"
    forms: str = ""
    """The only Forms in which the words can mean this."""
    needs: str = ""
    unless: str = ""
    """The sentence must have what it `needs`, and must not have this."""


@cache
def table(name: str) -> Any:
    text = files(__package__).joinpath("tables", f"{name}.yaml").read_text("utf-8")
    return YAML(typ="safe").load(text)


@cache
def phrases(name: str) -> list[Phrase]:
    return [Phrase(**row) for row in table(name)]


@cache
def pattern(phrase: str) -> re.Pattern[str]:
    return re.compile(rf"(?<![\w-])(?:{_expanded(phrase)})(?!\w)")


def says(text: str, *any_of: str) -> bool:
    return any(pattern(phrase).search(text) for phrase in any_of)


def meanings(kind: str, text: str) -> list[str]:
    """What the words of a text stand for, by one of the lists in `words.yaml`."""
    return [meaning for meaning, phrase in table("words")[kind].items() if says(text, phrase)]


def captured(match: re.Match[str]) -> list[str]:
    return [group for group in match.groups() if group is not None]


def _expanded(phrase: str) -> str:
    def sign(match: re.Match[str]) -> str:
        if match[0] in _SIGNS or not match[0][0].isupper():
            return _SIGNS.get(match[0], match[0])
        return f"(?:{_expanded(table('words')['classes'][match[0]])})"

    return _SIGN.sub(sign, phrase)
