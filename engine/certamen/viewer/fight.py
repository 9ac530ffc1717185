"""The page on which a logged fight is watched."""

from pathlib import Path

from certamen.log.audit import audit
from certamen.log.reading import Log
from certamen.log.replay import replay
from certamen.report.standings import standings
from certamen.viewer.film import shoot
from certamen.viewer.page import Place, check_free, render, save

_SCRIPTS = ("dom", "film", "layout", "tokens", "map", "roster", "story", "timeline", "main")


def write_viewer(log: Place, page: Place, *, event: int | None = None) -> Path:
    """Write a log as one page that works offline. It opens at `event`, or else at round 1."""
    check_free(page)
    opened = Log(log)
    film = shoot(opened)
    if event is not None:
        film.opening = replay(log, event=event).events
    scenario = opened.header.scenario
    last = film.frames[-1]
    html = render(
        "fight.html",
        ["fight.css", "map.css", "story.css"],
        [f"{name}.js" for name in _SCRIPTS],
        title=scenario.get("title") or " against ".join(film.sides),
        about=scenario.get("about", ""),
        game=opened.rules.title,
        seed=opened.header.seed,
        result=last.text if last.kind == "ending" else "The fight is not over.",
        verdict=audit(log),
        standings=standings(opened.rules, replay(log).world),
        film=film,
        curve=None,
    )
    return save(page, html)
