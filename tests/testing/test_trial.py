"""Given, when and then."""

import pytest

import certamen
from certamen.core.events import Harm
from tests.odds.fights import duel, fighter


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
