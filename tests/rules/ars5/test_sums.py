"""A magus who answers his own spell is in the middle of two castings. Each keeps its own sums."""

import certamen
from tests.rules.ars5.cast import fighter, magus, spell

ARTS = {"creo": 5, "ignem": 5, "perdo": 40}


def workings(fight, kind):
    log, found = fight.save(), fight.find(kind)
    numbers = [n for n, event in enumerate(fight.events, 1) if any(event is e for e in found)]
    return [certamen.explain(log, number).workings[0] for number in numbers]


def test_a_defense_against_his_own_spell_is_paid_for_apart(ring):
    flaws = ["painful-magic", "life-boost"]
    fight = ring(magus(arts=ARTS, virtues=flaws, tactics="counter"), fighter("B"))
    fight.rig("M", initiative=2, speed=9, casting=[2, 9])
    fight.play("M", cast="bolt", at="M", life_boost=1)
    assert workings(fight, "tired") == [
        "Fatigue levels lost: 1 for the effort",
        "Fatigue levels lost: 1 for falling short; +1 Life Boost = 2",
    ]
    assert workings(fight, "pained") == ["pain: 1 cast"] * 2


def test_a_deficient_art_is_halved_before_the_advantage(ring):
    weak = magus("A", virtues="deficient-creo", tactics={"lead-with": "creo"})
    fight = ring(weak, magus("B"), setting={"certamen": "Creo Ignem"})
    fight.rig("A", attack=7).rig("B", defense=5).play("A", "duel")
    assert "a Deficient Art" in workings(fight, "duelled")[0]


def test_copies_are_counted_across_his_reactions_to_them(ring):
    twice = spell(mastery=1, mastered="multiple-casting")
    fight = ring(magus(arts=ARTS, spells=twice, tactics="brace"), fighter("B"))
    fight.rig("M", casting=[4, 5]).play("M", cast="bolt", at="M", copies=2)
    assert workings(fight, "tired") == [
        "Fatigue levels lost: 1 for falling short +1 for falling short = 2"
    ]


def test_a_botched_defense_against_his_own_spell_warps_him_once(ring):
    fight = ring(magus(arts=ARTS, tactics="counter"), fighter("B"))
    fight.rig("M", initiative=2, speed=9, casting=[2, 10], botch=[10, 2, 2])
    fight.play("M", cast="bolt", at="M")
    assert workings(fight, "warped") == ["Warping Points: 1 zeros on the botch dice"]
    assert workings(fight, "tired")[1] == "Fatigue levels lost: 1 for falling short"
