"""Writes a log as the fight goes, and never over a different one."""

import filecmp
from collections.abc import Sequence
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


class LogWriter:
    """If `path` is taken, the log goes beside it, unless it proves to be the same log.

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
            if path.is_dir():
                raise BadInput(Problem("this is a folder; name a file for the log", str(path)))
            self._file = self._create(path)
        self._put(first_line)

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
            self._file.close()
            for earlier in self._taken:
                if earlier.is_file() and filecmp.cmp(earlier, self.path, shallow=False):
                    self.path.unlink()
                    self.path = earlier
                    break
        if isinstance(error, KeyboardInterrupt):
            error.add_note(f"The log so far is in {self.path}.")


def insist_on(wanted: Path, written: Path) -> Path:
    """A log that was given a place by name, and had to go elsewhere, is an error to report."""
    if written != wanted:
        cause = f"holds something else, which was kept; this log is saved as {written}"
        raise BadInput(Problem(cause, str(wanted)))
    return written


def insist_free(place: str | PathLike[str] | None) -> Path | None:
    """A game is refused a place that is taken before it starts, not once it is over."""
    if place is not None and Path(place).exists():
        cause = "is there already, and was kept; `certamen play LOG` resumes a game"
        raise BadInput(Problem(cause, str(place)))
    return None if place is None else Path(place)
