import pytest

import certamen
from certamen.testing import use
from tests.rules.ars5.cast import fighter, first, mods, rule, summed, wounds


def band(name, count, **changes):
    return fighter(name, **{"count": count, "group": name, **changes})


def drilled(name, count, leadership, **changes):
    return band(
        name,
        count,
        trained=True,
        abilities={"single-weapon": 5, "leadership": leadership},
        **changes,
    )


@rule("groups.damage")
def test_four_blows_on_three_give_the_vanguard_two_and_each_wounds_by_size(ring):
    foes = [
        fighter("V", group="g", vanguard=True),
        fighter("Man", group="g"),
        fighter("Giant", group="g", virtues="giant-blood"),
    ]
    fight = (
        ring(band("A", 4, damage=10), foes)
        .rig("A 1", attack=6)
        .rig("V", defense=5)
        .play("A 1", attack="Man")
    )
    assert [wounds(fight[name])[:2] for name in ("V", "Man", "Giant")] == [(0, 2), (0, 1), (1, 0)]


@rule("groups.damage")
def test_no_blow_lands_on_one_who_is_already_down(ring):
    fight = (
        ring(band("A", 4, attack=100), [fighter("B"), fighter("C")])
        .rig("A 1", attack=5)
        .play("A 1", attack="B")
    )
    assert len(fight.find("wounded")) == 1


@rule("groups.trained")
@pytest.mark.parametrize(
    ("count", "leadership", "bonus"), [(2, 3, 5), (3, 3, 9), (4, 3, 0), (6, 7, 21)]
)
def test_the_bonus_is_capped_by_leadership_and_needs_enough_of_it(ring, count, leadership, bonus):
    fight = ring(drilled("A", count, leadership), fighter("B")).play("A 1", "attack")
    assert mods(fight, "A 1", "attack").get("group", 0) == bonus


@rule("groups.trained", "combat.exertion")
def test_the_bonus_goes_to_one_total_and_exertion_tires_all(ring):
    fight = ring(drilled("A", 3, 3, init=1000), fighter("B", soak=500, damage=-500)).order(
        "B", "attack"
    )
    fight.play("A 1", "attack", bonus="defense", exert="attack")
    assert (
        summed(fight.roll("A 1", "attack").mods),
        summed(fight.roll("A 1", "defense").mods),
    ) == (15, 19)
    assert [fight[f"A {n}"].fatigue for n in (1, 2, 3)] == [1, 1, 1]


@rule("groups.forming")
def test_one_more_than_five_points_from_the_rest_fights_alone(ring):
    fight = ring([band("A", 2), fighter("Boy", defense=4, group="A")], fighter("B")).step_round()
    assert fight.happened("excluded", who="Boy").total == "Defense"
    assert [choice.who for choice in fight.find("chose") if choice.who != "B"] in (
        ["A 1", "Boy"],
        ["Boy", "A 1"],
    )


@rule("groups.forming")
def test_a_group_breaks_up_with_its_vanguard_and_forms_again_out_of_the_fighting(ring):
    fight = ring(band("A", 3), first("B", attack=100)).rig("B", attack=5).play("B", "attack")
    fight.happened("scattered", who="A 1")
    assert fight.play("A 2", "regroup").happened("grouped").members == ("A 2", "A 3")


@rule("groups.orders")
def test_a_company_forms_even_groups_that_move_and_yield_with_their_vanguards(ring):
    fight = ring(band("A", 8), fighter("B"), distance=100).play("A 1", "move").play("A 1", "yield")
    assert [len(group.members) for group in fight.find("grouped")][:2] == [4, 4]
    assert [move.who for move in fight.find("moved")] == ["A 1", "A 2", "A 3", "A 4"]
    assert [state.name for state in fight.world.standing("red")] == ["A 5", "A 6", "A 7", "A 8"]


@rule("groups.splitting")
def test_a_second_attacker_may_halve_a_group_with_an_advantage_of_zero(ring):
    sides = [first(attack=-50), fighter("C", init=500)], band("B", 4)
    assert "another party" in ring(*sides).attempt("C", "split").why
    fight = (
        ring(*sides)
        .order("A", "attack")
        .rig("C", attack=5)
        .rig("B 1", defense=[5, 5])
        .play("C", "split")
    )
    assert [group.members for group in fight.find("grouped")][1:] == [
        ("B 1", "B 2"),
        ("B 3", "B 4"),
    ]


@rule("groups.defenders")
@pytest.mark.parametrize(
    ("dice", "victim"), [({"defense": 2}, "Grog"), ({"defense": 0, "botch": 0}, "Ward")]
)
def test_a_defender_takes_the_blow_unless_he_botches(ring, dice, victim):
    fight = (
        ring(first(), [fighter("Ward"), fighter("Grog", defends="ward")])
        .rig("A", attack=5)
        .rig("Grog", initiative=5, **dice)
    )
    assert fight.play("A", attack="Ward").happened("wounded").who == victim


