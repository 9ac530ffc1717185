"""Portfolio greedy search (Churchill and Buro, 2013), with a race in place of trying everything.

Each sweep races changes to the plan, and makes those of the leaders that hold up on other dice.
"""

from collections.abc import Sequence
from itertools import count
from math import sqrt
from statistics import fmean, pstdev
from typing import Final

from certamen.advice.plans import Plan
from certamen.advice.portfolio import Change, Portfolio, is_short
from certamen.advice.racing import race
from certamen.advice.trials import Trials, wins
from certamen.diagnostics import diagnose

_SWEEPS: Final = 3
_LEADERS: Final = 4
_FEWEST: Final = 8
"""Fights on which a change may be dropped."""
_RACING, _CHECKING, _PRUNING = 0.18, 0.11, 0.13
"""Shares of the fights: the first two in each sweep, and the last once."""
_TRIFLE: Final = 0.01
_TO_ADD, _TO_KEEP = 1.5, 0.7
"""Standard errors by which a change must gain, and by which a line must be missed."""


class Search:
    """`plan` is always the best so far."""

    def __init__(self, trials: Trials[Plan], portfolio: Portfolio) -> None:
        self.trials = trials
        self.portfolio = portfolio
        self.plan: Plan = ()
        self._dice = count(1)

    def run(self, fights: int) -> None:
        waiting = self.portfolio.openings()
        for _ in range(_SWEEPS):
            ranked = self._race(waiting, int(fights * _RACING))
            before = self.plan
            self._adopt(ranked[:_LEADERS], int(fights * _CHECKING))
            fresh = tuple(line for line in self.plan if line not in before)
            raced, good = set(ranked), ranked[: max(2 * _LEADERS, len(ranked) // 4)]
            untried = [change for change in waiting if change not in raced]
            waiting = [*good[: 2 * _LEADERS], *self.portfolio.refinements(fresh), *untried, *good]
            diagnose("plan swept", tried=len(ranked), untried=len(untried), lines=len(self.plan))
        self.prune(int(fights * _PRUNING))

    def _race(self, changes: Sequence[Change], fights: int) -> list[Change]:
        made: dict[Plan, Change] = {}
        for change in changes:
            if (plan := change.to(self.plan)) != self.plan and is_short(plan):
                made.setdefault(plan, change)
        dice = next(self._dice)
        plans = race(self.trials, [*made], fights, keep=_LEADERS, fewest=_FEWEST, dice=dice)
        return [made[plan] for plan in plans]

    def _adopt(self, changes: Sequence[Change], fights: int) -> None:
        each, dice = max(2, fights // (len(changes) + 1)), next(self._dice)
        for change in changes:
            plan = change.to(self.plan)
            if is_short(plan):
                scores = self.trials.play(dict.fromkeys((self.plan, plan), each), dice)
                if _gains(scores[self.plan], scores[plan], _TO_ADD):
                    self.plan = plan

    def prune(self, fights: int) -> None:
        """Each loss is counted from the whole plan, so that small ones cannot add up unseen."""
        whole, dice = self.plan, next(self._dice)
        each = max(2, fights // (len(whole) + 1))
        for line in reversed(whole):
            less = tuple(other for other in self.plan if other != line)
            scores = self.trials.play(dict.fromkeys((whole, less), each), dice)
            if not _gains(wins(scores[less]), wins(scores[whole]), _TO_KEEP):
                self.plan = less


def _gains(first: Sequence[float], second: Sequence[float], errors: float) -> bool:
    changes = [b - a for a, b in zip(first, second, strict=True)]
    return fmean(changes) > max(_TRIFLE, errors * pstdev(changes) / sqrt(len(changes) - 1))
