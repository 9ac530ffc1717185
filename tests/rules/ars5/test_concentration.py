"""Keeping spells up."""

import pytest

from tests.rules.ars5.cast import fighter, magus, mods, rule, spell

HOLDS = [spell(name, duration="concentration", effects={"modify": {"pace": -1}}) for name in "xyz"]


def keeping(ring, count, **changes):
    """A magus who cannot fail, with so many spells up."""
    caster = magus(spells=HOLDS, abilities={"concentration": 50}, **changes)
    fight = ring(caster, fighter("B"), options={"botch_dice": 0}, max_rounds=99)
    for name in "xyz"[:count]:
        fight.play("M", cast=name)
    return fight


def eases(fight):
    return [roll.against for roll in fight.find("rolled", purpose="concentration")]


@rule("magic.concentration")
@pytest.mark.parametrize(("count", "expected"), [(1, []), (2, [15, 12, 12]), (3, [15, 12, 15, 15])])
def test_further_spells_call_for_a_roll_every_two_minutes(ring, count, expected):
    assert eases(keeping(ring, count).step_round(30)) == expected


@rule("magic.concentration")
def test_wounds_count_three_times_and_only_once(ring):
    fight = keeping(ring, 1, medium_wounds=1).step_round(2)
    assert eases(fight) == [9]
    assert "wounds" not in mods(fight, "M", "concentration")


@rule("magic.concentration")
def test_a_failure_ends_every_spell(ring):
    fight = ring(magus(spells=HOLDS), fighter("B")).rig("M", casting=[5, 5])
    fight.rig("M", concentration=[1, 9, 9]).play("M", cast="x").play("M", cast="y")
    assert [condition.name for condition in fight["B"].conditions] == ["x", "y"]
    assert not fight.step_round()["B"].conditions


@rule("magic.concentration")
def test_running_distracts(ring):
    fight = keeping(ring, 1).play("M", "move", to=[0, -90], gait="run").step_round()
    assert eases(fight) == [6]
