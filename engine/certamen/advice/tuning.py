"""What is the best plan? Searches one side's lines of tactics, and measures them on other dice."""

from dataclasses import dataclass
from math import inf
from pathlib import Path
from time import perf_counter
from typing import Any, Final, NamedTuple, Unpack

from certamen.advice.budget import Budget
from certamen.advice.greedy import Search
from certamen.advice.plans import Plan, Planned
from certamen.advice.portfolio import Portfolio
from certamen.advice.scoring import Scorer, Study
from certamen.advice.telling import in_words, whom
from certamen.advice.writing import file_for, text_of, with_plan
from certamen.encounter import ScenarioLike, as_scenario
from certamen.odds.batches import Interrupted, RunOptions, unless_interrupted
from certamen.odds.comparing import Comparison, Difference, compare
from certamen.odds.estimating import FIGHTS
from certamen.odds.intervals import Rate
from certamen.odds.results import Odds
from certamen.odds.starts import Start
from certamen.report.saving import Place
from certamen.scenario.loading import Scenario
from certamen.tactics.written import as_written

USUAL: Final = 50_000, 55.0
"""Fights and seconds."""
_PILOT: Final = 0.005
"""Of the time: the least that a stretch of fights takes before the next shows the pace."""
_MEASURING: Final = 0.2
"""Of the fights, at most."""
_FILLED: Final = 0.9
"""Of the time."""
_AFTER_CTRL_C: Final = 2.0  # seconds


class TunedLine(NamedTuple):
    who: str
    line: dict[str, Any]
    words: str

    @property
    def text(self) -> str:
        return as_written(self.line)


@dataclass(frozen=True, eq=False)
class Tuned:
    study: Study
    scenario: Scenario
    side: str
    lines: tuple[TunedLine, ...]
    """None, if nothing was found."""
    data: dict[str, Any]
    """The scenario with those lines, shaped like its file."""
    comparison: Comparison
    """Without and with the best plan of the search, on dice that the search never saw."""

    @property
    def found(self) -> bool:
        return bool(self.lines)

    @property
    def odds(self) -> Odds:
        """Those of the scenario with the `lines`."""
        return self.comparison.second if self.found else self.comparison.first

    @property
    def before(self) -> Rate:
        return self.comparison.first.sides[self.side].wins

    @property
    def after(self) -> Rate:
        return self.odds.sides[self.side].wins

    @property
    def gain(self) -> Difference:
        return self.comparison.wins(self.side)

    @property
    def verdict(self) -> str:
        gain = self.gain
        if not self.found:
            tried = f" The best plan tried gave {gain}." * bool(gain.change)
            return f"Found nothing that clearly helps {self.side} to win.{tried}"
        if gain.is_a_gain:
            return f"With these lines, {self.side} wins more often: {gain}."
        return f"This is the best plan so far, and is not shown to help: {gain}."

    @property
    def notes(self) -> tuple[str, ...]:
        idle = {(line.who, line.text) for line in self.comparison.first.never_applied}
        own = {(line.who, line.text) for line in self.odds.never_applied} - idle
        had = {(t.written.who, t.written.text) for t in self.scenario.setup.lines}
        lost = (
            f"With this plan, {who}'s own {text} never applied." for who, text in sorted(own & had)
        )
        return *lost, *self.study.notes

    def text(self, out: Place | None = None) -> str:
        """The scenario's own text with the lines added, and with paths that are right at `out`."""
        return text_of(self.scenario, self.data, out)[0]

    def keeps_layout(self, out: Place | None = None) -> bool:
        """Whether that text has the scenario's comments and layout. TOML's are lost."""
        return text_of(self.scenario, self.data, out)[1]

    def save(self, out: Place, *, force: bool = False) -> Path:
        return file_for(out, force=force).save(out, self.text(out))

    def as_json(self) -> dict[str, Any]:
        return self.study.as_json() | {
            "side": self.side,
            "before": self.before.as_json(),
            "after": self.after.as_json(),
            "measured": self.comparison.first.fights,
            "gain": self.gain.as_json(),
            "found": self.found,
            "lines": [line._asdict() | {"text": line.text} for line in self.lines],
            "verdict": self.verdict,
            "notes": self.notes,
        }


def tune(
    source: ScenarioLike,
    side: str | None = None,
    *,
    out: Place | None = None,
    seed: int | None = None,
    fights: int | None = None,
    seconds: float | None = None,
    **options: Unpack[RunOptions],
) -> Tuned:
    """Find a few lines of tactics with which a side, by default the first, wins more often.

    With `out`, the scenario is written there with those lines. On Ctrl-C this raises `Interrupted`,
    which holds the best so far.
    """
    budget = Budget(fights, seconds, USUAL, perf_counter(), options)
    return tune_within(budget, as_scenario(source), side, seed, out)


def tune_within(
    budget: Budget, scenario: Scenario, side: str | None, seed: int | None, out: Place | None = None
) -> Tuned:
    start = Start(scenario)
    side, seed = start.side(side), start.seed(seed)
    if out is not None:
        file_for(out)
    contest = Planned(scenario, side)
    search = Search(Scorer(contest, seed, budget.runner), Portfolio(contest, seed))
    interrupted = False
    try:
        with budget.runner:
            _search(search, budget)
    except KeyboardInterrupt:
        interrupted = True
    data = with_plan(scenario, search.plan)
    try:
        comparison = _measure(scenario, scenario.with_data(data), seed, budget, interrupted)
    except Interrupted as stop:
        comparison, interrupted = stop.result, True
    gain = comparison.wins(side)
    plan: Plan = search.plan if interrupted or gain.is_a_gain else ()
    lines = tuple(
        TunedLine(
            whom(scenario.squads[line.entry]), line.written(scenario), in_words(line, scenario)
        )
        for line in plan
    )
    study = Study(start.title, seed, budget.most, start.unread(), start.notes(), interrupted)
    tuned = Tuned(study, scenario, side, lines, with_plan(scenario, plan), comparison)
    if out is not None:
        tuned.save(out)
    return unless_interrupted(tuned, interrupted)


def _pairs(fights: int) -> int:
    return max(1, min(FIGHTS, int(fights * _MEASURING / 2)))


def _search(search: Search, budget: Budget) -> None:
    """The pilot's dice serve nothing else, so its length cannot change what is found."""
    pilot, is_warm, stretch = 1, not budget.is_timed, 0.0
    while not is_warm:  # Only its last stretch is timed, when any workers have started.
        is_warm, left = stretch > _PILOT * budget.seconds, budget.left
        budget.time_from_here()
        search.scorer.play({(): (pilot := 2 * pilot)}, dice=0)
        stretch = left - budget.left
    budget.fit(lambda fights: search.run(fights - 2 * _pairs(fights)), _FILLED)


def _measure(
    before: Scenario, after: Scenario, seed: int, budget: Budget, is_hurried: bool
) -> Comparison:
    """On the fights of `odds` with this seed, so that it gives the same figures."""
    pairs, options = _pairs(budget.most), budget.options.copy()
    until = perf_counter() + (_AFTER_CTRL_C if is_hurried else inf)

    def count(done: int, _: int) -> None:
        if not is_hurried:
            budget.report(budget.played + 2 * done)
        if perf_counter() > until:
            raise KeyboardInterrupt

    options["progress"] = count
    try:
        return compare(before, after, fights=pairs, seed=seed, **options)
    except Interrupted as stop:
        if perf_counter() <= until:
            raise
        so_far: Comparison = stop.result
        return so_far
