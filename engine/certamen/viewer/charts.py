"""The geometry of charts, in percent of their own box, so that they fit any screen."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from math import ceil

from certamen.odds.curve import Curve
from certamen.odds.intervals import Rate

_MOST_BARS = 40
_CHARACTER = 3.2
"""The width of one in a label, in percent of a chart on a phone."""
_SCALES = (0.02, 0.04, 0.06, 0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.8, 1.0)


@dataclass(frozen=True)
class Point:
    x: float
    rate: Rate
    label: str

    @property
    def y(self) -> float:
        return _down(self.rate.rate)


@dataclass(frozen=True)
class Trace:
    """A chance along some axis. `side` is an index, for shape and colour; None for a draw."""

    name: str
    side: int | None
    points: Sequence[Point]

    @property
    def line(self) -> str:
        return " ".join(f"{point.x:.2f},{point.y}" for point in self.points)

    @property
    def band(self) -> str:
        """The outline of the intervals."""
        highs = [(point.x, point.rate.high) for point in self.points]
        lows = [(point.x, point.rate.low) for point in reversed(self.points)]
        return " ".join(f"{x:.2f},{_down(rate)}" for x, rate in highs + lows)


def curve_traces(curve: Curve, places: Sequence[float], sides: Sequence[str] = ()) -> list[Trace]:
    """A trace a side, with the curve's points at these places. `sides` come first for shapes."""
    order = list(dict.fromkeys([*sides, *curve.sides]))
    placed = list(zip(places, curve.points, strict=True))
    return [
        Trace(
            side,
            order.index(side),
            [Point(x, point.wins[side], f"Round {point.round}") for x, point in placed],
        )
        for side in curve.sides
    ]


def spaced(values: Sequence[float]) -> list[float]:
    """The places of numbers along an axis, with a margin at each end."""
    low, span = min(values), max(values) - min(values)
    return [4 + 92 * (value - low) / span if span else 50 for value in values]


def _down(rate: float) -> float:
    return round(100 * (1 - rate), 2)


@dataclass(frozen=True)
class Bar:
    values: str
    share: Rate
    height: float
    label: str
    """Empty where labels would collide."""


@dataclass(frozen=True)
class Histogram:
    bars: Sequence[Bar]
    scale: Sequence[tuple[int, str]]
    """Heights, and the share of fights that each stands for."""


def histograms(*tallies: Mapping[int, int]) -> list[Histogram]:
    """Bars for counts of fights by value, all on the same axes."""
    low, high = min(map(min, tallies)), max(map(max, tallies))
    width = ceil((high - low + 1) / _MOST_BARS)
    bins = [range(start, start + width) for start in range(low, high + 1, width)]
    rates = [
        [Rate.of(sum(counts.get(n, 0) for n in values), sum(counts.values())) for values in bins]
        for counts in tallies
    ]
    tallest = max(rate.rate for row in rates for rate in row)
    top = next(scale for scale in _SCALES if scale >= tallest)
    scale = [(height, f"{top * height:g}%") for height in (0, 50, 100)]
    every = ceil(len(bins) * _room(str(high)) / 100)
    labels = ["" if index % every else str(values[0]) for index, values in enumerate(bins)]
    return [
        Histogram(
            [
                Bar(_span(values), rate, 100 * rate.rate / top, label)
                for values, rate, label in zip(bins, row, labels, strict=True)
            ],
            scale,
        )
        for row in rates
    ]


def _room(label: str) -> float:
    return _CHARACTER * (len(label) + 1)


def _span(values: range) -> str:
    return str(values[0]) if len(values) == 1 else f"{values[0]} to {values[-1]}"


def ticks(places: Sequence[float], labels: Sequence[str]) -> list[tuple[float, str]]:
    """As many of an axis's labels as have room."""
    kept: list[tuple[float, str]] = []
    for place, label in sorted(zip(places, labels, strict=True)):
        if not kept or place - kept[-1][0] >= (_room(label) + _room(kept[-1][1])) / 2:
            kept.append((place, label))
    return kept
