import pytest

from tests.rules.ars4.figures import fighter, rule, total

TOUGH = {"soak": 99}


@rule("melee.exchange", "body.wounds")
@pytest.mark.parametrize(("die", "lost"), [([6], 0), ([7], 1), ([1, 5], 1), ([1, 6], 2)])
def test_each_five_full_points_over_soak_cost_a_body_level(arena, die, lost):
    fight = arena(fighter("A"), fighter("B")).rig("A", melee=die).rig("B", melee=2).step_round()
    assert (fight["A"].wounds, fight["B"].wounds) == (0, lost)


@rule("melee.exchange")
def test_a_tie_goes_to_the_defender(arena):
    fight = arena(fighter("A"), fighter("B")).rig("A", melee=7).rig("B", melee=7).step_round()
    assert fight.happened("struck", who="A").margin == 0
    fight.never("wounded")
    fight.never("carried")


@rule("melee.exchange")
@pytest.mark.parametrize(("blows", "winner"), [("together", None), ("in-order", "red")])
def test_blows_land_together_so_that_both_may_fall(arena, blows, winner):
    deadly = {"attack": 20, "damage": 50}
    fight = arena(fighter("A", deadly), fighter("B", deadly), options={"blows": blows})
    fight.rig("A", initiative=9, melee=5).rig("B", initiative=2, melee=5).run()
    assert (fight.winner, fight.world.round) == (winner, 1)


@rule("melee.exchange")
def test_attack_and_defense_may_each_have_a_die(arena):
    fight = arena(fighter("A"), fighter("B"), options={"melee_dice": "two"})
    fight.rig("A", melee=9, defense=2).rig("B", melee=4, defense=3).step_round()
    assert {blow.who: blow.margin for blow in fight.find("struck")} == {"A": 6, "B": 2}


@rule("melee.exchange")
def test_the_surprised_are_at_three_less_and_the_helpless_have_no_defense(arena):
    fight = arena(fighter("A"), fighter("B"), surprised="B").rig("B", melee=5).step_round()
    assert total(fight.happened("struck", who="A").defense) == 12
    fight = arena(fighter("A"), fighter("B", conditions={"name": "asleep", "holds": True}))
    assert total(fight.step_round().happened("struck", who="A").defense) == 0


@rule("melee.advantage")
def test_a_carried_margin_adds_to_the_next_attack_and_then_lapses(arena):
    fight = arena(fighter("A", tactics="carry"), fighter("B", **TOUGH) | {"soak": 0})
    fight.rig("A", melee=[9, 2, 2]).rig("B", melee=[4, 7, 2]).step_round(3)
    assert [total(blow.attack) for blow in fight.find("struck", who="A")] == [19, 17, 12]
    assert fight["B"].wounds == 0


@rule("melee.advantage")
@pytest.mark.parametrize(("ruling", "defense"), [("attack", 12), ("attack-and-defense", 17)])
def test_a_blow_that_soak_would_stop_is_carried(arena, ruling, defense):
    fight = arena(fighter("A"), fighter("B", **TOUGH), options={"advantage": ruling})
    fight.rig("A", melee=[9, 2]).rig("B", melee=[4, 2]).step_round(2)
    assert fight.find("carried", who="A")[0].amount == 5
    assert total(fight.happened("struck", who="B").defense) == defense


@rule("melee.outnumbered")
def test_defense_is_three_less_against_each_attacker_but_the_one_faced(arena):
    pair = [fighter("B", at=[-1, 1]), fighter("C", at=[1, 1])]
    fight = arena(fighter("A", at=[0, 0]), pair).rig("A", melee=5).play("A", attack="C")
    assert {b.who: total(b.defense) for b in fight.find("struck", target="A")} == {"B": 12, "C": 15}


@rule("melee.outnumbered")
def test_at_most_six_engage_a_man(arena):
    fight = arena(fighter("A", **TOUGH), fighter("B", count=9, **TOUGH)).step_round(2)
    assert len({blow.who for blow in fight.find("struck", target="A")}) == 6


