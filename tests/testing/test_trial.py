"""Given, when and then."""

import pytest

import certamen
from certamen.core.events import Harm
from certamen.testing import use
from tests.odds.fights import duel, fighter
from tests.support import RULE_SETS


@pytest.fixture
def blow(arena):
    """Ann's 18 against Bob's 12 costs him two Body levels."""
    return arena.load(duel()).rig("ann", melee=8).rig("Bob", melee=2).step_round()


def test_dice_are_rigged_by_combatant_and_purpose(blow):
    assert (blow.roll("Ann", "melee").faces, blow.roll("Ann", "melee").source) == ((8,), "scripted")
    assert blow.roll("Ann", "initiative").source == "seeded"
    assert blow["Bob"].wounds == 2


def test_a_face_that_the_die_does_not_have_is_an_error(arena):
    with pytest.raises(certamen.BadInput, match="a d10 has no face 11"):
        arena.load(duel()).rig("Ann", melee=11).step_round()


def test_a_forced_action_is_taken_and_a_refused_one_fails_the_test(arena):
    fight = arena(fighter("Ann"), [fighter("Bob"), fighter("Cy", status="dead")])
    with pytest.raises(AssertionError, match="Ann cannot"):
        fight.play("Ann", attack="Cy")
    assert fight.play("Ann", "yield").winner == "blue"


def test_a_fight_steps_by_phase(arena):
    fight = arena.load(duel()).step_to("movement")
    fight.happened("engaged")
    fight.never("struck")
    fight.step_to("melee").happened("struck")


def test_events_are_matched_by_field_side_action_class_or_function(blow):
    assert blow.happened("wounded", who="blue", by="ANN", amount=lambda n: n > 1).amount == 2
    assert [choice.who for choice in blow.find("chose", do="attack", at="Ann")] == ["Bob"]
    assert blow.find(Harm) == blow.find("wounded")
    blow.in_order("engaged", ("struck", {"who": "Ann"}), "wounded")


@pytest.mark.parametrize(
    ("check", "message"),
    [
        (lambda fight: fight.happened("wounded", who="Ann"), "no wounded.who='Ann'. happened"),
        (lambda fight: fight.never("wounded"), "wounded.. happened"),
        (lambda fight: fight.in_order("struck", "engaged"), "no engaged.. happened after struck"),
    ],
)
def test_a_false_assertion_says_what_happened(blow, check, message):
    with pytest.raises(AssertionError, match=message):
        check(blow)


@pytest.mark.parametrize(
    ("kind", "fields"),
    [("wonded", {}), ("wounded", {"woh": "Ann"}), ("wounded", {"who": "Anne"})],
)
def test_a_misspelling_cannot_make_never_pass(blow, kind, fields):
    with pytest.raises(certamen.BadInput, match="did you mean"):
        blow.never(kind, **fields)


def test_many_fights_are_not_passed_off_as_the_rigged_one(blow, arena):
    with pytest.raises(certamen.BadInput, match="not yet rigged"):
        blow.expect(wins="red", at_least=0.1)
    assert arena.load(duel()).expect(wins="red", at_least=0.1).odds.fights < 100


def pair(arena, rules, **keys):
    ann = use("soldier", name="Ann", **keys.pop("ann", {}))
    return arena(ann, use("soldier", name="Bob", count=2), rules=rules, distance=1, **keys)


@pytest.mark.parametrize("rules", RULE_SETS)
@pytest.mark.parametrize("call", ["play", "attempt"])
@pytest.mark.parametrize(
    ("keys", "why"),
    [
        ({"surprised": "red"}, "Ann is surprised"),
        ({"ann": {"conditions": {"name": "web", "holds": True, "rounds": 1}}}, "held by web"),
        ({"ann": {"status": "dead"}}, "Ann is dead"),
    ],
)
def test_an_order_that_cannot_be_followed_now_fails_and_is_dropped(arena, rules, call, keys, why):
    fight = pair(arena, rules, idle=True, **keys)
    with pytest.raises(AssertionError, match=why):
        getattr(fight, call)("Ann", attack="Bob 1")
    fight.step_round().never("chose", who="Ann", do="attack")


def test_a_hold_is_the_reason_even_if_its_bearer_falls_in_that_round(arena):
    ann, bob = use("soldier", name="Ann"), use("soldier", name="Bob")
    fight = arena(ann, bob, rules="parthos", distance=1, surprised="red")
    fight.set("Ann", stamina=1).rig("Bob", attack=1)
    with pytest.raises(AssertionError, match="Ann is surprised"):
        fight.play("Ann", attack="Bob")
    assert fight["Ann"].down


def test_an_order_whose_time_has_passed_or_not_come_fails(arena):
    fight = pair(arena, "ars4", idle=True)
    with pytest.raises(AssertionError, match="fitted no choice that was left; Ann chose to wait"):
        fight.play("Ann", attack="Bob 1", when="round > 1")
    with pytest.raises(AssertionError, match="the fight was over"):
        fight.run().play("Ann", "yield")


@pytest.mark.parametrize("rules", RULE_SETS)
@pytest.mark.parametrize("steps", [0, 1, 2, 5])
def test_a_track_that_is_set_takes_effect_and_the_log_passes_the_audit(arena, rules, steps):
    fight = pair(arena, rules, idle=True, max_rounds=8)
    for _ in range(steps):
        fight.step()
    track = fight.scenario.rules.tracks[0].name
    fight.set("Ann", **{track: 1}).set("bob 2", **{track: 2})
    assert (fight["Ann"].tracks[track], fight["Bob 2"].tracks[track]) == (1, 2)
    assert certamen.audit(fight.run().save())


def test_a_track_that_fells_the_last_of_a_side_ends_the_fight(arena):
    fight = (
        arena.load(duel(fighter("Ann", body_levels=[0] * 9)))
        .step_to("movement")
        .set("Ann", wounds=11)
    )
    assert (fight["Ann"].status, fight.run().winner) == ("dead", "blue")
    assert certamen.audit(fight.save())
    with pytest.raises(certamen.BadInput, match="the fight is over"):
        fight.set("Ann", wounds=0)


@pytest.mark.parametrize(
    ("given", "message"),
    [
        (lambda fight: fight.set("Ann", wonds=1), "did you mean 'wounds'"),
        (lambda fight: fight.set("Ann", wounds="1"), "a whole number"),
        (lambda fight: fight.set("Ann", wounds=-1), "stops at 0"),
        (lambda fight: fight.set("Ann", wounds=1).expect(always="draw"), "not yet rigged"),
        (lambda fight: fight.rig("Ann", meele=1), "did you mean 'melee'"),
        (lambda fight: fight.in_order(), "takes kinds of event"),
    ],
)
def test_what_cannot_be_given_is_refused(arena, given, message):
    with pytest.raises(certamen.BadInput, match=message):
        given(arena.load(duel()))


def test_events_are_matched_by_round(arena):
    fight = pair(arena, "ars4", idle=True).step_round().play("Ann", attack="Bob 1").step_round()
    assert [len(fight.find("chose", do="attack", round=n)) for n in (1, 2, 3)] == [0, 1, 0]
    assert len(fight.find("chose", who="Ann", moment="action", round=[1, 3])) == 2
    assert len(fight.find("joined", round=0)) == 3
    fight.never("chose", do="attack", round=lambda n: n > 2)
