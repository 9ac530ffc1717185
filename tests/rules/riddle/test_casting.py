import pytest

from certamen.testing import use
from tests.rules.riddle.people import (
    HIT,
    cast,
    downtime,
    faces,
    fighter,
    finish,
    formal,
    rule,
    sorcerer,
    spell,
    total,
    victim,
)

PILUM = "pilum-of-fire"


def rolled(arena, dice, me=None, rigged=None, **keys):
    """A Pilum at TN 8, cast with these dice."""
    fight = arena(sorcerer(PILUM, **me or {}), victim(), idle=True, **keys)
    fight.rig("A", casting=dice, **rigged or {})
    resisting = len((rigged or {}).get("fatigue", ()))
    return finish(fight.play("A", cast=PILUM, dice=len(dice), resist=resisting))


@rule("casting.split", "casting.pool")
def test_the_pool_is_divided_three_ways_and_only_the_reserve_stays(arena):
    fight = rolled(arena, faces(1, 7), rigged={"fatigue": faces(8, 8)})
    split = fight.happened("split")
    assert (split.casting, split.resisting, split.reserve) == (7, 8, 5)
    assert fight.attempt("A", cast=PILUM, dice=6).why == "the Sorcery Pool has 5 dice for it, not 6"


@rule("casting.split")
def test_left_alone_a_caster_keeps_a_third_and_sets_a_quarter_against_fatigue(arena):
    fight = arena(sorcerer(PILUM, sorcery={"kaa": 6, "form": 6}), victim(), idle=True)
    split = finish(fight.play("A", cast=PILUM)).happened("split")
    assert (split.casting, split.resisting, split.reserve) == (6, 2, 4)


@rule("casting.pool", "limits.permanence")
@pytest.mark.parametrize(
    ("kind", "dice", "pawns"), [({}, 12, 5), ({"formal": True}, 15, 5), ({"ritual": True}, 17, 2)]
)
def test_a_formal_spell_adds_art_and_a_ritual_discipline_too_but_takes_vis(
    arena, kind, dice, pawns
):
    scores = {"kaa": 6, "form": 6, "art": 3, "discipline": 2}
    me = sorcerer(spell(level=3, **kind), sorcery=scores, vis={"ignem": 5})
    fight = downtime(arena, me, {"perform": "spell", "dice": 5}).run()
    split = fight.happened("split")
    assert (total(split.pool), split.spent, fight["A"].pawns) == (dice, 5 - (dice - 12), pawns)


@rule("casting.time")
def test_a_ritual_takes_ten_minutes_a_point_and_has_no_place_in_a_fight(arena):
    me = sorcerer(spell(ritual=True), vis={"ignem": 1})
    assert downtime(arena, me, {"perform": "spell"}).run().happened("spent").seconds == 4 * 600
    assert "too long for a fight" in arena(me, victim()).attempt("A", cast="spell").why


@rule("casting.fatigue")
@pytest.mark.parametrize(
    ("hits", "amount", "toll"), [(1, "half", 3), (0, "half", 3), (1, "full", 6)]
)
def test_pass_or_fail_unresisted_fatigue_comes_off_every_pool(arena, hits, amount, toll):
    rigged = {"fatigue": faces(2, 4)}
    fight = rolled(arena, faces(hits, 3), rigged=rigged, options={"magical_fatigue": amount})
    assert ("magical fatigue", -toll) not in fight.happened("split").pool
    assert fight.step_round()["A"].combat_pool == 10 - toll
    assert ("magical fatigue", -toll) in cast(fight, PILUM, 1).happened("split").pool


@rule("body.collapse")
def test_magical_fatigue_that_empties_every_pool_knocks_the_caster_out(arena):
    assert rolled(arena, [HIT], {"magical_fatigue": 16})["A"].status == "unconscious"


@rule("casting.time")
@pytest.mark.parametrize(
    ("level", "when"), [(3, (4, "second")), (2, (4, "first")), (1, (3, "second"))]
)
def test_a_spell_takes_its_target_number_in_seconds(arena, level, when):
    fight = arena(sorcerer(PILUM), victim(), idle=True).order("A", cast=PILUM, level=level)
    while not fight.find("cast"):
        fight.step()
    assert (fight.world.round, fight.world.phase.partition("-")[0]) == when


@rule("casting.time")
def test_a_spell_is_lost_at_no_cost_if_abandoned_or_its_target_leaves_its_range(arena):
    fight = arena(sorcerer("bleed"), victim(move=9), idle=True).play("A", cast="bleed")
    fight.play("A", "abandon").happened("lost", why="it is abandoned")
    finish(fight.play("A", cast="bleed").play("B", "move", to=[0, 9]))
    fight.happened("lost", why="its target is out of range")
    assert fight["A"].sorcery_spent == 0


@rule("casting.time")
def test_a_spell_whose_target_has_gone_goes_to_the_nearest_foe(arena):
    fight = arena(sorcerer(PILUM), [victim(), victim("C", at=[0, 9])], idle=True)
    finish(fight.play("A", cast=PILUM, at="B").play("B", "yield")).happened("cast", target="C")


@rule("casting.time")
def test_a_caster_who_is_bound_loses_the_spell(arena):
    foe = sorcerer(use("rooted-limbs", mastered=True), name="B")
    fight = arena(sorcerer(PILUM), foe, idle=True).order("A", cast=PILUM)
    cast(fight.rig("A", resistance=faces(0, 10)), "rooted-limbs", 3, "B").step_round()
    fight.happened("lost", who="A")
    fight.never("cast", who="A")


