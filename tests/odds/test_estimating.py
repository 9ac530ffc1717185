import gc
import pickle

import pytest

import certamen
from certamen.core.events import Fell, Harm, RoundBegan
from certamen.odds.series import Series
from certamen.odds.starts import Start
from tests.odds.fights import duel, fighter, timeless
from tests.rules.parthos.people import brute, mage, spell
from tests.support import RULE_SETS


def soldiers(rule_set, **keys):
    sides = {"red": {"use": "soldier", "count": 2}, "blue": {"use": "soldier", "count": 2}}
    return certamen.build({"rules": rule_set, "sides": sides, **keys})


@pytest.mark.parametrize("rule_set", RULE_SETS)
def test_the_odds_are_those_of_the_same_fights_played_one_by_one(rule_set):
    odds = certamen.estimate(scenario := soldiers(rule_set), 12, seed=5)
    fights = [certamen.Encounter(scenario, odds.seed_of(k)).run() for k in range(1, 13)]
    assert odds.sides["red"].wins.count == sum(fight.winner == "red" for fight in fights)
    assert odds.rounds.mean.mean == sum(fight.world.round for fight in fights) / 12
    for name, own in odds.combatants.items():
        harms = (e for f in fights for e in f.events if isinstance(e, Harm) and e.who == name)
        assert own.harm_taken.mean == sum(harm.amount for harm in harms) / 12
        assert own.dies.count == sum(fight[name].dead for fight in fights)


@pytest.mark.parametrize("rule_set", RULE_SETS)
def test_four_fights_are_two_and_two_more_of_a_fresh_copy(rule_set):
    series = Series(Start(soldiers(rule_set)), 1)
    later = pickle.loads(pickle.dumps(series)).play(range(3, 5))
    assert series.play(range(1, 5)) == series.play(range(1, 3)) + later


@pytest.mark.parametrize("rule_set", RULE_SETS)
def test_an_outlier_is_saved_as_the_log_that_its_seed_gives(rule_set):
    odds = certamen.estimate(scenario := soldiers(rule_set), 20, seed=1)
    worst = odds.save("worst", out="worst.jsonl")
    again = certamen.run(scenario, odds.seed_of("worst"), out="again.jsonl")
    assert worst.log.read_bytes() == again.log.read_bytes()
    assert worst.winner != "red"
    assert certamen.audit(worst.log)


def test_the_worst_best_typical_and_first_fights_are_what_they_claim():
    odds = certamen.estimate(scenario := duel(), 60, seed=2, ask="rounds >= 6")
    ends = {k: certamen.Encounter(scenario, odds.seed_of(k)).run().world for k in range(1, 61)}
    assert odds.find("worst") == min(k for k, end in ends.items() if end["Ann"].dead)
    assert odds.find("best", "blue") == min(k for k, end in ends.items() if not end["Bob"].wounds)
    assert odds.find("rounds >= 6") == min(k for k, end in ends.items() if end.round >= 6)
    typical = ends[odds.find("typical")]
    assert odds.sides[typical.winner].wins.rate >= 0.5
    assert abs(typical.round - odds.rounds.median) <= 1


def test_when_both_fall_it_is_a_draw_and_a_casualty_for_each():
    odds = certamen.estimate(duel(*(fighter(n, 90, 0, 90, dice={"melee": 5}) for n in "AB")), 10)
    assert (odds.draws.count, odds.draws_by_cause) == (10, {"all down": 10})
    assert [(s.wins.count, s.wiped_out.count) for s in odds.sides.values()] == [(0, 10), (0, 10)]
    assert "fall the same in every fight" in odds.notes[0]


def test_one_who_yields_has_not_fallen_and_is_not_wiped_out():
    odds = certamen.estimate(duel(fighter("Ann", tactics="yield")), 10)
    ann = odds.combatants["Ann"]
    assert (ann.flees_or_yields.count, ann.falls.count) == (10, 0)
    assert (odds.sides["red"].wiped_out.count, odds.sides["blue"].wins.count) == (0, 10)


