import pytest

import certamen
from tests.rules.d20.support import afar, first, magus, rule, second, spell


def working(staged, effects, *foes, allies=(), at="B", **bolt):
    fight = staged([magus(100, bolt={"effects": effects, **bolt}), *allies], list(foes or [afar()]))
    return fight.rig("A", casting=10).play("A", cast="bolt", at=at)


@rule("spells.effects", "spells.scope")
def test_a_blast_rolls_once_and_burns_friend_and_foe_within_its_radius(staged):
    foes = afar(wards={"fire": 2}), afar("C", at=[40, 0]), afar("D", at=[41, 0])
    fire = {"harm": "6d6", "kind": "fire"}
    fight = working(staged, fire, *foes, allies=[afar("E", at=[25, 0])], at=[30, 0], target="group")
    (damage,) = [roll.total for roll in fight.find("rolled", purpose="damage")]
    assert [fight[name].harm_taken for name in "BCDE"] == [damage - 2, damage, 0, damage]


@rule("spells.effects")
def test_a_helpful_area_touches_only_friends(staged):
    blessing = {"modify": {"ac": 4}}
    fight = working(staged, blessing, second(), allies=[first("C")], at="A", target="group")
    assert [fight[name].has("bolt") for name in "ABC"] == [True, False, True]


@rule("spells.aim")
def test_an_aimed_spell_ignores_armour(staged):
    fight = working(staged, {"harm": 7}, afar(armour="full-plate", size="small"), aimed=True)
    assert fight.roll("A", "targeting").against == 11


@rule("spells.scope")
def test_a_momentary_spell_lasts_for_one_turn_but_a_fall_until_one_stands(staged):
    fight = working(staged, [{"inflict": "prone"}, {"modify": {"attack": -2}}])
    assert fight.find("condition_began", who="B")[-1].condition.until == 1
    assert [condition.name for condition in fight["B"].conditions] == ["prone"]


@rule("spells.scope")
@pytest.mark.parametrize(("duration", "lasts"), [("year", False), ("permanent", True)])
def test_only_a_permanent_spell_outlasts_the_years(downtime, duration, lasts):
    caster = magus(100, bolt={"duration": duration, "effects": {"modify": {"ac": 1}}})
    assert downtime(caster, {"perform": "bolt"}, lasting="2 years")["A"].has("bolt") == lasts


@rule("spells.effects")
def test_a_spell_can_tire_refresh_hurl_or_summon(staged):
    assert working(staged, {"tire": 9})["B"].subdual == 9
    assert working(staged, {"tire": -4}, allies=[second("C", subdual=9)], at="C")["C"].subdual == 5
    assert working(staged, {"move": 15})["B"].x == 45
    assert working(staged, {"summon": "wolf"}, at="A")["A's wolf"].side == "red"


@pytest.mark.parametrize(
    ("sheet", "message"),
    [
        ({"hp": 9, "max_hp": 5}, "hp 9 is more than max_hp 5"),
        ({"spells": spell(), "mastered": "bolts"}, "did you mean 'bolt'"),
        ({"spells": spell(), "foci": {"toad": 3}}, "unknown spell to have a focus for 'toad'"),
        ({"spells": spell(range="far/near")}, "after the slash must be the greater"),
        ({"spells": spell(duration="forever")}, "unknown duration 'forever'"),
        ({"arts": {"ignam": 3}}, "did you mean 'ignem'"),
    ],
)
def test_a_faulty_sheet_is_refused_with_the_cause(arena, sheet, message):
    with pytest.raises(certamen.BadInput, match=message):
        arena(first(**sheet), second())


@rule("spells.effects")
def test_two_effects_that_read_alike_have_their_own_dice(staged):
    twice = {"effects": [{"harm": "1d6"}] * 2}
    fight = staged(magus(100, bolt=twice), afar()).rig("A", casting=10, damage=[2, 5])
    fight.play("A", cast="bolt")
    assert [hurt.amount for hurt in fight.find("hurt", who="B")] == [2, 5]


@rule("saves.roll")
@pytest.mark.parametrize(("bonus", "face", "harm"), [(50, 1, 7), (-50, 20, 0)])
def test_a_natural_1_fails_a_save_and_a_natural_20_makes_it(staged, bonus, face, harm):
    fight = staged(magus(100, bolt={"save": "will"}), afar(saves={"will": bonus}))
    fight.rig("A", casting=10).rig("B", save=face).play("A", cast="bolt")
    assert fight["B"].harm_taken == harm


@rule("spells.touch")
@pytest.mark.parametrize(("face", "harm"), [(7, 7), (6, 0)])
def test_touching_a_foe_is_a_melee_attack_that_ignores_armour(staged, face, harm):
    caster = magus(100, bolt={"range": "touch"}, base_attack=3)
    fight = staged(caster, afar(armour="full-plate")).rig("A", casting=10, targeting=face)
    assert fight.play("A", cast="bolt")["B"].harm_taken == harm
