"""The range of a fight's odds: as it is written, and with each side playing well."""

from dataclasses import dataclass
from time import perf_counter
from typing import Any, Unpack

from certamen.advice.budget import Budget, check_budget
from certamen.advice.tuning import USUAL, Tuned, tune_within
from certamen.encounter import ScenarioLike, as_scenario
from certamen.odds.batches import Interrupted, RunOptions, unless_interrupted
from certamen.odds.estimating import estimate
from certamen.odds.results import Odds
from certamen.report.text import shell_word


@dataclass(frozen=True)
class Range:
    as_written: Odds
    plans: dict[str, Tuned]
    """By side. The others play as written."""

    def cases(self) -> dict[str, Odds]:
        return {"As written": self.as_written} | {
            f"{side} plays well": tuned.odds if tuned.found else self.as_written
            for side, tuned in self.plans.items()
        }

    @property
    def unread(self) -> dict[str, tuple[str, ...]]:
        return self.as_written.unread

    @property
    def notes(self) -> tuple[str, ...]:
        """Those of the odds, and then each plan in words."""
        notes = [*self.as_written.notes]
        for side, tuned in self.plans.items():
            notes += (f"{side} plays well: {o.who}: {o.words} {o.text}" for o in tuned.lines)
            notes += self.remarks(side)
        return tuple(notes)

    def remarks(self, side: str) -> list[str]:
        """What a search came to, where its lines do not show that, and how to repeat it."""
        tuned = self.plans[side]
        if tuned.study.interrupted:
            return [tuned.verdict]
        again = f"To repeat this search, give tune --side {shell_word(side)}"
        return [*[tuned.verdict] * (not tuned.found), f"{again} {tuned.study.repeating}."]

    def as_json(self) -> dict[str, Any]:
        written, *well = (
            {name: side.wins.as_json() for name, side in odds.sides.items()}
            for odds in self.cases().values()
        )
        plans = zip(self.plans.items(), well, strict=True)
        played = {side: {"wins": wins, **tuned.as_json()} for (side, tuned), wins in plans}
        return {"as_written": written, "playing_well": played}


def odds_range(
    source: ScenarioLike | Odds,
    *,
    seed: int | None = None,
    fights: int | None = None,
    seconds: float | None = None,
    **options: Unpack[RunOptions],
) -> Range:
    """Tune each side in turn. The `fights` are for each, and the `seconds` for all.

    `source` is a scenario, or the odds of one.
    """
    check_budget(fights, seconds)
    if not isinstance(source, Odds):
        source = estimate(as_scenario(source), seed=seed, **options)
    scenario, sides = source.series.start.scenario, [*source.sides]
    usual, share = (USUAL[0], USUAL[1] / len(sides)), seconds and seconds / len(sides)
    plans = {}
    try:
        for side in sides:
            budget = Budget(fights, share, usual, perf_counter(), options)
            plans[side] = tune_within(budget, scenario, side, source.seed)
    except KeyboardInterrupt as stop:
        if isinstance(stop, Interrupted):
            plans[side] = stop.result
        return unless_interrupted(Range(source, plans), True)
    return Range(source, plans)
