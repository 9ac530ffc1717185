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


class Late(Exception):  # noqa: N818
    """The time is up."""


class Budget:
    """So many `fights`, or so many `seconds`; or by default the `usual` of each, whichever is less.

    Fights played by its `runner` are counted, and once it is `strict` they may raise `Late`.
    """

    def __init__(
        self,
        fights: int | None,
        seconds: float | None,
        usual: tuple[int, float],
        began: float,
        options: RunOptions,
    ) -> None:
        if fights is not None and seconds is not None:
            raise BadInput("give a number of fights or of seconds, not both")
        if fights is not None and not FEWEST <= fights <= limits.SEARCH_FIGHTS:
            raise BadInput(f"the number of fights is from {FEWEST} to {limits.SEARCH_FIGHTS:,}")
        if seconds is not None and not 0 < seconds < inf:
            raise BadInput("the number of seconds is more than 0")
        self.most = fights or (limits.SEARCH_FIGHTS if seconds else usual[0])
        self.seconds = inf if fights else seconds or usual[1]
        self.strict = False
        self.played = 0
        self.progress = options.get("progress")
        self.runner = Runner(options.get("workers"), options.get("scheduler"), self._count)
        self.runner.is_long = True
        self._began = self._first = began
        self._before = 0
        """Fights played before the sample in hand."""

    @property
    def left(self) -> float:
        """In seconds."""
        return self._began + self.seconds - perf_counter()

    @property
    def affordable(self) -> float:
        """How many more fights there is time for, at the pace so far."""
        return max(0.0, self.left) * self.played / (perf_counter() - self._first)

    def _count(self, done: int, _: int) -> None:
        if done == 1:  # A sample always begins with a batch of one.
            self._before = self.played
            self._first = self._first if self.played else perf_counter() - 1e-3
        self.played = self._before + done
        if self.progress:
            expected = min(self.most, self.played + self.affordable)
            self.progress(self.played, max(self.played, round(expected)))
        if self.strict and self.left < 0:
            raise Late

    def within(self, fights: float) -> int:
        """The most, halved until it is no more than this. Coarse steps make runs mostly alike."""
        count = self.most
        while count > fights and count >= 2 * FEWEST:
            count //= 2
        return count

    def deepen(self, search: Callable[[int], R]) -> tuple[R, bool]:
        """Search with ever more fights. Gives the last result, and whether Ctrl-C ended it."""
        count = self.within(FEWEST)
        result = search(count)
        self.strict = True
        try:
            with suppress(Late):
                # About half of one search's fights serve the next.
                while (
                    more := self.within(min(self.affordable + count / 2, _GROWTH * count))
                ) > count:
                    result, count = search(more), more
        except KeyboardInterrupt:
            return result, True
        return result, False
