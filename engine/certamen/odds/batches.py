"""Shares a run out in batches and adds them up in order, so that who played them cannot matter."""

import pickle
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from dataclasses import dataclass
from functools import lru_cache
from itertools import islice
from time import perf_counter
from typing import Any, Final, Generic, Protocol, Self, TypedDict, TypeVar
from warnings import warn

import certamen
from certamen.core import limits
from certamen.core.errors import BadInput
from certamen.diagnostics import diagnose
from certamen.odds.workers import Submit, can_fork, cluster, cores, local_pool

_BATCH_SECONDS: Final = 0.2
_BATCHES_A_WORKER: Final = 3


class Countable(Protocol):
    @property
    def fights(self) -> int: ...

    def __add__(self, later: Self, /) -> Self: ...


T = TypeVar("T", bound=Countable)
T_co = TypeVar("T_co", bound=Countable, covariant=True)
R = TypeVar("R")


class Job(Protocol[T_co]):
    def play(self, numbers: range) -> T_co: ...


Progress = Callable[[int, int], None]
"""Takes the fights played so far, and the most that will be."""


class RunOptions(TypedDict, total=False):
    """How a run is carried out. None of it changes the result."""

    workers: int | None
    scheduler: str | None
    progress: Progress | None


class Interrupted(KeyboardInterrupt):
    """Ctrl-C, with the `result` of the fights played so far."""

    def __init__(self, result: Any) -> None:
        super().__init__()
        self.result = result


def unless_interrupted(result: R, interrupted: bool) -> R:
    """Returning a part of a run would swallow the Ctrl-C, and pass for the whole."""
    if interrupted:
        raise Interrupted(result)
    return result


@dataclass(frozen=True)
class Sample(Generic[T]):
    tally: T
    seconds: float
    interrupted: bool


