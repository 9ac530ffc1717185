"""How many fights a search may play. The clock picks only that count, and never the answer."""

from collections.abc import Callable
from contextlib import suppress
from math import inf
from time import perf_counter
from typing import Final, TypeVar

from certamen.core import limits
from certamen.core.errors import BadInput
from certamen.odds.batches import Runner, RunOptions

R = TypeVar("R")

FEWEST: Final = 10
_GROWTH: Final = 8
_A_FIGHT: Final = 0.005  # seconds, as a first guess
_TO_SHOW_THE_PACE: Final = 0.1
"""Of the time."""
_STEPS: Final = [step * 10**power for power in range(6) for step in (10, 15, 20, 30, 50, 70)]


class Late(Exception):  # noqa: N818
    """There is no time for the count in hand."""


def check_budget(fights: int | None, seconds: float | None) -> None:
    if fights is not None and seconds is not None:
        raise BadInput("give a number of fights or of seconds, not both")
    if fights is not None and not FEWEST <= fights <= limits.SEARCH_FIGHTS:
        raise BadInput(f"the number of fights is from {FEWEST} to {limits.SEARCH_FIGHTS:,}")
    if seconds is not None and not 0 < seconds < inf:
        raise BadInput("the number of seconds is more than 0")


class Budget:
    """So many `fights`, or so many `seconds`; or by default the `usual` of each, whichever is less.

    Fights that its `runner` plays are counted. A search is never cut short, which no count could
    repeat: one that there is no time for is given up, for an earlier answer or a smaller search.
    """

    def __init__(
        self,
        fights: int | None,
        seconds: float | None,
        usual: tuple[int, float],
        began: float,
        options: RunOptions,
    ) -> None:
        check_budget(fights, seconds)
        self.most = fights or (limits.SEARCH_FIGHTS if seconds else usual[0])
        self.is_timed = not fights
        self.seconds = (seconds or usual[1]) if self.is_timed else inf
        self.options = options
        self.played = 0
        self.runner = Runner(options.get("workers"), options.get("scheduler"), self._count)
        self.runner.ahead = min(self.seconds, self.most * _A_FIGHT)
        self._began = began
        self._is_late: Callable[[], bool] = lambda: False
        self._pace = began, 0
        """The time and the count from which the pace is taken."""
        self._before = 0
        """Fights played before the sample in hand."""

    @property
    def left(self) -> float:
        """In seconds."""
        return self._began + self.seconds - perf_counter()

    @property
    def affordable(self) -> float:
        """How many more fights there is time for."""
        since, played = self._pace
        return max(0.0, self.left) * max(1, self.played - played) / (perf_counter() - since)

    def time_from_here(self) -> None:
        """What came before, such as starting workers, says nothing of the pace."""
        self._pace = perf_counter(), self.played

    def report(self, played: int) -> None:
        if progress := self.options.get("progress"):
            expected = min(self.most, self.played + self.affordable)
            progress(played, max(played, round(expected)))

    def _count(self, done: int, _: int) -> None:
        if done == 1:  # A sample always begins with a batch of one.
            self._before = self.played
        self.played = self._before + done
        self.report(self.played)
        if self._is_late():
            raise Late

    def _within(self, fights: float, steps: list[int] = _STEPS) -> int:
        """The most, or else a round number that is no more than this."""
        if self.most <= fights:
            return self.most
        return max(step for step in steps if step <= max(fights, FEWEST))

    def fit(self, search: Callable[[int], None], share: float) -> None:
        """Search once, with as many fights as fit in this share of the time, at the pace so far.

        If the first half of them shows a slower pace, it begins again with fewer.
        """
        steps = _STEPS[::2]  # So runs mostly agree.
        self._is_late = self._is_behind
        while True:
            self.most, self.played = self._within(share * self.affordable, steps), 0
            self.time_from_here()
            with suppress(Late):
                return search(self.most)
            steps = _STEPS

    def _is_behind(self) -> bool:
        is_known = perf_counter() - self._pace[0] > _TO_SHOW_THE_PACE * self.seconds
        may_shrink = self.most > max(FEWEST, 2 * self.played)
        return is_known and may_shrink and self.played + self.affordable < self.most

    def deepen(self, search: Callable[[int], R]) -> tuple[R, bool]:
        """Search with ever more fights. Gives the last result, and whether Ctrl-C ended it."""
        self.time_from_here()
        count = self._within(FEWEST)
        result = search(count)
        self._is_late = lambda: self.left < 0
        try:
            with suppress(Late):
                while (more := self._next(count)) > count:
                    result, count = search(more), more
        except KeyboardInterrupt:
            return result, True
        return result, False

    def _next(self, count: int) -> int:
        """About half of one search's fights serve the next."""
        return self._within(min(self.affordable + count / 2, _GROWTH * count))
