"""Results as CSV: one estimate a row, or one fight a row, or one source of harm a row."""

import json
from collections.abc import Iterator, Mapping
from dataclasses import astuple, fields
from os import PathLike
from pathlib import Path
from typing import Protocol, runtime_checkable

from certamen.odds.comparing import Comparison
from certamen.odds.curve import Curve
from certamen.odds.harm import HarmOdds
from certamen.odds.intervals import Mean, Rate
from certamen.odds.results import Odds
from certamen.odds.starts import assignments
from certamen.odds.sweeping import Sweep
from certamen.report import spreadsheet
from certamen.report.saving import FileKind


@runtime_checkable
class Cases(Protocol):
    """Several odds by name, as `odds_range` gives them."""

    def cases(self) -> Mapping[str, Odds]: ...

    @property
    def unread(self) -> Mapping[str, tuple[str, ...]]: ...

    @property
    def notes(self) -> tuple[str, ...]: ...


Outcomes = Odds | Comparison | Sweep | Curve | Cases
Row = tuple[spreadsheet.Cell, ...]

HEADINGS = ("case", "side", "combatant", "measure", "estimate", "low", "high", "fights")
ODDS_SHEET = spreadsheet.Spreadsheet(HEADINGS)
HARM_SHEET = spreadsheet.Spreadsheet([*(field.name for field in fields(HarmOdds)), "case"])
_JSON_TOP = b'[\n{"fight": 1, '
_JSON_ROWS = FileKind(
    "the rows", lambda old: old.read(len(_JSON_TOP)) == _JSON_TOP, has_comments=False
)


def write_csv(result: Outcomes, path: str | PathLike[str]) -> Path:
    """Write any of these as CSV. `case` is the scenario, swept value, round or way of playing."""
    return ODDS_SHEET.write(path, _rows(result))


def write_harm(odds: Odds, path: str | PathLike[str]) -> Path:
    """Write `odds.harm` as CSV."""
    return HARM_SHEET.write(path, ((*astuple(row), odds.title) for row in odds.harm))


def rows_file(path: str | PathLike[str]) -> FileKind:
    """The kind of file that `write_rows` makes there."""
    is_json = Path(path).suffix.lower() == ".json"
    return _JSON_ROWS if is_json else spreadsheet.Spreadsheet(["fight"]).kind


def write_rows(odds: Odds, path: str | PathLike[str]) -> Path:
    """Write `odds.rows` as CSV; or, to a file that ends in `.json`, as a list of objects."""
    rows = odds.rows
    if rows_file(path) is not _JSON_ROWS:
        return spreadsheet.Spreadsheet(rows.columns).write(path, ([*row.values()] for row in rows))
    with _JSON_ROWS.open(path) as file:
        file.writelines(f"{',' if n else '['}\n{json.dumps(row)}" for n, row in enumerate(rows))
        file.write("\n]\n")
    return Path(path)


def _rows(result: Outcomes) -> Iterator[Row]:
    match result:
        case Odds():
            yield from _odds(result.title, result)
        case Comparison():
            yield from _odds("first", result.first)
            yield from _odds("second", result.second)
            for d in result.differences:
                measure = d.measure.replace(" ", "_") if d.side else d.measure
                yield "change", d.side, None, measure, d.change, d.low, d.high, result.first.fights
        case Sweep():
            for step in result.steps:
                yield from _odds(step.value if type(step.value) is int else step.label, step.odds)
        case Curve():
            for point in result.points:
                for side, rate in point.wins.items():
                    yield point.round, side, None, "wins", *_cells(rate), point.fights
                yield point.round, None, None, "draws", *_cells(point.draws), point.fights
        case Cases():
            for name, odds in result.cases().items():
                yield from _odds(name, odds)
    for name, unread in result.unread.items():
        for text in unread:
            yield _remark(None, name, f"not simulated: {text}")
    for note in result.notes:
        yield _remark(None, None, f"note: {note}")


def _remark(case: str | int | None, name: str | None, text: str) -> Row:
    return case, None, name, text, None, None, None, None


def _odds(case: str | int, odds: Odds) -> Iterator[Row]:
    whole = [("draws", odds.draws), ("rounds", odds.rounds.mean), *odds.answers.items()]
    subjects = [
        *((side, None, vars(each).items()) for side, each in odds.sides.items()),
        (None, None, whole),
        *((each.side, name, vars(each).items()) for name, each in odds.combatants.items()),
    ]
    for side, name, estimates in subjects:
        for measure, estimate in estimates:
            if isinstance(estimate, Rate | Mean):
                yield case, side, name, measure, *_cells(estimate), odds.fights
    for side, count in odds.magic.items():
        for status, number in vars(count).items():
            yield case, side, None, f"magic_{status}", number, None, None, None
    for harm in odds.harm_to_sides:
        measure = f"harm_taken from {harm.whose}: {harm.source} ({harm.kind})"
        yield case, harm.side, None, measure, harm.mean, harm.low, harm.high, odds.fights
    for change in assignments(odds.changes):
        yield _remark(case, None, f"set: {change}")
    for line in odds.never_applied:
        yield _remark(case, line.who, f"never applied: {line.text}")


def _cells(estimate: Rate | Mean) -> Row:
    value = estimate.rate if isinstance(estimate, Rate) else estimate.mean
    return value, estimate.low, estimate.high
