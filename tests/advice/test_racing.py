"""Races and rankings of coins, whose true chances are known."""

from collections import Counter
from random import Random
from statistics import fmean

from certamen.advice.decisions import Decision, Move
from certamen.advice.racing import race
from certamen.advice.ranking import rank
from certamen.advice.scoring import Scorer, Study
from certamen.core.events import Action
from certamen.odds.batches import Runner


class Coins:
    """An entrant is a move, whose action names its coin."""

    def __init__(self, chances):
        self.chances = chances
        self.tosses = Counter()

    def play(self, move, seed):
        coin = int(move.action.at)
        self.tosses[coin] += 1
        return float(Random(f"{seed}/{coin}").random() < self.chances[coin])


def choice(coins):
    actions = [Action("toss", "", str(coin)) for coin in range(len(coins.chances))]
    return Decision(Move(0, "Ann", "red", "action", actions[0]), 1, actions, {}, True)


def ranked(chances, fights, seed):
    coins = Coins(chances)
    study = Study("", seed, fights, {}, (), False)
    return rank(Scorer(coins, seed, Runner(1)), choice(coins), fights, study)


def test_a_race_finds_the_best_and_spends_most_on_the_contenders():
    coins = Coins([0.3] * 20 + [0.8] + [0.3] * 11)
    moves = [*map(choice(coins).move, choice(coins).actions)]
    order = race(Scorer(coins, 1, Runner(1)), moves, 1_600, keep=2, fewest=4, dice=1)
    assert next(iter(order)).action.at == "20"
    assert coins.tosses.total() <= 1_600
    assert coins.tosses[20] > 10 * min(coins.tosses.values())


def test_with_too_few_fights_only_the_first_entrants_run():
    coins = Coins([0.5] * 300)
    moves = [*map(choice(coins).move, choice(coins).actions)]
    order = race(Scorer(coins, 1, Runner(1)), moves, 100, keep=3, fewest=2, dice=1)
    assert 3 < len(order) < 50
    assert set(order) == set(moves[: len(order)])


def test_being_picked_does_not_raise_a_figure():
    """Of forty fair coins, those that led the race were only lucky in it."""
    picked = [o for n in range(40) for o in ranked([0.5] * 40, 300, n).options if not o.usual]
    assert abs(fmean(option.wins.rate for option in picked) - 0.5) < 0.025
    assert fmean(option.wins.low <= 0.5 <= option.wins.high for option in picked) > 0.88


def test_the_best_is_called_clear_only_when_it_is():
    assert sum(ranked([0.5] * 6, 600, seed).clear for seed in range(40)) <= 2
    assert "cannot tell the first two apart" in ranked([0.5] * 6, 600, 1).verdict
    advice = ranked([0.3, 0.3, 0.8, 0.3], 600, 1)
    assert advice.clear
    assert advice.verdict.startswith("The best is to toss against 2: +")
