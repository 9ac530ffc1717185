import pytest

from certamen import BadInput
from certamen.testing import use
from tests.rules.ars4.figures import dummy, fighter, magus, rule, spell, total

THIRD_LEVEL = {"level": None, "adnd_level": 3}


def cast(arena, caster, target=None, die=9, **keys):
    order = {key: keys.pop(key) for key in ("spontaneous", "at") if key in keys}
    fight = arena(caster, target or dummy(), idle=True, **keys).rig("A", casting=die)
    return fight.play("A", cast="bolt", **order)


@rule("arcane.casting")
@pytest.mark.parametrize(("die", "works"), [(7, True), (6, False)])
def test_technique_form_and_intelligence_must_reach_ten_times_the_adnd_level(arena, die, works):
    fight = cast(arena, magus(THIRD_LEVEL), die=die)
    assert fight.roll("A", "casting").against == 30
    assert fight["B"].has("bolt") == works


@rule("arcane.casting")
def test_a_cantrip_is_level_five(arena):
    assert cast(arena, magus({"level": None, "adnd_level": 0})).roll("A", "casting").against == 5


@rule("arcane.casting", "arcane.fatigue")
@pytest.mark.parametrize(("level", "works"), [(15, True), (16, False)])
def test_a_spontaneous_total_is_halved_and_always_tires(arena, level, works):
    fight = cast(arena, magus(spells=[], spontaneous=[spell(level=level)]), die=7)
    assert (fight["B"].has("bolt"), fight["A"].fatigue) == (works, 1)


@rule("arcane.fatigue")
@pytest.mark.parametrize(("level", "fatigue"), [(20, 0), (30, 1)])
def test_a_formulaic_spell_tires_above_twice_the_arts_and_stamina(arena, level, fatigue):
    weak = magus({"level": level}, arts={"creo": 5, "ignem": 4}, characteristics={"sta": 1})
    assert cast(arena, weak)["A"].fatigue == fatigue


@rule("arcane.fatigue")
def test_a_spell_s_own_fatigue_does_not_lower_its_total(arena):
    fight = cast(arena, magus({"level": 15}, fatigue=1), die=7, spontaneous=True)
    assert (fight.roll("A", "casting").total, fight["A"].fatigue) == (30, 2)


@rule("arcane.ranges")
@pytest.mark.parametrize(
    ("known", "target", "why"),
    [
        ({"range": "self"}, {"at": [0, 1]}, "bolt affects only its user"),
        ({"range": "touch"}, {"at": [0, 12]}, None),
        ({"range": "touch"}, {"at": [0, 13]}, "B is out of range"),
        ({"range": "eye"}, {"at": [0, 20]}, None),
        ({"range": "eye"}, {"conditions": "blinded"}, "there is no eye contact"),
        ({"distance": 10, "distance_per_power": 10}, {"at": [0, 50]}, None),
        ({"distance": 10, "distance_per_power": 10}, {"at": [0, 51]}, "B is out of range"),
        ({"range": "planar"}, {"at": [0, 900_000]}, None),
        ({"range": "planar"}, {"conditions": "other-plane"}, "B is on another plane"),
        ({"range": "infinite"}, {"conditions": "other-plane"}, None),
        ({"range": "infinite"}, {"conditions": "other-sphere"}, "B is in another crystal sphere"),
    ],
)
def test_the_six_ranges_after_a_walk_of_ten_paces(arena, known, target, why):
    fight = arena(magus(known | {"level": 0}, abilities={"power": 3}), dummy(**target), idle=True)
    refusal = fight.attempt("A", cast="bolt", at="B")
    assert (refusal and refusal.why, fight["B"].has("bolt")) == (why, why is None)


@rule("arcane.connections")
@pytest.mark.parametrize(
    ("range_", "target"),
    [
        ("self", {"at": [0, 2]}),
        ("touch", {"at": [0, 500]}),
        ("eye", {"conditions": "blinded"}),
        ("planar", {"conditions": "other-plane"}),
    ],
)
def test_an_arcane_connection_lowers_the_range_needed(arena, range_, target):
    assert cast(arena, magus({"range": range_}, connections="B"), dummy(**target), at="B")["B"].has(
        "bolt"
    )


def test_a_connection_to_nobody_is_an_error(arena):
    with pytest.raises(BadInput, match="did you mean 'Bruno'"):
        arena(magus(connections="Brunno"), dummy(name="Bruno"))


@rule("arcane.targeting")
@pytest.mark.parametrize(("die", "hits"), [(4, True), (3, False)])
def test_a_ray_is_aimed_with_finesse(arena, die, hits):
    fight = arena(magus({"target": "ray"}, abilities={"finesse": 2}), dummy(), idle=True)
    assert fight.rig("A", casting=9, targeting=die).play("A", cast="bolt")["B"].has("bolt") == hits


@rule("arcane.targeting")
def test_a_badly_aimed_area_overshoots_and_catches_whoever_is_there(arena):
    ours = [magus({"target": "area", "radius": 2}), dummy([1, 14], "Friend")]
    fight = arena(ours, [dummy([0, 10]), dummy([0, 16], "C")], idle=True)
    fight.rig("A", casting=9, targeting=2).play("A", cast="bolt", at="B")
    assert [state.name for state in fight.world if state.has("bolt")] == ["Friend", "C"]


@rule("arcane.durations")
def test_a_duration_grows_with_power(arena):
    lasting = {"duration": "rounds", "rounds": 1, "rounds_per_power": 1}
    fight = cast(arena, magus(lasting, abilities={"power": 2}))
    assert fight.step_round(2)["B"].has("bolt")
    assert not fight.step_round()["B"].has("bolt")


