"""A scenario's own creatures that are not in its fight, but that a game master may call for."""

from contextlib import suppress
from typing import Any

from msgspec import json

from certamen.core import limits
from certamen.core.errors import BadInput
from certamen.scenario.changes.printed import PrintedTotals
from certamen.scenario.library import Library
from certamen.scenario.loading import Scenario
from certamen.scenario.validation import validate


def with_reserves(scenario: Scenario) -> dict[str, Any]:
    """As it is `resolved`, with those spelt out too, since a game has only its log."""
    stock = Library(scenario.rules).names("combatants")
    own = scenario.library.own["combatants"]
    creatures = dict(scenario.resolved.get("library", {}).get("combatants", {}))
    room = limits.RESERVE_BYTES
    # Left out, one that hides an entry of the rule set's would be mistaken for it.
    for name in sorted(own, key=lambda name: (name not in stock, -own[name][0].rank)):
        if name not in creatures:
            with suppress(BadInput):  # A template may be only a part of a sheet.
                more = {k: v for k, v in _spelt_out(scenario, name).items() if k not in creatures}
                room -= len(json.encode(more))
                if room < 0:
                    break
                creatures |= more
    return scenario.resolved | ({"library": {"combatants": creatures}} if creatures else {})


def _spelt_out(scenario: Scenario, name: str) -> dict[str, Any]:
    """A creature, and all that it can summon or turn into."""
    library, source = scenario.library.view(), scenario.source
    totals = PrintedTotals(source, library, source, library, ())
    library.summon(name)
    sheets = {}
    for kind in library.summoned:  # It grows as they are read.
        sheet: Any = validate(scenario.rules.sheet, kind, library, source)
        sheet = totals.moved(sheet, ("library", "combatants", kind))
        sheets[kind] = sheet.model_dump(mode="json", exclude_defaults=True)
    return sheets
