"""What combatants do when the scenario does not say."""

import pytest

from certamen.testing import use
from tests.rules.ars4.figures import archer, dummy, fighter, magus, psion, rule, spell

HEX = {"level": 0, "effects": {"modify": {"attack": -9}}}


def first_choice(fight, who="A"):
    return fight.step_round().find("chose", who=who, moment="action")[0].action


def test_one_who_is_intercepted_fights_back_and_does_not_try_to_leave(arena):
    foes = [fighter("B", at=[0, 9], tactics="wait"), fighter("C", at=[0, -10])]
    fight = arena(fighter("A", at=[0, 0]), foes).rig("A", initiative=2).rig("C", initiative=9)
    assert first_choice(fight).at == "B"
    fight.happened("struck", who="A", target="C")
    fight.never("pinned")


def test_a_routed_foe_is_left_to_run_while_another_stands(arena):
    foes = [dummy(conditions="routed"), dummy([0, 9], "C")]
    assert first_choice(arena(fighter("A", at=[0, 0]), foes)).at == "C"


def test_a_distant_magus_comes_into_range_and_does_not_charge(arena):
    fight = arena(magus({"effects": {"harm": 15}}), dummy([0, 70], tactics="wait")).step_round(3)
    assert [e.action.do for e in fight.find("chose", who="A")] == ["move", "move", "cast"]


@pytest.mark.parametrize(("distance", "verb"), [(10, "shoot"), (90, "move")])
def test_an_archer_gets_near_enough_for_a_shot_to_tell(arena, distance, verb):
    assert first_choice(arena(archer(), dummy([0, distance], tactics="wait"))).do == verb


def test_a_psion_in_melee_begins_nothing_that_needs_concentration(arena):
    me = psion(powers=use("inertial barrier", score=9), soak=99)
    fight = arena(me, dummy([0, 1], soak=99)).play("A", "wait").step_round(3)
    fight.never("chose", who="A", do="use")


@pytest.mark.parametrize(
    "useless",
    [
        {"range": "self", "effects": {"harm": 20}},
        {"range": "touch", "effects": {"ward": {"fire": 20}}},
        {"effects": {"inflict": "silenced"}},
    ],
)
def test_no_spell_is_cast_that_cannot_help_against_a_swordsman(arena, useless):
    assert first_choice(arena(magus(useless), dummy())).do != "cast"


def test_a_magus_is_worth_silencing(arena):
    foe = magus(name="B", at=[0, 5])
    assert first_choice(arena(magus({"effects": {"inflict": "silenced"}}), foe)).do == "cast"


@rule("magic.second-thoughts")
def test_two_casters_do_not_lay_the_same_curse_on_one_foe(arena):
    foes = [dummy(tactics="wait"), dummy([0, 9], "D", tactics="wait")]
    fight = arena([magus(HEX), magus(HEX, name="C")], foes, options={"botch_dice": 0})
    assert sorted(e.target for e in fight.step_round().find("reached")) == ["B", "D"]


@rule("magic.second-thoughts")
def test_a_monk_whose_foe_is_shot_down_turns_on_another(arena):
    monk = use("monk", name="A", at=[0, 0], tactics={"perform": "leg sweep", "at": "nearest"})
    ours = [monk, archer("Bow", {"damage": 99}, at=[0, -5], tactics={"shoot": "B"})]
    fight = arena(ours, [dummy([0, 1]), dummy([2, 0], "C", tactics="wait")]).rig("Bow", missile=9)
    assert fight.rig("A", manoeuvre=9).step_round().happened("reached").target == "C"


def test_one_floored_again_on_rising_strikes_from_the_ground(arena):
    monk = use("monk", name="B", purity=20, soak=99, tactics={"perform": "leg sweep"})
    fight = arena(fighter("A", morale="fearless"), monk, options={"botch_dice": 0}).step_round(3)
    choices = fight.find("chose", who="A", moment="action")
    assert [choice.action.do for choice in choices] == ["attack", "stand", "attack"]


def escorted(guard=(), ward=None):
    """A magus behind a fighter, and a foe who is set on her."""
    ours = [ward or magus(tactics="wait"), fighter("G", **{"at": [0, 4], **dict(guard)})]
    return ours, fighter("B", at=[0, 15], tactics={"attack": "A"})


