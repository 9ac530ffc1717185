"""Where two logs part, and where a house rule would have mattered."""

import json

import pytest

import certamen
from certamen.core.effect_events import Answered
from certamen.core.events import Chose, Fell, Rolled, RoundBegan
from certamen.core.table_events import RULINGS, Overruled, SetStatus
from certamen.table.requests import Auto, Die
from tests.log.fights import brawl, first, logged
from tests.support import RULE_SETS


def test_a_log_is_no_different_from_itself(cli):
    done = cli("diff", logged(), logged())
    assert (done.code, done.out.startswith("No difference")) == (0, True)


@pytest.mark.parametrize("rules", RULE_SETS)
def test_the_first_event_that_differs_is_found_and_the_outcomes_compared(rules, cli):
    quitter = logged(rules=rules, ann={"orders": [{"round": 1, "do": "yield"}]})
    done = cli("diff", logged(rules=rules), quitter, "--json")
    found = json.loads(done.out)
    assert (done.code, found["event"]) == (1, first(quitter, Chose, source="orders")[0])
    assert "yield" in found["parting"][1]["text"]
    assert next(row for row in found["combatants"] if row[0] == "Ann")[2].startswith("yielded")


def test_a_log_that_stops_parts_from_the_whole_one_there():
    whole = logged()
    part = certamen.Encounter(brawl(), 1).step_round().save("part.jsonl")
    found = certamen.diff(whole, part)
    assert (found.event, found.parting[1].text) == (found.shared + 1, "The log stops.")
    assert found.results[1] == "Unfinished in round 1."


def test_logs_of_two_games_can_be_compared(cli):
    assert "rules" in cli("diff", logged(), logged(rules="d20")).out


def test_judging_again_finds_where_a_house_rule_first_matters():
    log = logged()
    found = certamen.rejudge(log, {"options.initiative": "once"})
    assert found.event == first(log, RoundBegan, round=2)[0] + 1
    assert found.setup == (("options.initiative", "every-round", "once"),)
    house = certamen.diff(log, logged(options={"initiative": "once"}))
    assert (found.results, found.combatants) == (house.results, house.combatants)


def test_a_house_rule_that_never_comes_up_makes_no_difference(cli):
    assert cli("diff", logged(), "--set", "options.missile_ease=9").code == 0


def test_a_game_at_the_table_is_judged_again_with_its_own_dice_and_choices():
    answers = ["0", "3", "roll nobody", "wait", "yield"]
    log = certamen.play(
        brawl(distance=200), answers, seed=1, control="Ann", roll="Ann", pause="never"
    ).log
    found = certamen.rejudge(log, {"options.botch_dice": 0})
    assert found.event == first(log, Rolled, purpose="botch")[0]
    assert certamen.replay(log).world["Ann"].status == "yielded"
    assert "Ann" not in [row[0] for row in found.combatants]


@pytest.mark.parametrize("more", [[], ["--set", "options.botch=explode"], ["missing.jsonl"]])
def test_bad_input_is_not_taken_for_a_difference(cli, more):
    assert cli("diff", logged(), *more).code == 2


def test_where_only_a_sum_differs_at_first_the_first_change_in_the_story_is_found_too():
    log = logged(ann={"count": 3})
    found = certamen.rejudge(log, {"options.fatigue_ease": 9})
    assert found.fields == (("against", "6", "9"),)
    assert found.story[0].number > found.event
    assert "Fatigue level" in found.story[1].text


@pytest.mark.parametrize("rules", RULE_SETS)
def test_an_overruling_that_waits_out_a_round_s_closing_is_made_again_at_its_very_place(rules):
    itch = {"name": "itch", "on": "round-end", "heal": "1d2"}
    scenario = brawl(rules, {"qualities": itch, "tactics": "wait"}, distance=900, max_rounds=2)
    log, seats = "game.jsonl", {"control": "nobody", "roll": "Ann", "pause": "never"}
    with certamen.open_game(scenario, seed=1, out=log, **seats) as game:
        request = game.advance()
        while not (isinstance(request, Die) and request.purpose in ("effect", "heal", "healing")):
            request = game.advance()
        game.advance(Overruled(SetStatus("fled"), "Bob", RULINGS))
        game.advance(Auto())
    assert first(log, Answered)[0] < first(log, Overruled)[0] < first(log, Fell)[0]
    assert not certamen.rejudge(log, {"title": "Again"})
