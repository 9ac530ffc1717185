"""What is worth pointing out in a scenario that is not wrong."""

import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from certamen.core.errors import BadInput, Problem
from certamen.core.forms import key_of
from certamen.core.ruleset import RuleSet
from certamen.core.sheet import Sheet
from certamen.core.spelling import near_miss
from certamen.mechanics.effects.status import left_out
from certamen.scenario.checks.dead_lines import dead_lines
from certamen.scenario.checks.field import field_faults
from certamen.scenario.checks.idle_effects import idle_effects
from certamen.scenario.checks.idle_keys import idle_keys
from certamen.scenario.loading import Scenario
from certamen.scenario.vocabulary import known_conditions


def remarks(scenario: Scenario) -> list[Problem]:
    """Input that can change nothing, printed totals that differ, and what is not simulated."""
    return [*sheet_remarks(scenario), *idle_input(scenario)]


def idle_input(scenario: Scenario) -> list[Problem]:
    """Lines that can never apply, keys that nothing reads, and changes that change nothing."""
    return [*_idle_content(scenario), *_idle_changes(scenario)]


def remarks_on_changes(scenario: Scenario) -> list[Problem]:
    """Those that are owed to its `changes`, and so are worth telling whatever is done with it."""
    if not scenario.changes:
        return []
    usual = set()
    with suppress(BadInput):  # A file may be whole only once it is changed.
        usual = set(map(_gist, _of_content(scenario.loader.scenario(scenario.name, {}))))
    owed = (r for r in _of_content(scenario) if _is_set(r) or _gist(r) not in usual)
    return [*owed, *_idle_changes(scenario)]


def _is_set(remark: Problem) -> bool:
    return remark.file.startswith("--set ") and "no effect" in remark.message


def _gist(remark: Problem) -> str:
    """A remark with another name or other figures in it is no news."""
    who, colon, rest = remark.message.partition(": ")
    return re.sub(r"[-+]?\d+", "", rest.replace(who, "") if colon else who)


def _of_content(scenario: Scenario) -> list[Problem]:
    return [*sheet_remarks(scenario), *_idle_content(scenario)]


def sheet_remarks(scenario: Scenario) -> list[Problem]:
    return [
        scenario.source.problem(squad.where, f"{squad.sheet.name}: {remark}")
        for squad in scenario.squads
        for remark in (
            *scenario.rules.remarks(squad.sheet, scenario.setup.first.laws),
            *_slips(squad.sheet, scenario.rules),
            *(f"not simulated: {text}" for text in left_out(squad.sheet)),
        )
    ]


def _idle_content(scenario: Scenario) -> list[Problem]:
    found = (
        *dead_lines(scenario),
        *idle_keys(scenario),
        *field_faults(scenario),
        *idle_effects(scenario),
    )
    return [scenario.source.problem(where, text) for where, text in found]


def _idle_changes(scenario: Scenario) -> Iterator[Problem]:
    """Each change without which the scenario would be the same."""
    for path in scenario.changes:
        others = {other: value for other, value in scenario.changes.items() if other != path}
        with suppress(BadInput):
            without = scenario.loader.scenario(scenario.name, others)
            if _substance(without) == _substance(scenario):
                why = "that is its value already"
                if key_of(path.split(".")[0]) == "library":
                    why = "nothing in this scenario takes a new value from it"
                elif others:
                    why += ", or another change replaces it"
                yield Problem(f"this changes nothing: {why}", f"--set {path}")


def _substance(scenario: Scenario) -> tuple[Any, ...]:
    return scenario.resolved, scenario.form.seed, scenario.form.expect


def _slips(sheet: Sheet, rules: RuleSet) -> Iterator[str]:
    """A condition with effects of its own may have any name, but this one may be a misspelling."""
    for condition in sheet.conditions:
        if meant := near_miss(condition.name, known_conditions(rules)):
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