@rule("fight.screening")
def test_a_fighter_in_the_way_screens_a_caster(arena):
    fight = arena(*escorted({"tactics": "wait", "soak": 99})).step_round(3)
    assert {blow.target for blow in fight.find("struck")} == {"G"}
    assert len(fight.find("screened")) == 1


@rule("fight.screening")
def test_one_who_has_no_body_screens_nobody(arena):
    ghost = {"tactics": "wait", "qualities": {"name": "ghost", "incorporeal": True}}
    assert arena(*escorted(ghost)).step_round().happened("struck", who="B").target == "A"


@rule("fight.screening")
@pytest.mark.parametrize("at", [[9, 4], [0, -4], [0, 16]])
def test_one_who_is_not_in_the_way_screens_nobody(arena, at):
    fight = arena(*escorted({"tactics": "wait", "at": at})).step_round()
    assert fight.happened("struck", who="B").target == "A"


def test_a_screened_caster_is_not_made_for(arena):
    ours, _ = escorted({"tactics": "wait"}, magus({"effects": {"harm": 30}}, tactics="wait"))
    assert first_choice(arena(ours, dummy([0, 15])), "B").at == "G"


def test_a_monk_uses_his_manoeuvre_on_the_one_who_bars_his_way(arena):
    ours, _ = escorted({"tactics": "wait"}, magus({"effects": {"harm": 30}}, tactics="wait"))
    choice = first_choice(arena(ours, use("monk", name="B", at=[0, 15])), "B")
    assert choice.at != "A"


def test_a_monk_stands_in_the_front_rank(arena):
    fight = arena([use(n, name=n) for n in ("monk", "soldier", "fire-mage")], "bandit")
    assert fight["monk"].y == fight["soldier"].y != fight["fire-mage"].y


@pytest.mark.parametrize(("defense", "several"), [(14, False), (-5, True)])
def test_several_blows_are_struck_at_one_who_cannot_parry_them(arena, defense, several):
    foe = fighter("B", {"defense": defense}, size=6)
    assert ("attacks" in dict(first_choice(arena(fighter("A"), foe)).how)) == several


def test_one_of_a_crowd_disarms_a_swordsman_for_the_rest(arena):
    crowd = [fighter(name, soak=99) for name in "ACDE"]
    fight = arena(crowd, fighter("B", {"defense": 14}, soak=12, size=3, tactics="wait"))
    choices = fight.step_round(2).find("chose", moment="action")
    assert len([choice for choice in choices if "disarm" in dict(choice.action.how)]) == 1


@pytest.mark.parametrize(("attack", "weapon"), [(-20, "maul"), (14, "sword")])
def test_a_weapon_that_guards_badly_is_for_a_foe_who_cannot_hit_back(arena, attack, weapon):
    maul = {"name": "maul", "attack": 10, "defense": 0, "damage": 12}
    me = fighter("A")
    me["attacks"].append(maul)
    assert first_choice(arena(me, fighter("B", {"attack": attack}))).what == weapon


def test_a_spontaneous_spell_is_cast_when_it_is_the_best(arena):
    dart = spell(name="dart", level=10, effects={"harm": 15})
    assert first_choice(arena(magus(spontaneous=[dart]), dummy())).what == "dart"


@pytest.mark.parametrize(
    "changes",
    [{"level": 200}, {"effects": {"harm": 30, "only": "undead"}}, {"hit_dice": 1}],
)
def test_no_spell_is_tried_that_cannot_work(arena, changes):
    me = magus({"effects": {"harm": 30}} | changes)
    assert first_choice(arena(me, dummy())).do != "cast"


def test_a_spell_goes_to_the_foe_who_cannot_resist_it(arena):
    foes = [dummy(resistance={"arcane": 90}), dummy([0, 9], "C")]
    assert first_choice(arena(magus({"effects": {"harm": 15}}), foes)).at == "C"


def test_a_caster_who_could_not_concentrate_draws_her_sword(arena):
    me = fighter("A") | magus({"effects": {"harm": 8}}, soak=99)
    fight = arena(me, dummy([0, 1], size=6, tactics="attack"), options={"botch_dice": 0})
    fight.rig("A", initiative=9, melee=2).rig("B", initiative=2, melee=2).step_round(2)
    assert [e.action.do for e in fight.find("chose", who="A", moment="action")] == [
        "cast",
        "attack",
    ]


