"""The numbers in a section: one score, a list of named scores, a track of levels, Abilities."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from itertools import groupby

from certamen.importers.blocks.page import MARK, flat

NUMBER = r"(?:[-+]\s{0,2})?(?<!\d)\d{1,4}(?!\d|st\b|nd\b|rd\b|th\b)"
NOTHING = r"n\s?/\s?a\b|n\.a\.?|na\b|none\b|nil\b|-{1,3}+(?!\s{0,2}\d)"

NONE = re.compile(r"n/a|none|tireless|not appl|-$|does not|never|immune", re.IGNORECASE)
"""What a section says in place of its contents."""

_FIRST = re.compile(rf"{NUMBER}(?:\.\d\b)?|(?:-\s?)?\.5")
_SUM = re.compile(rf"(?<== ){NUMBER}(?=\.?$)")
_CONDITIONAL = re.compile(
    r"\b(?:against|vs|versus|when|while|unless|if|only|except|or|varies|var\w+ble|see|immune)\b",
    re.IGNORECASE,
)


def number(text: str) -> int:
    return int("".join(text.split()))


def parted(text: str) -> tuple[str, str]:
    """A section's own value, and any footnotes and prose that follow it."""
    text = text.lstrip(f"\n\v |:{MARK}")
    for line in re.finditer(r"\n\v?+(.{1,160})", text):
        words = re.sub(r"^[^(]*\)|\([^)]*\)?", "", line[1])
        prose = line[1][0].isupper() and re.search(r"(?: [a-z]+\b){3}|^\D* [a-z]+\.$", words)
        if prose or line[1][0] == MARK:
            return text[: line.start()], text[line.start() :]
    return text, ""


@dataclass(frozen=True)
class Score:
    value: float | None
    """The first number."""
    certain: bool
    """False if the text offers another number, or sets a condition."""


def score(text: str) -> Score:
    """Reads `+7`, `7 (mail)` or `+7 (+2 Stamina, +5 mail)`; doubts `5-10` and `+7 or +9`."""
    text = flat(text[:400])
    first = _SUM.search(text) or _FIRST.search(text)
    if not first or text.lower().startswith("n/a"):
        return Score(None, certain=False)
    value = float("".join(first[0].split()))
    rest = text[first.end() :]
    others = [number(other) for other in re.findall(NUMBER, rest)]
    itemised = len(others) > 1 and sum(others) == value
    doubt = first.start() or (others and not itemised) or _CONDITIONAL.search(rest)
    return Score(value, certain=not doubt)


def named_scores(
    text: str, spellings: Mapping[str, str]
) -> tuple[dict[str, tuple[int, int]], list[str]]:
    """`Int +1, Per 0`, or a row of names over a row of numbers; and the names left in doubt.

    Each comes with any bonus, as in `In 10+3`. A figure in brackets is experience or aging.
    """
    names = "|".join(f"(?P<{key}_>{words})" for key, words in spellings.items())
    token = re.compile(
        rf"(?<![^\W\d])(?:{names})(?![^\W\d])"
        rf"|(?P<value>{NUMBER})(?P<bonus> ?\+ ?\d{{1,2}}\b(?![\s|]*+[-+\d]))?"
        rf"(?P<other>(?:\s?(?:/|or\b|to\b)\s?|-){NUMBER}|\s?\((?!\d+\))[^()]{{0,60}}+\))?"
        r"|\([^()]{0,60}+\)",
        re.IGNORECASE,
    )
    tokens = [match for match in token.finditer(text) if match.lastgroup]
    runs = [list(run) for _, run in groupby(tokens, lambda match: bool(match["value"]))]
    if runs and runs[0][0]["value"]:
        reverse = len(runs) % 2 == 0 and all(len(run) == 1 for run in runs)
        runs = [runs[index ^ 1] for index in range(len(runs))] if reverse else runs[1:]
    scores: dict[str, tuple[int, int]] = {}
    doubts = []
    for heads, values in zip(runs[::2], [*runs[1::2], []], strict=False):
        keys = [str(head.lastgroup)[:-1] for head in heads]
        figures = [(number(v["value"]), v["bonus"], v["other"]) for v in values]
        if len(keys) == len(figures) + 1 > 2 and figures[-1][1]:  # The row's last cell, no bonus.
            figures[-1:] = [(figures[-1][0], None, None), (number(figures[-1][1]), None, None)]
        if len(keys) != len(figures):
            doubts += keys[:-1] if len(figures) == 1 else keys
            keys, figures = (keys[-1:], figures[:1]) if 1 in (len(keys), len(figures)) else ([], [])
        for key, (value, bonus, other) in zip(keys, figures, strict=False):
            if other or key in scores:
                doubts.append(key)
            scores.setdefault(key, (value, number(bonus or "0")))
    return scores, list(dict.fromkeys(doubts))


