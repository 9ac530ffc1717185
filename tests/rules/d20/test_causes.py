import pytest

from tests.rules.causes import because
from tests.rules.d20.support import afar, first, magus, second


@pytest.mark.parametrize(
    ("kind", "fields", "causes"),
    [
        ("saved", {}, ["reached", "save"]),
        ("hurt", {}, ["reached", "saved", "damage"]),
        ("rolled", {"purpose": "save"}, []),
    ],
)
def test_a_save_is_owed_to_the_spell_and_not_to_what_its_target_chose(staged, kind, fields, causes):
    caster = magus(100, bolt={"save": "reflex", "on_save": "half", "effects": {"harm": "2d6"}})
    fight = staged(caster, afar(initiative=200), max_rounds=1).rig("A", casting=10)
    assert because(fight.rig("B", save=20).play("A", cast="bolt"), kind, **fields) == causes


def test_a_startled_caster_was_startled_by_the_spell(staged):
    foe = magus(100, bolt={"effects": "startle"}, name="B", at=[30, 0], initiative=50)
    fight = staged(magus(shelf="texts"), foe, max_rounds=1).rig("B", casting=10)
    fight.order("B", cast="bolt").play("A", cast="bolt")
    assert because(fight, "disturbed") == ["reached"]


def test_a_save_against_massive_damage_is_owed_to_the_wound(staged):
    maul = {"name": "maul", "damage": 50}
    fight = staged(first(weapons=maul), second(), max_rounds=1).rig("A", attack=15)
    assert because(fight.play("A", "attack"), "saved") == ["hurt", "save"]


def test_rest_is_owed_to_the_passing_of_time(downtime):
    assert because(downtime(first(subdual=1), lasting="1 hour"), "rested") == ["time_passed"]