@pytest.mark.parametrize(("wounds", "pushes"), [(0, True), (4, False)])
def test_a_psion_with_no_reserve_pushes_if_she_can_bear_it(arena, wounds, pushes):
    me = psion(powers=use("telekinesis", score=5), reserve=0, wounds=wounds, morale="fearless")
    assert ("push" in dict(first_choice(arena(me, dummy())).how)) == pushes


def test_a_psion_with_nothing_better_to_do_converges(arena):
    skills = {"focus": 1, "convergence": 6}
    leader = psion("L", powers=use("telekinesis", score=5), abilities=skills)
    fight = arena([leader, psion(at=[2, 0], powers=[], abilities=skills)], dummy([0, 20]))
    fight.rig("L", initiative=9).rig("A", initiative=2).step_round()
    assert fight.happened("converged", who="L").partners == ("A",)


def test_a_priest_raises_a_fallen_friend(arena):
    priest = use("priest", name="A", at=[0, 0], prayers="cure-moderate-wounds")
    fight = arena([priest, fighter("F", at=[1, 0], wounds=5)], dummy([0, 90], tactics="wait"))
    assert first_choice(fight).at == "F"


def test_a_demon_with_no_might_left_uses_its_talons(arena):
    fight = arena([use("demon", name="A", might_pool=0), "soldier"], use("knight", name="B"))
    assert first_choice(fight).do == "attack"


@rule("fight.morale")
@pytest.mark.parametrize(("who", "breaks"), [("bandit", True), ("knight", False)])
def test_a_bandit_breaks_before_a_knight_does(arena, who, breaks):
    me = use(who, name="A", wounds=3, mounted=False)
    assert (first_choice(arena(me, use("soldier", count=3))).do == "flee") == breaks


@rule("movement")
def test_an_archer_walks_into_a_nearer_increment_and_shoots_in_the_same_round(arena):
    fight = arena(archer(), dummy([0, 18], tactics="wait")).step_round()
    assert fight.happened("moved", who="A").how == "walks"
    assert "range" not in dict(fight.happened("shot").ease)


def test_a_shot_from_no_distance_is_refused(arena):
    me = archer(orders=[{"round": 1, "shoot": "B", "within": 0}])
    assert "at least one pace" in arena(me, dummy()).step_round().narration()


@pytest.mark.parametrize(("foe", "verb"), [({}, "wait"), ({"tactics": "wait"}, "attack")])
def test_a_guard_stays_before_his_magus_while_the_foe_comes_on(arena, foe, verb):
    ours = [magus({"effects": {"harm": 15}}), fighter("G", at=[0, 4])]
    assert first_choice(arena(ours, dummy([0, 50], **foe)), "G").do == verb


@rule("fight.screening")
def test_one_fighter_keeps_two_foes_busy_and_no_more(arena):
    ours, foe = escorted({"tactics": "wait", "soak": 99})
    fight = arena(ours, [foe | {"name": name} for name in "BCD"]).step_round()
    assert sorted(blow.target for blow in fight.find("struck")) == ["A", "G", "G"]


@rule("magic.second-thoughts")
def test_two_priests_do_not_both_bless_the_same_friends(arena):
    priests = [use("priest", name=name, prayers="bless") for name in "AC"]
    fight = arena(
        [*priests, use("soldier", count=4, tactics="wait")], dummy([0, 400], tactics="wait")
    )
    fight.rig("A", initiative=2).rig("C", initiative=9, prayer=9).step_round()
    assert len(fight.find("chose", do="pray")) == 2
    assert len(fight.find("worked", what="bless")) == 1


@pytest.mark.parametrize(("mine", "casts"), [([], False), (["other-plane"], True)])
def test_a_foe_on_another_plane_is_cast_at_only_from_that_plane(arena, mine, casts):
    me = magus({"effects": {"harm": 15}}, conditions=mine)
    assert (first_choice(arena(me, dummy(conditions="other-plane"))).do == "cast") == casts


def test_a_mind_is_assailed_when_that_is_the_best_that_can_be_done(arena):
    me = psion(powers=[], abilities={"focus": 4, "psychic-attack": 8})
    assert first_choice(arena(me, psion("B", at=[0, 40], tactics="wait"))).do == "assail"
