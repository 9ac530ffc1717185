import pytest

from certamen import BadInput
from tests.rules.ars4.figures import dummy, psion, rule, total


def shove(arena, me, die=9, **order):
    return arena(me, dummy(), idle=True).rig("A", power=die).play("A", use="shove", **order)


@rule("psionics.reserve")
def test_the_reserve_is_insight_times_five_with_presence_stamina_and_intelligence(arena):
    assert arena(psion(), dummy())["A"].reserve == 16


@rule("psionics.reserve")
@pytest.mark.parametrize(("level", "cost"), [(5, 0), (6, 1), (10, 1), (11, 2), (15, 2), (16, 3)])
def test_each_multiple_of_the_score_after_the_first_costs_a_point(arena, level, cost):
    assert shove(arena, psion(), level=level)["A"].reserve == 16 - cost


@rule("psionics.reserve")
def test_a_psion_short_of_reserve_pays_the_rest_in_fatigue(arena):
    fight = shove(arena, psion(reserve=1), level=16)
    assert (fight["A"].reserve, fight["A"].fatigue) == (0, 2)


@rule("psionics.using")
def test_a_power_takes_effect_at_no_more_than_the_roll(arena):
    fight = shove(arena, psion(), die=3, level=30)
    assert (fight.happened("reached").power, fight["A"].reserve) == (14, 14)


@rule("psionics.using", "psionics.reserve")
def test_a_roll_short_of_the_difficulty_fails_for_free(arena):
    me = psion(powers={"use": "project force", "score": 1})
    fight = arena(me, dummy(), idle=True).rig("A", power=4).play("A", use="project force")
    assert (fight.happened("failed").why, fight["A"].reserve) == (
        "11 is short of difficulty 12",
        16,
    )


@rule("psionics.using")
def test_a_power_needs_insight_its_discipline_and_a_score(arena):
    with pytest.raises(BadInput, match="needs an `insight` score"):
        arena(psion(insight=0), dummy())
    with pytest.raises(BadInput, match="needs psychokinesis"):
        arena(psion(disciplines="telepathy"), dummy())
    assert arena(psion(score=0), dummy()).attempt("A", use="shove").why == "A has no score in shove"


@rule("psionics.using", "resistance")
def test_focus_adds_against_psychic_resistance(arena):
    target = psion("B", at=[0, 5], abilities={"psychic-defense": 6})
    fight = arena(psion(), target, idle=True).rig("A", power=5).rig("B", resistance=7)
    event = fight.play("A", use="shove").happened("opposed")
    assert (total(event.penetration), total(event.resistance)) == (16 + 4, 6 + 2 + 7)


@rule("psionics.pushing")
@pytest.mark.parametrize(("push", "die"), [(1, 12), (2, 24)])
def test_each_wound_level_doubles_the_die_and_no_fatigue_is_lost(arena, push, die):
    fight = shove(arena, psion(reserve=0), die=6, push=push, level=20)
    assert (fight.roll("A", "power").value, fight["A"].wounds, fight["A"].fatigue) == (die, push, 0)


@rule("psionics.pushing")
@pytest.mark.parametrize("push", [1, 2])
def test_each_wound_level_adds_a_botch_die(arena, push):
    assert len(shove(arena, psion(), die=0, push=push).roll("A", "botch").faces) == 1 + push


@rule("psionics.pushing")
def test_pushing_may_draw_on_old_wounds_instead(arena):
    fight = arena(psion(wounds=1), dummy(), idle=True, options={"pushing": "old wounds"})
    assert fight.attempt("A", use="shove", push=2).why == "A can push by at most 1"
    assert fight.play("A", use="shove", push=1)["A"].wounds == 1


@rule("psionics.convergence")
def test_the_lowest_convergence_limits_the_power_and_its_total_replaces_focus(arena):
    circle = [
        psion(name, 7, abilities={"focus": 4, "convergence": n})
        for name, n in (("A", 5), ("C", 3), ("D", 4))
    ]
    fight = arena(circle, dummy(), idle=True).order("C", converge="A").order("D", converge="A")
    fight.rig("A", power=5).play("A", use="shove", level=7)
    assert fight.happened("converged", minimum=3, total=9)
    assert (fight.roll("A", "power").total, fight["A"].reserve) == (5 + 9 + 3 + 2, 14)


@rule("psionics.maintaining")
def test_a_power_is_maintained_by_concentration_each_round(arena):
    me = psion(powers={"use": "inertial barrier", "score": 5}, characteristics={"sta": 0})
    fight = arena(me, dummy(), idle=True).rig("A", power=9, concentration=[3, 2])
    assert fight.play("A", use="inertial barrier")["A"].has("inertial barrier")
    assert not fight.step_round()["A"].has("inertial barrier")


@rule("psionics.combat")
def test_psychic_combat_drains_reserve_and_then_fatigue(arena):
    me = psion(abilities={"focus": 4, "psychic-attack": 8})
    fight = arena(me, psion("B", reserve=1, abilities={"psychic-defense": 2}), idle=True)
    fight.rig("A", psychic_attack=9).rig("B", psychic_defense=4).play("A", assail="B")
    assert (fight.happened("assailed").margin, fight["B"].reserve, fight["B"].fatigue) == (15, 0, 2)


@rule("psionics.pushing")
def test_a_pushed_power_takes_the_whole_roll_though_the_reserve_is_spent(arena):
    fight = arena(psion(powers={"use": "telekinesis", "score": 5}, reserve=0), dummy(), idle=True)
    fight.rig("A", power=6).play("A", use="telekinesis", push=1)
    assert (fight.happened("reached").power, fight["A"].fatigue) == (12 + 11, 0)


@rule("psionics.using", "psionics.reserve")
@pytest.mark.parametrize("level", [1, 5])
def test_a_level_below_the_difficulty_is_allowed_and_may_be_free(arena, level):
    fight = arena(psion(powers={"use": "project force", "score": 5}), dummy(), idle=True)
    fight.rig("A", power=9).play("A", use="project force", level=level)
    assert (fight.happened("reached").power, fight["A"].reserve) == (level, 16)


@rule("psionics.reserve")
@pytest.mark.parametrize(
    ("state", "level"),
    [({"reserve": 0, "fatigue": 4}, 2), ({"reserve": 2}, 8), ({"reserve": 2, "tireless": True}, 3)],
)
def test_no_effect_is_greater_than_reserve_and_fatigue_can_pay_for(arena, state, level):
    assert shove(arena, psion(score=1, **state), level=30).happened("reached").power == level


@rule("psionics.reserve")
def test_a_psion_with_no_reserve_goes_on_at_the_level_that_is_free(arena):
    fight = arena(psion(powers={"use": "telekinesis", "score": 5}, reserve=0), dummy(), idle=True)
    fight.rig("A", power=9).play("A", use="telekinesis")
    assert (fight.happened("reached").power, fight["A"].fatigue) == (5, 0)