@rule("groups.defenders")
def test_a_defender_covers_one_ward_and_only_from_near(ring):
    side = [fighter("X"), fighter("Y"), fighter("Grog", defends=["X", "Y"], at=[30, 0])]
    fight = ring(first(), side).play("A", attack="X")
    assert ([g.target for g in fight.find("guarded")], fight.find("interposed")) == (["X"], [])


def shield_grogs(arena, *allies, maga="flambeau", foe="soldier", **options):
    ours = [use(maga, name="Maga"), *allies]
    fight = arena(ours, use(foe, name="Foe"), rules="ars5", options=options)
    fight.rig("Foe", initiative=9).rig("Maga", initiative=2).play("Foe", attack="Maga")
    return [(one.who, one.target) for one in fight.find("guarded")], fight


@rule("groups.shield-grogs")
@pytest.mark.parametrize("tactics", [[], {"do": "flee", "when": "me.health < 50%"}])
def test_a_maga_with_no_defender_takes_the_grog_beside_her(arena, tactics):
    posted, fight = shield_grogs(arena, use("soldier", name="Grog", tactics=tactics))
    assert posted == [("Grog", "Maga")]
    assert fight.happened("interposed", by="Foe").who == "Grog"


@rule("groups.shield-grogs")
@pytest.mark.parametrize(
    "ally",
    [
        use("soldier", tactics={"attack": "nearest"}),
        use("soldier", orders={"round": 1, "do": "wait"}),
        use("soldier", at=[0, 50]),
        use("wolf"),
        use("flambeau"),
    ],
)
def test_one_who_is_busy_far_off_or_unfit_is_no_shield_grog(arena, ally):
    assert shield_grogs(arena, ally)[0] == []


@rule("groups.shield-grogs")
def test_so_does_a_maga_who_has_no_magic_for_this_foe(arena):
    posted, _ = shield_grogs(arena, use("soldier", name="Grog"), maga="jerbiton", foe="boar")
    assert posted == [("Grog", "Maga")]


@rule("groups.shield-grogs")
def test_no_shield_grog_is_posted_against_the_scenario_s_word(arena):
    assert shield_grogs(arena, use("soldier"), shield_grogs=False)[0] == []
    pair = use("soldier", name="Grog", defends="Clerk"), use("scholar", name="Clerk")
    assert shield_grogs(arena, *pair, use("soldier"))[0] == [("Grog", "Clerk")]


@rule("groups.escorts")
def test_a_defender_goes_with_his_ward(ring):
    side = [fighter("Ward", at=[0, 0]), fighter("Grog", defends="Ward", at=[2, 0])]
    grog = ring(side, fighter("B"), distance=99).play("Ward", "move", to=[0, 9])["Grog"]
    assert (grog.x, grog.y) == (2, 9)


def test_a_misspelt_ward_is_refused_as_the_scenario_loads(ring):
    with pytest.raises(certamen.BadInput, match="did you mean 'Ward'"):
        ring(first(), [fighter("Ward"), fighter("Grog", defends="Wrad")])


@rule("groups.orders")
def test_groups_are_in_melee_wherever_their_members_meet(ring):
    line = [fighter("V", group="g", vanguard=True, at=[0, 0]), fighter("M", group="g", at=[6, 0])]
    fight = ring(line, fighter("B", at=[6, 2])).play("V", attack="B")
    fight.happened("struck", who="V")
    fight.never("moved")


@rule("groups.orders")
def test_a_member_who_is_knocked_down_drops_out_and_can_get_up(arena):
    line = [band("A", 2), fighter("Down", group="A", conditions="prone")]
    fight = arena(line, fighter("B"), distance=200).step_round(2)
    assert not fight["Down"].has("prone")


@rule("groups.forming")
def test_forming_again_takes_the_whole_groups_round(arena):
    down = fighter("V", group="g", vanguard=True, conditions={"name": "bound", "holds": True})
    line = [down, fighter("A", group="g"), fighter("B", group="g", attack=11)]
    fight = arena(line, fighter("X"), distance=200).step_round()
    assert fight.happened("grouped").who == "B"
    assert [c.action.do for c in fight.find("chose") if c.who != "X"] == ["regroup"]


@rule("combat.printed")
def test_a_printed_trained_group_stands_however_wide(ring):
    captain = fighter("Captain", attack=18, group="A", trained=True, abilities={"leadership": 3})
    fight = ring([drilled("A", 2, 0), captain], fighter("B")).step_round()
    group = fight.happened("grouped")
    assert (len(group.members), group.leader) == (3, "Captain")


@rule("groups.trained")
def test_a_pack_leader_leads_five_wolves(ring):
    pack = [{"use": "pack-leader", "group": "g"}, {"use": "wolf", "count": 5, "group": "g"}]
    assert ring(pack, fighter("B")).step_round().happened("grouped").leader


@rule("groups.defenders")
def test_a_blade_goes_through_a_bodiless_defender_to_his_ward(ring):
    ghost = fighter("Ghost", defends="ward", qualities="incorporeal")
    fight = ring(first(), [fighter("Ward"), ghost]).rig("A", attack=9)
    assert fight.rig("Ward", initiative=5, defense=2).play("A", attack="Ward").find("wounded")
