import pytest

from certamen import BadInput
from tests.rules.parthos.people import brute, cast, hit_first, hold, mage, rounds, rule, spell


@rule("casting.roll", "casting.boundaries")
@pytest.mark.parametrize(("roll", "result", "left"), [(70, "cast", 94), (71, "fizzle", 100)])
def test_a_roll_above_aptitude_fizzles_and_still_costs_its_points(arena, roll, result, left):
    fight = cast(arena(mage(), brute(), idle=True), roll=roll)
    assert fight.happened("cast").result == result
    assert (fight["Mage"].power, fight["Brute"].stamina) == (30, left)


@rule("casting.boundaries")
def test_a_spell_cannot_be_declared_without_the_points(arena):
    refusal = arena(mage(power=9), brute(), idle=True).attempt("Mage", cast="bolt")
    assert refusal.why == "it takes 10 Power Points, and Mage has 9"


@rule("casting.lists")
def test_a_spell_needs_its_list_and_its_level_on_that_list(arena):
    bolt = spell(list="Dark Divine", level=3)
    for lists, why in (({}, "needs the dark-divine list"), ({"dark divine": 2}, "class list")):
        fight = arena(mage(bolt, lists=lists), brute(), idle=True)
        assert why in fight.attempt("Mage", cast="bolt").why
    fight = cast(arena(mage(bolt, lists={"dark divine": 3}), brute(), idle=True))
    assert fight["Brute"].stamina == 94


@rule("casting.one-a-round")
def test_a_second_spell_waits_for_the_next_round_even_if_both_are_cantrips(arena):
    fight = arena(mage(spell(type="cantrip")), brute(), idle=True)
    fight.order("Mage", cast="bolt").order("Mage", cast="bolt")
    assert [len(fight.step_round().find("cast")) for _ in range(2)] == [1, 2]


@rule("casting.cantrips")
@pytest.mark.parametrize(("kind", "speed"), [("cantrip", 110), ("normal", 60)])
def test_a_cantrip_adds_fifty_to_speed(arena, kind, speed):
    fight = arena(mage(spell(type=kind), speed=50), brute(), idle=True).rig("Mage", initiative=10)
    assert cast(fight.rig("Brute", initiative=1)).roll("Mage", "initiative").total == speed


@rule("casting.interruption")
def test_a_caster_struck_first_loses_the_spell_but_no_points_and_can_try_again(arena):
    fight = hit_first(arena(mage(), brute(), idle=True)).play("Mage", cast="bolt")
    assert fight.happened("interrupted").by == "Brute"
    assert (fight["Mage"].power, fight["Brute"].stamina) == (40, 100)
    assert cast(fight)["Brute"].stamina == 94


@rule("casting.interruption")
def test_a_miss_does_not_interrupt(arena):
    cast(hit_first(arena(mage(), brute(), idle=True), roll=61)).never("interrupted")


@rule("casting.interruption", "casting.struck")
@pytest.mark.parametrize(("save", "lost"), [(31, True), (30, False)])
def test_a_spell_interrupts_unless_a_save_negates_it(arena, save, lost):
    fight = arena(mage(spell(save="negates")), mage(name="Rival", save=30), idle=True)
    fight.rig("Mage", initiative=99).rig("Rival", initiative=1, save=save)
    assert bool(cast(fight.order("Rival", cast="bolt")).find("interrupted")) is lost


@rule("casting.struck")
@pytest.mark.parametrize(
    ("option", "armour", "lost"),
    [("struck", 9, True), ("hurt", 9, False), ("hurt", 0, True), ("never", 0, False)],
)
def test_an_option_says_what_counts_as_struck(arena, option, armour, lost):
    fight = arena(mage(armour=armour), brute(), idle=True, options={"interruption": option})
    assert bool(hit_first(fight).play("Mage", cast="bolt").find("interrupted")) is lost


@rule("casting.criticals")
@pytest.mark.parametrize(("listed", "left"), [({}, 88), ({"on_1": {"harm": 25}}, 75)])
def test_a_one_gives_the_listed_result_or_else_double(arena, listed, left):
    assert cast(arena(mage(spell(**listed)), brute(), idle=True), roll=1)["Brute"].stamina == left


@rule("casting.criticals")
def test_a_one_doubles_the_duration_of_a_spell_with_no_amount(arena):
    fight = cast(arena(mage(hold()), brute(), idle=True), "hold", roll=1)
    assert fight["Brute"].conditions[0].until == 1 + 10


@rule("casting.criticals", "casting.boundaries")
@pytest.mark.parametrize(
    ("listed", "left"), [({}, 24), ({"on_100": {"harm": 2}}, 28), ({"effects": {"heal": 5}}, 20)]
)
def test_a_hundred_backfires_whatever_the_aptitude(arena, listed, left):
    fight = cast(arena(mage(spell(**listed), ma=150), brute(), idle=True), roll=100)
    assert (fight["Mage"].stamina, fight["Mage"].power, fight["Brute"].stamina) == (left, 30, 100)


