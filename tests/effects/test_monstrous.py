"""Taking a body, possessing, swallowing and minding few weapons, in every game."""

import pytest

rule = pytest.mark.rule
IDLE = {"tactics": ["wait"]}
SPIRIT = {"conditions": ["incorporeal"]}


@rule("effects.bodies")
def test_a_spirit_can_be_hurt_only_once_it_has_taken_a_body(trials):
    for played in trials({"manifest": 3}, at="me", ann=SPIRIT):
        assert played.harm("Ann") == played.harm("Ann", after=3)
        assert played.all("condition_ended", after=2, name="incorporeal")
    assert trials.harm("Ann", "Bob", {"manifest": 1}, at="me", ann=SPIRIT) > 0


@rule("effects.bodies")
def test_one_who_has_a_body_puts_it_off_at_once(trials):
    assert trials.harm("Ann", "Bob", {"manifest": 3}, at="me") == 0


@rule("effects.possession")
def test_the_possessed_fight_their_friends_or_else_stand_still(trials):
    cid = [trials.soldier("Cid", 3, **IDLE)]
    obedient = trials({"possess": trials.hard}, blue=cid)
    assert sum(played.harm("Cid", "Bob") for played in obedient) > 0
    defiant = trials({"possess": trials.easy}, blue=cid)
    deeds = [action.do for played in defiant for action in played.choices("Bob", 1)]
    assert deeds.count("wait") > 0.75 * len(deeds)  # In some games the lowest face always fails.
    assert any(played.world["Bob"].has("possessed") for played in defiant)


@rule("effects.swallowing")
def test_the_swallowed_are_out_of_reach_and_go_where_their_eater_goes(trials):
    ann = {"tactics": [{"do": "move", "to": [0, -3 * trials.pace]}]}
    dee = [trials.soldier("Dee", 3)]
    played, *_ = trials({"swallow": trials.hard}, ann=ann, bob=IDLE, red=dee)
    assert played.harm("Bob") == played.harm("Bob", after=3)
    assert played.choices("Dee", 1)[0].at != "Bob"
    assert played.world["Bob"].y == played.world["Ann"].y < 0


@rule("effects.swallowing")
def test_acid_begins_in_the_third_round_after(trials):
    fights = trials({"swallow": trials.hard, "digest": 40}, bob=IDLE)
    assert sum(played.harm("Bob") for played in fights) > 0
    assert all(played.harm("Bob") == played.harm("Bob", after=3) for played in fights)


@rule("effects.swallowing")
def test_the_swallowed_get_out_by_a_save_or_when_their_eater_is_gone(trials):
    played, *_ = trials({"swallow": trials.easy}, bob=IDLE)
    assert not played.world["Bob"].has("swallowed")
    assert not played.world["Ann"].conditions
    dee = [trials.soldier("Dee", -90, **IDLE)]
    played, *_ = trials({"swallow": trials.hard}, ann={"tactics": ["yield"]}, bob=IDLE, red=dee)
    assert not played.world["Bob"].has("swallowed")


@rule("effects.defences")
def test_only_the_weapons_that_are_named_can_hurt(trials):
    assert trials.harm("Ann", "Bob", {"hurt_only_by": "holly"}, at="me") == 0
    assert trials.harm("Ann", "Bob", {"hurt_only_by": ["axe", "sword", "spear"]}, at="me") > 0
