"""The dice, and whole duels, against probabilities worked out without the engine."""

from collections import Counter, defaultdict
from functools import cache
from math import sqrt

import icepool
import pytest

import certamen
from certamen.core import flow
from certamen.core.dice import Cup
from certamen.core.notation import parse_dice
from certamen.odds.starts import Start, fight_seed
from certamen.rules.common import notation, stress
from tests.odds.fights import duel, fighter

BOTCH = -1000
LEVELS = 3  # Two with a penalty, and then Incapacitated.
PENALTY = [0, 0, -1]


def doubled(depth=6):
    """What a 1 leads to: twice a new die, on which 0 is ten and another 1 doubles again."""
    return 2 * icepool.Die([doubled(depth - 1) if depth else 1, *range(2, 11)])


QUALITY = icepool.Die([doubled(), *range(2, 11)])


def stress_die(botch_dice):
    zero = (botch_dice @ (icepool.d10 == 10)).map(lambda zeros: BOTCH if zeros else 0)
    return icepool.Die([zero, doubled(), *range(2, 10)])


def assert_near(count, trials, chance):
    """Within four standard errors, which an honest sample leaves once in 16,000 times."""
    assert abs(count - trials * chance) <= 4 * sqrt(trials * chance * (1 - chance)) + 1


def assert_drawn_from(values, die):
    counts = Counter(values)
    assert set(counts) <= set(die.outcomes())
    for outcome in die.outcomes():
        assert_near(counts[outcome], len(values), float(die.probability(outcome)))


def rolled(roll, times=20_000):
    fight = Start(duel()).fight(1)
    flow.muster(fight)
    return [roll(fight, fight.world.named["Ann"]) for _ in range(times)]


@pytest.mark.parametrize("sides", [6, 10, 20, 100, 129])
def test_each_face_is_as_likely_as_another(sides):
    cup = Cup(1, "Ann")
    assert_drawn_from([cup.face(sides) for _ in range(30_000)], icepool.d(sides))


def test_the_dice_of_two_combatants_and_of_two_fights_are_unrelated():
    def first(number, who):
        return Cup(fight_seed(1, number), who).face(6)

    pairs = [10 * first(k, "Ann") + first(k, "Bob") for k in range(5_000)]
    successive = [10 * first(k, "Ann") + first(k + 1, "Ann") for k in range(0, 10_000, 2)]
    for values in (pairs, successive):
        assert_drawn_from(values, 10 * icepool.d6 + icepool.d6)


def test_dice_notation_adds_up_as_it_should():
    dice = parse_dice("3d6+2")
    values = rolled(lambda fight, me: notation.roll(fight, me, dice, "damage", (), ""))
    assert_drawn_from(values, 3 @ icepool.d6 + 2)


def test_a_quality_die_doubles_as_often_as_it_should():
    assert_drawn_from(rolled(lambda f, me: stress.quality_roll(f, me, "roll", (), "")), QUALITY)


@pytest.mark.parametrize("botch_dice", [0, 1, 3])
def test_a_stress_die_doubles_and_botches_as_often_as_it_should(botch_dice):
    def roll(fight, me):
        total, botches = stress.stress_roll(fight, me, "roll", (), "", botch_dice=botch_dice)
        return BOTCH if botches else total

    assert_drawn_from(rolled(roll), stress_die(botch_dice))


def exact_duel(ann, bob, rounds):
    """A Markov chain over both fighters' wounds; gives the chance of each (round, Ann, Bob)."""
    die = stress_die(1).clip(None, 48)  # Any more would also kill, or parry, all but another such.
    faces = [(face, float(die.probability(face))) for face in die.outcomes()]

    def wounds_after(wounds, attacker, a_wounds, a_die, defender, d_die):
        attack = 0 if a_die == BOTCH else attacker["attack"] + PENALTY[a_wounds] + a_die
        defense = 0 if d_die == BOTCH else defender["defense"] + PENALTY[wounds] + d_die
        lost = (attack - defense + attacker["damage"] - 5) // 5 if attack > defense else 0
        return min(wounds + lost, LEVELS + 1)

    @cache
    def exchange(a, b):
        after = defaultdict(float)
        for x, p in faces:
            for y, q in faces:
                after[wounds_after(a, bob, b, y, ann, x), wounds_after(b, ann, a, x, bob, y)] += (
                    p * q
                )
        return after

    going, ended = {(0, 0): 1.0}, defaultdict(float)
    for number in range(1, rounds + 1):
        before, going = going, defaultdict(float)
        for state, p in before.items():
            for after, q in exchange(*state).items():
                if max(after) >= LEVELS or number == rounds:
                    ended[number, *after] += p * q
                else:
                    going[after] += p * q
    return ended


@pytest.mark.parametrize(
    ("ann", "bob", "rounds"),
    [
        pytest.param((10, 10, 9), (10, 10, 9), 30, id="even"),
        pytest.param((14, 6, 12), (13, 7, 12), 30, id="both can fall"),
        pytest.param((11, 14, 9), (10, 12, 14), 4, id="uneven, and often out of rounds"),
    ],
)
def test_a_duels_odds_are_those_of_its_markov_chain(ann, bob, rounds):
    fights = 2_500
    scenario = duel(fighter("Ann", *ann), fighter("Bob", *bob), max_rounds=rounds)
    odds = certamen.estimate(scenario, fights, seed=1, workers=1)
    scores = (dict(zip(("attack", "defense", "damage"), s, strict=True)) for s in (ann, bob))
    ended = exact_duel(*scores, rounds)

    def holds(count, test):
        assert_near(count, fights, min(1, sum(p for state, p in ended.items() if test(*state))))

    holds(odds.sides["red"].wins.count, lambda _, a, b: a < LEVELS <= b)
    holds(odds.sides["blue"].wins.count, lambda _, a, b: b < LEVELS <= a)
    holds(odds.draws_by_cause.get("all down", 0), lambda _, a, b: min(a, b) >= LEVELS)
    holds(odds.draws_by_cause.get("round cap", 0), lambda _, a, b: max(a, b) < LEVELS)
    holds(odds.combatants["Ann"].falls.count, lambda _, a, b: a >= LEVELS)
    holds(odds.combatants["Ann"].dies.count, lambda _, a, b: a > LEVELS)
    for length, count in odds.rounds.counts.items():
        holds(count, lambda number, a, b, length=length: number == length)
    harm = odds.combatants["Ann"].harm_taken
    expected = sum(p * a for (_, a, _), p in ended.items())
    assert harm.mean == pytest.approx(expected, abs=2 * harm.margin)
    assert odds.combatants["Bob"].harm_dealt == harm