@rule("arcane.durations")
@pytest.mark.parametrize(("duration", "stays"), [("permanent", True), ("concentration", False)])
def test_only_a_permanent_spell_outlasts_the_fight(arena, duration, stays):
    scenes = [{"fight": {"blue": dummy()}, "max_rounds": 1}, {"downtime": "1 year"}]
    fight = arena(magus({"duration": duration}), scenes=scenes, idle=True).rig("A", casting=9)
    assert fight.play("A", cast="bolt", at="A").run()["A"].has("bolt") == stays


@rule("arcane.components")
@pytest.mark.parametrize(
    ("condition", "virtue", "why"),
    [
        ("silenced", "silent magic", "A cannot speak"),
        ("bound", "subtle magic", "A does not have both arms free"),
    ],
)
def test_components_are_needed_but_for_silent_and_subtle_magic(arena, condition, virtue, why):
    assert arena(magus(conditions=condition), dummy()).attempt("A", cast="bolt").why == why
    assert cast(arena, magus(conditions=condition, virtues=virtue))["B"].has("bolt")


@rule("arcane.components")
@pytest.mark.parametrize(("keeps", "why"), [(False, "A has no sulphur"), (True, None)])
def test_a_material_is_destroyed_even_by_a_failure(arena, keeps, why):
    known = {"level": 40, "material": "sulphur", "keeps_material": keeps}
    refusal = cast(arena, magus(known, materials={"sulphur": 1})).attempt("A", cast="bolt")
    assert (refusal and refusal.why) == why


@rule("arcane.penetration")
@pytest.mark.parametrize(("resistance", "power"), [({"arcane": 1}, 3), ({}, 7)])
def test_penetration_and_power_are_each_other_s_requisites(arena, resistance, power):
    caster = magus(
        {"effects": {"harm": 0, "per_power": 1}}, abilities={"penetration": 3, "power": 7}
    )
    fight = cast(arena, caster, dummy(resistance=resistance))
    assert ("Power", power) in fight.happened("wounded").damage
    assert [total(event.penetration) for event in fight.find("opposed")] == [35] * len(resistance)


@rule("arcane.penetration")
def test_penetration_is_whole_for_an_effect_that_ignores_power_and_is_added_after_halving(arena):
    caster = magus({"level": 5}, abilities={"penetration": 6, "power": 1})
    fight = cast(arena, caster, dummy(resistance={"arcane": 1}), die=7, spontaneous=True)
    assert total(fight.happened("opposed").penetration) == 21


@rule("magic.order")
def test_spontaneous_spells_come_first_and_then_the_quickest(arena):
    easy = {"level": 0}
    casters = [
        magus(easy, name=name, abilities={"finesse": n})
        for name, n in (("A", 0), ("C", 1), ("D", 2))
    ]
    fight = arena(casters, dummy(), idle=True).order("C", cast="bolt").order("D", cast="bolt")
    fight.play("A", cast="bolt", spontaneous=True)
    assert [roll.who for roll in fight.find("rolled", purpose="casting")] == ["A", "D", "C"]


@rule("magic.second-thoughts")
def test_no_fireball_falls_on_friends_who_have_charged_in(arena):
    ours = [use("fire-mage", at=[0, -20]), fighter("Friend", at=[0, 0], soak=99)]
    fight = arena(ours, fighter("B", count=3, at=[0, 15], soak=9, tactics="wait")).step_round()
    assert fight.find("chose", who="fire mage")[0].action.what == "fireball"
    fight.never("worked", what="fireball")


@rule("magic.damage")
def test_spell_damage_and_soak_each_add_a_die(arena):
    fight = arena(magus({"effects": {"harm": "2d6+3"}}), dummy(), idle=True)
    fight.rig("A", casting=9, harm=[4, 5], damage=6).rig("B", soak=3).play("A", cast="bolt")
    assert fight["B"].wounds == (12 + 6 - 5 - 3) // 5
    flat = cast(arena, magus({"effects": {"harm": 20}}), options={"spell_damage": "flat"})
    assert flat["B"].wounds == 3


@rule("magic.auras")
@pytest.mark.parametrize(
    ("aura", "bonus"), [("magic", 5), ("faerie", 2), ("divine", -5), ("infernal", -5)]
)
def test_an_aura_changes_the_casting_total(arena, aura, bonus):
    fight = cast(arena, magus(), setting={"aura": aura, "aura_strength": 5})
    assert fight.roll("A", "casting").total == 32 + bonus


@rule("concentration")
@pytest.mark.parametrize(("blow", "ease"), [(-99, 12), (5, 15)])
def test_a_caster_who_is_attacked_must_concentrate(arena, blow, ease):
    caster = magus(abilities={"concentration": 5}, body_levels=[0] * 20)
    fight = arena(caster, fighter("B", {"damage": blow})).rig("B", melee=9)
    fight.rig("A", melee=2, concentration=6).play("A", cast="bolt")
    assert fight.roll("A", "concentration").against == ease
    fight.happened("failed", why="concentration breaks")


@rule("concentration")
def test_a_sustained_spell_ends_when_concentration_breaks(arena):
    fight = cast(arena, magus({"duration": "concentration"})).step_round()
    fight.never("rolled", purpose="concentration")
    fight.rig("A", concentration=2).play("A", "move", to=[9, 0], gait="walk")
    assert not fight["B"].has("bolt")


@rule("concentration")
def test_one_disturbance_does_not_test_a_new_spell_twice(arena):
    fight = arena(magus({"duration": "concentration"}), dummy([0, 35]), idle=True)
    fight.rig("A", concentration=9, casting=9).play("A", cast="bolt")
    assert (len(fight.find("rolled", purpose="concentration")), fight["B"].has("bolt")) == (1, True)
