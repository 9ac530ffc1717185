"""Writes a log as the fight goes, and never over a different one."""

from collections.abc import Sequence
from contextlib import ExitStack
from itertools import count
from os import PathLike
from pathlib import Path
from types import TracebackType
from typing import BinaryIO, Self

from certamen.core import limits
from certamen.core.errors import BadInput, Problem
from certamen.core.events import Event
from certamen.log.format import Chain, Header
from certamen.report.saving import plainly

_BLOCK = 1 << 16
_OPENING = b'{"type":"header",'


class LogWriter:
    """If `path` is taken, the log goes beside it, unless what is there proves to be the same
    log, or the start of it, as a full disk or Ctrl-C leaves.

    Use it in a `with` block; afterwards `path` says where the log is.
    """

    def __init__(self, path: Path, header: Header) -> None:
        self.path = path
        self.chain = Chain()
        self._taken: list[Path] = []
        first_line = self.chain.encode_header(header)
        if len(first_line) >= limits.LOG_LINE_BYTES:
            limit = f"a log's limit of {limits.LOG_LINE_BYTES:,} bytes a line"
            raise BadInput(Problem(f"the scenario, spelt out, is over {limit}", str(path)))
        with plainly(self.path):
            path.parent.mkdir(parents=True, exist_ok=True)
            if path.exists() and not path.is_file():
                what = "a folder" if path.is_dir() else "a device or a pipe"
                raise BadInput(Problem(f"this is {what}; name a file for the log", str(path)))
            self._file = self._create(path)
        with ExitStack() as unless_begun:
            unless_begun.push(self)
            self._put(first_line)
            unless_begun.pop_all()

    def _create(self, wanted: Path) -> BinaryIO:
        for number in count(2):
            try:
                return self.path.open("xb")
            except FileExistsError:
                self._taken.append(self.path)
                self.path = wanted.with_stem(f"{wanted.stem}-{number}")
        raise AssertionError

    def write(self, events: Sequence[Event]) -> None:
        self._put(self.chain.encode(events))

    def _put(self, content: bytes) -> None:
        with plainly(self.path):
            self._file.write(content)
            self._file.flush()

    def __enter__(self) -> Self:
        return self

    def __exit__(
        self,
        kind: type[BaseException] | None,
        error: BaseException | None,
        traceback: TracebackType | None,
    ) -> None:
        with plainly(self.path):
            try:
                self._file.close()
            finally:
                self._settle(failed=error is not None)
        if isinstance(error, KeyboardInterrupt):
            error.add_note(f"The log so far is in {self.path}.")

    def _settle(self, *, failed: bool) -> None:
        """Of two copies of one log, keep the longer, in the earlier place."""
        for earlier in filter(Path.is_file, self._taken):
            gain = self.path.stat().st_size - earlier.stat().st_size
            if (gain >= 0 or failed) and _start_alike(earlier, self.path):
                if gain > 0:
                    self.path.replace(earlier.resolve())
                else:
                    self.path.unlink()
                self.path = earlier
                return


def _start_alike(one: Path, other: Path) -> bool:
    """Whether one of the files holds all of the other, from its start."""
    with one.open("rb") as first, other.open("rb") as second:
        while (a := first.read(_BLOCK)) and (b := second.read(_BLOCK)):
            if not (a.startswith(b) or b.startswith(a)):
                return False
    return True


def insist_on(wanted: Path, written: Path) -> Path:
    """A log that was given a place by name, and had to go elsewhere, is an error to report."""
    if written != wanted:
        cause = f"holds something else, which was kept; this log is saved as {written}"
        raise BadInput(Problem(cause, str(wanted)))
    return written


def _is_unbegun(path: Path) -> bool:
    """Whether a full disk left less than a log's first line, and so nothing to resume."""
    if not path.is_file():
        return False
    with path.open("rb") as file:
        line = file.readline(limits.LOG_LINE_BYTES)
    return not line.endswith((b"}", b"\r", b"\n")) and _OPENING.startswith(line[: len(_OPENING)])


def insist_free(place: str | PathLike[str] | None) -> Path | None:
    """A game is refused a place that is taken before it starts, not once it is over."""
    if place is not None and _is_unbegun(Path(place)):
        with plainly(Path(place)):
            Path(place).unlink()
    if place is not None and Path(place).exists():
        cause = "is there already, and was kept; `certamen play LOG` resumes a game"
        raise BadInput(Problem(cause, str(place)))
    return None if place is None else Path(place)
