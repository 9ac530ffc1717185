"""What is worth pointing out in a scenario that is not wrong."""

from certamen.core.errors import BadInput, Problem
from certamen.scenario.loading import Scenario


def remarks(scenario: Scenario) -> list[Problem]:
    """Printed totals that differ from the formulas, and whatever is not simulated."""
    return [
        scenario.source.problem(squad.where, f"{squad.sheet.name}: {remark}")
        for squad in scenario.squads
        for remark in (
            *scenario.rules.remarks(squad.sheet, scenario.setup.first.laws),
            *(f"not simulated: {text}" for text in squad.sheet.unread),
        )
    ]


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
