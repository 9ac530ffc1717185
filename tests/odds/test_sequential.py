"""The stated error rate holds although a test is looked at again and again."""

import random
from collections import Counter

import pytest

from certamen.odds.batches import next_look
from certamen.odds.intervals import Rate
from certamen.odds.sequential import Evidence

ERROR = 0.1  # High, so that a simulation of this size could show it broken.
OPEN = "too close to tell"


def simulate(draw, judge, runs=300, most=600):
    """Each run is looked at as a real one is, and stops at its first verdict."""
    dice = random.Random(1)
    verdicts, played = Counter(), 0
    for _ in range(runs):
        counts, fights, verdict = Counter(), 0, OPEN
        while verdict == OPEN and fights < most:
            counts.update(draw(dice) for _ in range(next_look(fights) - fights))
            fights = next_look(fights)
            verdict = judge(counts)
        verdicts[verdict] += 1 / runs
        played += fights / runs
    return verdicts, played


def coin(chance):
    return lambda dice: int(dice.random() < chance)


def between(low, high, top=1, error=ERROR):
    return lambda counts: Evidence(counts, top, error).verdict(low, high)


@pytest.mark.parametrize(("chance", "wrong"), [(0.6, "failed"), (0.5999, "passed")])
def test_a_rate_on_the_very_edge_is_misjudged_no_more_often_than_stated(chance, wrong):
    verdicts, _ = simulate(coin(chance), between(0.6, 1))
    assert verdicts[wrong] <= ERROR / 2
    assert verdicts[OPEN] > 1 - ERROR


def test_the_same_looks_at_an_ordinary_interval_would_break_its_promise():
    def peek(counts):
        rate = Rate.of(counts[1], counts.total())
        return OPEN if rate.low <= 0.6 <= rate.high else "failed"

    assert simulate(coin(0.6), peek)[0]["failed"] > 0.2


def test_a_skewed_length_on_the_very_edge_is_misjudged_no_more_often_than_stated():
    def rounds(dice):
        return 50 if dice.random() < 0.05 else 4  # A rare stalemate: the mean is 6.3.

    verdicts, _ = simulate(rounds, between(0, 6.299, top=50), runs=200)
    assert verdicts["passed"] <= ERROR / 2


@pytest.mark.parametrize(("chance", "verdict"), [(0.2, "failed"), (0.9, "passed")])
def test_a_clear_case_is_settled_in_a_few_dozen_fights(chance, verdict):
    verdicts, played = simulate(coin(chance), between(0.5, 1, error=0.001), runs=100)
    assert verdicts[verdict] == pytest.approx(1)
    assert played < 72


def test_the_interval_is_what_the_evidence_has_not_ruled_out():
    evidence = Evidence({0: 300, 1: 700}, 1, 0.001)
    low, high = evidence.interval()
    assert 0.6 < low < 0.7 < high < 0.8
    assert evidence.verdict(low - 0.001, high + 0.001) == "passed"
    assert evidence.verdict(low + 0.001, 1) == OPEN
    assert evidence.verdict(high + 0.001, 1) == "failed"