@rule("melee.multiple")
def test_each_further_attack_costs_three_on_all(arena):
    fight = arena(fighter("A", at=[0, 0]), fighter("B", count=3, at=[0, 1]))
    fight.rig("A", melee=5).play("A", attack="B 2", attacks=3)
    assert [total(blow.attack) for blow in fight.find("struck", who="A")] == [9, 9, 9]


@rule("melee.multiple", "melee.weapons")
def test_the_disarmed_fight_bare_handed_through_the_next_round(arena):
    fight = arena(fighter("A", {"damage": -99}, **TOUGH), fighter("B"))
    fight.rig("A", melee=9).rig("B", melee=2).play("A", attack="B", disarm=True).step_round(2)
    assert [blow.weapon for blow in fight.find("struck", who="B")] == ["sword", "fist", "sword"]


@rule("melee.range")
def test_a_dagger_must_win_initiative_to_get_inside_a_sword(arena):
    fight = arena(fighter("A", {"band": "close"}, **TOUGH), fighter("B", **TOUGH))
    fight.rig("A", initiative=[9, 2, 9], melee=[5, 5, 5]).rig(
        "B", initiative=[2, 9, 2], melee=[5, 5, 5]
    )
    fight.step_round(3)
    assert [("wrong range", -3) in b.attack for b in fight.find("struck", who="A")] == [
        True,
        True,
        False,
    ]
    assert ("wrong range", -3) in fight.happened("struck", who="B").attack


@rule("melee.disengaging")
@pytest.mark.parametrize(("die", "pinned"), [(9, False), (2, True)])
def test_leaving_a_melee_takes_the_higher_initiative(arena, die, pinned):
    fight = arena(fighter("A", **TOUGH), fighter("B", **TOUGH)).step_round()
    fight.rig("A", initiative=die).rig("B", initiative=5).play("A", "flee")
    assert bool(fight.find("pinned", who="A")) == pinned
    assert bool(fight.find("moved", who="A", how="flees")) != pinned


@rule("movement")
@pytest.mark.parametrize(("gait", "paces"), [("walk", 12), ("hurry", 24), ("run", 48)])
def test_a_walk_is_ten_plus_quickness_paces(arena, gait, paces):
    runner = fighter("A", at=[0, 0], characteristics={"qik": 2})
    fight = arena(runner, fighter("B"), idle=True).play("A", "move", to=[100, 0], gait=gait)
    assert (fight["A"].x, fight["A"].y) == (paces, 0)


@rule("movement")
@pytest.mark.parametrize(("distance", "strikes"), [(21, True), (23, False)])
def test_one_who_must_run_does_not_strike_that_round(arena, distance, strikes):
    fight = arena(fighter("A"), fighter("B"), idle=True, distance=distance).play("A", attack="B")
    assert bool(fight.find("struck")) == strikes


@rule("movement")
def test_the_prone_get_up(arena):
    fight = arena(fighter("A", conditions="prone"), fighter("B"), distance=99).step_round()
    assert not fight["A"].has("prone")


MONK = {"name": "A", "purity": 20, "manoeuvres": "leg sweep", "at": [0, 0], **TOUGH}


@rule("melee.disengaging", "fatigue.roll")
def test_a_manoeuvre_pins_a_foe_and_tires_as_a_blow_does(arena):
    fight = arena(MONK, fighter("B", at=[0, 1]), idle=True).order("B", "flee")
    fight.rig("A", initiative=9, manoeuvre=5).rig("B", initiative=0, botch=0)
    fight.play("A", perform="leg sweep").happened("pinned", who="B")
    fight.happened("rolled", who="A", purpose="fatigue")


@rule("purity.manoeuvres")
def test_a_manoeuvre_on_a_friend_starts_no_melee(arena):
    fight = arena([MONK, fighter("C", at=[0, 8])], fighter("B"), idle=True).rig("A", manoeuvre=5)
    assert fight.play("A", perform="leg sweep", at="C")["C"].has("prone")
    fight.never("engaged")
