"""All that the command line prints goes through here, so that users' text stays text."""

import errno
import json
import os
import shutil
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, redirect_stderr, redirect_stdout
from pathlib import Path
from textwrap import fill
from typing import Any, TextIO

import typer

from certamen.core.errors import BadInput, Problem
from certamen.report.text import safe as safe
from certamen.report.text import shell_word as shell_word

_READER_LEFT = (errno.EPIPE, errno.EINVAL)  # The second is how Windows says it.


def say(text: str = "", end: str = "\n", **style: Any) -> None:
    """Print a result. `style` is as for `typer.style`, and applies only on a terminal."""
    text = safe(text)
    if style and sys.stdout.isatty() and not os.environ.get("NO_COLOR"):
        text = typer.style(text, **style)
    sys.stdout.write(text + end)


def say_indented(paragraph: str) -> None:
    say(fill(paragraph, 96, initial_indent="  ", subsequent_indent="  ", break_on_hyphens=False))


def say_json(value: Any) -> None:
    sys.stdout.write(json.dumps(value, indent=2) + "\n")


def save_yaml(text: str, path: Path, what: str, **keys: Any) -> Path:
    """Write a scenario or a library where no file is yet. `keys` are as for `FileKind`."""
    from certamen.report.saving import FileKind

    if path.suffix.lower() in (".json", ".toml"):
        advice = f"{what} is written as YAML, and would not open by this name; end it in .yaml"
        raise BadInput(Problem(advice, str(path)))
    return FileKind(what, **keys).save(path, text)


def say_or_save(text: str, path: Path | None, what: str) -> None:
    if path is None:
        say(text.rstrip("\n"))
    else:
        warn(f"Saved in {save_yaml(text, path, what)}")


def warn(text: str, end: str = "\n") -> None:
    """Print to stderr, after all that has been said."""
    flush()
    print(safe(text), end=end, file=sys.stderr, flush=True)


def flush() -> None:
    sys.stdout.flush()


@contextmanager
def forgiving_streams() -> Iterator[None]:
    """Neither a reader that leaves early, as `head` does, nor a full disk may cost a log."""
    out, err = _Forgiving(sys.stdout), _Forgiving(sys.stderr)
    with redirect_stdout(out), redirect_stderr(err):
        try:
            yield
        finally:
            flush()
            if failure := out.failure or err.failure:
                warn(f"the output cannot be written: {failure}")
                sys.exit(2)


class _Forgiving:
    """A stream that keeps its failure, to be told once the command has done its work."""

    def __init__(self, stream: TextIO) -> None:
        self.stream = stream
        self.failure = ""

    def __getattr__(self, name: str) -> Any:
        return getattr(self.stream, name)

    def write(self, text: str) -> int:
        encoding = self.stream.encoding or "utf-8"
        self._attempt(self.stream.write, str.encode(text, encoding, "replace").decode(encoding))
        return len(text)

    def flush(self) -> None:
        self._attempt(self.stream.flush)

    def _attempt(self, method: Callable[..., object], *text: str) -> None:
        try:
            method(*text)
        except OSError as error:
            os.dup2(os.open(os.devnull, os.O_WRONLY), self.stream.fileno())
            if error.errno not in _READER_LEFT:
                self.failure = "it is closed" if error.errno == errno.EBADF else str(error.strerror)


def say_table(rows: Sequence[Sequence[str]]) -> None:
    """Aligned columns under the headings in the first row. No cell is ever cut short."""
    from rich.cells import cell_len

    def widths() -> list[int]:
        return [max(map(cell_len, column)) for column in zip(*headings, *body, strict=True)]

    first, *body = [[safe(cell).replace("\n", " ") for cell in row] for row in rows]
    headings = [first]
    if sys.stdout.isatty() and sum(widths()) + 2 * len(first) > shutil.get_terminal_size().columns:
        upper, _, lower = zip(*(heading.rpartition(" ") for heading in first), strict=True)
        headings = [[*half] for half in (upper, lower) if any(half)]
    rooms = widths()
    for index, row in enumerate(headings + body):
        cells = (cell + " " * (n - cell_len(cell)) for cell, n in zip(row, rooms, strict=True))
        style: dict[str, Any] = {"bold": True} if index < len(headings) else {}
        say("  ".join(cells).rstrip(), **style)
