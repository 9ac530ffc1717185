import pytest

from tests.rules.d20.support import afar, fatigue_dice, magus, mods, outcome, rule


def botch_dice(fight):
    return sum(len(roll.faces) for roll in fight.find("rolled", purpose="botch"))


def master(bonus=50, **changes):
    return magus(bonus, mastered="bolt", **changes)


@rule("botch.roll", "mastery.benefits", "text.result")
@pytest.mark.parametrize(
    ("caster", "line", "dice"),
    [
        (magus(), {"cast": "bolt"}, 1),
        (magus(vis=2), {"cast": "bolt", "vis": 2}, 3),
        (magus(level=10, shelf="texts"), {"cast": "bolt"}, 2),
        (master(), {"cast": "bolt"}, 0),
        (master(vis=2), {"cast": "bolt", "vis": 2}, 2),
        (master(), {"improvise": "bolt"}, 1),
    ],
)
def test_botch_dice_rise_with_vis_and_texts_and_fall_with_mastery(staged, caster, line, dice):
    assert botch_dice(staged(caster, afar()).rig("A", casting=1).play("A", **line)) == dice


@rule("botch.roll")
@pytest.mark.parametrize(
    ("faces", "result", "dice"), [([5, 1], "botch", 6), ([10, 2], "success", 0)]
)
def test_any_1_on_the_botch_dice_fails_even_a_high_total(staged, faces, result, dice):
    fight = staged(magus(100), afar(), options={"botch_dice": 2}).rig("A", casting=1, botch=faces)
    assert (outcome(fight.play("A", cast="bolt")), fatigue_dice(fight)) == (result, dice)


@rule("botch.roll")
def test_by_option_a_natural_1_botches_outright_but_never_a_mastered_spell(staged):
    for caster, result in ((magus(100), "botch"), (master(100), "success")):
        fight = staged(caster, afar(), options={"botch": "natural one"}).rig("A", casting=1)
        assert (outcome(fight.play("A", cast="bolt")), botch_dice(fight)) == (result, 0)


@rule("botch.roll")
@pytest.mark.parametrize(("shelf", "dice"), [("spells", 0), ("texts", 2)])
def test_in_downtime_a_known_spell_cannot_botch(downtime, shelf, dice):
    fight = downtime(magus(shelf=shelf), {"perform": "bolt", "at": "A"}, dice={"casting": 1})
    assert botch_dice(fight) == dice


@rule("multiple.casting", "spells.aim")
def test_three_copies_at_two_targets_are_minus_6_and_minus_4_to_aim(staged):
    caster = master(bolt={"aimed": True}, skills={"finesse": 4}, abilities={"int": 16})
    fight = staged(caster, [afar(), afar("C", at=[30, 9]), afar("D", at=[30, 20])])
    fight.rig("A", finesse=16, casting=[20] * 3, targeting=[10, 10, 9])
    fight.play("A", cast="bolt", at="B", copies=3, targets=2)
    assert (fight.roll("A", "finesse").total, fight.roll("A", "finesse").against) == (17, 17)
    assert [cast.total for cast in fight.find("cast")] == [64, 64, 64]
    assert mods(fight, "A", "targeting") == {"Finesse": 4, "several targets": -4}
    assert [fight[name].harm_taken for name in "BCD"] == [7, 7, 0]


@rule("multiple.failure")
def test_a_failed_finesse_roll_casts_nothing(staged):
    fight = staged(master(vis=2), afar()).rig("A", finesse=20)
    fight.play("A", cast="bolt", copies=2, vis=1).never("cast")
    assert (fight["A"].vis, fight["A"].subdual) == (2, 0)


@rule("multiple.failure")
def test_each_copy_pays_its_way_and_none_is_cast_at_the_fallen(staged):
    fight = staged(master(30, skills={"finesse": 30}, vis=3), [afar(hp=10), afar("C")])
    fight.rig("A", casting=[10, 10]).play("A", cast="bolt", at="B", copies=3, vis=1)
    assert (len(fight.find("cast")), fatigue_dice(fight), fight["A"].vis) == (2, 12, 1)


@rule("mastery.cost")
def test_mastering_level_63_costs_3150_xp_and_counts_in_the_next_fight(staged):
    study = {"downtime": "1 day", "activities": {"who": "A", "master": "bolt"}}
    fight = staged(magus(level=63, xp=3200), scenes=[study, {"fight": {"foes": afar()}}])
    fight.rig("A", casting=1).play("A", cast="bolt")
    assert (fight["A"].xp, botch_dice(fight)) == (50, 0)


@rule("mastery.cost")
@pytest.mark.parametrize(
    ("sheet", "setting", "why"),
    [
        ({"xp": 2999}, {}, "it costs 3,000 XP, and A has 2,999"),
        ({"xp": 9000}, {"mastery_limit": 2999}, "only 2,999 more"),
        ({"xp": 9000, "mastered": "bolt"}, {}, "already"),
    ],
)
def test_mastery_is_refused_without_the_xp_or_the_leave(downtime, sheet, setting, why):
    fight = downtime(magus(**sheet), {"master": "bolt"}, setting=setting)
    assert why in fight.happened("refused").why
    assert fight["A"].xp == sheet["xp"]
