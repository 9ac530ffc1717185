import json
import re

import pytest

import certamen
from certamen.core.events import Action
from certamen.core.table_events import Reseeded
from certamen.table.console import Script
from certamen.table.requests import Choice, Die
from tests.support import RULE_SETS, lines_of


def duel(rules="ars5", **more):
    sides = {"red": {"use": "soldier", "name": "Ann"}, "blue": {"use": "soldier", "name": "Bob"}}
    return certamen.build({"rules": rules, "distance": 1, "sides": sides} | more)


def first_choice(scenario, out="game.jsonl", seed=1, then=None):
    with certamen.open_game(scenario, seed=seed, control="Ann", pause="never", out=out) as game:
        game.advance()
        if then is not None:
            game.advance(then)
    return out


def advise(source, fights=120, **keys):
    return certamen.advise(source, fights=fights, workers=1, **keys)


@pytest.mark.parametrize("rules", RULE_SETS)
def test_it_ranks_legal_actions_and_giving_up_is_never_first(rules):
    with certamen.open_game(duel(rules), seed=2, control="Ann", pause="never") as game:
        request = game.advance()
        size = game.journal.path.stat().st_size
        advice = advise(game)
        assert (advice.who, advice.side) == ("Ann", "red")
        assert advice.decision.is_next
        assert set(request.actions) <= set(advice.decision.actions)
        rates = [option.wins.rate for option in advice.options]
        assert rates == sorted(rates, reverse=True)
        assert [option.action for option in advice.options if option.usual] == [request.usual]
        assert advice.options[0].action.do != "yield"
        assert (game.request, game.journal.path.stat().st_size) == (request, size)
        game.advance(advice.options[0].action)


def test_it_finds_what_the_written_tactics_miss():
    ann = {"use": "soldier", "name": "Ann", "orders": {"round": 1, "do": "yield"}}
    advice = advise(first_choice(duel(sides={"red": ann, "blue": "soldier"})), 300)
    assert advice.options[-1].wins.rate == 0
    assert advice.options[-1].usual
    assert advice.over_usual.low > 0.2
    assert advice.clear or "beats the usual action" in advice.verdict


def test_it_never_looks_at_the_dice_to_come():
    """Three games share a past. Their seeded dice to come differ, and so does what happened."""
    plain = first_choice(duel(), "plain.jsonl")
    point = len(lines_of(plain)) - 1
    logs = [first_choice(duel(), f"{seed}.jsonl", then=Reseeded(seed)) for seed in (5, 6)]
    waiting = [advise(log, seed=9).options for log in (plain, *logs)]
    assert waiting[0] == waiting[1] == waiting[2]
    ends = [certamen.play(log, ["auto"]).events for log in (plain, *logs)]
    assert len(set(ends)) > 1
    assert [advise(log, event=point, seed=9).options for log in (plain, *logs)] == waiting


def test_dice_that_a_scenario_wrote_down_for_later_are_not_used():
    def rigged(faces, out):
        ann = {"use": "soldier", "name": "Ann", "dice": {"attack": faces}}
        scenario = duel(sides={"red": ann, "blue": "soldier"})
        return advise(first_choice(scenario, out)).options

    assert rigged([1, 1, 9] * 5, "lucky.jsonl") == rigged([2] * 15, "luckless.jsonl")


def test_a_later_choice_is_planned_without_reading_on():
    log = certamen.run(duel(), 3).log
    other = certamen.fork(log, to=1, seed=77).log
    advice = advise(log, to=1, who="bob")
    assert advice.options == advise(other, to=1, who="Bob").options
    assert advice.who == "Bob"


def test_one_seed_and_count_give_one_answer_whoever_plays_them():
    log = first_choice(duel())
    timed = certamen.advise(log, seconds=0.2, workers=1)
    assert advise(log, timed.study.fights).as_json() == timed.as_json()
    assert certamen.advise(log, fights=90, workers=2).as_json() == advise(log, 90).as_json()
    assert advise(log, 90, seed=4).options != advise(log, 90).options


def test_thirty_spells_fit_any_budget():
    spells = certamen.catalogue("ars5")["spells"][:30]
    ann = {"use": "soldier", "name": "Ann", "spells": [*spells]}
    log = first_choice(duel(sides={"red": ann, "blue": {"use": "soldier", "count": 3}}))
    played = []
    advice = advise(log, 40, progress=lambda done, most: played.append(done))
    assert len(advice.decision.actions) == len(advice.options) + len(advice.set_aside) > 30
    assert played == sorted(played)
    assert played[-1] <= 2 * 40


