"""The house rules, qualities and devices of one scenario, for `certamen rules`."""

from typing import Any

from certamen.scenario.loading import Scenario
from certamen.scenario.qualities import devices_of, qualities_of


def in_force(scenario: Scenario) -> list[dict[str, Any]]:
    """Each entry as it is written, with its `shelf` and `who` has it."""
    found = [_described(rule, [*rule.who]) for rule in scenario.form.house_rules]
    bearers: dict[str, dict[str, Any]] = {}
    for sheet in scenario.sheets:
        for entry in (*qualities_of(sheet), *devices_of(sheet)):
            who = bearers.setdefault(entry.model_dump_json(), _described(entry, []))["who"]
            who += [sheet.name] * (sheet.name not in who)
    return [*found, *bearers.values()]


def _described(entry: Any, who: list[str]) -> dict[str, Any]:
    written = entry.model_dump(mode="json", exclude_defaults=True)
    return {"shelf": entry.shelf, **written, "who": who}
