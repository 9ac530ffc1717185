import pytest

from tests.rules.riddle.people import HIT, downtime, faces, fighter, rule, sorcerer


def struck(arena, margin, rigged=None, **changes):
    options = {"hit_locations": False}
    fight = arena(fighter("A"), fighter("B", **changes), idle=True, options=options)
    fight.rig("B", **rigged or {})
    fight.order("A", attack="B", dice=10).order("B", "endure").rig("A", attack=faces(margin, 10))
    return fight.step_round()


@rule("body.wounds")
@pytest.mark.parametrize(
    ("margin", "toll"),
    [(1, (2, 1)), (2, (5, 4)), (3, (8, 8)), (4, (11, 12)), (5, (100, 16)), (9, (100, 16))],
)
def test_the_generic_table_gives_shock_and_pain_less_willpower(arena, margin, toll):
    wound = struck(arena, margin).happened("wounded")
    assert (wound.shock, wound.pain, wound.blood_loss) == (*toll, 0)


@rule("body.wounds")
def test_armour_above_the_damage_leaves_no_wound(arena):
    assert struck(arena, 1, armour="plate").happened("wounded").amount == 0


@rule("body.shock")
@pytest.mark.parametrize(("willpower", "refill"), [(8, 4 - 1), (5, 4 - 3)])
def test_shock_beyond_the_pool_comes_off_the_refill_unless_pain_is_greater(
    arena, willpower, refill
):
    changes = {"attributes": {"wp": willpower}, "proficiencies": {}}
    fight = struck(arena, 2, {"knockdown": [HIT] * 4}, **changes)
    assert (fight["B"].combat_pool, fight["B"].shock) == (0, 1)
    assert fight.step_to("upkeep")["B"].combat_pool == refill


@rule("body.knockdown")
def test_one_knocked_down_has_half_a_pool_for_a_round(arena):
    changes = {"attributes": {"wp": 20}, "proficiencies": {"swords": 3}}
    fight = struck(arena, 3, {"knockdown": [7] * 4}, **changes)
    assert fight.step_round()["B"].combat_pool == (7 - 1) // 2
    assert fight.step_round()["B"].combat_pool == 7


@rule("body.knockdown", "attributes")
def test_a_grievous_wound_knocks_out_one_who_fails_at_7(arena):
    fight = struck(arena, 4, {"knockout": [6] * 9}, attributes={"wp": 10})
    assert fight["B"].status == "unconscious"


@rule("body.collapse")
@pytest.mark.parametrize(("pain", "status"), [(8, "active"), (9, "incapacitated")])
def test_pain_that_equals_the_greatest_pool_ends_the_fight(arena, pain, status):
    assert struck(arena, 1, pain=pain)["B"].status == status


@rule("body.blood-loss", "dice.pools")
@pytest.mark.parametrize(("dice", "lost"), [([10, 2, 9, 9, 9], 0), ([10, 1, 9, 9, 9], 1)])
def test_endurance_is_rolled_against_blood_loss_and_a_10_adds_on(arena, dice, lost):
    fight = arena(fighter("A", blood_loss=12), fighter("B"), idle=True).rig("A", blood_loss=dice)
    assert fight.step_round()["A"].health_lost == lost


@rule("body.blood-loss")
def test_one_health_halves_the_pool_and_none_is_death(arena):
    fight = arena(fighter("A", blood_loss=9, health_lost=2), fighter("B"), idle=True)
    assert fight.rig("A", blood_loss=[2] * 6).step_round()["A"].combat_pool == 5
    assert fight.step_round()["A"].dead
    assert fight.winner == "blue"


@rule("body.blood-loss")
def test_both_may_bleed_to_death_together(arena):
    dying = {"blood_loss": 99, "health_lost": 3}
    assert arena(fighter("A", **dying), fighter("B", **dying)).run().world.ending == "all down"


@rule("body.fatigue")
@pytest.mark.parametrize(("armour", "rounds"), [("mail", 4), ("plate", 2)])
def test_fighting_costs_a_die_every_twice_endurance_rounds_until_a_rest(arena, armour, rounds):
    me = fighter("A", attributes={"en": 2}, armour=armour)
    fight = arena(me, fighter("B", attributes={"to": 30}), idle=True)
    for _ in range(rounds):
        fight.rig("A", attack=faces(0, 10)).order("B", "endure")
        assert fight.play("A", attack="B", dice=10)["A"].fatigue == 0
    assert fight.step_round()["A"].combat_pool == 9
    assert fight.step_round(3)["A"].combat_pool == 10


@rule("recovery.pools")
def test_each_hour_restores_draw_dice_and_lifts_endurance_dice_of_magical_fatigue(arena):
    me = sorcerer(sorcery_spent=15, magical_fatigue=7, attributes={"en": 2})
    rested = downtime(arena, me, length="3 hours").run()["A"]
    assert (rested.sorcery_spent, rested.magical_fatigue) == (3, 1)


@rule("recovery.wounds")
@pytest.mark.parametrize(
    ("length", "after"),
    [("2 days", (10, 1, "incapacitated")), ("2 weeks", (3, 0, "active"))],
)
def test_rest_stops_bleeding_and_restores_a_point_of_health_a_day(arena, length, after):
    hurt = fighter("A", pain=11, blood_loss=6, health_lost=3)
    me = downtime(arena, [hurt, fighter("B")], length=length).run()["A"]
    assert (me.pain, me.health_lost, me.status, me.blood_loss) == (*after, 0)


@rule("recovery.wounds")
def test_the_knocked_out_come_round(arena):
    cast = [fighter("A", status="unconscious"), fighter("B")]
    assert downtime(arena, cast, length="1 minute").run()["A"].active


@rule("recovery.wounds", "recovery.pools")
def test_short_rests_add_up(arena):
    me = sorcerer(pain=6, health_lost=2, sorcery_spent=9)
    rested = arena(me, scenes=[{"downtime": "12 hours"}] * 14).run()["A"]
    assert (rested.pain, rested.health_lost) == (6 - 4, 0)
    assert downtime(arena, me, length="30 minutes").run()["A"].sorcery_spent == 9 - 2
