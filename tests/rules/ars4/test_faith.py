import pytest

from tests.rules.ars4.figures import dummy, rule, total


def priest(level, **changes):
    prayer = {
        "name": "smite",
        "level": level,
        "sphere": "war",
        "effects": {"harm": 0, "per_power": 1},
    }
    abilities = {"faith": 4, "understanding": 7, "power": 1}
    return {
        "name": "A",
        "spheres": {"war": 12},
        "abilities": abilities,
        "prayers": prayer,
        **changes,
    }


@rule("priestly.prayers")
@pytest.mark.parametrize(
    ("lesser", "level", "works"),
    [([], 21, True), ([], 22, False), ("war", 10, True), ("war", 11, False)],
)
def test_realm_and_faith_must_reach_the_level_halved_for_a_lesser_sphere(
    arena, lesser, level, works
):
    fight = arena(priest(level, lesser_spheres=lesser), dummy(), idle=True)
    fight.rig("A", prayer=5).play("A", pray="smite")
    assert (bool(fight.find("reached")), fight["A"].fatigue) == (works, 0)


@rule("priestly.prayers")
def test_faith_times_five_penetrates_and_understanding_is_the_caster_level(arena):
    fight = arena(priest(20), dummy(might=41), idle=True).rig("A", prayer=5).play("A", pray="smite")
    assert total(fight.happened("opposed", held=False).penetration) == 21 + 20
    assert ("Power", 7) in fight.happened("wounded").damage


@rule("faith.miracles")
@pytest.mark.parametrize(
    ("order", "die", "granted"),
    [
        ({}, 3, True),
        ({}, 4, False),
        ({"passion": "Love"}, 5, True),
        ({"despite": "love"}, 2, False),
    ],
)
def test_a_miracle_takes_a_quality_die_below_true_faith_and_passion(arena, order, die, granted):
    saint = {"name": "A", "true_faith": 4, "passions": {"love": 2}, "miracles": "wrath of heaven"}
    fight = arena(saint, dummy(size=9), idle=True).rig("A", miracle=die)
    assert bool(fight.play("A", miracle="wrath of heaven", **order)["B"].wounds) == granted
    assert bool(fight.attempt("A", miracle="wrath of heaven")) == granted


@rule("faith.turning")
def test_the_die_and_ten_times_true_faith_must_reach_the_might_of_the_undead(arena):
    foes = [dummy(undead=True, might=25), dummy(name="C", undead=True, might=26), dummy(name="D")]
    fight = arena({"name": "A", "true_faith": 2}, foes, idle=True).rig("A", turning=5)
    fight.play("A", "turn").step_round(2)
    assert [state.status for state in fight.world][1:] == ["fled", "active", "active"]
