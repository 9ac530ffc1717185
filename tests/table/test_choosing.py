"""Choosing actions and typing dice."""

import pytest

import certamen
from certamen.core.events import Action, Chose, Refused, Rolled
from tests.log.fights import brawl, logged
from tests.support import RULE_SETS
from tests.table.games import game


def test_the_table_chooses_for_its_own_and_tactics_play_the_rest():
    played = game("attack Raider 2")
    assert played.events(Chose, who="Ann")[0] == Chose(
        "Ann", Action("attack", at="Raider 2"), source="table"
    )
    assert {choice.source for choice in played.events(Chose, who="Bob")} == {"default"}


def test_only_legal_choices_are_offered():
    menu = game().shown
    assert "attack Raider 1" in menu
    assert "attack Bob" not in menu
    assert "stand" not in menu


def test_an_illegal_choice_is_explained_and_asked_again_and_never_logged():
    played = game("stand", "attack Rader 1", "99", "wait")
    assert "Ann is not prone" in played.shown
    assert "did you mean 'Raider 1'?" in played.shown
    assert "the choices go from 1 to" in played.shown
    assert not played.events(Refused)
    assert played.events(Chose, who="Ann")[0].action == Action("wait")


@pytest.mark.parametrize(
    "typed",
    [
        "move to 3 -4 gait run",
        "MOVE (3, −4) run",
        "  move  gait=run to +3,-4 ",
        "{do: move, to: [3, -4], gait: run}",
    ],
)
def test_an_action_may_be_typed_in_several_ways(typed):
    wanted = Action("move", to=(3, -4), how=(("gait", "run"),))
    assert game(typed).events(Chose, who="Ann")[0].action == wanted


def test_a_number_from_the_menu_may_take_another_target():
    assert game("1 raider-2").events(Chose, who="Ann")[0].action.at == "Raider 2"


def test_enter_follows_the_written_tactics():
    played = game("", scenario=brawl(ann={"tactics": [{"attack": "Raider 2"}]}))
    assert "Ann [attack Raider 2]> " in played.shown
    assert played.events(Chose, who="Ann")[0].action.at == "Raider 2"


@pytest.mark.parametrize("rules", RULE_SETS)
def test_taking_every_suggestion_plays_the_fight_that_run_plays(rules):
    played = game(*[""] * 2000, scenario=brawl(rules, max_rounds=5), control="everyone")
    assert played.audited()
    assert not certamen.diff(played.log, logged(rules=rules, max_rounds=5, out="run.jsonl"))


def test_a_human_choice_is_replayed_and_audited_without_asking_again():
    played = game("yield", "auto")
    assert certamen.replay(played.log).world["Ann"].status == "yielded"
    assert played.audited().notes == ("1 choice made at the table",)


def test_real_dice_are_typed_for_one_combatant_and_marked_as_typed():
    played = game("7", roll="Ann")
    assert (roll := played.events(Rolled, who="Ann")[0]).faces == (7,)
    assert roll.source == "typed"
    assert {roll.source for roll in played.events(Rolled, who="Bob")} == {"seeded"}


@pytest.mark.parametrize("answers", [("1", "0"), ("1 10",), ("1, 0",)])
def test_the_faces_of_one_roll_are_typed_singly_or_together(answers):
    roll = game(*answers, roll="Ann").events(Rolled, who="Ann")[0]
    assert (roll.faces, roll.value) == ((1, 10), 20)


def test_a_face_that_the_die_lacks_is_refused_and_a_spare_one_is_not_kept():
    played = game("11", "seven", "7 8", roll="Ann")
    assert "a d10 has no face 11" in played.shown
    assert "not 'seven'" in played.shown
    assert "That roll did not need 8." in played.shown


def test_enter_leaves_a_roll_to_the_seed():
    assert game("", roll="Ann").events(Rolled, who="Ann")[0].source == "seeded"


def test_seats_can_change_during_a_game_and_are_kept_when_it_resumes():
    played = game("control raiders").resume()
    assert played.last_prompt.startswith("Raider")


def test_a_table_with_nothing_to_answer_pauses_each_round_or_each_phase():
    assert game("", control="nobody", pause="round").last_prompt == "Enter for round 2> "
    assert game("", control="nobody", pause="phase").world.phase in ("", "movement")


def test_help_look_and_why_change_nothing():
    played = game("help", "look", "why 1")
    assert all(text in played.shown for text in ("undo [N]", "Combatant", "Event 1 ("))
    assert played.log.read_bytes() == game(out="quiet.jsonl").log.read_bytes()


def test_an_unknown_seat_is_refused_before_a_log_is_made(tmp_path):
    with pytest.raises(certamen.BadInput, match="did you mean 'Ann'"):
        game(control="Anne")
    assert not list(tmp_path.rglob("*.jsonl"))


def test_an_unambiguous_part_of_a_name_is_enough():
    scenario = brawl("ars5", ann={"use": "flambeau"})
    played = game("cast pilum at raider 2", scenario=scenario)
    assert played.events(Chose, who="Ann", source="table")[0].action.what == "pilum of fire"
    assert "could be Raider 1 or Raider 2" in game("attack rai", scenario=scenario).shown


@pytest.mark.parametrize(
    ("typed", "what", "at"),
    [
        ("cast pilum of fire at the Raider", "pilum of fire", "Raider"),
        ("cast pilum at fire", "pilum of fire", "Fire Drake"),
        ("cast slumber on olaf", "the call to slumber", "Olaf the Red"),
    ],
)
def test_a_part_of_a_name_never_takes_the_place_of_another(typed, what, at):
    ann = {"use": "flambeau", "name": "Ann", "spells": ["pilum of fire", "the call to slumber"]}
    foes = [{"use": "soldier", "name": name} for name in ("Raider", "Fire Drake", "Olaf the Red")]
    scenario = certamen.build({"rules": "ars5", "sides": {"a": ann, "b": foes}})
    [chose] = game(typed, scenario=scenario).events(Chose, source="table")
    assert (chose.action.what, chose.action.at) == (what, at)
