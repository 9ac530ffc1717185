"""The causes that `explain` gives."""

import certamen
from tests.rules.riddle.people import cast, faces, fighter, sorcerer, spell, victim


def because(fight, event):
    number = next(n for n, other in enumerate(fight.events, 1) if other is event)
    return [cause.event for cause in certamen.explain(fight.save(), number).causes]


def test_a_second_wound_comes_from_its_own_blow_and_not_from_the_first_wound(arena):
    fight = arena(fighter("A"), victim(attributes={"to": 4}), idle=True).order("B", "endure")
    fight.order("B", "endure").rig("A", attack=faces(1, 5) * 2).play("A", attack="B")
    die = fight.find("rolled", purpose="location")[1]
    assert because(fight, fight.find("wounded")[1]) == [fight.find("clashed")[1], die]


def test_each_wound_of_a_blast_comes_from_the_casting(arena):
    fight = arena(sorcerer("conflagration"), victim("Foe", count=2, at=[0, 12]), idle=True)
    cast(fight, "conflagration", 1, to=[0, 12])
    assert because(fight, fight.find("wounded")[1]) == [fight.happened("cast")]


def test_a_wound_is_traced_back_through_the_resistance_and_the_dodge(arena):
    fight = arena(sorcerer("pilum-of-fire"), fighter("B", arts={"ignem": 1}), idle=True)
    cast(fight, "pilum-of-fire", 7)
    steps = [fight.happened(kind) for kind in ("wounded", "resisted", "dodged", "cast")]
    assert [because(fight, step)[0] for step in steps[:-1]] == steps[1:]


def test_fatigue_comes_from_the_casting_and_not_from_the_roll_against_health(arena):
    fight = cast(arena(sorcerer(spell(level=4, effects="harm")), victim(), idle=True), "spell", 1)
    assert because(fight, fight.happened("tired")) == [fight.happened("cast")]


def test_a_lost_spell_goes_back_to_its_beginning_and_the_choice_to_drop_it(arena):
    fight = (
        arena(sorcerer("bleed"), victim(), idle=True).play("A", cast="bleed").play("A", "abandon")
    )
    causes = [fight.happened("began_casting"), fight.happened("chose", do="abandon")]
    assert because(fight, fight.happened("lost")) == causes


def test_a_roll_against_bleeding_is_put_down_to_no_choice(arena):
    fight = arena(fighter("A", blood_loss=1), victim(), idle=True).step_round(2)
    assert because(fight, fight.roll("A", "blood-loss")) == []
