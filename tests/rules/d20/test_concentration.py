import pytest

from tests.rules.d20.support import BOW, afar, fatigue_dice, magus, mods, outcome, rule, second

HOLD = {"duration": "concentration", "effects": {"modify": {"ac": -1}}}


def foe_with(*effects):
    return magus(100, bolt={"effects": list(effects)}, name="B", at=[30, 0], initiative=50)


def maintaining(staged, foe, **keys):
    fight = staged(magus(100, 63, HOLD, **keys), foe).rig("A", casting=10)
    return fight.play("A", cast="bolt")


@rule("concentration.table")
@pytest.mark.parametrize(
    ("gait", "effects", "dc"),
    [
        ("walk", [], 10),
        ("run", [], 25),
        (None, [{"move": 5}], 17),
        (None, ["startle"], 17),
        (None, [{"inflict": "prone"}], 25),
        (None, [{"harm": 1}], 32),
        ("walk", [{"move": 5}, {"harm": 1}], 32),
    ],
)
def test_one_roll_is_made_at_the_highest_dc(staged, gait, effects, dc):
    fight = maintaining(staged, foe_with(*effects))
    if gait:
        fight.order("A", "move", to=[0, 20], gait=gait)
    fight.rig("B", casting=10).play("B", cast="bolt")
    assert [roll.against for roll in fight.find("rolled", purpose="concentration")] == [dc]


@rule("concentration.table", "concentration.roll")
@pytest.mark.parametrize(
    ("how", "options", "ac", "dcs"),
    [({}, {}, 10, []), ({"dodge": True}, {}, 13, [32]), ({}, {"dodging": "assumed"}, 13, [32])],
)
def test_keeping_dex_to_ac_while_casting_is_dc_32(staged, how, options, ac, dcs):
    fight = staged(magus(abilities={"dex": 16}), second(), options=options).step_round()
    fight.rig("B", attack=2).play("A", cast="bolt", step=False, **how)
    assert fight.roll("B", "attack").against == ac
    assert [roll.against for roll in fight.find("rolled", purpose="concentration")] == dcs


@rule("concentration.roll", "turn.ready", "mastery.benefits")
@pytest.mark.parametrize(("face", "casts"), [(18, 1), (17, 0)])
def test_a_readied_arrow_spoils_a_spell_unless_the_caster_makes_32(staged, face, casts):
    caster = magus(mastered="bolt", skills={"concentration": 10}, abilities={"con": 14})
    fight = staged(caster, afar(weapons=BOW)).play("B", ready="A", for_="casting")
    fight.rig("B", attack=15).rig("A", concentration=face).play("A", cast="bolt")
    assert mods(fight, "A", "concentration") == {"Concentration": 10, "Con": 2, "mastery": 2}
    assert len(fight.find("cast")) == casts


@rule("turn.ready", "concentration.roll")
def test_a_readied_spell_can_spoil_another(staged):
    fight = staged(magus(), foe_with("startle")).play("B", ready="A", with_="bolt")
    fight.rig("B", casting=10).rig("A", concentration=16).play("A", cast="bolt")
    assert [cast.who for cast in fight.find("cast")] == ["B"]


@rule("concentration.roll")
def test_a_wound_before_the_casting_does_not_count(staged):
    fight = staged(magus(), afar(weapons=BOW, initiative=200)).rig("B", attack=15)
    fight.order("B", "shoot").rig("A", casting=10).play("A", cast="bolt").never("concentrated")
    assert outcome(fight) == "success"


@rule("concentration.roll")
@pytest.mark.parametrize(("face", "casts"), [(10, 1), (9, 0)])
def test_a_long_casting_can_go_on_at_a_walk(staged, face, casts):
    fight = staged(magus(level=30, shelf="texts"), afar()).play("A", cast="bolt")
    fight.rig("A", concentration=face).play("A", "move", to=[5, 5]).step_round()
    assert len(fight.find("cast")) == casts


@rule("concentration.roll")
def test_a_maintained_spell_lasts_until_its_caster_does_something_else(staged):
    fight = maintaining(staged, afar()).step_round(30)
    assert fight["B"].has("bolt")
    assert not fight.play("A", "attack")["B"].has("bolt")


@rule("concentration.roll")
def test_one_who_is_held_loses_a_casting(staged):
    fight = staged(magus(shelf="texts"), foe_with("bind")).rig("B", casting=10)
    fight.order("B", cast="bolt").play("A", cast="bolt").step_round(8).never("cast", who="A")
    assert "held" in fight.happened("stopped_casting").why


@rule("concentration.table")
def test_a_noisy_place_tests_every_casting(staged):
    fight = staged(magus(), afar(), setting={"disturbance": "startled"}).play("A", cast="bolt")
    assert fight.roll("A", "concentration").against == 17


@rule("concentration.botch")
@pytest.mark.parametrize(("botch", "dice"), [(1, 6), (2, 0)])
def test_botched_concentration_on_level_63_costs_6d6(staged, botch, dice):
    fight = maintaining(staged, afar()).rig("A", concentration=1, botch=botch)
    assert fatigue_dice(fight.play("A", "move", to=[0, 5])) == dice
    assert not fight["B"].has("bolt")
