"""Results as rows for a spreadsheet: one estimate a row, under the same headings."""

from collections.abc import Iterator
from os import PathLike
from pathlib import Path

from certamen.odds.comparing import Comparison
from certamen.odds.curve import Curve
from certamen.odds.intervals import Mean, Rate
from certamen.odds.results import Odds
from certamen.odds.sweeping import Sweep
from certamen.report import spreadsheet

Outcomes = Odds | Comparison | Sweep | Curve
Row = tuple[spreadsheet.Cell, ...]

HEADINGS = ("case", "side", "combatant", "measure", "estimate", "low", "high", "fights")
ODDS_SHEET = spreadsheet.Spreadsheet(HEADINGS)


def write_csv(result: Outcomes, path: str | PathLike[str]) -> Path:
    """Write any of these results as CSV. `case` is the scenario, the swept value or the round."""
    return ODDS_SHEET.write(path, _rows(result))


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
                yield from _odds(
                    step.value if isinstance(step.value, int) else str(step.value), step.odds
                )
        case Curve():
            for point in result.points:
                for side, rate in point.wins.items():
                    yield point.round, side, None, "wins", *_cells(rate), point.fights
                yield point.round, None, None, "draws", *_cells(point.draws), point.fights
    for name, unread in result.unread.items():
        for text in unread:
            yield None, None, name, f"not simulated: {text}", None, None, None, None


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


def _cells(estimate: Rate | Mean) -> Row:
    value = estimate.rate if isinstance(estimate, Rate) else estimate.mean
    return value, estimate.low, estimate.high