@rule("casting.distraction")
def test_silence_stillness_blows_and_shock_each_cost_dice(arena):
    fight = arena(sorcerer(PILUM, attributes={"wp": 5}), fighter("B"), idle=True)
    fight.order("A", cast=PILUM, silent=True, still=True).order("A", "endure")
    finish(
        fight.rig("B", attack=faces(1, 10), location=1).play("B", attack="A", dice=10, zone="body")
    )
    pool = fight.happened("split").pool
    assert pool[1:] == (("distraction", -1 - 2), ("no gestures", -1), ("no words", -1))


@rule("casting.concentration")
def test_concentration_lasts_until_the_caster_does_something_else(arena):
    me = sorcerer(use("rooted-limbs", duration="concentration"))
    fight = cast(arena(me, victim(), idle=True), "rooted-limbs", 1)
    assert fight.step_round(5)["B"].has("rooted limbs")
    assert not fight.play("A", attack="B")["B"].has("rooted limbs")


@rule("casting.roll", "casting.botch", "twilight.points")
@pytest.mark.parametrize(
    ("dice", "hits", "twilight"),
    [([1, 1, 5], 0, 1), ([1, 5, 5], 0, 0), ([1, 1, 9], 1, 0), ([1], 0, 0)],
)
def test_a_botch_is_a_failure_with_more_than_a_single_1(arena, dice, hits, twilight):
    fight = rolled(arena, dice)
    assert (fight.happened("cast").successes, fight["A"].twilight) == (hits, twilight)
    fight.never("rolled", purpose="twilight")


@rule("casting.botch")
@pytest.mark.parametrize(
    ("backlash", "harm"), [("none", []), ("shock", [(0, 3)]), ("wound", [(2, 5)])]
)
def test_a_botch_may_harm_the_caster(arena, backlash, harm):
    fight = rolled(arena, [1, 1, 1], options={"backlash": backlash})
    assert [(w.amount, w.shock) for w in fight.find("wounded", who="A")] == harm


@rule("twilight.fugue")
@pytest.mark.parametrize(("dice", "status"), [([10, 2, 9], "in Twilight"), ([10, 1, 9], "active")])
def test_a_further_botch_rolls_a_die_for_each_point_at_12(arena, dice, status):
    assert rolled(arena, [1, 1], {"twilight": 1}, {"twilight": dice})["A"].status == status


@rule("twilight.points")
def test_at_24_points_the_sorcerer_is_gone(arena):
    assert rolled(arena, [1, 1], {"twilight": 23})["A"].status == "vanished"


@rule("twilight.fugue", "twilight.points")
def test_a_fugue_from_wild_magic_passes_but_the_points_never_do(arena):
    scenes = [{"fight": {"foes": victim()}, "max_rounds": 1}, {"downtime": "1 year"}]
    cast = [sorcerer(twilight=1), fighter("C")]
    fight = arena(cast, scenes=scenes, setting={"wild_magic": True}, idle=True)
    fight.rig("A", twilight=[10, 5]).run().happened("fell", who="A", status="in Twilight")
    assert (fight["A"].status, fight["A"].twilight) == ("active", 1)


@rule("twilight.fugue")
def test_a_spell_can_be_wild_magic(arena):
    fight = arena(sorcerer(spell(effects="wild magic")), victim(twilight=1), idle=True)
    assert cast(fight.rig("B", twilight=[10, 2]), "spell", 1)["B"].status == "in Twilight"


@rule("items.use")
def test_an_item_has_so_many_uses_a_day_and_spends_its_charges(arena):
    fight = arena(fighter("A", items="brooch-of-fire"), victim(attributes={"to": 50}), idle=True)
    for _ in range(3):
        fight.play("A", invoke="Brooch of Fire")
    assert (len(fight.roll("A", "casting").faces), fight.roll("A", "casting").against) == (8, 8)
    assert "used up for today" in fight.attempt("A", invoke="brooch of fire").why
    assert (fight["A"].charges, fight["A"].magical_fatigue) == (21, 0)


@rule("items.use")
def test_uses_return_the_next_day_but_charges_do_not(arena):
    enchantment = {"spell": PILUM, "dice": 1, "damage": 0, "uses": 1, "charges": 2}
    me = fighter("A", items={"name": "ring", "enchantments": enchantment})
    me["tactics"] = [{"invoke": "ring"}, "wait"]
    scenes = []
    for name in "BCD":
        scenes += [{"fight": {name: victim(name, tactics="wait")}}, {"downtime": "1 day"}]
    fight = arena(me, scenes=scenes, max_rounds=2).run()
    assert [use.day for use in fight.find("invoked")] == [0, 1]


@rule("design.formal")
def test_the_built_in_tactics_spend_vis_on_a_hard_target_and_not_on_a_weak_one(arena):
    me = sorcerer(formal(PILUM), vis={"ignem": 2})
    assert arena(me, use("demon", at=[0, 90])).step_round().happened("chose", who="A").action.how
    weak = fighter("B", at=[0, 90], attributes={"ag": 0, "wit": 0})
    assert arena(me, weak).step_round().happened("chose", do="cast").action.how == ()
