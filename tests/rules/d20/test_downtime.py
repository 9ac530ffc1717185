import pytest

import certamen
from tests.rules.d20.support import afar, fatigue_dice, first, magus, outcome, rule, second, spell

WARD = {"ritual": True, "effects": {"modify": {"ac": 2}}}


@rule("casting.time")
@pytest.mark.parametrize(("shelf", "minutes"), [("spells", 90), ("texts", 180)])
def test_a_ritual_of_level_63_takes_90_minutes_or_180_from_a_text(downtime, shelf, minutes):
    fight = downtime(magus(level=63, bolt=WARD, shelf=shelf), {"perform": "bolt"})
    assert fight.happened("time_passed").seconds == minutes * 60


@rule("spells.scope")
@pytest.mark.parametrize(("lasting", "holds"), [("13 hours", True), ("14 hours", False)])
def test_a_duration_runs_from_the_end_of_the_ritual(downtime, lasting, holds):
    caster = magus(100, bolt=WARD | {"duration": "sun"})
    assert downtime(caster, {"perform": "bolt"}, lasting=lasting)["A"].has("bolt") == holds


@rule("resistance.which")
def test_in_downtime_a_ritual_reaches_every_friend_whatever_their_parma(downtime):
    cast = [
        magus(100, bolt=WARD | {"duration": "moon", "target": "group"}),
        afar(skills={"parma": 50}),
    ]
    assert downtime(cast, {"perform": "bolt"})["B"].has("bolt")


@rule("recovery")
@pytest.mark.parametrize(
    ("lasting", "hp", "subdual"),
    [("59 minutes", 20, 15), ("2 hours", 20, 9), ("2 days", 26, 0), ("1 year", 40, 0)],
)
def test_rest_heals_subdual_by_the_hour_and_hit_points_by_the_day(downtime, lasting, hp, subdual):
    patient = downtime(first(level=3, hp=20, max_hp=40, subdual=15), lasting=lasting)["A"]
    assert (patient.hp, patient.subdual) == (hp, subdual)


@rule("recovery")
def test_short_rests_add_up_and_wake_the_unconscious(arena):
    fight = arena(first(hp=5, subdual=6), scenes=[{"downtime": "30 minutes"}] * 2).run()
    assert (fight["A"].subdual, fight["A"].status) == (5, "active")


@rule("recovery")
def test_the_time_of_a_ritual_does_not_heal_its_fatigue(downtime):
    dice = {"casting": 20, "fatigue": [2] * 6}
    fight = downtime(magus(bolt=WARD), {"perform": "bolt"}, lasting="3 hours", dice=dice)
    assert fight["A"].subdual == 12 - 1


@rule("body.aid", "recovery")
def test_after_a_fight_the_dying_are_tended_and_then_mend(downtime):
    cast = [first(), second(hp=-3, max_hp=10, dice={"dying": 50})]
    patient = downtime(cast, lasting="5 days", dice={"heal": [14, 15]})["B"]
    assert (patient.hp, patient.status) == (-3 - 1 + 5, "active")


@rule("body.aid")
def test_one_left_alone_may_bleed_to_death(downtime):
    assert downtime(first(hp=-8), lasting="1 day", dice={"dying": [50, 50]})["A"].dead


def test_wounds_fatigue_and_vis_carry_into_the_next_fight(staged):
    scenes = [
        {"fight": {"foes": afar(hp=1)}},
        {"downtime": "1 minute"},
        {"fight": {"foes": afar("C")}},
    ]
    fight = staged(magus(30, vis=2, hp=40, max_hp=50), scenes=scenes)
    fight.rig("A", casting=10, fatigue=[3] * 6).play("A", cast="bolt", vis=1)
    assert fight["C"].active
    assert (fight["A"].hp, fight["A"].subdual, fight["A"].vis) == (40, 18, 1)


def test_the_bundled_downtime_does_all_that_it_says():
    scenario = certamen.load("d20-downtime")
    story = "".join(certamen.Encounter(scenario, seed).run().narration() for seed in range(4))
    for deed in ("completes rite of mending", "reads out rite of warding", "masters stone dart"):
        assert deed in story


