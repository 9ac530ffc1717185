"""What the commands that play many fights share: their options, the progress bar, and Ctrl-C."""

import sys
import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, TypeVar

import typer

from certamen.cli.output import say_json, warn
from certamen.core.errors import BadInput, Problem

if TYPE_CHECKING:
    from certamen.odds.batches import Progress
    from certamen.report.saving import FileKind

R = TypeVar("R")

Fights = Annotated[int | None, typer.Option(metavar="N", help="How many to play.")]
Seconds = Annotated[
    float | None, typer.Option(metavar="N", help="How long to search, in place of --fights.")
]
Precision = Annotated[
    str | None,
    typer.Option(metavar="P%", help="Play until the win rates are known this closely, such as 1%."),
]
Workers = Annotated[
    int | None, typer.Option(metavar="N", help="Processes. Default: all cores, once that pays.")
]
Scheduler = Annotated[
    str | None, typer.Option(metavar="ADDRESS", help="Play on this Dask cluster.")
]
Ask = Annotated[
    list[str] | None,
    typer.Option(metavar="CONDITION", help="Also the chance of this, or of an {event: ...}."),
]
Side = Annotated[
    str | None, typer.Option(metavar="NAME", help="Whose point of view. Default: the first side.")
]
Csv = Annotated[Path | None, typer.Option(metavar="FILE", help="Also write a spreadsheet.")]
Html = Annotated[Path | None, typer.Option(metavar="FILE", help="Also write a page with charts.")]


def chance(text: str | None, option: str) -> float | None:
    """`70%` or `0.7`. A bare 1 could be either 1% or 100%, so it is refused."""
    if text is None:
        return None
    number = text.strip().removesuffix("%")
    try:
        value = float(number) / (1 if number == text.strip() else 100)
    except ValueError:
        value = -1
    if not (0 <= value < 1 or (value == 1 and "%" in text)):
        raise BadInput(Problem("write a chance, such as 5% or 0.05", f"{option} {text}"))
    return value


@contextmanager
def progress_bar() -> Iterator["Progress | None"]:
    """Only on a terminal. It starts no thread, which would keep workers from being forked."""
    if not sys.stderr.isatty():
        yield None
        return
    from rich import progress
    from rich.console import Console

    columns = progress.BarColumn(), progress.MofNCompleteColumn(), progress.TimeRemainingColumn()
    with progress.Progress(
        "Fighting",
        *columns,
        console=Console(stderr=True),
        auto_refresh=False,
        transient=True,
        redirect_stdout=False,
        redirect_stderr=False,
    ) as shown:
        task = shown.add_task("", total=None)
        yield lambda done, most: shown.update(task, completed=done, total=most, refresh=True)


@dataclass
class Run:
    """One command's run: where it is played, and where its result goes."""

    workers: int | None
    scheduler: str | None
    csv: Path | None
    html: Path | None
    as_json: bool
    rows: Path | None = None
    harm: Path | None = None
    interrupted: bool = False

    def play(self, study: Callable[..., R], *arguments: Any, **keys: Any) -> R:
        """The result of `estimate` or its like; after Ctrl-C, the result so far."""
        from certamen.odds.batches import Interrupted

        files = self._files()
        if len({path.resolve() for path, _, _ in files}) < len(files):
            raise BadInput("two options name the same file; give each its own")
        for path, kind, _ in files:
            kind.check(path)
        try:
            with progress_bar() as bar, warnings.catch_warnings():
                warnings.showwarning = lambda message, *_, **__: warn(str(message))
                options = {
                    "workers": self.workers,
                    "scheduler": self.scheduler,
                    "progress": bar,
                }
                return study(*arguments, **keys, **options)
        except Interrupted as stop:
            self.interrupted = True
            so_far: R = stop.result
            return so_far

    def _files(self) -> list[tuple[Path, "FileKind", Callable[[Any, Path], Path]]]:
        """Each file that was asked for, its kind, and what writes it."""
        from certamen.odds import csv_export

        files: list[tuple[Path, FileKind, Callable[[Any, Path], Path]]] = []
        if self.csv:
            files.append((self.csv, csv_export.ODDS_SHEET.kind, csv_export.write_csv))
        if self.rows:
            files.append((self.rows, csv_export.rows_file(self.rows), csv_export.write_rows))
        if self.harm:
            files.append((self.harm, csv_export.HARM_SHEET.kind, csv_export.write_harm))
        if self.html:
            from certamen.viewer import page, write_report

            files.append((self.html, page.PAGE, write_report))
        return files

    def show(self, result: Any, tell: Callable[[Any], None], **more: Any) -> None:
        """Print the result, in words or as JSON with `more` keys, and write its files."""
        if self.as_json:
            say_json(result.as_json() | more)
        else:
            tell(result)
        for path, _, write in self._files():
            warn(f"Wrote {write(result, path)}")
        if self.interrupted:
            warn("Interrupted: this is the result so far.")
            raise typer.Exit(130)
