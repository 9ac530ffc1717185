"""A `--set` for the sheet of one who is already in a fight."""

from typing import Any

from certamen.core.errors import BadInput, unknown
from certamen.core.sheet import Sheet
from certamen.scenario.changes.paths import assign
from certamen.scenario.changes.printed import PrintedTotals
from certamen.scenario.files.document import Document, tidy
from certamen.scenario.loading import Scenario
from certamen.scenario.validation import validate

_WHERE = ("sides", "side", 0)


def changed_sheet(scenario: Scenario, sheet: Sheet, path: str, value: Any) -> Sheet:
    """As `--set WHO.path=value` would: library names are read, and printed totals move."""
    written = sheet.model_dump(mode="json", exclude_defaults=True)
    unchanged = Document({"sides": {"side": [written]}})
    source = Document(tidy(unchanged.data))
    library = scenario.library.view()
    library.importer = None
    try:
        *_, place = assign(source.data, f"sides.side.0.{path}", value, library, spelt_out=True)
        changed = validate(type(sheet), source.data["sides"]["side"][0], library, source) or sheet
        changed = PrintedTotals(source, library, unchanged, library, [place]).moved(changed, _WHERE)
        _check(scenario, sheet, changed, library.summoned)
    except BadInput as error:
        fault = error.problems[0].message.replace("sides.side.0.", "")
        raise BadInput(f"{sheet.name}'s {path}: {fault}") from None
    except ValueError as error:
        raise BadInput(f"{sheet.name}'s {path}: {error}") from None
    return changed


def _check(scenario: Scenario, sheet: Sheet, changed: Sheet, summoned: list[str]) -> None:
    scenario.rules.profile(changed, scenario.setup.first.laws)
    for key in sheet.references:
        for name in getattr(changed, key):
            if name not in getattr(sheet, key) and not scenario.words.meant(name):
                raise ValueError(unknown("side or combatant", name, scenario.words.names()))
    for kind in summoned:
        if kind not in scenario.setup.summonable:
            raise ValueError(
                f"this would summon a {kind}, and the fight began with no sheet for one"
            )
