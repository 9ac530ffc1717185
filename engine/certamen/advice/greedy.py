"""Portfolio greedy search (Churchill and Buro, 2013), with a race in place of trying everything.

Each pass races amendments to the plan, and makes those of the leaders that hold up on other dice.
"""

from collections.abc import Sequence
from itertools import count
from math import sqrt
from statistics import fmean, pstdev
from typing import Final

from certamen.advice.plans import Plan
from certamen.advice.portfolio import Amendment, Portfolio, is_short
from certamen.advice.racing import race
from certamen.advice.scoring import Scorer, wins
from certamen.diagnostics import diagnose

_PASSES: Final = 3
_LEADERS: Final = 4
_FEWEST: Final = 8
"""Fights on which an amendment may be dropped."""
_RACING, _CHECKING, _PRUNING = 0.18, 0.11, 0.13
"""Shares of the fights: the first two in each pass, and the last once."""
_TRIFLE: Final = 0.01
_TO_ADD, _TO_KEEP = 1.5, 0.7
"""Standard errors by which an amendment must gain, and by which a line must be missed."""


class Search:
    """`plan` is always the best so far."""

    def __init__(self, scorer: Scorer[Plan], portfolio: Portfolio) -> None:
        self.scorer = scorer
        self.portfolio = portfolio
        self._start()

    def _start(self) -> None:
        self.plan: Plan = ()
        self._dice = count(1)

    def run(self, fights: int) -> None:
        self._start()
        waiting = self.portfolio.openings()
        for _ in range(_PASSES):
            ranked = self._race(waiting, int(fights * _RACING))
            before = self.plan
            self._adopt(ranked[:_LEADERS], int(fights * _CHECKING))
            fresh = tuple(line for line in self.plan if line not in before)
            raced, good = set(ranked), ranked[: max(2 * _LEADERS, len(ranked) // 4)]
            untried = [amendment for amendment in waiting if amendment not in raced]
            waiting = [*good[: 2 * _LEADERS], *self.portfolio.refinements(fresh), *untried, *good]
            diagnose("pass made", tried=len(ranked), untried=len(untried), lines=len(self.plan))
        self.prune(int(fights * _PRUNING))

    def _race(self, amendments: Sequence[Amendment], fights: int) -> list[Amendment]:
        made: dict[Plan, Amendment] = {}
        for amendment in amendments:
            if (plan := amendment.to(self.plan)) != self.plan and is_short(plan):
                made.setdefault(plan, amendment)
        dice = next(self._dice)
        plans = race(self.scorer, [*made], fights, keep=_LEADERS, fewest=_FEWEST, dice=dice)
        return [made[plan] for plan in plans]

    def _adopt(self, amendments: Sequence[Amendment], fights: int) -> None:
        each, dice = max(2, fights // (len(amendments) + 1)), next(self._dice)
        for amendment in amendments:
            plan = amendment.to(self.plan)
            if is_short(plan):
                scores = self.scorer.play(dict.fromkeys((self.plan, plan), each), dice)
                if _gains(scores[self.plan], scores[plan], _TO_ADD):
                    self.plan = plan

    def prune(self, fights: int) -> None:
        """Each loss is counted from the whole plan, so that small ones cannot add up unseen."""
        whole, dice = self.plan, next(self._dice)
        each = max(2, fights // (len(whole) + 1))
        for line in reversed(whole):
            less = tuple(other for other in self.plan if other != line)
            scores = self.scorer.play(dict.fromkeys((whole, less), each), dice)
            if not _gains(wins(scores[less]), wins(scores[whole]), _TO_KEEP):
                self.plan = less


def _gains(first: Sequence[float], second: Sequence[float], errors: float) -> bool:
    gains = [b - a for a, b in zip(first, second, strict=True)]
    return fmean(gains) > max(_TRIFLE, errors * pstdev(gains) / sqrt(len(gains) - 1))
