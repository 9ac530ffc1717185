"""Encounter tests: the `arena`, and the pytest plugin that hands it out."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from certamen.testing.arena import Arena as Arena
    from certamen.testing.arena import use as use
    from certamen.testing.expectations import Finding as Finding
    from certamen.testing.expectations import expect as expect
    from certamen.testing.expectations import findings as findings
    from certamen.testing.trial import Trial as Trial

# Imported on first use: pytest loads this package for every suite, used or not.
_HOMES = {"Arena": "arena", "Trial": "trial", "use": "arena"} | dict.fromkeys(
    ("Finding", "expect", "findings"), "expectations"
)

__all__ = list(_HOMES)


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)
