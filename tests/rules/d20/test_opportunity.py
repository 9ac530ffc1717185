"""Threatened squares, reach weapons, and what provokes."""

import pytest

from tests.rules.d20.support import BOW, SWORD, afar, first, magus, mods, rule, second


def alert(staged, *sides):
    """After a round in which all have waited, so that nobody is flat-footed."""
    return staged(*sides).step_round()


def provoked(fight):
    return [event.who for event in fight.find("provoked")]


@rule("attack.opportunity", "attack.threat")
@pytest.mark.parametrize("gait", ["walk", "hustle", "run"])
@pytest.mark.parametrize(("aside", "strikers"), [(0, ["B"]), (5, ["B"]), (6, [])])
def test_passing_through_a_foe_s_reach_provokes(staged, gait, aside, strikers):
    fight = alert(staged, first(), second(at=[15, aside]))
    assert provoked(fight.play("A", "move", to=[30, 0], gait=gait)) == strikers
    assert fight["A"].x == 30


@rule("attack.opportunity")
def test_one_felled_on_the_way_lies_where_the_blow_landed(staged):
    fight = alert(staged, first(hp=1), [second(at=[20, 0]), second("C", at=[40, 0])])
    fight.rig("B", attack=15, damage=5).play("A", attack="C").never("attacked", who="A")
    assert fight["A"].x == 15


@rule("attack.opportunity", "attack.threat")
def test_coming_up_to_a_line_of_foes_provokes_none(staged):
    line = [second(name, at=[30, y]) for name, y in zip("BCD", (0, 5, -5), strict=True)]
    assert provoked(alert(staged, first(at=[0, 12]), line).play("A", attack="B")) == []


@rule("attack.opportunity")
def test_a_withdrawal_is_safe_only_in_its_first_square(staged):
    fight = alert(staged, first(), [second(), second("C", at=[-20, 5])])
    assert provoked(fight.play("A", "move", to=[-60, 0])) == ["C"]


@rule("attack.opportunity")
def test_fleeing_past_a_foe_provokes(staged):
    fight = alert(staged, first(), [second(at=[10, 0]), second("C", at=[-30, 0])])
    assert provoked(fight.play("A", "flee")) == ["C"]


@rule("attack.opportunity", "attack.threat")
@pytest.mark.parametrize(("weapons", "strikers"), [([SWORD, BOW], ["B"]), ([BOW, SWORD], [])])
def test_a_bow_in_hand_threatens_nobody(staged, weapons, strikers):
    fight = alert(staged, first(), second(weapons=weapons))
    assert provoked(fight.play("A", "move", to=[-30, 0], gait="walk")) == strikers


@rule("attack.opportunity", "attack.reach")
@pytest.mark.parametrize(("feet", "strikers"), [(40, ["B"]), (10, [])])
def test_closing_on_a_longspear_provokes_unless_by_a_step(staged, feet, strikers):
    fight = alert(staged, first(), second(at=[feet, 0], weapons="longspear"))
    assert provoked(fight.play("A", "attack")) == strikers
    fight.happened("attacked", who="A")


@rule("attack.reach")
@pytest.mark.parametrize(
    ("sheet", "strikers"),
    [
        ({"weapons": "longspear"}, []),
        ({"weapons": SWORD | {"reach": 10}}, []),
        ({"weapons": SWORD | {"reach": 10, "adjacent": True}}, ["B"]),
        ({"weapons": SWORD | {"reach": 10}, "size": "large"}, ["B"]),
    ],
)
def test_a_reach_weapon_threatens_no_adjacent_foe_but_a_long_arm_does(staged, sheet, strikers):
    fight = alert(staged, first(weapons=BOW), second(**sheet))
    assert provoked(fight.play("A", "shoot", step=False)) == strikers


@rule("attack.reach")
@pytest.mark.parametrize(("down", "x", "weapon"), [([], -5, "longspear"), ("prone", 0, "dagger")])
def test_a_spearman_steps_back_to_strike_or_else_takes_another_weapon(staged, down, x, weapon):
    fight = staged(first(weapons=["longspear", "dagger"], conditions=down), second())
    assert (fight.play("A", "attack")["A"].x, fight.happened("attacked").weapon) == (x, weapon)


@rule("attack.reach", "turn.ready")
@pytest.mark.parametrize(
    ("charge", "dice", "harm"),
    [
        (False, {"attack": [15, 1], "damage": [3]}, 3),
        (True, {"attack": [15, 1], "damage": [3] * 2}, 6),
        (True, {"attack": [20, 1], "confirm": 15, "damage": [3] * 4}, 12),
    ],
)
def test_a_spear_set_against_a_charge_does_double_damage(staged, charge, dice, harm):
    fight = staged(first(weapons="longspear"), afar()).rig("A", **dice)
    assert fight.order("B", "attack", charge=charge).play("A", ready="B")["B"].harm_taken == harm


@rule("attack.unarmed")
@pytest.mark.parametrize(("weapons", "strikers"), [([SWORD], ["B"]), ([], [])])
def test_fists_provoke_an_armed_target_and_nobody_else(staged, weapons, strikers):
    fight = alert(staged, first(weapons=[]), [second(weapons=weapons), second("C", at=[0, 5])])
    assert provoked(fight.play("A", attack="B")) == strikers


@rule("turn.standing", "attack.opportunity")
def test_standing_up_provokes_and_leaves_one_blow(staged):
    fight = alert(staged, first(conditions="prone", base_attack=6), second())
    fight.play("A", "attack", rise=True)
    assert [blow.who for blow in fight.find("attacked")] == ["B", "A"]
    assert mods(fight, "B", "attack") == {"prone target": 4}
    assert mods(fight, "A", "attack") == {"base attack": 6}


@rule("turn.standing")
def test_one_who_stands_up_cannot_also_close_and_strike(staged):
    fight = staged(first(conditions="prone"), afar()).play("A", "attack", rise=True)
    assert fight["A"].x == 25
    fight.never("attacked")


@rule("turn.movement", "attack.opportunity")
def test_a_crawl_is_no_five_foot_step(staged):
    fight = alert(staged, first(conditions="prone"), second())
    fight.play("A", "move", to=[-90, 0], gait="run")
    assert (provoked(fight), fight["A"].x) == (["B"], -10)


@rule("turn.ready", "attack.opportunity")
@pytest.mark.parametrize("what", ["bow", "bolt"])
def test_a_readied_shot_or_spell_provokes(staged, what):
    fight = alert(staged, magus(weapons=BOW), second())
    assert provoked(fight.order("B", "attack").play("A", "ready", at="B", with_=what)) == ["B"]


@rule("concentration.defensive")
@pytest.mark.parametrize(("face", "casts"), [(11, 1), (10, 0)])
def test_casting_on_the_defensive_is_dc_15_plus_magnitude_and_provokes_none(staged, face, casts):
    fight = alert(staged, magus(skills={"concentration": 10}), second())
    fight.rig("A", concentration=face).play("A", cast="bolt", defensively=True, step=False)
    assert (provoked(fight), len(fight.find("cast"))) == ([], casts)


@rule("powers")
def test_a_spell_like_power_that_is_disrupted_has_been_used(staged):
    power = {"name": "hex", "form": "vim", "level": 20, "uses": 1, "effects": {"harm": 1}}
    fight = alert(staged, first(powers=power), second()).rig("B", attack=15)
    fight.play("A", use="hex", step=False).never("cast")
    assert "no use of hex left" in fight.attempt("A", use="hex").why
