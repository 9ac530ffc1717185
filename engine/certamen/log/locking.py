"""Only one program at a time may add to a log."""

from contextlib import suppress
from pathlib import Path
from typing import Self

from certamen.core.errors import BadInput, Problem
from certamen.report.saving import plainly


class Locked(BadInput):
    """Another program holds the lock."""


def lock_file(log: Path) -> Path:
    real = log.resolve()
    return real.with_name(f".{real.name}.lock")


class WriteLock:
    """The system's own lock on a hidden file beside the log, so a killed program holds none."""

    def __init__(self, log: Path) -> None:
        from filelock import FileLock  # Slow to import, and most commands write no open log.

        self.log = log
        self.finished = False
        """Set it once the log is whole. Nobody adds to such a log, so the file can then go."""
        self._path = lock_file(log)
        self._lock = FileLock(self._path, timeout=0)

    def __enter__(self) -> Self:
        with plainly(self.log):
            try:
                self._lock.acquire()
            except TimeoutError:
                cause = "another program is writing this log; quit that game first"
                raise Locked(Problem(cause, str(self.log))) from None
        return self

    def release(self) -> None:
        self._lock.release()

    def __exit__(self, *_: object) -> None:
        self.release()
        if self.finished:
            with suppress(OSError):
                self._path.unlink()
