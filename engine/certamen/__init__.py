"""Certamen: an event-sourced combat round simulator for Ars Magica and its conversions."""

from importlib import import_module

TYPE_CHECKING = False  # Until the program has started, Ctrl-C gives a traceback: import little.
if TYPE_CHECKING:
    from typing import Any

    from certamen.advice.advising import advise as advise
    from certamen.advice.ranging import odds_range as odds_range
    from certamen.advice.tuning import tune as tune
    from certamen.core.errors import BadInput as BadInput
    from certamen.core.snapshot import CombatantState as CombatantState
    from certamen.core.snapshot import Snapshot as Snapshot
    from certamen.diagnostics import enable_diagnostics as enable_diagnostics
    from certamen.encounter import Encounter as Encounter
    from certamen.encounter import run as run
    from certamen.log.auditing.audit import audit as audit
    from certamen.log.auditing.diff import diff as diff
    from certamen.log.auditing.diff import rejudge as rejudge
    from certamen.log.checked import replay as replay
    from certamen.log.outcome import Outcome as Outcome
    from certamen.log.reading import Log as Log
    from certamen.log.resuming.survivors import survivors as survivors
    from certamen.log.viewing.cursor import Cursor as Cursor
    from certamen.log.viewing.explain import explain as explain
    from certamen.log.viewing.export import export_csv as export_csv
    from certamen.log.viewing.export import export_markdown as export_markdown
    from certamen.log.viewing.selection import Selection as Selection
    from certamen.odds.batches import Interrupted as Interrupted
    from certamen.odds.comparing import compare as compare
    from certamen.odds.csv_export import write_csv as write_csv
    from certamen.odds.csv_export import write_harm as write_harm
    from certamen.odds.csv_export import write_rows as write_rows
    from certamen.odds.curve import win_curve as win_curve
    from certamen.odds.estimating import estimate as estimate
    from certamen.odds.results import Odds as Odds
    from certamen.odds.sweeping import sweep as sweep
    from certamen.scenario.catalogue import catalogue as catalogue
    from certamen.scenario.catalogue import library_entries as library_entries
    from certamen.scenario.checks.remarks import creation_faults as creation_faults
    from certamen.scenario.checks.remarks import remarks as remarks
    from certamen.scenario.importing import import_file as import_file
    from certamen.scenario.loading import Scenario as Scenario
    from certamen.scenario.loading import build as build
    from certamen.scenario.loading import load as load
    from certamen.scenario.new import new_character as new_character
    from certamen.scenario.new import starter as starter
    from certamen.scenario.reference import reference as reference
    from certamen.scenario.schema import schema as schema
    from certamen.table.forking import fork as fork
    from certamen.table.playing import open_game as open_game
    from certamen.table.playing import play as play
    from certamen.viewer import write_report as write_report
    from certamen.viewer import write_viewer as write_viewer

__version__ = "0.2.0"

# Imported on first use, so that `--help` and the pytest plugin cost nothing.
_HOMES = {
    "BadInput": "core.errors",
    "CombatantState": "core.snapshot",
    "Cursor": "log.viewing.cursor",
    "Encounter": "encounter",
    "Interrupted": "odds.batches",
    "Log": "log.reading",
    "Odds": "odds.results",
    "Outcome": "log.outcome",
    "Scenario": "scenario.loading",
    "Selection": "log.viewing.selection",
    "Snapshot": "core.snapshot",
    "creation_faults": "scenario.checks.remarks",
    "remarks": "scenario.checks.remarks",
    "catalogue": "scenario.catalogue",
    "library_entries": "scenario.catalogue",
    "new_character": "scenario.new",
    "reference": "scenario.reference",
    "schema": "scenario.schema",
    "starter": "scenario.new",
    "survivors": "log.resuming.survivors",
    "advise": "advice.advising",
    "audit": "log.auditing.audit",
    "build": "scenario.loading",
    "compare": "odds.comparing",
    "diff": "log.auditing.diff",
    "enable_diagnostics": "diagnostics",
    "estimate": "odds.estimating",
    "explain": "log.viewing.explain",
    "export_csv": "log.viewing.export",
    "export_markdown": "log.viewing.export",
    "fork": "table.forking",
    "import_file": "scenario.importing",
    "load": "scenario.loading",
    "odds_range": "advice.ranging",
    "open_game": "table.playing",
    "play": "table.playing",
    "rejudge": "log.auditing.diff",
    "replay": "log.checked",
    "run": "encounter",
    "sweep": "odds.sweeping",
    "tune": "advice.tuning",
    "win_curve": "odds.curve",
    "write_csv": "odds.csv_export",
    "write_harm": "odds.csv_export",
    "write_report": "viewer",
    "write_rows": "odds.csv_export",
    "write_viewer": "viewer",
}

__all__ = list(_HOMES)


def __getattr__(name: str) -> "Any":
    if name not in _HOMES:
        raise AttributeError(f"module 'certamen' has no attribute '{name}'")
    globals()[name] = getattr(import_module(f"certamen.{_HOMES[name]}"), name)
    return globals()[name]


def __dir__() -> list[str]:
    return sorted({*globals(), *_HOMES})
