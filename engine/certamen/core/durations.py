"""Lengths of time as people write them: `8 hours`, `1 season 2 weeks`."""

import re
from typing import Final

from certamen.core import limits

_DAY: Final = 86_400
SECONDS: Final = {
    "year": 360 * _DAY,
    "season": 90 * _DAY,
    "month": 30 * _DAY,
    "week": 7 * _DAY,
    "day": _DAY,
    "hour": 3_600,
    "minute": 60,
    "second": 1,
}
_PART: Final = re.compile(
    rf"([0-9]{{1,12}}(?:\.[0-9]{{1,6}})?|an?\b) ?({'|'.join(SECONDS)})s?,?(?: and)? ?"
)


def parse_duration(text: str) -> int:
    """In seconds; otherwise a ValueError."""
    tidy = " ".join(text.lower().split())
    if not tidy or _PART.sub("", tidy):
        raise ValueError(f"'{text}' is not a length of time; write it like 8 hours or 2 seasons")
    parts = _PART.findall(tidy)
    seconds = round(sum((1 if n[0] == "a" else float(n)) * SECONDS[unit] for n, unit in parts))
    if seconds > limits.YEARS * SECONDS["year"]:
        raise ValueError(f"'{text}' is over the limit of {limits.YEARS} years")
    return seconds


def spell_duration(seconds: int) -> str:
    """In words that `parse_duration` reads back."""
    parts = []
    for unit, size in SECONDS.items():
        count, seconds = divmod(seconds, size)
        if count:
            parts.append(f"{count} {unit}{'s' * (count != 1)}")
    return " ".join(parts) or "0 seconds"
