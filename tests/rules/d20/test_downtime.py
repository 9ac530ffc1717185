import pytest

import certamen
from tests.rules.d20.support import afar, first, magus, rule, second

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
    story = certamen.Encounter(certamen.load("d20-downtime"), 1).run().narration()
    for deed in ("completes rite of mending", "reads out rite of warding", "masters stone dart"):
        assert deed in story
