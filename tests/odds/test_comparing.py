import pytest

import certamen
from certamen.odds.sweeping import parse_values
from tests.odds.fights import duel, fighter

ATTACK = "Ann.attacks.0.attack"


def test_a_scenario_set_against_itself_differs_in_nothing():
    comparison = certamen.compare(duel(), duel(), fights=50, seed=1)
    assert {(d.change, d.clear) for d in comparison.differences} == {(0, False)}


def test_each_variant_gets_the_dice_that_it_would_get_alone():
    comparison = certamen.compare(duel(), changes={ATTACK: 13}, fights=50, seed=1)
    assert comparison.first.tally == certamen.estimate(duel(), 50, seed=1).tally
    assert comparison.second.tally == certamen.estimate(duel(fighter("Ann", 13)), 50, seed=1).tally


def test_pairing_shows_a_change_that_two_separate_runs_would_lose_in_noise():
    wins = certamen.compare(duel(), changes={ATTACK: 11}, fights=300, seed=1).wins()
    unpaired = (wins.first.margin**2 + wins.second.margin**2) ** 0.5
    assert wins.change == pytest.approx(wins.second.rate - wins.first.rate)
    assert (wins.high - wins.low) / 2 < unpaired / 2
    assert wins.clear
    assert wins.first.high > wins.second.low


def test_sides_are_matched_by_name_and_the_rest_in_order():
    other = certamen.build(
        {"distance": 1, "sides": {"x": fighter("Bob"), "Red": fighter("Ann", 30)}}
    )
    comparison = certamen.compare(duel(), other, fights=20, seed=1)
    assert comparison.wins("red").second == comparison.second.sides["Red"].wins
    assert comparison.wins("blue").second == comparison.second.sides["x"].wins


def test_a_comparison_plays_to_a_precision_of_the_change():
    comparison = certamen.compare(duel(), changes={ATTACK: 11}, precision=0.04, seed=1)
    assert comparison.wins().high - comparison.wins().low <= 0.08
    assert comparison.first.fights < 500


def test_a_sweep_finds_the_value_nearest_the_target_on_the_same_dice():
    swept = certamen.sweep(duel(), ATTACK, [4, 10, 16], target=0.5, fights=60, seed=1)
    rates = [step.wins.rate for step in swept.steps]
    assert (swept.closest.value, rates) == (10, sorted(rates))
    assert swept.closest.odds.tally == certamen.estimate(duel(), 60, seed=1).tally


def test_a_long_range_is_searched_by_halving():
    swept = certamen.sweep(duel(), ATTACK, "0..60", side="blue", target=0.5, fights=60, seed=1)
    assert (swept.searched, len(swept.steps) <= 8) == (True, True)
    assert swept.closest.value in (9, 10, 11)


@pytest.mark.parametrize(
    ("values", "caveat"),
    [
        ("0,40", "falls between 0 and 40."),
        ("-20,50,0,40", "falls between 0 and 40."),
        ("40,50", "Every value tried gives more than the target."),
        ("-20,-30", "Every value tried gives less than the target."),
        ("10,11", "cannot rule out"),
    ],
)
def test_a_sweep_says_when_it_has_no_clear_answer(values, caveat):
    assert (
        caveat in certamen.sweep(duel(), ATTACK, values, target=0.5, fights=30, seed=1).conclusion
    )


def test_nothing_lies_between_two_words():
    scenario = certamen.build({"sides": {"red": {"use": "soldier", "name": "Ann"}, "blue": "wolf"}})
    swept = certamen.sweep(scenario, "Ann.status", "active,dead", target=0.2, fights=60, seed=1)
    assert swept.conclusion.endswith("No value gives the target; it is exceeded with active.")


def test_sides_that_are_not_set_against_namesakes_are_named():
    first = {"red": fighter("Ann"), "blue": fighter("Bob"), "green": fighter("Cy")}
    second = {"teal": fighter("Bob"), "red": fighter("Ann", 30)}
    comparison = certamen.compare(duel(sides=first), duel(sides=second), fights=40, seed=1)
    assert comparison.verdict == "In the second, red wins more often."
    assert comparison.notes == (
        "The sides' names differ, so blue in the first is set against teal in the second.",
        "Only the first has green, so it is not compared.",
    )


@pytest.mark.parametrize(
    ("text", "values"),
    [
        ("1..3", [1, 2, 3]),
        (" −1 .. +1 ", [-1, 0, 1]),
        ("6..0 BY 3", [6, 3, 0]),
        ("axe, long sword,", ["axe", "long sword"]),
    ],
)
def test_values_are_read_as_people_type_them(text, values):
    assert list(parse_values(text)) == values


def test_a_scenes_foes_are_swept_by_name():
    swept = certamen.sweep("campaign", "Bandit.count", [1, 3], fights=2, seed=1)
    bandits = [[n for n in step.odds.combatants if n.startswith("Bandit")] for step in swept.steps]
    assert [*map(len, bandits)] == [1, 3]


def test_a_second_change_keeps_the_first_in_the_title():
    first = certamen.load("skirmish", {"distance": 3})
    comparison = certamen.compare(first, changes={"Raider.count": 1}, fights=1)
    assert comparison.second.title.endswith("with distance=3, Raider.count=1")


def test_a_sweep_of_a_value_that_changes_nothing_says_so():
    def notes(weapon):
        path = f"library.weapons.{weapon}.damage"
        return " ".join(
            certamen.sweep("skirmish", path, [2, 9], fights=20, seed=1, workers=1).notes
        )

    assert ("no effect" in notes("mace"), "no effect" in notes("axe")) == (True, False)
