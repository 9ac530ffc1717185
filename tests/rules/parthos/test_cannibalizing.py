import pytest

import certamen
from tests.rules.parthos.people import brute, cast, hit_first, mage, rule, spell


def borrow(fight, roll, points=5):
    return fight.rig("Mage", cannibalizing=roll).play("Mage", "cannibalize", points=points)


@rule("cannibalizing", "cannibalizing.criticals")
@pytest.mark.parametrize(
    ("roll", "stamina", "power"), [(69, 20, 5), (70, 30, 0), (1, 20, 10), (100, 0, 0)]
)
def test_a_roll_under_aptitude_trades_two_stamina_a_point(arena, roll, stamina, power):
    me = borrow(arena(mage(power=0), brute(), idle=True), roll)["Mage"]
    assert (me.stamina, me.power) == (stamina, power)
    assert (me.status, me.rest_owed) == (("unconscious", 480) if roll == 100 else ("active", 0))


@rule("cannibalizing.hit")
@pytest.mark.parametrize(("roll", "stamina", "power"), [(50, -4, 5), (90, 6, 0)])
def test_one_hit_first_still_rolls_and_may_go_below_zero(arena, roll, stamina, power):
    fight = hit_first(arena(mage(power=0), brute(damage=24), idle=True))
    me = borrow(fight, roll)["Mage"]
    assert (me.stamina, me.power, me.active) == (stamina, power, stamina > 0)


@rule("cannibalizing.hit")
def test_one_knocked_out_first_does_not_roll(arena):
    fight = hit_first(arena([mage(), brute("Ally")], brute(damage=30), idle=True))
    fight.play("Mage", "cannibalize", points=5).never("rolled", purpose="cannibalizing")


@rule("cannibalizing.limits")
@pytest.mark.parametrize(("points", "why"), [(16, "takes 32 Stamina"), (0, "how many")])
def test_the_points_must_be_named_and_affordable(arena, points, why):
    assert (
        why in arena(mage(), brute(), idle=True).attempt("Mage", "cannibalize", points=points).why
    )


@rule("cannibalizing.limits")
def test_healing_does_not_bring_back_lent_stamina(arena):
    fight = borrow(arena(mage(spell(effects={"heal": 50}), stamina=25), brute(), idle=True), 50)
    assert cast(fight)["Mage"].stamina == 20


def then_rest(arena, caster, *rests, **keys):
    scenes = [{"fight": {"blue": brute()}, "max_rounds": 2}, *({"downtime": r} for r in rests)]
    return arena([caster, brute("Ally")], scenes=scenes, idle=True, **keys)


@rule("cannibalizing.return", "cannibalizing.limits")
@pytest.mark.parametrize(("rest", "stamina", "power"), [("23 hours", 20, 3), ("1 day", 30, 0)])
def test_after_a_day_the_stamina_returns_and_unspent_points_go(arena, rest, stamina, power):
    fight = then_rest(arena, mage(spell(cost=2), max_power=0), rest)
    me = cast(borrow(fight, 50)).run()["Mage"]
    assert (me.stamina, me.power) == (stamina, power)


@rule("cannibalizing.return")
def test_each_exchange_has_its_own_day(arena):
    fight_once = {"fight": {"blue": brute(name="Brute")}, "max_rounds": 1}
    again = {"fight": {"green": brute("Other")}, "max_rounds": 1}
    scenes = [fight_once, {"downtime": "12 hours"}, again, {"downtime": "12 hours"}]
    fight = arena(mage(max_power=0), scenes=scenes, idle=True).rig("Mage", cannibalizing=[50, 50])
    fight.order("Mage", "cannibalize", points=5).order("Mage", "cannibalize", points=2).run()
    assert (fight["Mage"].stamina, fight["Mage"].power) == (26, 2)


@rule("cannibalizing.return")
def test_a_loan_written_on_a_sheet_is_repaid_too(arena):
    caster = mage(max_power=0, lent_stamina=10, borrowed_power=5)
    fight = arena(caster, scenes={"downtime": "1 day"}).run()
    repaid = fight.happened("repaid")
    assert (repaid.stamina, repaid.power, fight["Mage"].stamina) == (10, 5, 30)


@rule("cannibalizing.criticals")
@pytest.mark.parametrize(("rests", "locked"), [(["7 hours"], True), (["7 hours", "1 hour"], False)])
def test_a_collapse_bars_cannibalizing_until_eight_hours_of_rest(arena, rests, locked):
    first = {"fight": {"blue": brute()}, "max_rounds": 1}
    second = {"fight": {"green": brute("Other")}, "max_rounds": 1}
    scenes = [first, *({"downtime": rest} for rest in rests), second]
    fight = arena([mage(), brute("Ally")], scenes=scenes, idle=True, options={"stamina_a_day": 99})
    borrow(fight, 100).order("Mage", "cannibalize", points=1).run()
    whys = [refusal.why for refusal in fight.find("refused")]
    assert whys == ["Mage must first rest for 1 hour"] * locked


def test_a_survivor_keeps_her_full_stamina_and_power_and_her_loan(arena):
    caster = mage(max_stamina=None, max_power=0, stamina=40, power=12)
    fight = cast(hit_first(borrow(arena(caster, brute(), idle=True, max_rounds=3), 50, 2)), roll=[])
    saved = certamen.survivors(cast(fight).save("fight.jsonl"), "red")
    me = arena(saved, brute())["Mage"]
    assert (me.stamina, me.max_stamina, me.lent_stamina) == (32, 40, 4)
    assert (me.power, me.max_power) == (4, 12)
