"""The page on which a logged fight is watched."""

from functools import partial
from pathlib import Path

from certamen.log.audit import audit
from certamen.log.reading import Log
from certamen.log.replay import insist_on_event, locate, replay
from certamen.odds.curve import Curve, win_curve
from certamen.report.saving import Place
from certamen.report.standings import standings
from certamen.viewer.charts import curve_traces
from certamen.viewer.frames import Playback, read_playback
from certamen.viewer.page import PAGE, render

_STYLES = ("map", "roster", "story", "timeline", "layout")
_SCRIPTS = ("dom", "frames", "camera", "tokens", "map", "roster", "story", "timeline", "main")


def write_viewer(
    log: Place, page: Place, *, event: int | None = None, curve: Curve | bool = False
) -> Path:
    """Write a log as one page that works offline. It opens at `event`, or else at round 1.

    `curve` draws the chance of winning over the timeline: give the log's `win_curve`, or True.
    """
    PAGE.check(page)
    opened = Log(log)
    playback = read_playback(opened)
    insist_on_event(opened, locate(opened, event=event))
    playback.opening = event or playback.opening
    scenario, outcome = opened.header.scenario, replay(log)
    endings = [frame.text for frame in playback.frames if frame.kind == "ending"]
    drawn = win_curve(log) if curve is True else curve or None
    places = [_along(playback, point.event) for point in drawn.points] if drawn else []
    html = render(
        "fight.html",
        _STYLES,
        _SCRIPTS,
        title=scenario.get("title") or " against ".join(playback.sides),
        about=scenario.get("about", ""),
        game=opened.rules.title,
        header=opened.header,
        result=endings[-1] if outcome.world.over else "The fight is not over.",
        verdict=audit(log),
        standings=standings(opened.rules, outcome.world),
        playback=playback,
        curve=drawn,
        traces=curve_traces(drawn, places, playback.sides) if drawn else [],
        along=partial(_along, playback),
    )
    return PAGE.save(page, html)


def _along(playback: Playback, event: int) -> float:
    """An event's place on the timeline, in percent."""
    return round(100 * (event - 1) / max(1, len(playback.frames) - 1), 2)
