"""Two scenarios on the same dice, and the interval of each paired difference."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Unpack

from certamen.core.errors import BadInput
from certamen.core.names import slug
from certamen.encounter import ScenarioLike, as_scenario
from certamen.odds.batches import Runner, RunOptions, Sample, unless_interrupted
from certamen.odds.estimating import questions, sample_to
from certamen.odds.intervals import CONFIDENCE, Mean, Rate, decimals, paired_interval
from certamen.odds.questions import Subject
from certamen.odds.results import Odds, fields_as_json, unread_in
from certamen.odds.series import Series
from certamen.odds.starts import Start
from certamen.odds.tally import Result, Tally

_OF_A_SIDE = ("wins", "anyone falls", "anyone dies")


@dataclass(frozen=True)
class Difference:
    """One measure in both scenarios. `change` is the second less the first."""

    measure: str
    side: str | None
    first: Rate | Mean
    second: Rate | Mean
    change: float
    low: float | None
    high: float | None

    @property
    def label(self) -> str:
        return self.measure if self.side is None else f"{self.side}: {self.measure}"

    @property
    def clear(self) -> bool:
        """Whether the interval leaves out "no change"."""
        return self.low is not None and self.high is not None and not self.low <= 0 <= self.high

    @property
    def is_a_gain(self) -> bool:
        return self.clear and self.change > 0

    def __str__(self) -> str:
        scale, least, unit = (100, 1, " points") if isinstance(self.first, Rate) else (1, 2, "")
        shown = [scale * n for n in (self.change, self.low, self.high) if n is not None]
        change, *ends = (f"{n:+.{decimals((0, *shown), least)}f}" for n in shown)
        return f"{change}{unit} ({' to '.join(ends)})" if ends else change

    def as_json(self) -> dict[str, Any]:
        return fields_as_json(self) | {"clear": self.clear}


@dataclass(frozen=True)
class Comparison:
    first: Odds
    second: Odds
    differences: tuple[Difference, ...]
    sides: Mapping[str, str]
    """Each side of the first, and the side of the second that it is set against."""

    @property
    def verdict(self) -> str:
        """About the first side that both scenarios have."""
        wins = self.differences[0]
        if wins.clear:
            return f"In the second, {wins.side} wins {'more' if wins.change > 0 else 'less'} often."
        return f"These fights show no clear change in how often {wins.side} wins."

    @property
    def notes(self) -> tuple[str, ...]:
        """What a reader must know, beginning with any sides that are not set against namesakes."""
        notes = [
            f"The sides' names differ, so {a} in the first is set against {b} in the second."
            for a, b in self.sides.items()
            if slug(a) != slug(b)
        ]
        alone = [(side, "first") for side in self.first.sides if side not in self.sides]
        alone += [(s, "second") for s in self.second.sides if s not in self.sides.values()]
        notes += [f"Only the {which} has {side}, so it is not compared." for side, which in alone]
        return tuple(dict.fromkeys([*notes, *self.first.notes, *self.second.notes]))

    @property
    def unread(self) -> dict[str, tuple[str, ...]]:
        return unread_in(self.first, self.second)

    def wins(self, side: str | None = None) -> Difference:
        """The change in a side's win rate; by default, the first side's."""
        name = self.first.series.start.side(side)
        for one in self.differences:
            if (one.side, one.measure) == (name, "wins"):
                return one
        raise BadInput(f"the second scenario has no side to set against {name}")

    def as_json(self) -> dict[str, Any]:
        return {
            "seed": self.first.seed,
            "fights": self.first.fights,
            "interrupted": self.first.interrupted,
            "confidence": CONFIDENCE,
            "verdict": self.verdict,
            "sides": self.sides,
            "notes": self.notes,
            "differences": [one.as_json() for one in self.differences],
            "first": self.first.as_json(),
            "second": self.second.as_json(),
        }


@dataclass
class _Pairs:
    first: Tally = field(default_factory=Tally)
    second: Tally = field(default_factory=Tally)
    values: Counter[tuple[int, int, int]] = field(default_factory=Counter)
    """By the index of a measure, and its value in each fight of a pair."""

    @property
    def fights(self) -> int:
        return self.first.fights

    def of(self, measure: int) -> dict[tuple[int, int], int]:
        return {(a, b): count for (index, a, b), count in self.values.items() if index == measure}

    def __add__(self, later: "_Pairs") -> "_Pairs":
        first, second = self.first + later.first, self.second + later.second
        return _Pairs(first, second, self.values + later.values)


@dataclass(frozen=True)
class _Pairing:
    first: Series
    second: Series
    sides: Mapping[str, str]

    def play(self, numbers: range) -> _Pairs:
        pairs = _Pairs()
        firsts = self.first.results(numbers, pairs.first)
        for a, b in zip(firsts, self.second.results(numbers, pairs.second), strict=True):
            both = zip(_measure(a, self.sides), _measure(b, self.sides.values()), strict=True)
            pairs.values.update((index, *values) for index, values in enumerate(both))
        return pairs

    def differences(self, pairs: _Pairs) -> tuple[Difference, ...]:
        """In the order of `_measure`, whose last is the only one that is not a rate."""
        names: list[tuple[str, str | None]] = [(m, side) for side in self.sides for m in _OF_A_SIDE]
        names += [(str(measure), None) for measure in ("draws", *self.first.questions, "rounds")]
        return tuple(
            difference(*name, pairs.of(index), is_rate=index < len(names) - 1)
            for index, name in enumerate(names)
        )


def _measure(result: Result, sides: Iterable[str]) -> Iterator[int]:
    for side in sides:
        lost = result.losses.get(side)
        yield from (not lost.beaten, lost.fallen > 0, lost.dead > 0) if lost else (0, 0, 0)
    yield from (result.winner is None, *result.answers, result.rounds)


def difference(
    measure: str, side: str | None, pairs: Mapping[tuple[int, int], int], *, is_rate: bool = True
) -> Difference:
    """From how many pairs of fights gave each two values."""
    firsts, seconds, changes = (Counter[int]() for _ in range(3))
    for (a, b), count in pairs.items():
        firsts[a] += count
        seconds[b] += count
        changes[b - a] += count
    change, fights = Mean.among(changes), changes.total()
    if not is_rate:
        means = Mean.among(firsts), Mean.among(seconds)
        return Difference(measure, side, *means, change.mean, change.low, change.high)
    rates = Rate.of(firsts[1], fights), Rate.of(seconds[1], fights)
    low, high = paired_interval(changes[1], changes[-1], fights)
    return Difference(measure, side, *rates, change.mean, low, high)


def _matched(first: Sequence[str], second: Sequence[str]) -> dict[str, str]:
    """Sides are set against those of the same name, and the rest in order."""
    named = {slug(side): side for side in second}
    alike = {side: named.pop(slug(side)) for side in first if slug(side) in named}
    alike |= zip((side for side in first if side not in alike), named.values(), strict=False)
    return {side: alike[side] for side in first if side in alike}


def compare(
    first: ScenarioLike,
    second: ScenarioLike | None = None,
    changes: Mapping[str, Any] | None = None,
    *,
    fights: int | None = None,
    precision: float | None = None,
    seed: int | None = None,
    ask: Subject | Iterable[Subject] = (),
    **options: Unpack[RunOptions],
) -> Comparison:
    """Set `first` against `second`, or against itself. `changes` apply to the second alone."""
    if second is None and not changes:
        raise BadInput("give a second scenario, or a change to make with --set")
    if "seed" in map(slug, changes or {}):
        raise BadInput("both are played on the same dice; give --seed in place of --set seed")
    before = Start(as_scenario(first, {}))
    after = Start(as_scenario(first if second is None else second, changes or {}))
    seed, asked = before.seed(seed), questions(ask)
    sides = _matched(before.sides, after.sides)
    job = _Pairing(Series(before, seed, asked), Series(after, seed, asked), sides)

    def margin(pairs: _Pairs) -> float:
        rates = job.differences(pairs)[:-1]
        return max((d.high - d.low) / 2 for d in rates if d.high is not None and d.low is not None)

    with Runner(**options) as runner:
        sample = sample_to(job, runner, fights, precision, margin, variance=1)
    pairs = sample.tally
    a, b = (
        Odds.of(series, Sample(tally, sample.seconds, sample.interrupted))
        for series, tally in ((job.first, pairs.first), (job.second, pairs.second))
    )
    return unless_interrupted(Comparison(a, b, job.differences(pairs), sides), sample.interrupted)