def test_a_reaction_is_advised_on_when_it_is_the_choice_in_hand():
    with certamen.open_game(duel("riddle"), seed=1, control="Ann", pause="never") as game:
        while game.advance().moment != "defense":
            pass
        advice = advise(game, 40)
        assert advice.as_json()["moment"] == "defense"
        game.advance(advice.options[0].action)


def test_at_a_die_it_advises_on_the_next_choice_of_the_table():
    with certamen.open_game(duel(), seed=1, control="Bob", roll="Ann", pause="never") as game:
        assert isinstance(game.advance(), Die)
        advice = advise(game, 20)
    assert advice.who == "Bob"
    assert "Dice are thrown before Bob chooses" in " ".join(advice.notes)


def test_the_routed_have_no_choice():
    scenario = duel(triggers=[{"when": "round == 1", "rout": "red"}])
    advice = advise(certamen.run(scenario, 1).log, 20, to=0, who="Ann")
    assert advice.verdict == "Ann has no choice but to flee."


def test_the_table_takes_the_word():
    console = Script(["advise 0.05", "advise soon", "help"])
    certamen.play(duel(), console, seed=1, control="Ann", pause="never")
    shown = "\n".join(console.shown)
    assert "Ann, round 1  red wins  Fights" in shown
    assert "give how many seconds to think, not 'soon'" in shown
    assert "advise [N]" in shown


def test_a_whole_log_names_the_choice_that_threw_the_fight():
    scenario = duel(sides={"red": {"use": "soldier", "name": "Ann"}, "blue": "wolf"})
    with certamen.open_game(scenario, seed=1, control="Ann", pause="never") as game:
        request = game.advance()
        request = game.advance(Action("wait"))
        while isinstance(request, Choice):
            request = game.advance(Action("yield") if request.moment == "action" else None)
    review = advise(game.journal.path, 400)
    worst = review.choices[0]
    assert (worst.taken.words, worst.taken.wins.rate, worst.cost.clear) == ("yield", 0, True)
    assert lines_of(game.journal.path)[worst.event]["action"]["do"] == "yield"
    assert review.verdict.startswith("The costliest choice was Ann's in round 2, to yield.")
    again = advise(game.journal.path, 20, event=review.as_json()["choices"][0]["after"])
    assert again.decision == worst.decision


@pytest.mark.parametrize("rules", RULE_SETS)
def test_any_log_can_be_reviewed(rules):
    review = advise(certamen.run(duel(rules), 1).log, 40, who="red")
    assert {regret.decision.usual.who for regret in review.suspects} == {"Ann"}
    assert len(json.loads(json.dumps(review.as_json()))["options"]) == 2


def test_ctrl_c_keeps_the_answer_so_far():
    def stop(done, most):
        if done > 60:
            raise KeyboardInterrupt

    log = first_choice(duel())
    with pytest.raises(certamen.Interrupted) as stopped:
        advise(log, 100_000, progress=stop)
    so_far = stopped.value.result
    assert so_far.study.interrupted
    assert so_far.options == advise(log, so_far.study.fights).options


def test_the_command(cli):
    log = certamen.run(duel(), 1).log
    done = cli("advise", log, "--to", 0, "--who", "Ann", "--fights", 30, "--json")
    options = json.loads(done.out)["options"]
    assert all(0 <= o["low"] <= o["rate"] <= o["high"] <= 1 and o["action"] for o in options)
    assert "30 fights over" in cli("advise", log, "--fights", 30).out


@pytest.mark.parametrize(
    ("arguments", "told"),
    [
        (["--who", "Anne"], "did you mean 'Ann'"),
        (["--to", 99], "the log ends in round"),
        (["--fights", 3], "the number of fights is from 10"),
        (["--seconds", 0], "more than 0"),
        (["--seconds", "nan"], "more than 0"),
        (["--seconds", 1, "--fights", 20], "not both"),
        (["--to", 0, "--who", "Cy"], "Cy has no choice left to make"),
    ],
)
def test_bad_input_is_told(cli, arguments, told):
    red = [{"use": "soldier", "name": "Ann"}, {"use": "soldier", "name": "Cy", "status": "dead"}]
    log = certamen.run(duel(sides={"red": red, "blue": "soldier"}), 1).log
    done = cli("advise", log, *arguments)
    assert done.code == 2
    assert told in done.err


def test_the_output_says_how_to_get_it_again(cli):
    log = certamen.run(duel(), 1).log
    for point in ([], ["--to", 0]):
        timed = cli("advise", log, *point, "--seconds", 0.1, "--workers", 1).out
        again = re.search("For the same answer again, give (.*), and", timed)[1]
        assert cli("advise", log, *point, *again.split(), "--workers", 1).out == timed
