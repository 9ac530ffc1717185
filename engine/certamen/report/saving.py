"""The one rule for writing a file: whole or not at all, and never over somebody's own work."""

import errno
import os
import secrets
import shutil
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import BinaryIO, TextIO

from certamen.core.errors import BadInput, Problem
from certamen.report import fingerprints

Place = str | os.PathLike[str]


class Unwritable(BadInput):
    """The disk is full, or the folder is read-only."""


@contextmanager
def plainly(path: Path, what: str = "the log") -> Iterator[None]:
    try:
        yield
    except OSError as error:
        is_held = (
            os.name == "nt" and isinstance(error, PermissionError) and os.access(path, os.W_OK)
        )
        reason = "another program has it open; close it there" if is_held else error.strerror
        cause = f"{what} cannot be written: {reason}"
        raise Unwritable(Problem(cause, str(path))) from None


@dataclass(frozen=True)
class FileKind:
    """Something that Certamen writes.

    With `is_ours`, which knows one by its start, it replaces an earlier one that nobody has edited.
    Without, it is for people to edit, and replaces only an empty file.
    """

    name: str
    is_ours: Callable[[BinaryIO], bool] | None = None
    refusal: str = "is there already, so it was kept; name another file"
    encoding: str = "utf-8"
    has_comments: bool = True
    """Whether the fingerprint can go in the file itself, as an HTML comment."""
    forced: bool = False
    """The user has asked for whatever is there to be replaced."""

    def check(self, place: Place) -> Path:
        """Refuse a place that cannot or must not be written. Call it before any long work."""
        path = Path(place)
        with plainly(path, self.name):
            if path.is_dir():
                raise BadInput(Problem(f"this is a folder; name a file for {self.name}", str(path)))
            if path.is_file() and path.stat().st_size and not self.forced:
                self._insist_replaceable(path)
            _insist_writable(path.absolute())
        return path

    def _insist_replaceable(self, path: Path) -> None:
        with path.open("rb") as file:
            if not (self.is_ours and self.is_ours(file)):
                raise BadInput(Problem(self.refusal, str(path)))
        if not fingerprints.is_unedited(path, self._holder(path)):
            cause = "may have been edited, so it was kept; name another file, or delete this one"
            raise BadInput(Problem(cause, str(path)))

    def _holder(self, path: Path) -> Path:
        return path if self.has_comments else fingerprints.beside(path.resolve())

    @contextmanager
    def open(self, place: Place) -> Iterator[TextIO]:
        """A file to write to, which takes the place only once the block has ended well."""
        path = self.check(place)
        with plainly(path, self.name), ExitStack() as last, ExitStack() as first:
            is_stream = path.exists() and not path.is_file()  # A pipe holds nothing to lose.
            draft = path if is_stream else first.enter_context(_draft(path))
            with draft.open("w", encoding=self.encoding, errors="replace", newline="") as file:
                yield file
            self.check(path)  # It may have been edited during the work.
            if self.is_ours and not is_stream:
                # A separate fingerprint moves last, so the old one stays if the old file does.
                holder = self._holder(path)
                fingerprints.sign(
                    draft, draft if holder == path else last.enter_context(_draft(holder))
                )

    def save(self, place: Place, text: str) -> Path:
        with self.open(place) as file:
            file.write(text)
        return Path(place)


def _insist_writable(path: Path) -> None:
    nearest = next(filter(Path.exists, (path, *path.parents)), None)
    if nearest is None:
        raise OSError(errno.ENOENT, f"there is no drive {path.drive}")
    if nearest != path and not nearest.is_dir():
        raise OSError(errno.ENOTDIR, f"{nearest.name} is not a folder")
    if not os.access(nearest, os.W_OK):
        raise OSError(errno.EACCES, f"{'it' if nearest == path else 'its folder'} is read-only")
    if path.is_file():
        path.open("r+b").close()  # On Windows, a spreadsheet locks the file that it shows.


@contextmanager
def _draft(path: Path) -> Iterator[Path]:
    target = path.resolve()
    target.parent.mkdir(parents=True, exist_ok=True)
    draft = target.with_name(f".certamen-{secrets.token_hex(8)}.tmp")
    try:
        yield draft
        if target.exists():
            shutil.copymode(target, draft)
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)
