"""The effect system in this game's terms: conditions, shapes, zones and spells made up."""

import pytest

import certamen
from tests.rules.d20.support import SWORD, afar, first, magus, mods, rule, second


def caster(effects, **keys):
    return magus(90, bolt={"effects": effects, "duration": "diameter", **keys})


def cast(fight, **aim):
    return fight.rig("A", casting=10).play("A", cast="bolt", **(aim or {"at": "B"}))


@rule("saves.effects")
@pytest.mark.parametrize(
    ("effect", "save"), [("sleep", "will"), ("disarm", "reflex"), ("slow", "fortitude")]
)
def test_the_save_against_an_effect_follows_from_what_it_does(staged, effect, save):
    saved = cast(staged(caster({effect: True, "save": 17}), afar())).happened("saved")
    assert (saved.save, saved.dc) == (save, (("DC", 17),))


@rule("conditions.hindered")
@pytest.mark.parametrize(("state", "penalty"), [("entangled", -2), ("grappled", -4)])
def test_the_hindered_strike_worse(staged, state, penalty):
    held = first(conditions=[{"name": state, "by": "B"}])
    assert mods(staged(held, second()).play("A", attack="B"), "A", "attack") == {state: penalty}


@rule("conditions.hindered")
def test_a_sleeper_can_be_dealt_a_coup_de_grace(staged):
    fight = cast(staged(caster("sleep"), second(weapons=[])))
    assert fight.play("A", finish="B").happened("dispatched")


@rule("conditions.disarmed")
def test_picking_a_weapon_up_leaves_one_blow_and_with_none_there_are_fists(staged):
    def blows(state):
        fight = staged(first(base_attack=6, conditions=[state]), second()).play("A", attack="B")
        return [blow.weapon for blow in fight.find("attacked", who="A")]

    assert (blows("disarmed"), blows("weaponless")) == (["sword"], ["fists"] * 2)


@rule("conditions.mounted")
def test_a_rider_charges_at_the_speed_of_the_horse_and_strikes_from_above(staged):
    fight = staged(first(mount="warhorse"), second(at=[100, 0])).play("A", attack="B")
    assert mods(fight, "A", "attack") == {"charge": 2, "higher ground": 1}


@rule("conditions.shape")
def test_a_magus_in_a_beasts_shape_keeps_his_parma_and_casts_without_voice(staged):
    wolfish = caster({"shape": "wolf"}) | {"skills": {"parma_magica": 3}}
    fight = cast(cast(staged(wolfish, magus(name="B", at=[30, 0], initiative=0)), at="A"), at="A")
    assert dict(fight.find("rolled", purpose="casting")[-1].mods)["voice"] == -20
    fight.rig("B", casting=10).play("B", cast="bolt", at="A")
    assert mods(fight, "A", "resistance") == {"Parma Magica": 30}


@rule("conditions.initiative")
def test_initiative_may_be_rolled_in_each_round(staged):
    rules = {"name": "fresh", "reroll": "initiative"}
    fight = staged(first(initiative=0), second(initiative=0), house_rules=rules)
    fight.rig("A", initiative=[20, 1]).rig("B", initiative=[5, 5]).step_round().step_round()
    assert [ordered.names for ordered in fight.find("ordered")] == [("A", "B"), ("B", "A")]


@rule("spells.wounds")
@pytest.mark.parametrize(("wound", "left"), [("light", 36), ("heavy", 20), ("incapacitating", -1)])
def test_a_wound_is_a_share_of_hit_points_that_no_ward_lessens(staged, wound, left):
    fight = cast(staged(caster({"wound": wound}), afar(hp=40, wards={"all": 9})))
    assert fight.find("hurt", who="B")[0].amount == 40 - left


@rule("spells.strip")
def test_stripped_might_resists_less_and_at_none_is_the_end(staged):
    fight = cast(cast(staged(caster({"strip": 6}), afar(might=10))))
    assert dict(fight.find("rolled", purpose="resistance")[-1].mods)["might stripped"] == -12
    assert fight["B"].dead


@rule("spells.lingering")
def test_a_zone_must_get_through_a_parma_in_each_round(staged):
    warded = afar(skills={"parma_magica": 20})
    fight = cast(staged(caster({"zone": 5, "harm": 7}), warded), to=[30, 0]).step_round()
    assert [roll.against for roll in fight.find("rolled", purpose="resistance")] == [100, 100]
    assert not fight["B"].harm_taken


@rule("spells.lingering")
def test_a_spell_cast_at_dawn_is_in_force_and_has_cost_nothing(staged):
    oaken = caster({"modify": {"ac": 4}}, duration="sun") | {"already_cast": "bolt"}
    fight = staged(oaken, second()).play("B", attack="A")
    assert dict(fight.happened("attacked").ac)["bolt"] == 4
    assert not fight.find("cast")


def test_a_caster_teleports_to_a_point_beyond_the_range_of_the_spell(staged):
    fight = cast(staged(caster({"teleport": 150}, range="personal"), afar()), to=[0, 120])
    assert (fight["A"].x, fight["A"].y) == (0, 120)


@rule("spontaneous.result", "effects.rulings")
@pytest.mark.parametrize("typed", ["CrIg 30", "creo ignem 30"])
def test_a_spell_made_up_on_the_spot_is_rolled_paid_for_and_left_to_be_ruled(staged, typed):
    fight = staged(first(arts={"creo": 25, "ignem": 25}), afar()).rig("A", casting=10)
    fight.play("A", improvise=typed, at="B")
    assert fight.happened("cast").result == 30
    assert len(fight.roll("A", "fatigue").faces) == 3
    assert fight.happened("unruled").target == "B"


def test_a_power_may_copy_the_spells_of_some_arts(arena):
    spirit = first(might=20, powers={"copies": {"arts": ["creo", "ignem"], "level": 53}})
    orders = [{"round": 1, "use": "pilum-of-fire"}]
    assert arena(spirit | {"orders": orders}, afar()).step_round()["B"].harm_taken
    with pytest.raises(certamen.BadInput, match="fireball"):
        arena(spirit | {"tactics": [{"use": "fireball"}]}, afar())


def test_a_flaming_weapon_adds_its_fire_to_its_own_blows(staged):
    fight = staged(first(weapons=[SWORD | {"qualities": "flaming"}]), second())
    fight.rig("A", attack=15, damage=[5, 3]).play("A", attack="B")
    assert [hurt.amount for hurt in fight.find("hurt")] == [5, 3]
