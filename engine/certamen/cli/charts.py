"""Small charts made of text."""

import sys
from collections.abc import Mapping
from math import ceil

from certamen.odds.intervals import percent, quantile

_WIDTH = 20
_EIGHTHS = " ▏▎▍▌▋▊▉"
_MOST_BARS = 12


def bar(share: float) -> str:
    """From nothing to the full width, in blocks; or in hashes where the terminal has none."""
    if not (sys.stdout.encoding or "").lower().startswith("utf"):
        return "#" * round(share * _WIDTH)
    whole, part = divmod(round(share * _WIDTH * 8), 8)
    return ("█" * whole + _EIGHTHS[part]).rstrip()


def histogram(counts: Mapping[int, int]) -> list[list[str]]:
    """Rows of a value or a span of them, its share, and a bar. A thin tail shares the last row."""
    total, least, most = sum(counts.values()), min(counts), max(counts)
    width = ceil((quantile(counts, 0.99) - least + 1) / _MOST_BARS)
    starts = range(least, min(most + 1, least + width * _MOST_BARS), width)
    spans = [*zip(starts, [*(start - 1 for start in starts[1:]), most], strict=True)]
    sums = [sum(n for value, n in counts.items() if low <= value <= high) for low, high in spans]
    return [
        [f"{low}-{high}" if high > low else str(low), percent(n / total), bar(n / max(sums))]
        for (low, high), n in zip(spans, sums, strict=True)
    ]
