"""The folder that is served. Every file that the app reads or writes is named through it."""

import os
import re
from collections.abc import Iterator
from itertools import count, islice
from pathlib import Path

from certamen.core import limits
from certamen.core.errors import BadInput, Problem
from certamen.encounter import REPLAYS
from certamen.log.locking import lock_file
from certamen.scenario.files.confinement import confined
from certamen.scenario.files.document import is_file

SCENARIOS = (".yaml", ".yml", ".json", ".toml")
LOGS = (".jsonl",)
MAPS = (".dd2vtt", ".uvtt", ".df2vtt")

Signature = tuple[int, int, int]

_LONGEST_STEM = 60
_UNSEEN = re.compile("^[.]|[\ud800-\udfff]")
"""A name that is hidden, or that is not text and so cannot be sent to a page."""


class Folder:
    def __init__(self, place: str | os.PathLike[str]) -> None:
        self.root = Path(os.path.realpath(place))
        if not self.root.is_dir():
            what = "this is a file; name its folder" if self.root.exists() else "no such folder"
            raise BadInput(Problem(what, str(place)))

    def inside(self, path: Path) -> Path:
        try:
            return confined(path, self.root)
        except ValueError as error:
            raise BadInput(str(error)) from None

    def file(self, name: str, suffixes: tuple[str, ...]) -> Path:
        """One that is there, by the name that a page knows it by."""
        path = self.inside(self.root / name)
        if not is_file(path):
            raise BadInput(f"there is no file {name} in the folder")
        if path.suffix.lower() not in suffixes:
            raise BadInput(f"{name} is not a {' or '.join(suffixes)} file")
        return path

    def name(self, path: Path) -> str:
        return Path(os.path.relpath(path, self.root)).as_posix()

    def told(self, text: str) -> str:
        """A message, with files named from the folder."""
        return text.replace(f"{self.root}{os.sep}", "")

    def files(self, suffixes: tuple[str, ...]) -> Iterator[Path]:
        """Those nearest the top first, leaving out what is hidden or leads elsewhere."""
        for entry in islice(self._entries(), limits.FILES_IN_A_FOLDER):
            if (path := Path(entry.path)).suffix.lower() in suffixes:
                try:
                    yield self.file(self.name(path), suffixes)
                except BadInput:
                    continue

    def _entries(self) -> Iterator[os.DirEntry[str]]:
        folders = [str(self.root)]
        for folder in folders:
            try:
                with os.scandir(folder) as entries:
                    for entry in (one for one in entries if not _UNSEEN.search(one.name)):
                        folders += [entry.path] * entry.is_dir(follow_symlinks=False)
                        yield entry
            except OSError:
                continue

    def free(self, stem: str, suffix: str, folder: Path | None = None) -> Path:
        """A place that nothing has, not even a broken link: `ford.yaml`, or else `ford-2.yaml`."""
        folder = self.inside(folder or self.root)
        stem = re.sub(r"\W+", "-", stem.lower())[:_LONGEST_STEM].strip("-") or "fight"
        paths = (folder / f"{stem}{f'-{n}' * (n > 1)}{suffix}" for n in count(1))
        return next(path for path in paths if not os.path.lexists(path))

    def free_log(self, stem: str) -> Path:
        """Logs go where the command line puts them."""
        return self.lockable(self.free(stem, LOGS[0], self.root / REPLAYS))

    def lockable(self, log: Path) -> Path:
        """A log's lock is a file too."""
        self.inside(lock_file(log))
        return log


def signature(path: Path) -> Signature:
    """It differs once a file has been written to, or replaced."""
    status = path.stat()
    return status.st_ino, status.st_size, status.st_mtime_ns
