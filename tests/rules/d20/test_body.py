import pytest

from tests.rules.d20.support import afar, first, magus, mods, rule, second


def hitting(damage, **weapon):
    return first(weapons={"name": "maul", "damage": damage, "attack": 100, **weapon})


def struck(staged, attacker, hp, **dice):
    fight = staged(attacker, [second(hp=hp), afar("C")]).rig("A", attack=10).rig("B", **dice)
    return fight.order("A", attack="B").step_to("turns")


@rule("body.dying", "body.disabled")
@pytest.mark.parametrize(
    ("damage", "status"), [(10, "active"), (11, "dying"), (19, "dying"), (20, "dead")]
)
def test_below_0_one_is_dying_and_at_minus_10_dead(staged, damage, status):
    assert struck(staged, hitting(damage), 10)["B"].status == status


@rule("body.dying")
def test_the_dying_lose_a_point_a_round_until_they_roll_10_or_less(staged):
    fight = struck(staged, hitting(11), 10, dying=[11, 100, 10]).step_round(5)
    assert (fight["B"].status, fight["B"].hp) == ("stable", -3)
    fight.never("chose", who="B")


@rule("body.dying")
def test_the_dying_bleed_to_death(staged):
    assert struck(staged, hitting(19), 10, dying=50).step_round()["B"].dead


@rule("body.subdual")
@pytest.mark.parametrize(
    ("damage", "status", "details"),
    [(9, "active", {}), (10, "active", {"reeling": "staggered"}), (11, "unconscious", {})],
)
def test_subdual_damage_staggers_at_current_hit_points_and_fells_above(
    staged, damage, status, details
):
    victim = struck(staged, hitting(damage, subdual=True), 10)["B"]
    assert (victim.hp, victim.status, victim.details) == (10, status, details)


@rule("body.subdual")
def test_subduing_with_a_sword_is_minus_4(staged):
    fight = staged(first(), second()).rig("A", attack=14, damage=5).play("A", "attack", subdue=True)
    assert (mods(fight, "A", "attack"), fight["B"].subdual) == ({"subduing": -4}, 5)


@rule("body.subdual")
def test_the_staggered_may_move_or_strike_once_but_not_both(staged):
    fight = staged(first(subdual=500, base_attack=11), second(at=[13, 0]))
    fight.play("A", "attack").never("attacked")
    assert len(fight.play("A", "attack").find("attacked")) == 1


@rule("body.disabled")
def test_a_last_blow_drops_the_disabled_and_both_sides_may_fall_together(staged):
    fight = staged(hitting(30) | {"hp": 0}, second(hp=1)).rig("A", attack=10).play("A", "attack")
    assert (fight["A"].hp, fight.world.ending, fight.winner) == (-1, "all down", None)


@rule("body.massive")
@pytest.mark.parametrize(
    ("damage", "save", "dead"), [(49, [], False), (50, 15, False), (50, 14, True)]
)
def test_fifty_points_at_a_stroke_kill_unless_a_save_is_made(staged, damage, save, dead):
    assert struck(staged, hitting(damage), 100, save=save)["B"].dead == dead


@rule("body.aid")
@pytest.mark.parametrize(("face", "status"), [(11, "stable"), (10, "dying")])
def test_first_aid_is_a_heal_check_at_15(staged, face, status):
    fight = staged([first(skills={"heal": 4}), second(hp=-2)], afar("C"))
    fight.rig("A", heal=face).order("A", aid="B").step_to("turns")
    assert fight["B"].status == status


@rule("body.aid", "spells.effects")
@pytest.mark.parametrize(("healing", "status"), [(2, "stable"), (9, "active")])
def test_healing_stops_the_dying_and_can_raise_them(staged, healing, status):
    healer = magus(100, bolt={"effects": {"heal": healing}})
    fight = staged([healer, second(hp=-5, max_hp=10, subdual=9)], afar("C"))
    patient = fight.play("A", cast="bolt", at="B")["B"]
    assert (patient.status, patient.hp, patient.subdual) == (status, healing - 5, 9 - healing)


@pytest.mark.parametrize("out", [{"status": "unconscious"}, {"hp": -3}, {"subdual": 501}])
def test_one_who_starts_out_of_action_takes_no_part(arena, out):
    fight = arena([first(), first("C", **out)], second()).step_round(2)
    fight.never("chose", who="C")
    fight.never("attacked", target="C")
