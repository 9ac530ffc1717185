"""Long work, in another process so that the server stays quick. Only the newest job is done."""

import multiprocessing
import threading
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import count
from time import monotonic
from typing import Any, Literal

from certamen.core.errors import BadInput
from certamen.diagnostics import diagnose
from certamen.odds.workers import follow_parent

Report = Callable[[Any], None]
"""Takes a job's result so far, or None for no news. It is where a job that is not wanted stops."""

_PATIENCE = 2.0
"""Seconds that a job has in which to stop, before its process is ended."""
_ABANDONED = 5.0
"""Seconds after which a job that nobody asks about is stopped: its tab has been closed."""
_LONGEST_WAIT = 1.0
_NEWS_KEPT = 32
_NUMBERS = count(1)


@dataclass(frozen=True)
class News:
    state: Literal["working", "done", "stopped", "failed"] = "working"
    result: Any = None
    error: str = ""
    edition: int = 0


class Worker:
    """A job is a function at the top of a module. It takes a `Report`, and then its arguments."""

    def __init__(self) -> None:
        self._changed = threading.Condition()
        self._news: dict[int, News] = {}
        self._waiting: tuple[int, Any] | None = None
        self._gist: object = None
        self._asked_at = 0.0
        self._running = 0
        self._told_to_stop: float | None = None
        self._process: Any = None
        self._pipe: Any = None
        self._is_closed = False
        threading.Thread(target=self._tend, daemon=True).start()

    def start(self, job: Callable[..., Any], *arguments: Any, gist: object = None) -> int:
        """Stops any earlier job, and returns this one's number.

        If the last has the same `gist` it serves again, so that two tabs do not stop each other's.
        """
        with self._changed:
            last = max(self._news, default=0)
            if gist and gist == self._gist and self._news[last].state in ("working", "done"):
                return last
            self._gist, self._asked_at = gist, monotonic()
            for earlier in [*self._news][:-_NEWS_KEPT]:
                del self._news[earlier]
            self._stop_all()
            self._waiting = (number := next(_NUMBERS)), (job, arguments)
            self._news[number] = News()
            self._changed.notify_all()
        return number

    def result(self, job: Callable[..., Any], *arguments: Any) -> Any:
        """Start a job, and wait for its end."""
        number, news = self.start(job, *arguments), News()
        while news.state == "working":
            news = self.news(number, news.edition) or News("stopped")
        if news.state != "done":
            raise BadInput(news.error or "the work was stopped")
        return news.result

    def stop(self, number: int) -> None:
        with self._changed:
            if number == max(self._news, default=0):
                self._stop_all()

    def news(self, number: int, seen: int) -> News | None:
        """It waits a little for a later edition than that `seen`. None if the job is not known."""
        with self._changed:
            if number in self._news:
                self._asked_at = monotonic()
                self._changed.wait_for(
                    lambda: number not in self._news or self._news[number].edition > seen,
                    _LONGEST_WAIT,
                )
            return self._news.get(number)

    def close(self) -> None:
        with self._changed:
            self._is_closed = True
            self._stop_all()
            if self._process:
                self._process.kill()
            self._changed.notify_all()

    def _stop_all(self) -> None:
        for number in self._news:
            self._tell(number, state="stopped")
        self._waiting = None
        if self._running and self._told_to_stop is None:
            self._told_to_stop = monotonic()
            with suppress(OSError):
                self._pipe.send(None)

    def _tell(self, number: int, **facts: Any) -> None:
        with self._changed:
            if (news := self._news.get(number)) and news.state == "working":
                self._news[number] = replace(news, **facts, edition=news.edition + 1)
                self._changed.notify_all()

    def _tend(self) -> None:
        while True:
            try:
                if not self._hand_over():
                    return
                self._listen()
            except (OSError, EOFError):
                diagnose("worker lost", job=self._running)
                self._tell(self._running, state="failed", error="the work was cut short")
                self._process.kill()
                self._process.join()
            with self._changed:
                self._running, self._told_to_stop = 0, None

    def _hand_over(self) -> bool:
        """Waits for a job, and sends it. False once the worker is closed."""
        with self._changed:
            self._changed.wait_for(lambda: self._waiting or self._is_closed)
            if self._is_closed or self._waiting is None:
                return False
            (self._running, job), self._waiting = self._waiting, None
            if not (self._process and self._process.is_alive()):
                context = multiprocessing.get_context("spawn")  # A fork is unsafe among threads.
                self._pipe, theirs = context.Pipe()
                self._process = context.Process(target=_work, args=(theirs,))
                self._process.start()
                theirs.close()
            self._pipe.send(job)
            return True

    def _listen(self) -> None:
        while True:
            with self._changed:
                if monotonic() - self._asked_at > _ABANDONED:
                    self._stop_all()
            if self._pipe.poll(_PATIENCE / 4):
                facts = self._pipe.recv()
                self._tell(self._running, **facts)
                if "state" in facts:
                    return
            elif self._told_to_stop and monotonic() - self._told_to_stop > _PATIENCE:
                raise TimeoutError


class _Unwanted(BaseException):
    """Not an `Exception`, so that nothing on its way takes it for a failure."""


def _work(pipe: Any) -> None:
    """The other process."""
    follow_parent()

    def report(result: Any) -> None:
        if pipe.poll():
            raise _Unwanted
        if result is not None:
            pipe.send({"result": result})

    with suppress(EOFError, OSError):
        while True:
            try:
                if (message := pipe.recv()) is not None:
                    job, arguments = message
                    pipe.send({"result": job(report, *arguments), "state": "done"})
            except _Unwanted:
                pipe.send({"state": "stopped"})
            except BadInput as error:
                pipe.send({"state": "failed", "error": str(error)})
