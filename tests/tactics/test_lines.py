"""Lines that say what adventures say: whom to pick, whom to guard, and where to stay."""

import pytest

import certamen
from certamen.testing import use
from tests.support import RULE_SETS

WEB = {"name": "web", "range": 200, "inflict": "webbed"}
WEBBED = {"name": "webbed", "modify": {"attack": -1}}


def soldier(name, x, y=0, **more):
    return use("soldier", name=name, at=[x, y], **{"morale": "fearless"} | more)


def choices(fight, who):
    return [event.action for event in fight.find("chose", who=who, moment="action")]


@pytest.mark.parametrize("rules", RULE_SETS)
@pytest.mark.parametrize("target", ["nearest", "weakest", "farthest", "b"])
def test_where_passes_over_those_who_do_not_fit(arena, rules, target):
    line = {"attack": target, "where": "not target has webbed"}
    foes = [
        soldier(name, x, tactics="wait", conditions=[WEBBED] * (name != "Free"))
        for name, x in (("Near", 4), ("Free", 6), ("Far", 9))
    ]
    scenario = {"rules": rules, "sides": {"a": soldier("Ann", 0, tactics=line), "b": foes}}
    fight = certamen.Encounter(certamen.build(scenario | {"max_rounds": 1}), seed=1).run()
    (choice,) = [
        e for e in fight.events if getattr(e, "source", "") == "tactics" and e.who == "Ann"
    ]
    assert choice.action.at == "Free"


def test_a_line_does_not_apply_when_nobody_fits(arena):
    lines = [{"attack": "nearest", "where": "target has prone"}, "wait"]
    fight = arena(soldier("Ann", 0, tactics=lines), soldier("Bob", 1)).step_round()
    assert choices(fight, "Ann")[0].do == "wait"


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ({"attack": "Bob", "where": "target has prone"}, "for one, write `when`"),
        ({"attack": "nearest", "where": None}, "nothing after it"),
        ({"guard": "nearest"}, "say whom to guard"),
        ({"guard": "Bobb"}, "did you mean 'Bob'"),
        ({"hold": "the loft"}, "not a place"),
    ],
)
def test_a_line_that_cannot_mean_anything_is_refused(line, cause):
    with pytest.raises(certamen.BadInput, match=cause):
        certamen.build({"sides": {"a": soldier("Ann", 0, tactics=line), "b": soldier("Bob", 1)}})


@pytest.mark.parametrize("rules", RULE_SETS)
def test_a_line_does_not_lay_again_what_is_in_force(arena, rules):
    ann = soldier("Ann", 0, devices=WEB, tactics=[{"activate": "web", "at": "Bob"}, "wait"])
    fight = arena(ann, soldier("Bob", 9, tactics="wait"), rules=rules, max_rounds=3).run()
    assert [action.do for action in choices(fight, "Ann")] == ["activate", "wait", "wait"]


@pytest.mark.parametrize("rules", RULE_SETS)
def test_a_guard_keeps_by_its_ward_and_strikes_whoever_comes(arena, rules):
    step = certamen.rules.load(rules).spacing
    ours = [
        soldier("Ward", 0, tactics="wait"),
        soldier("Guard", -4 * step, tactics={"guard": "Ward"}),
    ]
    orders = [{"round": [1, 2], "do": "wait"}]
    foe = soldier("Foe", 6 * step, orders=orders, tactics={"attack": "Ward"})
    fight = arena(ours, foe, rules=rules, max_rounds=7).step_round().step_round()
    assert 0 <= fight.world["Guard"].x <= 2 * step
    assert "attack" not in [action.do for action in choices(fight, "Guard")]
    assert ("attack", "Foe") in [(a.do, a.at) for a in choices(fight.run(), "Guard")]


@pytest.mark.parametrize("rules", RULE_SETS)
@pytest.mark.parametrize(("post", "x"), [("here", 0), ([-9, 0], -9)])
def test_one_may_hold_a_spot_on_open_ground(arena, rules, post, x):
    ann, bob = soldier("Ann", 0, tactics={"hold": post}), soldier("Bob", 30, tactics="wait")
    assert arena(ann, bob, rules=rules, max_rounds=4).run().world["Ann"].x == x
