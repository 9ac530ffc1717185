"""A scenario's own library entries, which a game master may call for in the middle of a game."""

from contextlib import suppress
from functools import cache
from typing import Any

from msgspec import json

from certamen.core import limits
from certamen.core.errors import BadInput
from certamen.core.names import slug
from certamen.scenario.changes.printed import PrintedTotals
from certamen.scenario.files.document import Document
from certamen.scenario.library import Library
from certamen.scenario.loading import Scenario
from certamen.scenario.validation import validate

_CREATURES = "combatants"


def with_reserves(scenario: Scenario) -> dict[str, Any]:
    """As it is `resolved`, with those spelt out too, since a game has only its log."""
    summoned = scenario.resolved.get("library", {}).get(_CREATURES, {})
    kept = {(_CREATURES, kind): sheet for kind, sheet in summoned.items()}
    room = limits.RESERVE_BYTES
    for wanted in _by_need(scenario):
        if wanted in kept:
            continue
        with suppress(BadInput):  # A template may be only a part of an entry.
            more = {key: v for key, v in _spelt_out(scenario, *wanted).items() if key not in kept}
            room -= len(json.encode([*more.values()]))
            if room < 0:
                break
            kept |= more
    library: dict[str, dict[str, Any]] = {}
    for (shelf, name), entry in kept.items():
        library.setdefault(shelf, {})[name] = entry
    return scenario.resolved | ({"library": library} if library else {})


def summoned_sheets(library: Library, source: Document) -> dict[str, Any]:
    """Of all that can be summoned or turned into, by what has been read through a library."""
    totals = PrintedTotals(source, library, source, library, ())
    sheets = {}
    for kind in library.summoned:  # It grows as they are read.
        sheet: Any = validate(library.rules.sheet, kind, library, source)
        sheet = totals.moved(sheet, ("library", _CREATURES, kind))
        sheets[kind] = sheet.model_dump(mode="json", exclude_defaults=True)
    return sheets


def _by_need(scenario: Scenario) -> list[tuple[str, str]]:
    """First those that hide an entry of the rule set's: left out, they would be mistaken for it."""
    stock = cache(Library(scenario.rules).names)
    ranks = {(shelf, slug(one.name)): one.rank for shelf, one in scenario.library.own_templates()}
    return sorted(ranks, key=lambda entry: (entry[1] not in stock(entry[0]), -ranks[entry]))


def _spelt_out(scenario: Scenario, shelf: str, name: str) -> dict[tuple[str, str], Any]:
    """An entry, and every creature that it can summon or give the shape of."""
    library, found = scenario.library.view(), {}
    if shelf == _CREATURES:
        library.summon(name)
    else:
        entry: Any = validate(library.models[shelf], name, library, scenario.source)
        found[shelf, name] = entry.model_dump(mode="json", exclude_defaults=True)
    sheets = summoned_sheets(library, scenario.source)
    return found | {(_CREATURES, kind): sheet for kind, sheet in sheets.items()}
