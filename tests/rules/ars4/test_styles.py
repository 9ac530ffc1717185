import pytest

from certamen.rules.ars4.sheet.terms import SCHOOLS
from tests.rules.ars4.figures import archer, fighter, rule, total

AT = {"at": [0, 0]}
BEHIND = fighter("C", at=[0, -1.5])

# For each school: what A is, what B is, the setting, A's order, and whose blow shows the penalty.
SITUATIONS = {
    "water": {"setting": {"ground": "water"}},
    "rain-and-wind": {"setting": {"weather": "wind"}},
    "mud": {"setting": {"ground": "mud"}},
    "precarious-balance": {"setting": {"ground": "precarious"}},
    "horseback": {"me": {"mounted": True}},
    "zero-g": {"setting": {"ground": "zero-g"}},
    "dark": {"setting": {"light": "dark"}},
    "multiple-opponents": {"second": fighter("C", at=[1, 1]), "against": "C"},
    "outflanked": {"second": BEHIND, "against": "C", "me": {"styles": {"multiple-opponents": 3}}},
    "prone": {"me": {"conditions": "prone"}},
    "particular-weapons": {
        "line": {"awkward": True},
        "me": {"studied_weapons": "sword"},
        "against": "B",
    },
    "against-high-ground": {"foe": {"conditions": "high-ground"}},
    "uneven-ground": {"setting": {"ground": "uneven"}},
    "against-mounted": {"foe": {"mounted": True}, "against": "B"},
    "underwater": {"setting": {"ground": "underwater"}},
    "bound": {"me": {"conditions": "bound"}},
    "disarming": {"order": {"disarm": True}},
    "multiple-attacks": {"second": BEHIND, "order": {"attacks": 2}},
}


@rule("styles")
def test_there_are_eighteen_schools():
    assert len(SCHOOLS) == 18
    assert set(SCHOOLS) == set(SITUATIONS)


@rule("styles", "styles.penalties")
@pytest.mark.parametrize("school", SITUATIONS)
@pytest.mark.parametrize(("score", "penalty"), [(0, -3), (2, -1), (5, 0)])
def test_a_school_cancels_its_own_penalty_and_never_gives_a_bonus(arena, school, score, penalty):
    case = SITUATIONS[school]
    me = fighter("A", **AT, **case.get("me", {}))
    me["styles"] = {**me.get("styles", {}), school: score}
    foes = [fighter("B", case.get("line", ()), at=[0, 1.5], **case.get("foe", {}))]
    foes += [case["second"]] if "second" in case else []
    fight = arena(me, foes, setting=case.get("setting")).rig("A", melee=5)
    fight.play("A", attack="B", **case.get("order", {}))
    if "against" in case:
        assert total(fight.happened("struck", who=case["against"]).defense) == 15 + penalty
    else:
        assert total(fight.happened("struck", who="A", target="B").attack) == 15 + penalty


@rule("styles.penalties")
def test_a_school_is_no_help_elsewhere_and_one_situation_counts_once(arena):
    me = fighter("A", styles={"mud": 3}, conditions="blinded")
    fight = arena(me, fighter("B"), setting={"light": "dark"}).rig("A", melee=5).step_round()
    assert total(fight.happened("struck", who="B").defense) == 12


@rule("styles.penalties")
@pytest.mark.parametrize(
    ("weapon", "score", "bonus"), [("sword", 2, 2), ("sword", 9, 3), ("axe", 2, 0)]
)
def test_any_studied_weapon_is_easier_to_parry(arena, weapon, score, bonus):
    me = fighter("A", styles={"particular-weapons": score}, studied_weapons=weapon)
    fight = arena(me, fighter("B")).rig("A", melee=5).step_round()
    assert total(fight.happened("struck", who="B").defense) == 15 + bonus


@rule("styles.penalties")
def test_a_studied_bow_is_easier_to_dodge(arena):
    me = fighter("B", at=[0, 9], styles={"particular-weapons": 2}, studied_weapons="bow")
    fight = arena(archer(), me, idle=True).play("A", shoot="B")
    assert total(fight.happened("shot").ease) == 6 + 2


@rule("styles.penalties")
def test_a_rider_is_no_harder_to_hit(arena):
    fight = arena(fighter("A"), fighter("B", mounted=True)).rig("A", melee=5).step_round()
    assert total(fight.happened("struck", who="A").attack) == 15


@rule("melee.multiple")
@pytest.mark.parametrize(("score", "attack"), [(0, 9), (4, 13), (9, 15)])
def test_three_attacks_on_one_foe_are_three_blows(arena, score, attack):
    me = fighter("A", styles={"multiple-attacks": score})
    fight = arena(me, fighter("B")).rig("A", melee=5).play("A", attack="B", attacks=3)
    assert [total(blow.attack) for blow in fight.find("struck", who="A")] == [attack] * 3


@rule("melee.multiple")
@pytest.mark.parametrize(("score", "blows"), [(0, 1), (3, 2), (6, 3)])
def test_the_schooled_make_several_attacks_unbidden(arena, score, blows):
    fight = arena(fighter("A", styles={"multiple-attacks": score}), fighter("B")).step_round()
    assert len(fight.find("struck", who="A")) == blows


@rule("melee.multiple")
@pytest.mark.parametrize(("score", "disarms"), [(0, False), (3, True)])
def test_the_schooled_disarm_one_who_is_lost_without_a_weapon(arena, score, disarms):
    fight = arena(fighter("A", styles={"disarming": score}), fighter("B"))
    assert fight.rig("A", melee=9).rig("B", melee=2).step_round()["B"].has("disarmed") == disarms