def test_a_latecomers_rates_are_of_all_fights_and_say_how_often_it_came():
    late = {"when": "round == 4", "join": {"blue": fighter("Cy")}}
    odds = certamen.estimate(duel(triggers=[late]), 100, seed=1, ask="rounds >= 4")
    assert 0 < odds.combatants["Cy"].takes_part.count == odds.answers["rounds >= 4"].count < 100


def test_in_a_campaign_a_fall_counts_even_after_the_fallen_has_left_the_scene():
    scenes = [{"fight": {side: fighter(side.upper(), 0, 0, morale="fearless")}} for side in "ab"]
    campaign = certamen.build({"sides": {"red": fighter("Ann", 10, 60)}, "scenes": scenes})
    odds = certamen.estimate(campaign, 20, seed=1)
    ends = [certamen.Encounter(campaign, odds.seed_of(k)).run() for k in range(1, 21)]
    assert any(end["A"].status == "gone" for end in ends)
    falls = (any(isinstance(e, Fell) and e.who == "A" for e in end.events) for end in ends)
    assert odds.combatants["A"].falls.count == sum(falls)
    assert odds.sides["red"].wins.count == sum(end.winner == "red" for end in ends)


def test_a_summoned_creatures_fall_is_no_casualty_to_its_side():
    call = spell("call", duration="20", range=0, effects={"summon": "moth"})
    sides = {
        "red": mage(call, tactics=[{"round": 1, "cast": "call"}, "wait"]),
        "blue": brute(tactics="wait"),
    }
    library = {"combatants": {"moth": {"use": "wolf", "name": "moth", "status": "unconscious"}}}
    scenario = {"rules": "parthos", "max_rounds": 2, "sides": sides, "library": library}
    odds = certamen.estimate(certamen.build(scenario), 10, seed=1)
    assert odds.combatants["Mage's moth"].falls.count > 0
    assert odds.sides["red"].anyone_falls.count == 0


def test_combatant_rounds_count_those_able_to_act():
    odds = certamen.estimate(scenario := duel(surprised="blue"), 1, seed=1)
    events = certamen.Encounter(scenario, odds.seed_of(1)).run().events
    assert odds.combatant_rounds == 2 * sum(isinstance(e, RoundBegan) for e in events) - 1


def test_it_plays_to_a_precision_and_no_further():
    odds = certamen.estimate(duel(), precision=0.05, seed=1)
    assert 0.048 < odds.sides["red"].wins.margin <= 0.05
    assert timeless(odds) == timeless(certamen.estimate(duel(), odds.fights, seed=1))
    assert certamen.estimate(duel(), 30, precision=0.05).fights == 30


def test_a_question_may_be_a_condition_an_event_or_a_function():
    asked = ["Ann.dead", {"event": "fell", "who": "ann", "status": "dead"}, lambda w: w["Ann"].dead]
    odds = certamen.estimate(duel(), 50, seed=1, ask=asked)
    assert {*odds.answers.values()} == {odds.combatants["Ann"].dies}
    assert len(odds.answers) == 3


def test_python_tactics_steer_every_fight_and_the_saved_one():
    odds = certamen.estimate(duel(), 5, tactics={"Ann": lambda me, world: {"do": "yield"}})
    assert odds.sides["blue"].wins.count == 5
    assert odds.save("typical").world["Ann"].status == "yielded"


def test_what_is_kept_does_not_grow_with_the_number_of_fights():
    live = {}

    def weigh(done, most):
        if done >= 300 and (not live or done == most):
            gc.collect()
            live[done] = len(gc.get_objects())

    certamen.estimate(duel(max_rounds=1), 4_000, seed=1, workers=1, progress=weigh)
    assert live[4_000] - live[min(live)] < 100


def test_an_interrupted_run_holds_the_first_fights_of_the_whole():
    def interrupt(done, most):
        if done > 20:
            raise KeyboardInterrupt

    with pytest.raises(certamen.Interrupted) as stop:
        certamen.estimate(duel(), 10_000, seed=1, progress=interrupt)
    so_far = stop.value.result
    whole = certamen.estimate(duel(), so_far.fights, seed=1)
    assert timeless(so_far) == timeless(whole) | {"interrupted": True}