@rule("spontaneous.result", "spontaneous.total")
@pytest.mark.parametrize(
    ("shelf", "how", "result", "dice"),
    [
        ("spontaneous", {}, 23, 2),
        ("spontaneous", {"fatigue": False}, 9, 0),
        ("texts", {"spontaneous": True}, 23, 2),
    ],
)
def test_a_spontaneous_spell_can_be_cast_at_leisure(downtime, shelf, how, result, dice):
    caster = magus(37, 23, {"effects": {"heal": 5}}, shelf, hp=100, max_hp=200)
    fight = downtime(caster, {"perform": "bolt", **how}, dice={"casting": 10})
    assert (fight.happened("cast").result, fatigue_dice(fight)) == (result, dice)
    assert fight["A"].hp == (105 if result == 23 else 100)


@rule("feats.memory", "botch.roll")
def test_at_leisure_contemplation_takes_its_minute_and_the_roll_can_still_botch(downtime):
    caster = magus(50, 9, {"effects": {"heal": 5}}, "spontaneous", feats={"magical_memory": True})
    dice = {"casting": 1, "botch": 1}
    fight = downtime(caster, {"perform": "bolt", "contemplate": True}, dice=dice)
    assert (fight.happened("spent").seconds, outcome(fight)) == (66, "botch")


@pytest.mark.parametrize(
    ("shelf", "how", "why"),
    [
        ("spontaneous", {"life_boost": 1}, "`life_boost` is not for a spontaneous spell"),
        ("spells", {"range": "far"}, "`range` is not for a formulaic spell"),
    ],
)
def test_a_detail_of_another_kind_of_casting_is_refused(downtime, shelf, how, why):
    fight = downtime(magus(shelf=shelf), {"perform": "bolt", "at": "A", **how})
    assert fight.happened("refused").why == why


@rule("body.aid")
@pytest.mark.parametrize(("ritual", "status"), [(False, "active"), (True, "dead")])
def test_the_dying_do_not_wait_for_a_ritual(downtime, ritual, status):
    healer = magus(100, bolt={"ritual": ritual, "effects": {"heal": 20}})
    patient = second(hp=-9, max_hp=10, dice={"dying": 50})
    dice = {"heal": 2} if ritual else {"casting": 10}
    fight = downtime([healer, patient], {"perform": "bolt", "at": "B"}, dice=dice)
    assert fight["B"].status == status


def test_survivors_keep_their_wounds_vis_and_mastery(downtime):
    caster = magus(bolt=WARD | {"duration": "moon"}, hp=50, vis=1, xp=3000)
    deeds = {"master": "bolt"}, {"perform": "bolt", "vis": 1}
    fight = downtime(caster, *deeds, dice={"casting": 10, "fatigue": [2] * 6})
    again = downtime(certamen.survivors(fight.save("rite.jsonl")), {"master": "bolt"})
    me = again["A"]
    assert (me.hp, me.max_hp, me.subdual, me.vis, me.xp, me.has("bolt")) == (50, 50, 12, 0, 0, True)
    assert "already" in again.happened("refused").why


@pytest.mark.parametrize(("duration", "warded"), [("diameter", False), ("sun", True)])
def test_a_ritual_reaches_a_summoned_creature_only_if_it_stays_to_the_end(
    downtime, duration, warded
):
    call = spell(9, name="call", duration=duration, effects={"summon": "wolf"})
    caster = first(base_casting=100, spells=[call, spell(**WARD, target="group")])
    fight = downtime(caster, {"perform": "call"}, {"perform": "bolt"})
    assert bool(fight.find("reached", target="A's wolf")) == warded


@rule("recovery")
@pytest.mark.parametrize(("hours", "hp"), [(7, 20), (8, 23), (31, 23), (32, 26)])
def test_eight_hours_are_a_night_s_rest(downtime, hours, hp):
    assert downtime(first(level=3, hp=20, max_hp=40), lasting=f"{hours} hours")["A"].hp == hp