@rule("casting.rituals")
def test_a_ritual_cannot_be_cast_in_combat(arena):
    fight = arena(mage(spell(type="ritual")), brute(), idle=True)
    assert "ritual" in fight.attempt("Mage", cast="bolt").why


@rule("casting.aim")
def test_a_target_must_be_in_range(arena):
    fight = arena(mage(), brute(at=[101, 0]), idle=True)
    assert fight.attempt("Mage", cast="bolt").why == "it reaches only 100 feet"


@rule("casting.aim")
def test_a_spell_whose_target_runs_goes_to_another_foe_or_is_held_back(arena):
    for others, power in (([], 40), ([brute("Other", at=[99, 0])], 30)):
        fight = arena(mage(), [brute(at=[90, 0]), *others], idle=True)
        fight.rig("Brute", initiative=99).rig("Mage", initiative=1).order("Brute", "flee")
        assert fight.play("Mage", cast="bolt", at="Brute")["Mage"].power == power
    assert fight.happened("cast").target == "Other"


@rule("casting.aim")
def test_a_blast_takes_friend_and_foe_unless_the_caster_is_careful(arena):
    friend = brute("Friend", at=[40, 0])
    foes = [brute(at=[50, 0]), brute("Clear", at=[61, 0])]
    fight = arena([mage(spell(area=10)), friend], foes, idle=True)
    fight.play("Mage", cast="bolt", at="Brute", careful=True).happened("withheld")
    cast(fight, at="Brute")
    assert [fight[name].stamina for name in ("Friend", "Brute", "Clear")] == [94, 94, 100]


@rule("spells.one-save", "spells.save")
@pytest.mark.parametrize(
    ("save", "roll", "left", "bound"),
    [("half", 30, 95, False), ("half", 31, 89, True), ("negates", 30, 100, False)],
)
def test_one_save_covers_every_effect_of_a_spell(arena, save, roll, left, bound):
    effects = [{"harm": 7}, {"harm": 4}, "bind"]
    bolt = spell(save=save, save_modifier=-10, duration=2, effects=effects)
    fight = cast(arena(mage(bolt), brute(), idle=True).rig("Brute", save=roll))
    assert len(fight.find("rolled", purpose="save")) == 1
    assert (fight["Brute"].stamina, fight["Brute"].has("bolt")) == (left, bound)


@rule("spells.effects")
def test_wards_reduce_a_spells_harm_and_armour_does_not(arena):
    fire = spell(effects={"harm": 6, "kind": "fire"})
    fight = arena(mage(fire), brute(armour=5, wards={"fire": 2, "cold": 9}), idle=True)
    assert cast(fight)["Brute"].stamina == 96


@rule("spells.effects", "stamina")
def test_healing_raises_the_unconscious_and_stops_at_full_stamina(arena):
    fight = arena(
        [mage(spell(effects={"heal": 500})), brute("Ally", stamina=-3)], brute(), idle=True
    )
    ally = cast(fight, at="Ally")["Ally"]
    assert (ally.stamina, ally.active) == (100, True)


@rule("spells.effects")
def test_tiring_drains_power_points_or_restores_them(arena):
    spells = spell(effects={"tire": 7}), spell("well", effects={"tire": -99})
    fight = arena(mage(*spells), mage(name="Rival", power=5), idle=True)
    assert cast(fight)["Rival"].power == 0
    assert cast(fight, "well")["Mage"].power == 40


@rule("spells.effects", "spells.duration")
def test_recurring_harm_strikes_at_once_and_in_each_round_of_the_duration(arena):
    burn = spell(duration=2, effects={"harm": 6, "each_round": True})
    fight = cast(arena(mage(burn), brute(), idle=True))
    assert [fight["Brute"].stamina, rounds(fight, 4)["Brute"].stamina] == [94, 82]


def test_a_kill_by_recurring_harm_ends_the_fight(arena):
    burn = spell(duration=2, effects={"harm": 6, "each_round": True})
    fight = cast(arena(mage(burn), brute(stamina=12), idle=True)).step_round()
    assert (fight.world.winner, fight.world.phase) == ("red", "")


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"cost": "eight"}, "not a cost"),
        ({"duration": "a while"}, "not a duration"),
        ({"cost": "8/3"}, "needs both"),
        ({"effects": "bind"}, "needs a `duration`"),
        ({"cost": "8/3", "duration": "5+(2)"}, "nothing in this spell lasts"),
    ],
)
def test_a_badly_written_spell_is_explained(arena, keys, message):
    with pytest.raises(BadInput, match=message):
        arena(mage(spell(**keys)), brute())
