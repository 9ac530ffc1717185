"""The library's combatants come out as a player would expect."""

import pytest

import certamen
from certamen.testing import use
from tests.rules.ars4.figures import fighter, rule, total


def odds(ours, theirs, fights=100):
    scenario = certamen.build({"sides": {"ours": ours, "theirs": theirs}})
    tally = certamen.estimate(scenario, fights=fights, seed=1, workers=1).tally
    return tally.wins("ours") / fights, tally.wins("theirs") / fights


@pytest.mark.parametrize(
    "kind", ["soldier", "spearman", "veteran", "knight", "archer", "crossbowman", "priest"]
)
def test_nobody_is_better_off_without_their_armour(kind):
    armoured, bare = odds(use(kind, name="A"), use(kind, name="B", armour="none"), 200)
    assert armoured > bare


def test_a_knight_beats_two_soldiers_and_falls_to_six():
    assert odds("knight", use("soldier", count=2))[0] > 0.6
    assert odds("knight", use("soldier", count=6))[0] < 0.25


@pytest.mark.parametrize("kind", ["knight", "demon", "wraith"])
def test_twins_come_to_a_result(kind):
    assert sum(odds(use(kind, name="A"), use(kind, name="B"), 50)) > 0.75


@rule("encumbrance")
@pytest.mark.parametrize(("option", "lost"), [("every-total", 6), ("spares-attack-and-defense", 0)])
def test_heavy_armour_is_remarked_on_unless_attack_and_defense_are_spared(arena, option, lost):
    me = use("soldier", name="A", armour="full chain")
    fight = arena(me, fighter("B"), options={"encumbrance": option}, distance=2)
    fight.rig("A", initiative=5, melee=5).step_round()
    assert total(fight.happened("struck", who="A").attack) == 5 + 7 - lost
    assert total(fight.happened("struck", who="B").defense) == 5 + 10 - lost
    assert fight.roll("A", "initiative").total == 5 + 6 - 6
    remarks = [remark.message for remark in certamen.remarks(fight.scenario)]
    assert any("an Encumbrance of -6" in remark for remark in remarks) == bool(lost)
