"""The page on which a logged fight is watched."""

from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from certamen.core.errors import BadInput
from certamen.log.auditing.audit import Verdict, audit
from certamen.log.reading import Log
from certamen.log.replay import locate, replay
from certamen.log.viewing.audience import Audience, Players
from certamen.log.viewing.one_side import OneSide
from certamen.odds.curve import Curve, win_curve
from certamen.report.saving import Place
from certamen.viewer.charts import Point, Trace, curve_traces
from certamen.viewer.frames import LEFT_OUT, Frame, Playback, read_playback
from certamen.viewer.page import PAGE, render
from certamen.viewer.pictures import Maps

STYLES = ("map", "scenery", "roster", "story", "timeline", "layout")


def write_viewer(
    log: Place,
    page: Place,
    *,
    event: int | None = None,
    curve: Curve | bool = False,
    notes: bool = False,
    side: str | None = None,
    maps: Maps = (),
) -> Path:
    """Write a log as one page that works offline. It opens at `event`, or else at round 1.

    `curve` draws the chance of winning over the timeline: give the log's `win_curve`, or True.
    `notes` puts in the game master's notes and the scenario's `about`.
    With `side`, the page holds only what that side knows, and nothing after `event`.
    `maps` are files whose pictures go under its fields; or the scenario, which knows its own.
    """
    check_page(page, curve=bool(curve), notes=notes, side=side)
    values = page_values(log, event=event, curve=curve, notes=notes, side=side, maps=maps)
    return PAGE.save(page, render("fight.html", STYLES, "main", **values))


def page_values(
    log: Place,
    *,
    event: int | None = None,
    curve: Curve | bool = False,
    notes: bool = False,
    side: str | None = None,
    maps: Maps = (),
) -> dict[str, Any]:
    """What `fight.html` is filled with."""
    opened = Log(log)
    if locate(opened, event=event):
        replay(log, event=event)
    if side is None:
        audience = Audience(opened) if notes else Players(opened)
    else:
        audience = OneSide(opened, side, event)
    playback, standings = read_playback(audience, maps)
    playback.opening = min(event or playback.opening, len(playback.frames))
    last = playback.frames[-1]
    drawn = win_curve(log) if curve is True else curve or None
    return dict(  # noqa: C408
        title=opened.header.scenario.get("title") or " against ".join(playback.sides),
        about=audience.about,
        game=opened.rules.title,
        side=audience.side,
        header=None if audience.side else opened.header,
        verdict=None if audience.side else _as_told(audit(log), playback.frames, notes),
        result=last.text if last.kind == "ending" else "The fight is not over.",
        standings=standings,
        playback=playback,
        curve=drawn,
        traces=_traces(drawn, playback) if drawn else [],
        along=partial(_along, playback),
    )


def check_page(page: Place, *, curve: bool, notes: bool, side: str | None) -> None:
    """Refuse a page that cannot be written as asked. Call it before any long work."""
    if side is not None and (curve or notes):
        secret = "the curve, which knows the foes' sheets" if curve else "the game master's notes"
        raise BadInput(f"a page for one side cannot hold {secret}; ask for one or the other")
    PAGE.check(page)


def _as_told(verdict: Verdict, frames: list[Frame], notes: bool) -> Verdict:
    """The audit quotes events, so it may quote only those that the page tells, in its words."""
    steps = tuple(
        replace(step, text=frames[step.event - 1].text)
        for step in verdict.interventions
        if frames[step.event - 1] is not LEFT_OUT
    )
    wrong = frames[verdict.event - 1 : verdict.event] if verdict.event else []
    if not notes and (wrong == [LEFT_OUT] or "about" in verdict.message.lower()):
        verdict = replace(verdict, message="the details may quote a note, so they are left out")
    return replace(verdict, interventions=steps)


def _traces(curve: Curve, playback: Playback) -> list[Trace]:
    """A trace a side, and one for a draw if any fight ended so."""
    places = [_along(playback, point.event) for point in curve.points]
    draws = [Point(x, p.draws, p.label) for x, p in zip(places, curve.points, strict=True)]
    traces = curve_traces(curve, places, playback.sides)
    return traces + [Trace("a draw", None, draws)] * any(point.rate.count for point in draws)


def _along(playback: Playback, event: int) -> float:
    """An event's place on the timeline, in percent."""
    return round(100 * (event - 1) / max(1, len(playback.frames) - 1), 2)
