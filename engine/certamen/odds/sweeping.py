"""One value varied on the same dice, and the value that gives a wanted win rate."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import pairwise
from typing import Any, Final, Unpack

from certamen.core import limits
from certamen.core.errors import BadInput
from certamen.core.names import slug
from certamen.encounter import ScenarioLike, as_scenario
from certamen.odds.batches import Runner, RunOptions, unless_interrupted
from certamen.odds.estimating import odds_of
from certamen.odds.intervals import CONFIDENCE, Rate, percent
from certamen.odds.results import Odds, fights_between, unread_in
from certamen.odds.series import Series
from certamen.odds.starts import Start, assignments, title_with
from certamen.tactics.written import as_written

FIGHTS: Final = 1_000
_ALL_TRIED: Final = 12
"""With a target, a longer range of numbers is searched by halving."""
_NUMBER: Final = r"\s*([+-]?[0-9]{1,9})\s*"
_DECIMAL: Final = r"[+-]?[0-9]{0,15}\.?[0-9]{1,15}"


@dataclass(frozen=True)
class Step:
    value: Any
    wins: Rate
    """Of the side that the sweep is about."""
    odds: Odds

    @property
    def label(self) -> str:
        return as_written(self.value)


@dataclass(frozen=True)
class Sweep:
    title: str
    changes: tuple[str, ...]
    """What was set besides the swept value, as PATH=VALUE."""
    path: str
    side: str
    seed: int
    steps: tuple[Step, ...]
    """The values that were tried, in the order given."""
    target: float | None
    searched: bool
    """Whether values were skipped, trusting that the win rate moves one way."""
    interrupted: bool

    @property
    def unread(self) -> dict[str, tuple[str, ...]]:
        return unread_in(*(step.odds for step in self.steps))

    @property
    def notes(self) -> tuple[str, ...]:
        notes = dict.fromkeys(note for step in self.steps for note in step.odds.notes)
        first, *others = (step.odds.tally for step in self.steps)
        idle = (
            f"Every value of {self.path} gave just the same fights, so it may have no effect here."
        )
        return (*notes, *[idle] * (bool(others) and all(tally == first for tally in others)))

    @property
    def scale(self) -> list[tuple[float, Step]]:
        """The steps from the least value up; none, unless every value is a number."""
        if not all(re.fullmatch(_DECIMAL, step.label) for step in self.steps):
            return []
        return sorted(((float(step.label), step) for step in self.steps), key=lambda pair: pair[0])

    @property
    def sample(self) -> str:
        return f"{fights_between(step.odds.fights for step in self.steps)} a value"

    @property
    def closest(self) -> Step | None:
        """The value whose win rate is nearest the target."""
        target = self.target
        return None if target is None else min(self.steps, key=lambda s: abs(s.wins.rate - target))

    @property
    def conclusion(self) -> str:
        """The answer to "which value gives the target?", with its caveats."""
        target, best = self.target, self.closest
        if target is None or best is None:
            return ""
        words = f"Closest to {percent(target)}: {self.path}={best.label}, "
        words += f"where {self.side} wins {best.wins}."
        fitting = [step for step in self.steps if step.wins.low <= target <= step.wins.high]
        if rivals := ", ".join(step.label for step in fitting if step is not best):
            return f"{words} These fights cannot rule out {rivals}."
        if fitting:
            return words
        above = [step.label for step in self.steps if step.wins.rate > target]
        if len(above) in (0, len(self.steps)):
            return f"{words} Every value tried gives {'more' if above else 'less'} than the target."
        crossings = [
            f"between {a.label} and {b.label}"
            for (_, a), (_, b) in pairwise(self.scale)
            if (a.wins.rate > target) != (b.wins.rate > target)
        ]
        if crossings:
            return f"{words} The target falls {', and '.join(crossings)}."
        return f"{words} No value gives the target; it is exceeded with {', '.join(above)}."

    def as_json(self) -> dict[str, Any]:
        steps = [
            {"value": step.value, **step.wins.as_json(), "odds": step.odds.as_json()}
            for step in self.steps
        ]
        closest = self.closest.value if self.closest else None
        found = {"closest": closest, "conclusion": self.conclusion, "confidence": CONFIDENCE}
        return {**vars(self), **found, "steps": steps}


def parse_values(text: str) -> Sequence[Any]:
    """`1..8`, `0..100 by 10`, or `axe,spear,mace`."""
    plain = re.sub(r"[−–](?=\s*[0-9])", "-", text)
    if span := re.fullmatch(rf"{_NUMBER}\.\.{_NUMBER}(?:by{_NUMBER})?", plain, re.IGNORECASE):
        first, last, step = int(span[1]), int(span[2]), abs(int(span[3] or 1))
        if step:
            return range(first, last + 1, step) if first <= last else range(first, last - 1, -step)
    words = [word.strip() for word in plain.split(",") if word.strip()]
    if len(words) < 2 or ".." in plain:
        raise BadInput(f"'{text}': write the values as 1..8, '0..100 by 10' or axe,spear,mace")
    return [int(word) if re.fullmatch(_NUMBER, word) else word for word in words]


def sweep(
    scenario: ScenarioLike,
    path: str,
    values: Sequence[Any] | str,
    *,
    side: str | None = None,
    target: float | None = None,
    changes: Mapping[str, Any] | None = None,
    fights: int | None = None,
    precision: float | None = None,
    seed: int | None = None,
    **options: Unpack[RunOptions],
) -> Sweep:
    """The odds with `path` set to each value. `side` is by default the first."""
    values = parse_values(values) if isinstance(values, str) else values
    searched = target is not None and isinstance(values, range) and len(values) > _ALL_TRIED
    if not values or (len(values) > limits.SWEPT_VALUES and not searched):
        raise BadInput(f"a sweep tries from 1 to {limits.SWEPT_VALUES:,} values")
    if target is not None and not 0 <= target <= 1:
        raise BadInput("a target is a win rate, such as 70% or 0.7")
    if slug(path) in map(slug, changes or {}):
        raise BadInput(f"{path} is swept, so it cannot also be set")
    fights = FIGHTS if fights is None and precision is None else fights

    first = Start(as_scenario(scenario, {**(changes or {}), path: values[0]}))

    @cache
    def start_at(index: int) -> Start:
        return Start(first.scenario.changed({path: values[index]})) if index else first

    for index in [len(values) - 1] if isinstance(values, range) else range(1, len(values)):
        start_at(index)  # A bad value is refused before any fight is played.
    side, seed = first.side(side), first.seed(seed)
    steps: dict[int, Step] = {}
    order = _halving(len(values), steps, target or 0) if searched else range(len(values))
    interrupted = False
    try:
        with Runner(**options) as runner:
            for index in order:
                start = start_at(index)
                odds = odds_of(Series(start, seed), runner, fights, precision)
                steps[index] = Step(values[index], odds.sides[start.side(side)].wins, odds)
                if interrupted := odds.interrupted:
                    break
    except KeyboardInterrupt:
        if not steps:
            raise
        interrupted = True
    tried = tuple(steps[index] for index in sorted(steps))
    fixed = {key: value for key, value in first.scenario.changes.items() if key != path}
    heading = title_with(first.scenario, fixed), tuple(assignments(fixed))
    result = Sweep(*heading, path, side, seed, tried, target, searched, interrupted)
    return unless_interrupted(result, interrupted)


def _halving(count: int, steps: Mapping[int, Step], target: float) -> Iterator[int]:
    """Which value to try next; each must be in `steps` before the next is asked for."""

    def above(index: int) -> bool:
        return steps[index].wins.rate >= target

    low, high = 0, count - 1
    yield from (low, high)
    while high - low > 1 and above(low) != above(high):
        yield (middle := (low + high) // 2)
        low, high = (middle, high) if above(middle) == above(low) else (low, middle)
