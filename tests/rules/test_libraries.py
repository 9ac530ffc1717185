"""Each game's library is believable. Bounds are wide, since few fights are played."""

from collections import Counter
from itertools import combinations_with_replacement
from random import Random

import pytest

import certamen
from certamen import rules
from certamen.scenario.library import Library
from certamen.testing import use
from tests.rules.survey import library, played
from tests.support import RULE_SETS

# Weapons cannot get at these, so that a draw with them is no fault.
OUT_OF_REACH = {
    *("adranus", "aneirin", "buran", "caladrius", "ghostly-warder", "zwergenstimme"),
    *("air-elemental", "fire-elemental"),
}


def endings(name, ours, theirs, seeds):
    scenario = certamen.build({"rules": name, "sides": {"ours": ours, "theirs": theirs}})
    return [played(scenario, seed)[-1] for seed in seeds]


def wins(name, ours, theirs, fights):
    return Counter(end.winner for end in endings(name, ours, theirs, range(fights)))


@pytest.mark.parametrize("name", RULE_SETS)
def test_anyone_can_fight_anyone_and_few_fights_reach_the_round_cap(name):
    pairs = [*combinations_with_replacement(sorted({*library(name)} - OUT_OF_REACH), 2)]
    pairs = Random(0).sample(pairs, min(len(pairs), 700))
    hows = Counter(
        endings(name, use(one, name="A"), use(other, name="B"), [seed])[0].how
        for seed, (one, other) in enumerate(pairs)
    )
    assert hows["round cap"] <= 0.03 * len(pairs)


@pytest.mark.parametrize("name", RULE_SETS)
def test_nobody_is_clearly_better_off_without_their_armour(name):
    shelves, nothing = Library(rules.load(name)), 0 if name == "parthos" else None
    for kind in library(name):
        if shelves.expand("combatants", {"use": kind}).get("armour"):
            won = wins(name, use(kind, name="A"), use(kind, name="B", armour=nothing), 60)
            assert won["theirs"] <= 40, kind


@pytest.mark.parametrize(
    ("name", "champion", "band"),
    [
        ("ars4", "drake", {"veteran": 6}),
        ("ars4", "wraith", {"holy-hermit": 1}),
        ("ars4", "demon", {"holy-hermit": 1, "veteran": 4}),
        ("ars5", "giant", {"soldier": 5}),
        ("ars5", "warrior-demon", {"hoplite": 1}),
        ("d20", "frost-giant", {"knight": 2, "fire-magus": 3}),
        ("d20", "drake", {"knight": 2}),
        ("parthos", "ogre", {"soldier": 3}),
        ("riddle", "demon", {"soldier": 3}),
        ("riddle", "lancer", {"spearman": 4}),
    ],
)
def test_the_strongest_fall_to_what_should_beat_them(name, champion, band):
    theirs = [use(kind, count=count) for kind, count in band.items()]
    assert wins(name, champion, theirs, 20)["theirs"] > 10
