import pytest

from certamen import BadInput, rules
from certamen.scenario.library import Library
from certamen.testing import use
from tests.rules.ars4.figures import archer, dummy, fighter, magus, psion, rule, total

LIBRARY = Library(rules.load("ars4"))


def work(arena, effects, at="B", others=None, allies=(), **known):
    fight = arena(
        [magus({"effects": effects, **known}), *allies],
        others or dummy(),
        idle=True,
        options={"spell_damage": "flat"},
    )
    return fight.rig("A", casting=9).play("A", cast="bolt", at=at)


@rule("magic.effects")
def test_healing_raises_the_incapacitated_but_not_the_dead(arena):
    fallen = [fighter("C", wounds=5, at=[0, 1]), fighter("D", wounds=6, at=[0, 2])]
    fight = work(arena, {"heal": 2}, "C", allies=fallen)
    assert (fight["C"].status, fight["C"].wounds) == ("active", 3)
    assert fight.attempt("A", cast="bolt", at="D").why == "D is out of the fight"


@rule("magic.effects")
def test_a_bound_target_takes_no_action(arena):
    fight = work(arena, "bind", duration="rounds", rounds=1).step_round(2)
    assert len(fight.find("chose", who="B")) == 2


@rule("magic.effects")
@pytest.mark.parametrize(("move", "y"), [(10, 15), (-3, 2)])
def test_a_target_is_pushed_or_pulled(arena, move, y):
    assert work(arena, {"move": move})["B"].y == y


@rule("magic.effects")
@pytest.mark.parametrize(("kind", "lost"), [("fire", 1), ("cold", 3)])
def test_a_ward_adds_to_soak_against_its_own_kind(arena, kind, lost):
    burner = magus({"effects": {"harm": 15, "kind": kind}}, name="B", at=[0, 5])
    fight = work(arena, {"ward": {"fire": 10}}, "A", burner)
    assert fight.rig("B", casting=9).play("B", cast="bolt")["A"].wounds == lost


@rule("magic.effects")
def test_a_modifier_shows_by_name_in_the_roll(arena):
    fight = work(arena, {"modify": {"attack": -4}}).rig("B", melee=5).play("B", attack="A")
    assert total(fight.happened("struck").attack) == 11


@rule("magic.effects")
@pytest.mark.parametrize(("level", "stays"), [(20, False), (19, True)])
def test_dispelling_sends_away_a_summoning_of_its_level_or_lower(arena, level, stays):
    dispeller = magus({"effects": "dispel", "level": level}, name="B", at=[0, 5])
    fight = work(arena, {"summon": "wolf", "count": 2}, "A", dispeller)
    assert len(fight.world.standing("red")) == 3
    assert (
        fight.rig("B", casting=9).play("B", cast="bolt", at="A's wolf")["A's wolf"].active == stays
    )


@rule("might.gifts")
def test_a_gift_costs_might_points_and_penetrates_with_might(arena):
    drake = use("drake", name="A", might=15, at=[0, 0])
    fight = arena(drake, dummy([0, 10], soak=99, resistance={"arcane": 20}), idle=True)
    fight.rig("A", penetration=5).play("A", unleash="fiery breath")
    assert (fight.happened("opposed").held, fight["A"].might_pool) == (False, 5)
    assert fight.attempt("A", unleash="fiery breath").why == "A has too few Might points"


@pytest.mark.parametrize(
    ("shelf", "least"),
    [("combatants", 20), ("spells", 80), ("prayers", 40), ("powers", 30), ("manoeuvres", 6)],
)
def test_the_library_is_well_stocked(shelf, least):
    assert len(LIBRARY.names(shelf)) >= least


@pytest.mark.parametrize("name", LIBRARY.names("combatants"))
def test_default_tactics_attempt_nothing_forbidden_and_spare_friends(arena, name):
    for seed in range(3):
        fight = arena(
            [use(name, name="A"), "bandit"], use("soldier", count=3), seed=seed, distance=25
        ).run()
        for chosen in fight.find("failed"):
            assert not chosen.why.startswith("A "), chosen
        fight.never("wounded", who="bandit", by="A")


@rule("magic.effects")
@pytest.mark.parametrize(
    ("known", "message"),
    [({"radius": 3}, "go together"), ({"target": "area"}, "go together"), ({"rounds": 3}, "need")],
)
def test_a_radius_or_a_number_of_rounds_is_never_silently_ignored(arena, known, message):
    with pytest.raises(BadInput, match=message):
        arena(magus(known), dummy())


@rule("arcane.ranges")
def test_an_area_spares_those_on_another_plane(arena):
    foes = [dummy(), dummy(name="C", conditions="other-plane")]
    fight = work(arena, {"harm": 15}, "B", foes, target="area", radius=4, affects="foes")
    assert [wound.who for wound in fight.find("wounded")] == ["B"]


@rule("initiative")
@pytest.mark.parametrize("initiative", ["once", "every-round"])
def test_one_healed_after_initiative_comes_last_but_defends_and_acts(arena, initiative):
    healer = psion(powers=use("cell adjustment", score=9), disciplines="psychometabolism")
    ours = [healer, fighter("C", wounds=5, soak=99, at=[0, 1])]
    fight = arena(ours, dummy([0, 9]), options={"initiative": initiative}, idle=True)
    fight.rig("A", power=9).play("A", use="cell adjustment", at="C")
    fight.rig("C", melee=5).order("C", attack="B").play("B", attack="C")
    assert ("die", 5) in fight.happened("struck", who="B").defense
    fight.happened("struck", who="C")


@rule("initiative")
def test_one_freed_during_a_round_does_not_repeat_an_old_action(arena):
    holder = magus({"effects": "bind", "duration": "concentration"}, at=[0, -9])
    fight = arena([holder, archer("Bow")], [archer("B", at=[0, 5]), archer("C")], idle=True)
    fight.order("B", shoot="Bow").rig("B", missile=2).rig("A", casting=9)
    fight.play("A", cast="bolt", at="B").play("A", "yield")
    assert not fight["B"].has("bolt")
    assert len(fight.find("shot", who="B")) == 1


@rule("magic.order")
def test_a_caster_struck_down_and_healed_in_one_phase_has_lost_the_spell(arena):
    killer = magus({"effects": {"harm": 25}}, name="B", at=[0, 5], abilities={"finesse": 9})
    healer = magus({"effects": {"heal": 1}}, name="C", abilities={"finesse": 5})
    fight = arena([magus(), healer], killer, idle=True, options={"spell_damage": "flat"})
    fight.rig("B", casting=9).rig("C", casting=9).order("C", cast="bolt", at="A")
    assert fight.order("B", cast="bolt", at="A").play("A", cast="bolt")["A"].active
    fight.never("rolled", who="A", purpose="casting")
