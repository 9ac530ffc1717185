"""Diagnostics on stderr, through structlog. Silent, and never imported, until they are enabled."""

import sys
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from certamen.core.fight import Fight

_loggers: list[Any] = []


def enable_diagnostics(*, as_json: bool = False) -> None:
    """Report each phase played. The program's own structlog settings are left alone."""
    import structlog

    renderer = (
        structlog.processors.JSONRenderer() if as_json else structlog.processors.LogfmtRenderer()
    )
    processors: list[Any] = [structlog.processors.TimeStamper("iso"), renderer]
    _loggers[:] = [structlog.wrap_logger(structlog.PrintLogger(sys.stderr), processors)]


def diagnose(fight: "Fight[Any, Any]", events: int) -> None:
    for logger in _loggers if events else ():
        world = fight.world
        bound = logger.bind(fight=fight.seed, round=world.round, phase=world.phase)
        standing = sum(len(side.standing) for side in world.sides)
        bound.info("phase played", events=events, standing=standing)
