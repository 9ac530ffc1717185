"""Pages with charts for odds, comparisons, sweeps and win curves."""

from pathlib import Path
from typing import Any

from certamen.advice.ranging import Range
from certamen.odds.comparing import Comparison
from certamen.odds.curve import Curve
from certamen.odds.intervals import CONFIDENCE, Rate
from certamen.odds.results import Odds, fights_between
from certamen.odds.sweeping import Sweep
from certamen.report.saving import Place
from certamen.viewer.charts import Point, Trace, curve_traces, histograms, spaced, ticks
from certamen.viewer.page import PAGE, render

_LEAST_REACH = 0.05
"""A chart of differences spans at least five points each way, so that noise looks small."""


def write_report(result: Odds | Range | Comparison | Sweep | Curve, page: Place) -> Path:
    """Write what `estimate`, `odds_range`, `compare`, `sweep` or `win_curve` gave as one page."""
    values: dict[str, Any]
    match result:
        case Odds():
            template, values = "odds.html", _odds(result)
        case Range():
            template, values = "odds.html", _odds(result.as_written, result)
        case Comparison():
            template, values = "compare.html", _comparison(result)
        case Sweep():
            template, values = "sweep.html", _sweep(result)
        case Curve():
            template, values = "turning-points.html", _curve(result)
    values |= {"histograms": histograms, "fights_between": fights_between, "confidence": CONFIDENCE}
    return PAGE.save(page, render(template, ["report"], **values))


def _odds(odds: Odds, ranged: Range | None = None) -> dict[str, Any]:
    return {"title": odds.title, "odds": odds, "ranged": ranged}


def _comparison(comparison: Comparison) -> dict[str, Any]:
    rates = [d for d in comparison.differences if isinstance(d.first, Rate)]
    first = {side: index for index, side in enumerate(comparison.first.sides)}
    second = {other: first[side] for side, other in comparison.sides.items()}
    unmatched = [side for side in comparison.second.sides if side not in second]
    second |= {side: index for index, side in enumerate(unmatched, len(first))}
    titles = dict.fromkeys((comparison.first.title, comparison.second.title))
    return {
        "title": ", set against ".join(titles),
        "emblems": (first, second),
        "comparison": comparison,
        "rates": rates,
        "means": [d for d in comparison.differences if not isinstance(d.first, Rate)],
        "reach": max(_LEAST_REACH, *(abs(end or 0) for d in rates for end in (d.low, d.high))),
    }


def _sweep(sweep: Sweep) -> dict[str, Any]:
    sides = list(dict.fromkeys(side for step in sweep.steps for side in step.odds.sides))
    side = sides.index(sweep.side)
    values = {"title": sweep.title, "sweep": sweep, "side": side, "trace": None}
    if not sweep.scale:
        return values
    numbers, steps = zip(*sweep.scale, strict=True)
    places = spaced(numbers)
    placed = zip(places, steps, strict=True)
    points = [Point(x, step.wins, f"{sweep.path}={step.label}") for x, step in placed]
    labels = ticks(places, [step.label for step in steps])
    return values | {"trace": Trace(sweep.side, side, points), "ticks": labels}


def _curve(curve: Curve) -> dict[str, Any]:
    places = spaced([point.round for point in curve.points])
    placed = list(zip(places, curve.points, strict=True))
    at = {point.event: x for x, point in placed}
    draws = Trace("a draw", None, [Point(x, point.draws, point.label) for x, point in placed])
    return {
        "title": curve.title,
        "curve": curve,
        "traces": [*curve_traces(curve, places), draws],
        "turns": [(at[turn.since.event], at[turn.until.event]) for turn in curve.turning_points],
        "ticks": ticks(places, [point.label for point in curve.points]),
    }
