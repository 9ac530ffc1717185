"""What the commands that play many fights share: their options, the progress bar, and Ctrl-C."""

import sys
import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import KW_ONLY, dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, NamedTuple, TypeVar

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


class _File(NamedTuple):
    path: Path
    kind: "FileKind"
    write: Callable[[Any, Path], Path]
    is_a_report: bool


@dataclass
class Run:
    """One command's run: where it is played, and where its result goes."""

    workers: int | None
    scheduler: str | None = None
    _: KW_ONLY
    as_json: bool
    csv: Path | None = None
    html: Path | None = None
    rows: Path | None = None
    harm: Path | None = None
    interrupted: bool = False

    def play(self, work: Callable[..., R], *arguments: Any, **keys: Any) -> R:
        """The result of `estimate` or its like; after Ctrl-C, the result so far."""
        from certamen.odds.batches import Interrupted

        files = self._files()
        if len({file.path.resolve() for file in files}) < len(files):
            raise BadInput("two options name the same file; give each its own")
        for file in files:
            file.kind.check(file.path)
        try:
            with progress_bar() as bar, warnings.catch_warnings():
                warnings.showwarning = lambda message, *_, **__: warn(str(message))
                options = {
                    "workers": self.workers,
                    "scheduler": self.scheduler,
                    "progress": bar,
                }
                return work(*arguments, **keys, **options)
        except Interrupted as stop:
            self.interrupted = True
            so_far: R = stop.result
            return so_far

    def _files(self) -> list[_File]:
        files = []
        if self.csv or self.rows or self.harm:
            from certamen.odds import csv_export as sheets
        if self.csv:
            files.append(_File(self.csv, sheets.ODDS_SHEET.kind, sheets.write_csv, True))
        if self.rows:
            files.append(_File(self.rows, sheets.rows_file(self.rows), sheets.write_rows, False))
        if self.harm:
            files.append(_File(self.harm, sheets.HARM_SHEET.kind, sheets.write_harm, False))
        if self.html:
            from certamen.viewer import page, write_report

            files.append(_File(self.html, page.PAGE, write_report, True))
        return files

    def show(
        self, result: Any, tell: Callable[[Any], None], wider: Any = None, **more: Any
    ) -> None:
        """Print the result, in words or as JSON with `more` keys, and write its files.

        A `wider` result, which holds this one, takes its place in the spreadsheet and the page.
        """
        if self.as_json:
            say_json(result.as_json() | more)
        else:
            tell(result)
        for path, _, write, is_a_report in self._files():
            warn(f"Wrote {write(wider if wider and is_a_report else result, path)}")
        if self.interrupted:
            warn("Interrupted: this is the result so far.")
            raise typer.Exit(130)
