"""What is worth pointing out in a scenario that is not wrong."""

from collections.abc import Iterator

from certamen.core.errors import BadInput, Problem
from certamen.core.forms import SHARED_CONDITIONS
from certamen.core.ruleset import RuleSet
from certamen.core.sheet import Sheet
from certamen.core.spelling import near_miss
from certamen.scenario.loading import Scenario


def remarks(scenario: Scenario) -> list[Problem]:
    """Printed totals that differ from the formulas, and whatever is not simulated."""
    return [
        scenario.source.problem(squad.where, f"{squad.sheet.name}: {remark}")
        for squad in scenario.squads
        for remark in (
            *scenario.rules.remarks(squad.sheet, scenario.setup.first.laws),
            *_slips(squad.sheet, scenario.rules),
            *(f"not simulated: {text}" for text in squad.sheet.unread),
        )
    ]


def _slips(sheet: Sheet, rules: RuleSet) -> Iterator[str]:
    """A condition with effects of its own may have any name, but this one may be a misspelling."""
    for condition in sheet.conditions:
        if meant := near_miss(condition.name, (*SHARED_CONDITIONS, *rules.conditions)):
            yield f"'{condition.name}' is a condition of your own; the rules know '{meant}'"


def creation_faults(scenario: Scenario) -> list[Problem]:
    """Each way in which a sheet breaks the rules for making a character."""
    creation = scenario.rules.creation
    if creation is None:
        raise BadInput(f"{scenario.rules.name} has no rules for making characters")
    return [
        scenario.source.problem(squad.where, f"{squad.sheet.name}: {fault}")
        for squad in scenario.squads
        for fault in creation.faults(squad.sheet, scenario.setup.first.laws)
    ]
