import pytest

from certamen.testing import use
from tests.rules.ars4.figures import archer, dummy, fighter, rule, total


@rule("missiles.shot")
@pytest.mark.parametrize(("distance", "ease"), [(10, 6), (11, 9), (20, 9), (50, 18)])
def test_each_range_increment_after_the_first_adds_three(arena, distance, ease):
    fight = arena(archer(), dummy([0, distance]), idle=True).play("A", shoot="B")
    assert fight.roll("A", "missile").against == ease


@rule("missiles.shot")
@pytest.mark.parametrize(("die", "lost"), [(4, None), (5, 0), (9, 1)])
def test_a_shield_adds_to_the_ease_and_the_margin_to_damage(arena, die, lost):
    fight = arena(archer(), use("soldier", name="B", at=[0, 5]), idle=True)
    fight.rig("A", missile=die).play("A", shoot="B")
    assert [wound.amount for wound in fight.find("wounded")] == ([] if lost is None else [lost])


@rule("missiles.shot")
def test_a_bow_adds_no_strength(arena):
    strong = use("archer", name="A", characteristics={"str": 5})
    fight = arena(strong, fighter("B"), idle=True).rig("A", missile=[9, 9]).play("A", shoot="B")
    assert fight.happened("wounded").damage[0] == ("Damage", 4)


@rule("missiles.shot")
def test_no_shot_lands_on_one_already_down(arena):
    fight = arena(
        archer(line={"damage": 99, "fast": True}), [dummy(), dummy([0, 8], "C")], idle=True
    )
    fight.rig("A", missile=[9, 9]).play("A", shoot="B")
    assert [shot.target for shot in fight.find("shot")] == ["B", "C"]


@rule("missiles.rate")
@pytest.mark.parametrize(
    ("line", "shots"), [({"fast": True}, 8), ({}, 4), ({"reload": 1}, 2), ({"shots": 3}, 3)]
)
def test_the_weapon_sets_the_rate_of_fire(arena, line, shots):
    fight = arena(
        archer(line=line, tactics=[{"shoot": "B"}, "wait"]), dummy(soak=99, tactics="wait")
    )
    assert len(fight.step_round(4).find("shot")) == shots


@rule("missiles.rate", "melee.weapons")
def test_an_archer_who_is_charged_shoots_once_and_defends_by_brawling(arena):
    me = archer(line={"fast": True}, abilities={"brawling": 2}, soak=99)
    fight = arena(me, dummy(soak=99)).rig("A", melee=5).play("A", shoot="B")
    assert len(fight.find("shot")) == 1
    assert total(fight.happened("struck", who="B").defense) == 7
    assert fight.attempt("A", shoot="B").why == "A is engaged in melee"
