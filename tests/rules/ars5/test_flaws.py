"""Virtues, Flaws and Mastery abilities that change how a spell is cast."""

import pytest

import certamen
from tests.rules.ars5.cast import fighter, magus, mods, rule, spell, summed

PAINFUL = "painful-magic"


@rule("virtues.painful-magic")
def test_each_spell_brings_pain_on_top_of_fatigue(ring):
    fight = ring(magus(virtues=PAINFUL, fatigue=2), fighter("B")).rig("M", casting=[9] * 4)
    felt = [mods(fight.play("M", cast="bolt"), "M", "casting").get("pain", 0) for _ in range(4)]
    assert felt == [0, 0, -1, -3]
    assert mods(fight, "M", "casting")["fatigue"] == -1
    assert "The magic pains M (−5)." in fight.narration()


@rule("virtues.painful-magic")
@pytest.mark.parametrize(("time", "left"), [("29 minutes", 3), ("30 minutes", 2), ("1 hour", 0)])
def test_pain_passes_as_fatigue_does(arena, time, left):
    fight = arena(magus(virtues=PAINFUL, pain=3), scenes={"downtime": time}).run()
    assert fight["M"].pain == left


@rule("virtues.slow-caster")
def test_a_slow_caster_takes_two_turns_running(ring):
    fight = ring(magus(virtues="slow-caster"), fighter("B")).play("M", cast="bolt").step_round()
    fight.play("M", cast="bolt").never("cast")
    fight.play("M", cast="bolt").play("M", cast="bolt")
    assert (len(fight.find("cast")), len(fight.find("incanted"))) == (1, 3)


@rule("virtues.slow-caster")
def test_a_slow_caster_finishes_his_spell_and_cannot_answer_a_blow(arena):
    slow = magus(virtues="slow-caster", abilities={"concentration": 50})
    fight = arena(slow, fighter("B", damage=-99), distance=2).step_round(2)
    fight.in_order("incanted", "cast")
    fight.never("chose", moment="reaction")


@rule("virtues.bonuses")
@pytest.mark.parametrize(
    ("virtue", "words", "total"),
    [
        ("method-caster", "firm", 28),
        ("method-caster", "loud", 26),
        ("poor-formulaic-magic", "firm", 20),
    ],
)
def test_a_method_counts_only_while_it_is_kept_to(ring, virtue, words, total):
    fight = ring(magus(virtues=virtue), fighter("B")).rig("M", casting=5)
    assert fight.play("M", cast="bolt", words=words).happened("cast").total == total


@rule("virtues.bonuses")
def test_weak_spontaneous_magic_can_botch_though_the_die_adds_nothing(ring):
    weak = magus(virtues="weak-spontaneous-magic", improvises=[spell(level=4)])
    fight = ring(weak, fighter("B")).rig("M", control=[9, 0], botch=0)
    fight.play("M", improvise="bolt").play("M", improvise="bolt")
    assert [(c.total, c.outcome) for c in fight.find("cast")] == [(4, "cast"), (0, "botched")]


@rule("virtues.bonuses")
def test_palsied_hands_add_a_botch_die_to_spells(ring):
    fight = ring(magus(virtues="palsied-hands"), fighter("B")).rig("M", casting=0)
    assert len(fight.play("M", cast="bolt").roll("M", "botch").faces) == 2


@rule("virtues.bonuses")
def test_rigid_magic_cannot_use_vis(ring):
    fight = ring(magus(virtues="rigid-magic", vis={"ignem": 3}), fighter("B"))
    assert "cannot cast with vis" in fight.attempt("M", cast="bolt", vis=1).why


@rule("virtues.bonuses")
def test_the_lame_walk_a_mile_an_hour(ring):
    fight = ring(fighter("A", virtues="lame", at=[0, 0]), fighter("B", at=[0, 50]))
    assert fight.play("A", move="B", gait="walk").happened("moved").y == 3


@rule("fatigue.levels")
def test_a_lessened_penalty_keeps_the_name_of_its_level(ring):
    fight = ring(fighter("A", virtues="enduring-constitution", fatigue=2), fighter("B"))
    assert "and is Tired (−2)" in fight.play("A", "wait", exert="defense").narration()


