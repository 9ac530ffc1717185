"""The rule reference and the tests keep in step."""

import re

import pytest

from certamen import rules
from certamen.scenario.reference import reference
from tests.support import ROOT, RULE_SETS


def marked(*folders):
    sources = [p.read_text("utf-8") for f in folders for p in (ROOT / "tests" / f).glob("*.py")]
    marks = re.findall(r"^@(?:pytest\.mark\.)?rule\(([^)]*)\)", "\n".join(sources), re.MULTILINE)
    return {rule for mark in marks for rule in re.findall(r'"([^"]+)"', mark)}


@pytest.mark.parametrize("name", RULE_SETS)
def test_every_listed_rule_has_a_test_that_exercises_it(name):
    listed = reference(rules.load(name)).keys()
    assert listed - marked(f"rules/{name}", "core", "effects", "field", "table", "tactics") == set()
    assert marked(f"rules/{name}") - listed == set()


@pytest.mark.parametrize("name", RULE_SETS)
def test_every_option_is_explained_by_a_rule(name):
    rule_set = rules.load(name)
    named = {option for rule in reference(rule_set).values() for option in rule.option}
    assert named == set(rule_set.options.model_fields)
