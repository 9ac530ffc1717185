"""Pages with charts for odds, comparisons, sweeps and win curves."""

from pathlib import Path
from typing import Any

from certamen.odds.comparing import Comparison
from certamen.odds.curve import Curve
from certamen.odds.intervals import CONFIDENCE, Rate
from certamen.odds.results import Odds
from certamen.odds.sweeping import Sweep
from certamen.report.saving import Place
from certamen.viewer.charts import Point, Trace, curve_traces, histograms, spaced, ticks
from certamen.viewer.page import PAGE, render

_LEAST_REACH = 0.05
"""A chart of differences spans at least five points each way, so that noise looks small."""


def write_report(result: Odds | Comparison | Sweep | Curve, page: Place) -> Path:
    """Write what `estimate`, `compare`, `sweep` or `win_curve` gave as one offline page."""
    values: dict[str, Any]
    match result:
        case Odds():
            template, values = "odds.html", {"title": result.title, "odds": result}
        case Comparison():
            template, values = "compare.html", _comparison(result)
        case Sweep():
            template, values = "sweep.html", _sweep(result)
        case Curve():
            template, values = "turning-points.html", _curve(result)
    values |= {"histograms": histograms, "confidence": CONFIDENCE}
    return PAGE.save(page, render(template, ["report"], **values))


def _comparison(comparison: Comparison) -> dict[str, Any]:
    rates = [d for d in comparison.differences if isinstance(d.first, Rate)]
    return {
        "title": f"{comparison.first.title}, compared",
        "comparison": comparison,
        "rates": rates,
        "means": [d for d in comparison.differences if not isinstance(d.first, Rate)],
        "reach": max(_LEAST_REACH, *(abs(end or 0) for d in rates for end in (d.low, d.high))),
    }


def _sweep(sweep: Sweep) -> dict[str, Any]:
    values = [step.value for step in sweep.steps]
    numeric = all(isinstance(value, int | float) for value in values)
    if numeric:
        places = spaced(values)
    else:
        places = [100 * (index + 0.5) / len(values) for index in range(len(values))]
    placed = sorted(zip(places, sweep.steps, strict=True), key=lambda pair: pair[0])
    points = [Point(x, step.wins, f"{sweep.path}={step.value}") for x, step in placed]
    sides = list(dict.fromkeys(side for step in sweep.steps for side in step.odds.sides))
    return {
        "title": sweep.title,
        "sweep": sweep,
        "trace": Trace(sweep.side, sides.index(sweep.side), points),
        "numeric": numeric,
        "ticks": ticks(places, [str(value) for value in values]),
    }


def _curve(curve: Curve) -> dict[str, Any]:
    rounds = [point.round for point in curve.points]
    places = spaced(rounds)
    return {
        "title": curve.title,
        "curve": curve,
        "traces": curve_traces(curve, places),
        "ticks": ticks(places, [str(number) for number in rounds]),
    }
