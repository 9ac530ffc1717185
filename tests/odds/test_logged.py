"""Odds from a point in a log, and the win chance through one."""

from pathlib import Path

import pytest

import certamen
from certamen.core import limits
from certamen.odds.intervals import Rate
from certamen.rules.ars4.events import Wounded
from tests.odds.fights import duel, fighter, timeless
from tests.support import RULE_SETS


@pytest.fixture
def comeback(arena):
    """Nothing happens in round 1, Ann is badly hurt in round 2, and she kills Bob in round 3."""
    fight = arena.load(duel())
    fight.rig("Ann", melee=[5, 2, 1, 10]).rig("Bob", melee=[5, 9, 2]).run()
    return fight.save("comeback.jsonl")


def test_the_odds_from_a_point_are_those_of_a_scenario_that_starts_there(comeback):
    from_log = certamen.estimate(comeback, 400, to=2).sides["red"].wins
    afresh = certamen.estimate(duel(fighter("Ann", wounds=2)), 400, seed=1).sides["red"].wins
    assert from_log.low < afresh.high
    assert afresh.low < from_log.high < 0.4


def test_a_finished_log_is_taken_from_its_start_and_an_unfinished_one_from_its_end(comeback, arena):
    assert min(certamen.estimate(comeback, 40).rounds.counts) == 1
    paused = arena.load(duel()).rig("Ann", melee=[5, 5]).rig("Bob", melee=[5, 5]).step_round(2)
    odds = certamen.estimate(paused.save("paused.jsonl"), 40)
    assert min(odds.rounds.counts) == 3
    assert odds.combatant_rounds == sum(2 * (r - 2) * n for r, n in odds.rounds.counts.items())


@pytest.mark.parametrize("rule_set", RULE_SETS)
def test_a_fight_from_any_event_is_saved_as_a_fork_that_passes_the_audit(rule_set):
    scenario = certamen.build({"rules": rule_set, "sides": {"red": "soldier", "blue": "soldier"}})
    parent = certamen.run(scenario, 1)
    odds = certamen.estimate(parent.log, 1, event=parent.events // 2)
    fork = odds.save(1)
    assert (odds.tally.wins(fork.winner), odds.rounds.median) == (1, fork.rounds)
    assert certamen.audit(fork.log)


@pytest.mark.filterwarnings("error:The workers failed")
def test_workers_do_not_change_the_odds_from_a_log(comeback):
    one, two = (certamen.estimate(comeback, 40, to="2:movement", workers=n) for n in (1, 2))
    assert timeless(one) == timeless(two)


def test_there_are_no_odds_once_the_fight_is_over(comeback):
    with pytest.raises(certamen.BadInput, match="over by then"):
        certamen.estimate(comeback, event=certamen.replay(comeback).events)


def test_a_log_is_known_by_its_header_whatever_its_name(comeback):
    Path("game.txt").write_bytes(b"\xef\xbb\xbf" + comeback.read_bytes().replace(b"\n", b"\r\n"))
    assert certamen.estimate("game.txt", 5).tally == certamen.estimate(comeback, 5).tally


def test_the_curve_is_the_odds_at_each_rounds_end_and_closes_on_the_result(comeback):
    curve = certamen.win_curve(comeback, 50)
    assert [point.round for point in curve.points] == [0, 1, 2, 3]
    for point in curve.points[:-1]:
        assert (
            point.wins["red"] == certamen.estimate(comeback, 50, to=point.round).sides["red"].wins
        )
    assert str(curve.points[-1].wins["red"]) == "100.0%"


def test_turning_points_are_the_rounds_that_moved_the_odds_and_say_what_happened(comeback):
    turns = certamen.win_curve(comeback, 200).turning_points
    assert [(turn.when, turn.after.rate > turn.before.rate) for turn in turns] == [
        ("Round 2", False),
        ("Round 3", True),
    ]
    assert turns[1].moments[-1][1] == "Bob dies."


def test_a_lopsided_point_stops_early_and_is_known_as_closely_as_an_even_one():
    rout = certamen.run(duel(fighter("Ann"), fighter("Bob", tactics="yield"))).log
    start = certamen.win_curve(rout).points[0]
    assert start.fights < 100
    assert start.wins["red"].margin <= Rate.of(150, 300).margin
    assert certamen.win_curve(rout, 120).points[0].fights == 120


def test_a_long_log_is_sampled_at_even_steps(monkeypatch):
    monkeypatch.setattr(limits, "CURVE_POINTS", 4)
    stalemate = duel(*(fighter(name, tactics="wait") for name in "AB"), max_rounds=9)
    curve = certamen.win_curve(certamen.run(stalemate).log, 2)
    assert [point.round for point in curve.points] == [0, 3, 6, 9]
    assert not curve.turning_points


def test_a_logs_past_counts_in_every_fight_and_is_read_only_once(comeback, monkeypatch):
    """Ann took two wounds in round 2, and none in round 1."""
    read, real = [], Wounded.origin
    monkeypatch.setattr(Wounded, "origin", lambda *given: read.append(given[0]) or real(*given))
    asked = [{"event": "wounded", "who": "Ann", "round": number} for number in (1, 2)]
    odds = certamen.estimate(comeback, 30, to=2, ask=asked, rows=True, workers=1)
    assert [rate.count for rate in odds.answers.values()] == [0, 30]
    assert min(row["Ann.taken"] for row in odds.rows) == 2
    taken = sum(row["Ann.taken"] + row["Bob.taken"] for row in odds.rows)
    assert sum(row.total for row in odds.harm_to_sides) == taken
    assert sum(harm.amount for harm in read) == taken - 29 * 2


def test_the_start_of_a_campaign_is_before_its_first_downtime():
    log = certamen.run("riddle-brooch", seed=1).log
    assert certamen.replay(log, to=0).events == len(certamen.Encounter("riddle-brooch").events)
    assert 0 < certamen.estimate(log, 30, seed=1, workers=1).sides["covenant"].wins.count < 30
    assert certamen.audit(certamen.fork(log).log).passed
