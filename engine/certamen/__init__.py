"""Certamen: an event-sourced combat round simulator for Ars Magica and its conversions."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from certamen.core.errors import BadInput as BadInput
    from certamen.core.snapshot import CombatantState as CombatantState
    from certamen.core.snapshot import Snapshot as Snapshot
    from certamen.diagnostics import enable_diagnostics as enable_diagnostics
    from certamen.encounter import Encounter as Encounter
    from certamen.encounter import run as run
    from certamen.log.audit import audit as audit
    from certamen.log.explain import explain as explain
    from certamen.log.outcome import Outcome as Outcome
    from certamen.log.reading import Log as Log
    from certamen.log.replay import replay as replay
    from certamen.scenario.loading import Scenario as Scenario
    from certamen.scenario.loading import build as build
    from certamen.scenario.loading import load as load

__version__ = "0.1.0"

# Imported on first use, so that `--help` and the pytest plugin cost nothing.
_HOMES = {
    "BadInput": "core.errors",
    "CombatantState": "core.snapshot",
    "Encounter": "encounter",
    "Log": "log.reading",
    "Outcome": "log.outcome",
    "Scenario": "scenario.loading",
    "Snapshot": "core.snapshot",
    "audit": "log.audit",
    "build": "scenario.loading",
    "enable_diagnostics": "diagnostics",
    "explain": "log.explain",
    "load": "scenario.loading",
    "replay": "log.replay",
    "run": "encounter",
}

__all__ = list(_HOMES)


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'certamen' has no attribute '{name}'")
    globals()[name] = getattr(import_module(f"certamen.{_HOMES[name]}"), name)
    return globals()[name]


def __dir__() -> list[str]:
    return sorted({*globals(), *_HOMES})