@rule("virtues.magic", "magic.ritual")
@pytest.mark.parametrize(
    ("changes", "how", "why"),
    [({}, {"life_boost": 1}, "Life Boost is no help"), ({"ritual": True}, {}, "be improvised")],
)
def test_spontaneous_magic_is_no_ritual_and_takes_no_life_boost(arena, changes, how, why):
    caster = magus(virtues="life-boost", improvises=[spell("spark", **changes)], vis={"creo": 9})
    fight = arena(caster, scenes={"activities": {"who": "M", "perform": "spark", **how}}).run()
    assert why in fight.happened("refused").why


@rule("magic.similar", "magic.mastery")
@pytest.mark.parametrize(
    ("other", "mastery"),
    [
        ({"range": "sight"}, 2),
        ({"effects": {"wound": "heavy"}}, 2),
        ({"effects": {"wound": "heavy"}, "range": "sight"}, 0),
        ({"effects": "bind"}, 0),
        ({"form": "aquam"}, 0),
    ],
)
def test_adaptive_casting_lends_its_mastery_to_similar_spells(ring, other, mastery):
    spells = [spell(mastery=2, mastered="adaptive-casting"), spell("kin", **other)]
    fight = ring(magus(spells=spells), fighter("B")).play("M", cast="kin")
    assert mods(fight, "M", "casting").get("Mastery", 0) == mastery


@rule("magic.similar")
def test_a_masterys_magic_resistance_counts_against_a_similar_spell(ring):
    target = magus("T", spells=[spell("flare", mastery=1, mastered="magic-resistance")])
    fight = ring(magus(), target).rig("M", casting=5).play("M", cast="bolt")
    assert summed(fight.happened("opposed").resistance) == 20


@rule("magic.mastery")
@pytest.mark.parametrize(
    ("technique", "ability", "bonus"),
    [("rego", "rebuttal", 6), ("perdo", "unravelling", 6), ("perdo", "rebuttal", 0)],
)
def test_rebuttal_and_unravelling_each_help_their_own_technique(ring, technique, ability, bonus):
    unweave = spell(technique=technique, form="vim", casting=50, effects="dispel")
    fight = ring(magus(spells=[unweave | {"mastery": 2, "mastered": ability}]), fighter("B"))
    fight.rig("M", casting=5).play("M", cast="bolt")
    assert mods(fight, "M", "dispelling").get("Mastery", 0) == bonus


@pytest.mark.parametrize(
    ("keys", "remark"),
    [
        ({"spells": [spell(mastery=1, mastered="rebuttal")]}, "Rebuttal has no effect"),
        ({"spells": [spell(mastered="penetration")]}, "more special abilities"),
        ({"improvises": [spell(mastery=1)]}, "its Mastery has no effect"),
        ({"powers": "hurl-stones"}, "costs more than its Might"),
        ({"shares_parma": "B"}, "can cover only 0"),
        ({"trained": True}, "without a `group`"),
        ({"defends": ["B", "C"]}, "can defend only B"),
    ],
)
def test_check_lists_what_a_sheet_says_in_vain(keys, remark):
    sides = {"red": [magus(**keys), fighter("B"), fighter("C")], "blue": "soldier"}
    (found,) = certamen.remarks(certamen.build({"rules": "ars5", "sides": sides}))
    assert remark in str(found)


@rule("virtues.magic")
def test_the_vim_bonus_soaks_a_life_boost(ring):
    burner = magus(virtues="life-boost", arts={"creo": 10, "ignem": 10, "vim": 11})
    fight = ring(burner, fighter("B")).play("M", cast="bolt", life_boost=6)
    assert summed(fight.roll("M", "soak").mods) == 3


@rule("certamen.arts")
def test_a_deficient_art_halves_its_total_in_certamen(ring):
    arts = {"creo": 10, "ignem": 10}
    weak = magus("A", arts=arts, virtues="deficient-creo", tactics={"lead-with": "creo"})
    fight = ring(weak, magus("B", arts=arts), setting={"certamen": "Creo Ignem"})
    fight.rig("A", attack=7, defense=5).rig("B", attack=5, defense=5)
    fight.order("B", "duel").play("A", "duel")
    assert fight.happened("duelled", who="A").advantage == 17 // 2 - 15
    assert fight.happened("duelled", who="B").advantage == 0


@rule("combat.movement", "virtues.bonuses")
def test_a_dwarf_goes_at_two_thirds_of_the_pace(ring):
    dwarf = fighter("A", virtues="dwarf", characteristics={"qik": 2}, at=[0, 0])
    fight = ring(dwarf, fighter("B", at=[0, 99])).play("A", "move", gait="walk")
    assert fight["A"].y == 8
