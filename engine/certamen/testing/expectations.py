"""Tests a claim over many fights, stopping as soon as the answer is clear."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from math import ceil, floor, isfinite
from typing import Any, Final, Unpack

from certamen.encounter import PythonTactic, ScenarioLike, as_scenario
from certamen.odds.batches import Runner, RunOptions
from certamen.odds.intervals import percent
from certamen.odds.results import Odds
from certamen.odds.sequential import Evidence, Verdict
from certamen.odds.series import Series
from certamen.odds.starts import Start
from certamen.odds.tally import Tally
from certamen.scenario.files.document import Document
from certamen.testing.failures import FailedFight
from certamen.testing.lines import Claim, LineKeys, claims, read_claim

SEED: Final = 1
"""A test plays the same fights every time, unless it or its scenario names another seed."""
_FIGHTS_TO_SHOW_A_RANGE: Final = 500


@dataclass(frozen=True)
class Finding:
    claim: Claim
    odds: Odds = field(repr=False)

    @cached_property
    def evidence(self) -> Evidence:
        return _evidence(self.claim, self.odds.tally)

    @property
    def verdict(self) -> Verdict:
        return _verdict(self.claim, self.odds.tally)

    @property
    def passed(self) -> bool:
        return self.verdict == "passed"

    def __bool__(self) -> bool:
        return self.passed

    @cached_property
    def witness(self) -> int | None:
        """The number of a fight that shows what went wrong, if there is one."""
        if self.passed:
            return None
        if self.claim.kind == "average":
            return self.odds.find("typical")
        claim, mean = self.claim, self.evidence.mean
        too_often = claim.low <= 0 or (claim.high < 1 and claim.high - mean < mean - claim.low)
        return self.odds.tally.first_to_answer.get((0, too_often))

    def failed_fight(self) -> FailedFight | None:
        if self.witness is None:
            return None
        seed = self.odds.seed_of(self.witness)
        return FailedFight.of_seed(self.odds.series.start, seed, self.claim.question)

    @property
    def detail(self) -> str:
        """What was measured, and how sure it is."""
        claim, fights = self.claim, self.odds.fights
        sure = f"{100 * (1 - claim.error):.10g}% sure"
        if claim.absolute and not self.passed:
            return f"broken in fight {self.witness:,}"
        if claim.absolute:
            unseen = percent(1 - claim.error ** (1 / fights))
            return f"no exception in {fights:,} fights ({sure} that they are rarer than {unseen})"
        shown = "{:.2f}".format if claim.kind == "average" else percent
        mean, low, high = map(shown, (self.evidence.mean, *self.evidence.interval()))
        given = f", if no fight gives under {self.evidence.least:g} or over {self.evidence.top:g}"
        given *= claim.top is None
        advice = "; widen the bounds, or raise `fights`" * (self.verdict == "too close to tell")
        return f"{mean} in {fights:,} fights ({sure} of {low} to {high}{given}){advice}"

    def __str__(self) -> str:
        return f"{self.verdict}: {self.claim.label}: {self.detail}"

    def as_json(self) -> dict[str, Any]:
        low, high = self.evidence.interval()
        return {
            "expect": self.claim.label,
            "line": self.claim.line,
            "verdict": self.verdict,
            "passed": self.passed,
            "detail": self.detail,
            "measured": self.evidence.mean,
            "low": low,
            "high": high,
            "error": self.claim.error,
            "fights": self.odds.fights,
            "seed": self.odds.seed,
        }


class Unmet(AssertionError):  # noqa: N818
    """An expectation failed, or was too close to tell."""

    def __init__(self, finding: Finding) -> None:
        super().__init__(str(finding))
        self.finding = finding


def _evidence(claim: Claim, tally: Tally) -> Evidence:
    """A test of a mean needs the range of its values. A track's is taken to be twice as wide as the
    bounds and all that some hundreds of fights have given, and the finding says so."""
    counts = {value: count for (_, value), count in tally.answers.items()}
    seen = [0, *counts, *filter(isfinite, (claim.low, claim.high))]
    least, top = (0, claim.top) if claim.top else (floor(2 * min(seen)), ceil(2 * max(seen)))
    return Evidence(counts, max(top, least + 1), claim.error, least)


def _verdict(claim: Claim, tally: Tally) -> Verdict:
    evidence = _evidence(claim, tally)
    if claim.absolute and evidence.mean != claim.low:
        return "failed"
    if claim.absolute:
        return "passed" if tally.fights == claim.fights else "too close to tell"
    if claim.top is None and tally.fights < min(claim.fights, _FIGHTS_TO_SHOW_A_RANGE):
        return "too close to tell"
    return evidence.verdict(claim.low, claim.high)


def judge(claim: Claim, start: Start, seed: int | None, runner: Runner) -> Finding:
    if seed is None and start.scenario.form.seed is None:
        seed = SEED
    series = Series(start, start.seed(seed), (claim.question,))
    sample = runner.sample(
        series, claim.fights, lambda tally: _verdict(claim, tally) != "too close to tell"
    )
    if sample.interrupted:
        raise KeyboardInterrupt
    return Finding(claim, Odds.of(series, sample))


def assert_claim(claim: Claim, start: Start, seed: int | None, workers: int | None = 1) -> Finding:
    """Judge a claim, and fail the test unless it passes."""
    __tracebackhide__ = True
    with Runner(workers) as runner:
        finding = judge(claim, start, seed, runner)
    if not finding:
        raise Unmet(finding)
    return finding


class ExpectKeys(LineKeys, total=False):
    """All the keywords of `expect`."""

    seed: int | None
    tactics: Mapping[str, PythonTactic] | None
    workers: int | None


def expect(scenario: ScenarioLike, **line: Unpack[ExpectKeys]) -> Finding:
    """Assert one `expect:` line: `expect("ambush", wins="covenant", at_least=0.6)`."""
    __tracebackhide__ = True
    seed, workers = line.pop("seed", None), line.pop("workers", 1)
    start = Start(as_scenario(scenario), line.pop("tactics", None))
    return assert_claim(
        read_claim(line, start.scenario, Document(dict(line))), start, seed, workers
    )


def findings(
    scenario: ScenarioLike, *, seed: int | None = None, **options: Unpack[RunOptions]
) -> list[Finding]:
    """Judge each of a scenario's `expect:` lines, as `certamen test` does."""
    start = Start(as_scenario(scenario))
    sound = claims(start.scenario, required=True)
    with Runner(**options) as runner:
        return [judge(claim, start, seed, runner) for claim in sound]
