"""The odds of a scenario, or of a logged fight from any point."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from math import ceil
from typing import Final, Unpack

from certamen.core import limits
from certamen.core.errors import BadInput
from certamen.encounter import PythonTactic, ScenarioLike, as_scenario
from certamen.log.reading import is_log
from certamen.odds.batches import Job, Runner, RunOptions, Sample, T, unless_interrupted
from certamen.odds.intervals import Rate
from certamen.odds.logged import LogStart
from certamen.odds.questions import Question, Subject
from certamen.odds.results import Odds
from certamen.odds.rows import Rows
from certamen.odds.series import Series
from certamen.odds.starts import Start
from certamen.odds.tally import Tally
from certamen.scenario.loading import Scenario

FIGHTS: Final = 2_000
_FEWEST_FOR_PRECISION: Final = 100
_FINEST: Final = 0.0001


def estimate(
    source: ScenarioLike | Start,
    fights: int | None = None,
    *,
    precision: float | None = None,
    seed: int | None = None,
    to: str | int | None = None,
    event: int | None = None,
    ask: Subject | Iterable[Subject] = (),
    tactics: Mapping[str, PythonTactic] | None = None,
    rows: bool = False,
    **options: Unpack[RunOptions],
) -> Odds:
    """Play `fights` fights, or until each win rate, and all that is asked, is within `precision`.

    `source` is a scenario, or a log with a point in it as for `replay`. On Ctrl-C this raises
    `Interrupted`, which holds the odds so far. With `rows`, the result keeps one row a fight.
    """
    start = source if isinstance(source, Start) else start_of(source, to, event, tactics)
    series = Series(start, start.seed(seed), questions(ask), rows)
    kept = Rows(start.title)
    with Runner(**options, each_batch=lambda batch: kept.keep(batch.rows)) as runner:
        odds = odds_of(series, runner, fights, precision)
    if rows:
        kept.fights = odds.fights
        odds = replace(odds, kept=kept)
    return unless_interrupted(odds, odds.interrupted)


def start_of(
    source: ScenarioLike,
    to: str | int | None = None,
    event: int | None = None,
    tactics: Mapping[str, PythonTactic] | None = None,
) -> Start:
    if not isinstance(source, Scenario) and is_log(source):
        if tactics:
            raise BadInput("Python tactics cannot be given to a log; use its scenario")
        return LogStart.at(source, to, event)
    if to is not None or event is not None:
        raise BadInput("a round or an event is a point in a log, and this is a scenario")
    return Start(as_scenario(source), tactics)


def questions(ask: Subject | Iterable[Subject]) -> tuple[Question, ...]:
    subjects = [ask] if isinstance(ask, str | Mapping) or callable(ask) else ask
    return tuple(map(Question, subjects))


def odds_of(series: Series, runner: Runner, fights: int | None, precision: float | None) -> Odds:
    def margin(tally: Tally) -> float:
        counts = [*map(tally.wins, (*series.start.sides, None)), *tally.answers.values()]
        return max(Rate.of(count, tally.fights).margin for count in counts)

    return Odds.of(series, sample_to(series, runner, fights, precision, margin))


def sample_to(
    job: Job[T],
    runner: Runner,
    fights: int | None,
    precision: float | None,
    margin: Callable[[T], float],
    variance: float = 0.25,
) -> Sample[T]:
    """With both, `fights` is the most. `variance` is the greatest that one fight can have."""
    if precision is None:
        return runner.sample(job, FIGHTS if fights is None else fights)
    if not _FINEST <= precision < 1:
        raise BadInput(f"a precision is from {_FINEST:.2%} to under 100%, such as 1% or 0.01")
    if fights is None:
        fights = min(ceil(4 * variance / precision**2) + _FEWEST_FOR_PRECISION, limits.FIGHTS)
    return runner.sample(
        job,
        fights,
        lambda so_far: so_far.fights >= _FEWEST_FOR_PRECISION and margin(so_far) <= precision,
    )
