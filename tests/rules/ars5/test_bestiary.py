"""The library's combatants have the rulebook's numbers, and each can fight."""

import pytest

import certamen
from certamen import rules
from certamen.scenario.library import Library
from certamen.testing import use
from tests.rules.ars5.cast import fighter, summed

NAMES = Library(rules.load("ars5")).names("combatants")
PARTY = [use("soldier", count=2), use("hunter"), use("flambeau")]


def profile_of(name):
    scenario = certamen.build(
        {"rules": "ars5", "sides": {"a": use(name, name="X"), "b": fighter("B")}}
    )
    return scenario.setup.recruits["X"].profile


@pytest.mark.parametrize("name", NAMES)
def test_each_fights_a_party_and_passes_the_audit(name):
    sides = {"it": use(name, name="X"), "party": PARTY}
    scenario = certamen.build({"rules": "ars5", "max_rounds": 8, "sides": sides})
    fight = certamen.Encounter(scenario, 1).run()
    assert "X" in fight.narration()
    assert certamen.audit(fight.save()).passed


@pytest.mark.parametrize(
    ("house", "dodge", "spell", "casting"),
    [
        ("bjornaer", (1, 4, 1), "gift of the bear's fortitude", 19),
        ("bonisagus", (0, 0, 0), "the incantation of lightning", 24),
        ("criamon", (1, 1, 2), "wind of mundane silence", 16),
        ("ex-miscellanea", (-2, 1, 7), "the crystal dart", 27),
        ("flambeau", (1, 4, 2), "pilum of fire", 41),
        ("guernicus", (0, 2, 0), "invisibility of the standing wizard", 8),
        ("jerbiton", (0, 0, 0), "wizard's sidestep", 16),
        ("mercere", (1, 1, 2), "wings of the soaring wind", 27),
        ("merinita", (-1, -1, -1), "veil of invisibility", 14),
        ("tremere", (1, 1, 2), "pilum of fire", 16),
        ("tytalus", (1, 4, 2), "scent of peaceful slumber", 16),
        ("verditius", (0, 0, 1), "edge of the razor", 21),
    ],
)
def test_a_magus_has_the_printed_initiative_defense_soak_and_casting(house, dodge, spell, casting):
    profile = profile_of(house)
    assert (profile.dodge.init, profile.dodge.defense, profile.soak) == dodge
    assert summed(profile.spells[spell].score) == casting


@pytest.mark.parametrize(
    ("name", "tops"),
    [
        ("baghl", [7, 14, 21, 28]),
        ("bomburkhan", [1, 2, 3, 4]),
        ("caladrius", [3, 6, 9, 12]),
        ("faerie-hound", [6, 12, 18, 24]),
        ("giant", [10, 20, 30, 40]),
        ("great-lezi", [12, 24, 36, 48]),
        ("magical-wolf", [4, 8, 12, 16]),
        ("stellatus", [13, 26, 39, 52]),
        ("tarlan", [4, 8, 12, 16]),
    ],
)
def test_a_creature_s_size_gives_the_printed_wound_ranges(name, tops):
    assert profile_of(name).wound_tops == tops


@pytest.mark.parametrize(
    ("name", "power", "cost"),
    [("baal-peor", "coagulation", 3), ("bordelon", "coagulation", 2), ("fimus", "coagulation", 1)],
)
def test_what_grows_with_might_comes_to_the_printed_number(name, power, cost):
    assert profile_of(name).powers[power].cost == cost


def test_the_dragon_falls_to_two_angels_with_swords():
    sides = {"dragon": "dragon", "heaven": use("seferiel", count=2, powers=[])}
    scenario = certamen.build({"rules": "ars5", "sides": sides})
    winners = [certamen.Encounter(scenario, seed).run().world.winner for seed in range(10)]
    assert winners.count("heaven") > 5


def test_a_knight_who_is_not_mounted_leaves_his_horse_behind(arena):
    fight = arena({"use": "mounted-knight", "name": "Hugh", "mounted": False}, "soldier")
    assert [me.name for me in fight.world] == ["Hugh", "soldier"]