def levels(text: str) -> tuple[list[int], str] | None:
    """The penalties between OK and out, from `OK, 0/0, -1 (x2), Unconscious`; and any remark."""
    level = rf"(OK|{NUMBER})(?: ?\(?[x×] ?(\d\d?)\)?)?[ ,;/]*+"
    track = re.match(
        rf"(?P<start>OK|O\.K\.|Fresh|Unhurt)?[ ,;/]*+(?P<levels>(?>(?:{level})*))"
        r"(?P<out>[a-z/]++|\.?$)(?P<remark>.*)",
        flat(text[:600]),
        re.IGNORECASE,
    )
    if not track or not (track["start"] or (track["levels"] and track["out"])):
        return None
    penalties = [
        0 if penalty.isalpha() else -abs(number(penalty))
        for penalty, times in re.findall(level, track["levels"], re.IGNORECASE)
        for _ in range(int(times or 1))
    ]
    return penalties, track["remark"].strip(" .,;")


def wound_ranges(text: str) -> list[tuple[int, int | None]]:
    """From `-1 (1-5), …, Dead (21+)`: the least and most damage of each wound."""
    found = re.findall(r"\((\d{1,4}) ?(?:(?:-+|to) ?(\d{1,4}) ?|(\+) ?)?\)", flat(text[:600]))
    return [(int(low), None if plus else int(high or low)) for low, high, plus in found]


@dataclass(frozen=True)
class Ability:
    score: int
    bonus: int
    specialty: str


def abilities(text: str, spellings: Mapping[str, str]) -> dict[str, Ability | None]:
    """The wanted Abilities, from `Brawl 3+2 (5) (fist)` or `Brawl (fist) 3`. None has no score."""
    names = "|".join(f"(?P<{key.replace('-', '_')}>{words})" for key, words in spellings.items())
    aside = r"\(([^()]{0,80}+)\)"
    entry = re.compile(rf"{aside}|(?<![\w:])(?<![^\W\d] )(?<!: )(?:{names})\b", re.IGNORECASE)
    rest = re.compile(
        rf" ?(?:{aside})?:? ?\+?(\d{{1,2}})\b(?: ?\(?\+ ?(\d)\b\)?)?(?: ?\(\d+(?: ?xp)?\))?"
        rf"(?: ?{aside})?"
    )
    text = flat(text)
    found: dict[str, Ability | None] = {}
    for match in entry.finditer(text):
        if not match.lastgroup:
            continue
        key = match.lastgroup.replace("_", "-")
        if scored := rest.match(text, match.end()):
            before, value, bonus, after = scored.groups()
            found[key] = found.get(key) or Ability(
                int(value), int(bonus or 0), before or after or ""
            )
        elif not text[match.end() : match.end() + 2].strip().isalpha():
            found.setdefault(key, None)
    return found


def items(text: str) -> list[str]:
    """The members of a list, parted by commas and semicolons outside brackets."""
    parts = re.findall(r"(?:\([^()]{0,200}+\)|[^,;.])++", flat(text))
    return [part.strip() for part in parts if part.strip()]
