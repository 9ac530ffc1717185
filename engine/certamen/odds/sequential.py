"""Tests of an average that may be looked at after every fight without raising their error rate.

Each is a bet. To show that the mean is above `m`, stake a share of a purse on every fight, at odds
that are fair if the mean is `m`. If it is really no more than `m`, the chance that the purse ever
grows `k`-fold is at most `1/k` (Ville's inequality), however long one watches. A rate is the mean
of noughts and ones.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from math import exp, log, log1p
from typing import Final, Literal

Verdict = Literal["passed", "failed", "too close to tell"]

_STAKES: Final = tuple(0.9 / 2**halvings for halvings in range(8))
"""The purse is split evenly among these: bold stakes settle clear cases, and timid ones close."""
_HALVINGS: Final = 40


@dataclass(frozen=True)
class Evidence:
    """How many fights gave each value from `least` to `top`, and the chance of error to allow."""

    counts: Mapping[int, int]
    top: int
    error: float
    least: int = 0

    @property
    def mean(self) -> float:
        return sum(value * n for value, n in self.counts.items()) / sum(self.counts.values())

    def above(self, mark: float) -> bool:
        """Whether the true mean is shown to exceed `mark`. Each direction gets half the error."""
        if mark <= self.least:
            return mark < self.least or self.mean > self.least
        gains = [((value - mark) / (mark - self.least), n) for value, n in self.counts.items()]
        purses = [sum(n * log1p(stake * gain) for gain, n in gains) for stake in _STAKES]
        best = max(purses)
        whole = best + log(sum(exp(purse - best) for purse in purses) / len(purses))
        return whole >= log(2 / self.error)

    def below(self, mark: float) -> bool:
        return self._mirrored().above(-mark)

    def verdict(self, low: float, high: float) -> Verdict:
        """Whether the true mean lies from `low` to `high`."""
        if self.below(low) or self.above(high):
            return "failed"
        over, under = low <= self.least or self.above(low), high >= self.top or self.below(high)
        return "passed" if over and under else "too close to tell"

    def interval(self) -> tuple[float, float]:
        """The means that are not ruled out."""
        return self._lowest(), 0 - self._mirrored()._lowest()

    def _mirrored(self) -> "Evidence":
        counts = {-value: n for value, n in self.counts.items()}
        return Evidence(counts, -self.least, self.error, -self.top)

    def _lowest(self) -> float:
        low, high = float(self.least), self.mean
        for _ in range(_HALVINGS):
            middle = (low + high) / 2
            low, high = (middle, high) if self.above(middle) else (low, middle)
        return low
