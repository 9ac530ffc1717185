import pytest

import certamen
from certamen.testing import use
from tests.support import RULE_SETS


def last_of_four(arena, rules="parthos", *, fallen=3, gap=40, foes=6, **sheet):
    """What one chooses with so many of its three fellows dead."""
    step = certamen.rules.load(rules).spacing
    fellows = [
        use("soldier", count=fallen, status="dead"),
        use("soldier", count=3 - fallen, name="F"),
    ]
    ours = [use("soldier", name="Ann", at=[0, 0], **sheet), *fellows]
    theirs = use("soldier", name="Foe", count=foes, at=[0, gap * step], tactics="wait")
    fight = arena(ours, theirs, rules=rules).step_round()
    return fight.happened("chose", who="Ann", moment="action")


@pytest.mark.rule("fight.morale")
@pytest.mark.parametrize("rules", RULE_SETS)
def test_the_last_of_a_beaten_band_runs(arena, rules):
    choice = last_of_four(arena, rules)
    assert (choice.action.do, choice.source) == ("flee", "morale")


@pytest.mark.parametrize(
    ("morale", "fallen"), [("cowardly", 1), ("timid", 2), ("steady", 3), ("brave", 4)]
)
def test_each_kind_of_morale_breaks_at_its_own_loss(arena, morale, fallen):
    broke = [last_of_four(arena, fallen=n, morale=morale).source == "morale" for n in range(4)]
    assert broke == [n >= fallen for n in range(4)]


def test_nobody_runs_from_a_fight_that_is_even(arena):
    assert last_of_four(arena, foes=1, morale="timid").source == "default"


@pytest.mark.parametrize(
    ("sheet", "breaks"),
    [
        ({"kinds": "animal"}, True),
        ({"kinds": "human"}, False),
        ({"kinds": "undead", "morale": "timid"}, True),
    ],
)
def test_morale_is_by_nature_unless_the_sheet_says(arena, sheet, breaks):
    assert (last_of_four(arena, fallen=2, **sheet).source == "morale") == breaks


@pytest.mark.parametrize("sheet", [{"kinds": "undead"}, {"morale": "fearless"}])
def test_the_fearless_fight_on(arena, sheet):
    assert last_of_four(arena, **sheet).source == "default"


@pytest.mark.parametrize(("kinds", "verb"), [("human", "yield"), ("animal", "flee")])
def test_a_person_at_a_foe_s_mercy_yields(arena, kinds, verb):
    assert last_of_four(arena, gap=0.5, kinds=kinds).action.do == verb


@pytest.mark.parametrize(
    ("sheet", "source"),
    [
        ({"tactics": {"attack": "nearest"}}, "tactics"),
        ({"tactics": {"attack": "nearest"}, "morale": "steady"}, "morale"),
        ({"orders": {"round": 1, "attack": "nearest"}, "morale": "timid"}, "orders"),
        ({"tactics": {"do": "flee", "when": "round > 9"}, "morale": "timid"}, "default"),
    ],
)
def test_what_is_written_comes_before_what_is_assumed(arena, sheet, source):
    assert last_of_four(arena, **sheet).source == source
