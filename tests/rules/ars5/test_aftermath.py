"""What `explain` and `survivors` make of a finished fight."""

import certamen
from tests.rules.ars5.cast import fighter, magus, rule, spell


def causes(fight, event):
    """The direct causes that `explain` gives."""
    number = next(n for n, other in enumerate(fight.events, 1) if other is event)
    return [cause.event for cause in certamen.explain(fight.save("fight.jsonl"), number).causes]


def test_a_wound_from_any_member_of_a_group_comes_of_the_vanguards_blow(ring):
    fight = ring(fighter("A", count=2, group="g"), fighter("B", count=2, group="g"))
    fight.rig("A 1", attack=9).rig("B 1", defense=2).play("A 1", attack="B 1", exert="attack")
    assert causes(fight, fight.happened("wounded", by="A 2")) == fight.find("struck")
    assert causes(fight, fight.happened("tired", who="A 2")) == fight.find("chose", do="attack")


def test_a_spells_wound_comes_of_its_casting_and_both_dice(ring):
    fight = ring(magus(spells=[spell(effects={"harm": 9})]), fighter("B"))
    fight.rig("M", casting=5, damage=5).play("M", cast="bolt")
    dice = [fight.roll("M", "damage"), fight.roll("B", "soak")]
    assert causes(fight, fight.happened("wounded")) == [fight.happened("cast"), *dice]
    assert causes(fight, dice[1]) == []


def test_confidence_stands_between_a_roll_and_its_result(ring):
    fight = ring(magus(spells=[spell(level=36)], confidence=1), fighter("B")).rig("M", casting=5)
    fight.order("M", "spend-confidence").play("M", cast="bolt")
    spent = fight.happened("emboldened")
    assert causes(fight, fight.happened("cast")) == [spent]
    assert causes(fight, spent) == [fight.roll("M", "casting")]


def test_a_blow_on_the_helpless_cites_no_earlier_defense(ring):
    fight = ring(magus(spells=[spell(effects="bind")]), fighter("B", soak=99)).rig("M", casting=5)
    fight.play("M", "attack").play("M", cast="bolt").play("M", "attack")
    assert fight.roll("B", "defense") not in causes(fight, fight.happened("struck"))


@rule("magic.vis")
def test_a_survivor_keeps_his_pain_and_the_vis_that_is_left(ring):
    caster = magus(virtues="painful-magic", vis={"ignem": 3, "vim": 1})
    fight = ring(caster, fighter("B")).rig("M", casting=5).play("M", cast="bolt", vis=2)
    (saved,) = certamen.survivors(fight.play("B", "yield").save("fight.jsonl"), fight["M"].side)
    again = ring(saved, fighter("B"))
    assert (saved["vis"], again["M"].pawns, again["M"].pain) == ({"ignem": 1, "vim": 1}, 2, 1)


def test_botched_damage_is_not_told_as_soaked(ring):
    fight = ring(magus(spells=[spell(effects={"harm": 9})]), fighter("B"))
    fight.rig("M", casting=5, damage=0, botch=0).play("M", cast="bolt")
    assert "Bolt does B no harm." in fight.narration()


def test_the_fallen_are_not_named_when_a_latecomer_rolls_initiative(ring):
    late = {"when": "round == 2", "join": {"blue": fighter("Late")}}
    fight = ring(fighter("A"), [fighter("B"), fighter("C")], triggers=[late]).play("B", "yield")
    lines = [line for line in fight.step_round().narration().splitlines() if "Initiative:" in line]
    assert ["B (" in line for line in lines] == [True, False]
