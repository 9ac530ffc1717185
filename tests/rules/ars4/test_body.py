import pytest

from certamen.scenario.checks.remarks import remarks
from certamen.testing import use
from tests.rules.ars4.figures import fighter, rule, total

KNIGHT = {
    "name": "A",
    "characteristics": {"str": 2, "sta": 1, "dex": 1, "qik": 1},
    "abilities": {"shield-and-weapon": 4},
    "weapons": "axe",
    "shield": "round shield",
    "armour": "full chain",
}


def totals(arena, sheet):
    """Initiative, Attack, Defense, Damage, Fatigue and Soak, as a fight uses them."""
    fight = arena(
        sheet | {"body_levels": [0] * 50},
        fighter("B", {"attack": 40, "defense": -30}, body_levels=[0] * 50),
    )
    fight.rig("A", melee=5).rig("B", melee=5).step_round()
    return (
        fight.roll("A", "initiative").mods[0][1],
        fight.happened("struck", who="A").attack[0][1],
        fight.happened("struck", who="B").defense[0][1],
        fight.happened("wounded", who="B").damage[0][1],
        fight.roll("A", "fatigue").mods[0][1],
        fight.happened("wounded", who="A").soak[0][1],
    )


@rule("totals", "encumbrance")
def test_a_knight_in_full_chain_has_soak_13_and_encumbrance_5(arena):
    # Axe +3 +1 +3 +6 and round shield -1 +1 +3, with skill 4.
    assert totals(arena, KNIGHT) == (1 + 4 + 2 - 5, 1 + 4 + 2 - 5, 1 + 4 + 6 - 5, 8, 0, 13)


@rule("encumbrance")
def test_a_rider_is_not_encumbered(arena):
    assert totals(arena, KNIGHT | {"mounted": True})[:3] == (7, 7, 11)


@rule("encumbrance")
def test_fractions_of_encumbrance_are_dropped(arena):
    sheet = {"name": "A", "characteristics": {"str": 1}, "abilities": {"brawl": 0}, "load": -3.5}
    assert totals(arena, sheet)[1] == -2


@rule("totals")
def test_size_a_specialty_and_no_skill_all_count(arena):
    giant = {"name": "A", "size": 2, "weapons": "longsword"}
    assert totals(arena, giant | {"encumbrance": 0}) == (0, -2, -1, 6, -3, 2)
    skilled = giant | {
        "encumbrance": 0,
        "abilities": {"single weapon": 5},
        "specialties": "Longsword",
    }
    assert totals(arena, skilled) == (9, 7, 8, 6, 6, 2)


@rule("totals")
def test_printed_totals_stand_and_check_says_where_they_differ(arena):
    line = {"name": "Axe", "init": 9, "attack": 2, "defense": 6, "damage": 8, "fatigue": 0}
    sheet = KNIGHT | {"attacks": line, "soak": 20}
    assert totals(arena, sheet) == (9, 2, 6, 8, 0, 20)
    assert [remark.message for remark in remarks(arena(sheet, "soldier").scenario)] == [
        "A: Soak is printed +20; the formula gives +13",
        "A: Axe: init is printed +9; the formula gives +2",
    ]


@rule("body.levels")
@pytest.mark.parametrize("size", [-8, -4, -3, -1, 0, 1, 5, 6, 8, 30])
def test_there_are_four_plus_size_levels_between_ok_and_out(arena, size):
    levels = max(0, 4 + size)
    standing = fighter("A", size=size, wounds=levels, fatigue=levels)
    hurt, spent = (
        fighter("B", size=size, wounds=levels + 1),
        fighter("C", size=size, fatigue=levels + 1),
    )
    fight = arena([standing, hurt, spent], "soldier").step_round()
    assert fight.find("fell", who="B")[0].status == "incapacitated"
    assert fight.find("fell", who="C")[0].status == "unconscious"
    fight.happened("chose", who="A")


@rule("body.penalties")
@pytest.mark.parametrize(("lost", "penalty"), [(1, 0), (2, -1), (3, -3), (4, -5)])
def test_wounds_and_fatigue_add_on_every_roll_but_not_on_soak(arena, lost, penalty):
    hurt = fighter("A", wounds=lost, fatigue=lost, morale="fearless")
    fight = arena(hurt, fighter("B", {"attack": 20}))
    fight.rig("A", initiative=5, melee=5).rig("B", melee=5).step_to("melee")
    assert fight.find("rolled", who="A", purpose="initiative")[0].total == 10 + 2 * penalty
    assert total(fight.happened("struck", who="A").attack) == 15 + 2 * penalty
    assert total(fight.happened("struck", who="B").defense) == 15 + 2 * penalty
    assert total(fight.happened("wounded", who="A").soak) == 5


@rule("body.penalties")
@pytest.mark.parametrize(("damage", "status"), [(29, "incapacitated"), (34, "dead")])
def test_a_level_past_incapacitated_kills(arena, damage, status):
    fight = arena(fighter("A", {"damage": damage}), fighter("B"))
    assert fight.rig("A", melee=3).rig("B", melee=2).step_round()["B"].status == status


@rule("fatigue.roll")
@pytest.mark.parametrize(
    ("dice", "lost"), [({"fatigue": 6}, 0), ({"fatigue": 5}, 1), ({"fatigue": 0, "botch": 0}, 2)]
)
def test_a_round_of_melee_calls_for_a_fatigue_roll_against_six(arena, dice, lost):
    fight = arena(fighter("A", {"fatigue": 0}), fighter("B")).rig("B", melee=5)
    assert fight.rig("A", initiative=5, melee=5, **dice).step_round()["A"].fatigue == lost


@rule("fatigue.roll")
def test_the_idle_and_the_tireless_make_no_fatigue_roll(arena):
    fight = arena([fighter("A", tireless=True), fighter("C", at=[90, 90])], fighter("B"), idle=True)
    fight.play("A", attack="B")
    assert [roll.who for roll in fight.find("rolled", purpose="fatigue")] == ["B"]


@rule("passions")
def test_a_point_of_confidence_adds_a_passion_to_all_rolls(arena):
    fight = (
        arena(fighter("A", passions={"valor": 3}), fighter("B", soak=99))
        .rig("A", melee=5)
        .step_round(2)
    )
    assert fight["A"].confidence == 2
    assert total(fight.find("struck", who="A")[0].attack) == 18
    assert ("valor", 3) in fight.roll("A", "initiative").mods


@rule("passions")
def test_a_passion_that_does_not_fit_the_scene_is_no_help(arena):
    fight = arena(use("soldier", passions={"lust": 3}), "wolf", setting={"passions": "valor"})
    fight.step_round().never("impassioned")
