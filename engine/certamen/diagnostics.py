"""Diagnostics on stderr, through structlog. Silent, and never imported, until they are enabled."""

import sys
from typing import Any, Final

LOGGERS: Final[list[Any]] = []
"""Empty while diagnostics are off, which the inner loop asks before it prepares a line."""


def enable_diagnostics(*, as_json: bool = False) -> None:
    """Report on phases, tactics, the table and workers. Other structlog settings are left alone."""
    import structlog

    renderer = (
        structlog.processors.JSONRenderer() if as_json else structlog.processors.LogfmtRenderer()
    )
    processors: list[Any] = [structlog.processors.TimeStamper("iso"), renderer]
    LOGGERS[:] = [structlog.wrap_logger(structlog.PrintLogger(sys.stderr), processors)]


def diagnose(what: str, **facts: object) -> None:
    for logger in LOGGERS:
        logger.info(what, **facts)
