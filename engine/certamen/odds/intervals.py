"""Estimates, each with its 95% interval. None is ever printed without it."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from math import sqrt
from statistics import NormalDist
from typing import Any, Final, Self

CONFIDENCE: Final = 0.95
_Z: Final = NormalDist().inv_cdf((1 + CONFIDENCE) / 2)
_MOST_DECIMALS: Final = 8


def decimals(numbers: Iterable[float], least: int) -> int:
    """The fewest decimal places at which numbers that differ also read differently."""
    unlike = {round(number, _MOST_DECIMALS) for number in numbers}
    while len({round(number, least) for number in unlike}) < len(unlike):
        least += 1
    return least


def percent(chance: float) -> str:
    """Only none reads as 0%, and only all as 100%."""
    return f"{chance:.{decimals((0, 100 * chance, 100), 1)}%}"


@dataclass(frozen=True)
class Rate:
    """How often something happened, with Wilson's score interval."""

    count: int
    rate: float
    low: float
    high: float

    @classmethod
    def of(cls, count: int, fights: int) -> Self:
        centre = (count + _Z**2 / 2) / (fights + _Z**2)
        margin = _Z * sqrt(count * (fights - count) / fights + _Z**2 / 4) / (fights + _Z**2)
        low = centre - margin if count else 0.0
        return cls(count, count / fights, low, centre + margin if count < fights else 1.0)

    @property
    def margin(self) -> float:
        """From the rate to the farther end of its interval."""
        return max(self.high - self.rate, self.rate - self.low)

    def __str__(self) -> str:
        shown = [100 * chance for chance in (self.rate, self.low, self.high)]
        rate, low, high = (f"{n:.{decimals((0, *shown, 100), 1)}f}" for n in shown)
        return f"{rate}% ({low}-{high})" if self.margin else f"{rate}%"

    def as_json(self) -> dict[str, Any]:
        return dict(vars(self))


@dataclass(frozen=True)
class Mean:
    """An average over fights, with the normal interval. One fight gives no interval: None."""

    mean: float
    margin: float | None

    @classmethod
    def of(cls, total: int, squares: int, fights: int) -> Self:
        if fights == 1:
            return cls(total, None)
        variance = (squares * fights - total**2) / (fights * (fights - 1))
        return cls(total / fights, _Z * sqrt(variance / fights))

    @classmethod
    def among(cls, counts: Mapping[int, int]) -> Self:
        """From how many fights gave each value."""
        total = sum(value * count for value, count in counts.items())
        squares = sum(value**2 * count for value, count in counts.items())
        return cls.of(total, squares, sum(counts.values()))

    @property
    def low(self) -> float | None:
        return None if self.margin is None else self.mean - self.margin

    @property
    def high(self) -> float | None:
        return None if self.margin is None else self.mean + self.margin

    def __str__(self) -> str:
        digits = max(decimals((0, self.mean), 2), decimals((0, self.margin or 0), 2))
        margin = "" if self.margin is None else f" ±{self.margin:.{digits}f}"
        return f"{self.mean:.{digits}f}{margin}"

    def as_json(self) -> dict[str, Any]:
        return {"mean": self.mean, "low": self.low, "high": self.high}


def paired_interval(gained: int, lost: int, pairs: int) -> tuple[float, float]:
    """Bonett and Price's interval for a change in a rate, from the pairs that came out unlike."""
    up, down = (gained + 1) / (pairs + 2), (lost + 1) / (pairs + 2)
    margin = _Z * sqrt((up + down - (up - down) ** 2) / (pairs + 2))
    return max(-1.0, up - down - margin), min(1.0, up - down + margin)


def quantile(counts: Mapping[int, int], share: float) -> int:
    """The least value that this share of the fights do not exceed."""
    wanted = share * sum(counts.values())
    seen = 0
    for value in sorted(counts):
        seen += counts[value]
        if seen >= wanted:
            break
    return value
