"""What the workers work out. Each function is a job, and gives what a page shows."""

from math import ceil, floor
from pathlib import Path
from time import perf_counter
from typing import Any

import certamen
from certamen.advice.ranking import Advice
from certamen.core.errors import BadInput
from certamen.odds.batches import Progress, Sample
from certamen.odds.estimating import FIGHTS, start_of
from certamen.odds.intervals import Rate
from certamen.odds.results import Odds
from certamen.odds.series import Series
from certamen.odds.starts import Start
from certamen.scenario.files.rewriting import rewritten
from certamen.scenario.loading import Scenario
from certamen.web.prepare.draft import Draft
from certamen.web.run.prompts import line_of
from certamen.web.workers import Report

_SEED = 1
"""Every change is tried on the same dice, so that the odds move only for a reason."""
_FIGHTS_AT_THE_TABLE = 400
_SLICE = 0.02
"""Seconds of fights, between looks at whether they are still wanted."""
_REPORT_EVERY = 0.25
_SLACK = 5
"""Points of chance that an `expect:` line allows, beyond the interval."""
_ADVICE_SECONDS = 3.0
_MOST_FOES = 4
"""Times as many as there are."""


def warm_up(report: Report) -> None:
    """Has the process started, and this module imported, before anyone waits for that."""


def odds(report: Report, scenario: Scenario, seed: int | None) -> dict[str, Any]:
    """`seed` is the scenario's own, which it loses on its way here."""
    return _sharpened(report, Series(Start(scenario), _SEED if seed is None else seed), FIGHTS)


def chance(report: Report, log: Path, event: int) -> dict[str, Any]:
    """The odds of a game, from where it stands."""
    return _sharpened(report, Series(start_of(log, event=event), _SEED), _FIGHTS_AT_THE_TABLE)


def _sharpened(report: Report, series: Series, fights: int) -> dict[str, Any]:
    tally = series.play(range(0))
    began, reported, size = perf_counter(), -_REPORT_EVERY, 1
    while True:
        tally += series.play(range(tally.fights + 1, min(tally.fights + size, fights) + 1))
        spent = perf_counter() - began
        so_far = Sample(tally, spent, False)
        if tally.fights == fights:
            return _summary(Odds.of(series, so_far))
        is_due = spent > max(reported + _REPORT_EVERY, 2 * _SLICE)
        report(_summary(Odds.of(series, so_far)) if is_due else None)
        reported = spent if is_due else reported
        size = max(1, min(2 * size, int(_SLICE * tally.fights / spent)))


def _summary(found: Odds) -> dict[str, Any]:
    """As `odds --json`, with the seeds of the fights worth seeing, and lines that keep the odds."""
    told = {key: value for key, value in found.as_json().items() if not key.startswith("harm")}
    return told | {
        "magic": {side: str(its) for side, its in found.magic.items() if its.partly or its.unread},
        "typical": str(found.seed_of("typical")),
        "worst": {side: str(found.seed_of("worst", side)) for side in found.tally.worst},
        "expect": {side: _keeping(side, its.wins) for side, its in found.sides.items()},
    }


def _keeping(side: str, wins: Rate) -> dict[str, Any]:
    low, high = max(0, floor(100 * wins.low) - _SLACK), min(100, ceil(100 * wins.high) + _SLACK)
    return {"wins": side, "between": [f"{low}%", f"{high}%"]}


def _progress(report: Report) -> Progress:
    return lambda played, most: report({"played": played})


def number_of(
    report: Report, scenario: Scenario, path: str, now: int, side: str, target: float
) -> dict[str, Any]:
    """How many of one entry give a side the wanted chance."""
    counts = range(1, max(13, _MOST_FOES * now) + 1)
    how: dict[str, Any] = {"fights": 400, "precision": 0.05, "progress": _progress(report)}
    swept = certamen.sweep(scenario, path, counts, side=side, target=target, seed=_SEED, **how)
    assert swept.closest is not None
    tried = [{"number": step.value, **step.wins.as_json()} for step in swept.steps]
    return {"closest": swept.closest.value, "tried": tried}


def tuning(
    report: Report, text: str, path: Path, folder: Path, side: str, budget: dict[str, Any]
) -> dict[str, Any]:
    """It reads the text again, since a scenario that is sent here has lost its templates."""
    draft = Draft.of(text, path, folder)
    if draft.scenario is None:
        raise BadInput(*draft.problems)
    tuned = certamen.tune(draft.scenario, side, **budget, progress=_progress(report))
    lines = (f"{line.who}: {line.words}" for line in tuned.lines)
    return {
        "before": tuned.before.as_json(),
        "after": tuned.after.as_json(),
        "told": [*lines, tuned.verdict, *tuned.notes],
        "text": rewritten(text, tuned.data, path.suffix.lower()) if tuned.found else None,
    }


def advice(report: Report, log: Path) -> dict[str, Any]:
    found = certamen.advise(log, seconds=_ADVICE_SECONDS, progress=_progress(report))
    if not isinstance(found, Advice):
        raise BadInput("the fight is over")
    options = [
        {"words": one.words, "line": line_of(one.action), **one.wins.as_json()}
        for one in found.options
    ]
    return {"options": options, "verdict": found.verdict, "notes": found.notes}