def next_look(fights: int) -> int:
    """A run may stop early only at 10, 20 … 100, 105 … 1,000, 1,050 …, whatever its batches."""
    step = 10 if fights < 100 else 10 ** (len(str(fights)) - 2) // 2
    return int(fights // step + 1) * int(step)


class Runner(ExitStack):
    """Use it in a `with` block. With no `workers`, it takes every core once that would pay."""

    def __init__(
        self,
        workers: int | None = None,
        scheduler: str | None = None,
        progress: Progress | None = None,
        each_batch: Callable[[Any], None] = lambda _: None,
    ) -> None:
        super().__init__()
        if workers is not None and not 1 <= workers <= limits.WORKERS:
            raise BadInput(f"the number of workers is from 1 to {limits.WORKERS}")
        if workers is not None and scheduler is not None:
            raise BadInput("give a number of workers or a scheduler, not both")
        self._insists = scheduler is not None or (workers or 1) > 1
        self._size = workers or min(cores(), limits.WORKERS)
        self._progress = progress
        self._each_batch = each_batch
        self._submit: Submit | None = None
        self.ahead = 0.0
        """Seconds of work, where it comes in many samples that are each too short to share."""
        self._spent = 0.0
        self._pace = 0.0
        self._batch = 1
        if scheduler is not None:
            try:
                self._submit, self._size = cluster(scheduler, self)
            except BaseException:
                self.close()
                raise

    def sample(
        self, job: Job[T], most: int, enough: Callable[[T], bool] | None = None
    ) -> Sample[T]:
        """Fights 1 to `most`, or as far as the first look at which there are `enough`."""
        if not 1 <= most <= limits.FIGHTS:
            raise BadInput(f"the number of fights is from 1 to {limits.FIGHTS:,}")
        total = job.play(range(0))
        began = perf_counter()
        self._batch, self._pace = 1, 0.0
        try:
            for part in self._parts(job, self._batches(most, looking=enough is not None), most):
                self._each_batch(part)
                total = total + part
                if self._progress:
                    self._progress(total.fights, most)
                if enough and next_look(total.fights - 1) == total.fights and enough(total):
                    break
        except KeyboardInterrupt:
            if not total.fights:
                raise
            return Sample(total, perf_counter() - began, True)
        return Sample(total, perf_counter() - began, False)

    def _batches(self, most: int, *, looking: bool) -> Iterator[range]:
        done = 0
        while done < most:
            # Batches shrink toward the end, so that the workers finish together.
            share = (most - done) // (2 * self._size) if self._submit else most
            size = max(1, min(self._batch, max(share, self._batch // 8)))
            last = min(done + size, most, next_look(done) if looking else most)
            yield range(done + 1, last + 1)
            done = last

    def _parts(self, job: Job[T], batches: Iterator[range], most: int) -> Iterator[T]:
        packed = self._pack(job) if self.ahead and self._submit else None
        if packed:
            yield from self._shared(job, packed, batches)
        for numbers in batches:
            yield self._timed(*_play(job, numbers))
            if packed is None and self._worth_sharing(most - numbers[-1]):
                packed = self._pack(job)
                if packed:
                    yield from self._shared(job, packed, batches)

    def _worth_sharing(self, fights: int) -> bool:
        if self._insists or self._submit:
            return fights > 0
        cost = 0.1 if can_fork() else 1.0  # Seconds to start the workers, generously.
        if self.ahead > 3 * cost:
            return self._size > 1 and self._spent > _BATCH_SECONDS / 2 and fights > 0
        return self._size > 1 and self._spent > cost and fights * self._pace > 3 * cost

    def _pack(self, job: Job[T]) -> bytes:
        try:
            return pickle.dumps(job)
        except (pickle.PicklingError, AttributeError, TypeError) as error:
            if not self._insists:
                return b""
            advice = "define Python functions at the top of a module, or use one worker"
            raise BadInput(f"this run cannot be sent to workers ({error}); {advice}") from None

    def _shared(self, job: Job[T], packed: bytes, batches: Iterator[range]) -> Iterator[T]:
        """If the workers fail, this plays what they held, and leaves the rest to its caller."""
        submit = self._submit = self._submit or local_pool(self._size, self)
        diagnose("workers started", workers=self._size, job_bytes=len(packed))
        waiting: deque[range] = deque()
        futures: deque[Any] = deque()
        failure = None
        try:
            while True:
                for more in islice(batches, _BATCHES_A_WORKER * self._size - len(waiting)):
                    waiting.append(more)
                    futures.append(submit(_play_packed, packed, more, certamen.__version__))
                if not waiting:
                    return
                part = self._timed(*futures.popleft().result())
                waiting.popleft()
                yield part
        except Exception as error:
            failure = error
        finally:
            while futures and not failure:
                futures.pop().cancel()
        self._submit, self._size, self._insists = None, 1, False
        for numbers in waiting:  # A fault of the fight's own comes up again here, with its place.
            yield job.play(numbers)
        cause = str(failure) or type(failure).__name__
        warn(f"The workers failed, so this process plays on alone: {cause}", stacklevel=1)

    def _timed(self, part: T, seconds: float) -> T:
        by = "a worker" if self._submit else "this process"
        diagnose("batch played", by=by, fights=part.fights, seconds=round(seconds, 4))
        self._spent += seconds
        self._pace = max(seconds, 1e-6) / part.fights
        # Batches under way cannot be called off, so a short search must keep them short.
        longest = min(_BATCH_SECONDS, self.ahead / 40) or _BATCH_SECONDS
        self._batch = max(1, min(4 * self._batch, int(longest / self._pace)))
        return part


def _play(job: Job[T], numbers: range) -> tuple[T, float]:
    began = perf_counter()
    return job.play(numbers), perf_counter() - began


_unpack = lru_cache(maxsize=2)(pickle.loads)


def _play_packed(packed: bytes, numbers: range, version: str) -> tuple[Any, float]:
    """Runs in a worker, which builds the scenario once for all its batches."""
    if version != certamen.__version__:
        raise RuntimeError(f"a worker has Certamen {certamen.__version__}, and not {version}")
    return _play(_unpack(packed), numbers)
