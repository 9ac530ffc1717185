"""No rule is there in name only: each occurs when the bundled scenarios and the library are played.

A survey stops as soon as it has seen everything, so only a failure plays all of `SEEDS`.
"""

import pytest

import certamen
from certamen import rules
from certamen.core.dice import Cup
from certamen.scenario.reference import Rule, reference
from tests.rules.survey import Survey, loaded, played, shared, sitting
from tests.support import RULE_SETS

SEEDS = range(150)


def unseen(listed, names):
    survey = Survey(listed)
    for seed in SEEDS:
        for name in names:
            for scenario, events in sitting(name, seed):
                survey.watch(scenario, events)
        if not survey.unseen():
            break
    return survey.unseen()


@pytest.mark.parametrize("name", RULE_SETS)
def test_every_rule_of_a_game_occurs_in_its_fights(name):
    own = [rule for rule in reference(name).values() if rule not in shared()]
    assert unseen(own, [name]) == []


def test_every_shared_rule_occurs_in_some_game():
    assert unseen(shared(), RULE_SETS) == []


def showing(word):
    return [(name, r.id) for name in RULE_SETS for r in reference(name).values() if r.shows == word]


def test_only_the_game_master_s_word_is_left_to_the_table():
    assert {rule for _, rule in showing("table")} == {"fight.table"}


@pytest.mark.parametrize(("name", "rule"), showing("creation"))
def test_a_rule_of_creation_makes_a_lawful_character_who_can_fight(name, rule):
    made = rules.load(name).creation.methods["points"](Cup(1, "creation"))
    scenario = certamen.build(
        {"rules": name, "sides": {side: {**made, "name": side} for side in "AB"}}
    )
    assert certamen.creation_faults(scenario) == []
    assert certamen.Encounter(scenario, 1).run().over


@pytest.mark.parametrize(
    ("shows", "occurs"),
    [
        ((), False),
        ({"event": "rolled", "purpose": "initiative"}, True),
        ({"event": "rolled", "purpose": "initiative", "die": "quality"}, False),
        ([{"event": "rolled"}, {"event": "triggered"}], False),
        ({"event": "struck", "term": "Att*"}, True),
        ({"event": "struck", "term": "mud"}, False),
        ({"event": "struck", "who.has": "flying"}, False),
    ],
)
def test_a_rule_counts_only_when_all_that_it_shows_is_seen(shows, occurs):
    survey = Survey([Rule(id="new", title="New", origin="ruling", text="", shows=shows)])
    survey.watch(loaded("skirmish"), played(loaded("skirmish"), 1))
    assert (not survey.unseen()) == occurs
