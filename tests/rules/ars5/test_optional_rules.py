"""The optional rules of Lords of Men. Each is off unless a scenario asks for it."""

import pytest

from tests.rules.ars5.cast import fighter, first, magus, mods, rule, wounds

SKILL = {"abilities": {"single-weapon": 4, "ride": 2, "brawl": 2}}
HORSE = {"combatants": {"horse": fighter("horse", body="animal", size=3, soak=0, defense=0)}}


def on(*options):
    return {"options": dict.fromkeys(options, True)}


def band(count=3, **keys):
    return fighter("B", count=count, group="band", **keys)


@rule("optional.charges")
@pytest.mark.parametrize("exert", [{}, {"exert": "attack"}])
def test_a_charge_adds_the_ability_once_for_one_fatigue_level(ring, exert):
    fight = ring(first(**SKILL), fighter("B"), distance=15, **on("charges"))
    fight.play("A", attack="B", **exert)
    assert (mods(fight, "A", "attack"), fight["A"].fatigue) == ({"Attack": 10, "charge": 4}, 1)


@rule("optional.charges")
def test_a_charge_may_be_at_a_run_and_the_horse_pays(ring):
    rider = first(mount="horse", **SKILL)
    fight = ring(rider, fighter("B"), distance=70, library=HORSE, **on("charges"))
    fight.play("A", attack="B")
    assert (len(fight.find("struck")), fight["A"].fatigue, fight["A's horse"].fatigue) == (1, 0, 1)


@rule("optional.shock")
@pytest.mark.parametrize(("die", "prone"), [(8, True), (9, False)])
def test_the_shock_is_the_damage_total_and_the_horse_s_size(ring, die, prone):
    """An Advantage of 6, Damage of 1 and Size of 2."""
    rider, options = first(mounted=True, damage=1, **SKILL), on("charges", "shock_of_the_charge")
    fight = ring(rider, fighter("B", soak=50), distance=15, **options)
    fight.rig("A", attack=5).rig("B", defense=5, test=die).play("A", attack="B")
    assert fight["B"].has("prone") == prone


def wound_the_horse(ring, damage, **dice):
    rider = fighter("B", mount="horse", soak=50, **SKILL)
    fight = ring(first(attack=1, damage=damage), rider, library=HORSE, **on("wounded_horses"))
    fight.rig("A", attack=5).rig("B's horse", defense=5).rig("B", **dice)
    return fight.play("A", attack="B's horse")


@rule("optional.wounded-horses")
def test_a_wounded_horse_panics_or_throws_its_rider(ring):
    assert wound_the_horse(ring, 8, test=6)["B"].has("reining in")
    assert not wound_the_horse(ring, 8, test=7)["B"].has("reining in")
    thrown = wound_the_horse(ring, 16, test=6)
    assert thrown["B"].has("unhorsed")
    assert mods(thrown, "B", "damage") == {"the fall": 3}


@rule("optional.wounded-horses")
def test_a_felled_horse_may_land_on_its_rider(ring):
    assert not wound_the_horse(ring, 30, test=9)["B"].has("prone")
    crushed = wound_the_horse(ring, 30, test=[8, 3])
    assert mods(crushed, "B", "damage") == {"the falling horse": 9}
    assert "B is pinned under the horse." in crushed.narration()


@rule("optional.moving-horses")
def test_a_galloping_rider_is_hard_to_shoot(ring):
    fight = ring(first(mounted=True), "hunter", distance=120, **on("moving_horses"))
    fight.order("hunter", "shoot").play("A", move="hunter", gait="run")
    assert mods(fight, "A", "defense")["moving horse"] == 6


@rule("optional.diceless-defense")
def test_defense_takes_six_for_its_die(ring):
    fight = ring(first(), fighter("B"), **on("diceless_defense")).rig("A", attack=8)
    assert fight.play("A", attack="B").find("struck")[0].advantage == 2


@rule("optional.defenses")
def test_evasion_meets_missiles(ring):
    keys = {"size": 1, "encumbrance": 2, "shield": "heater-shield", "characteristics": {"qik": 1}}
    fight = ring("hunter", fighter("B", **keys, **SKILL), distance=10, **on("evasion"))
    assert mods(fight.play("hunter", "shoot"), "B", "defense") == {"Evasion": 1 + 2 - 1 - 2 + 3}


@rule("optional.defenses")
def test_an_archer_may_have_to_defend_with_brawl(ring):
    archer = {"name": "B", "weapons": "short-bow", "abilities": {"bows": 6, "brawl": 1}}
    fight = ring(first(), archer, **on("no_missile_defense")).play("A", attack="B")
    assert mods(fight, "B", "defense") == {"Defense": 1}


@rule("optional.defenses")
def test_the_helpless_may_defend_at_minus_ten(ring):
    bound = fighter("B", conditions={"name": "bound", "holds": True})
    fight = ring(first(), bound, **on("helpless_defense")).rig("A", attack=2)
    assert fight.play("A", attack="B").find("struck")[0].advantage == 22


@rule("optional.defenses")
@pytest.mark.parametrize(("helmet", "dice"), [(True, 1), (False, 2)])
def test_a_bare_head_is_a_botch_die(ring, helmet, dice):
    fight = ring(first(), fighter("B", helmet=helmet), **on("bare_heads")).rig("B", defense=10)
    assert len(fight.play("A", attack="B").roll("B", "botch").faces) == dice


@rule("optional.defenses")
def test_a_giant_is_hard_to_grapple(ring):
    fight = ring(first(), fighter("B", size=3), **on("giants")).play("A", grapple="B")
    assert mods(fight, "B", "defense")["Size"] == 6


@rule("optional.interceptors")
@pytest.mark.parametrize(("die", "target"), [(5, "G"), (4, "B")])
def test_an_interceptor_must_win_priority(ring, die, target):
    fight = ring(first(), [fighter("B"), fighter("G", defends="B")], **on("interceptors"))
    fight.rig("A", priority=5).rig("G", priority=die).play("A", attack="B")
    assert fight.find("struck")[0].target == target


@rule("optional.fast-casting-priority")
def test_a_fast_cast_may_race_a_fresh_roll(ring):
    fight = ring(first(**SKILL), magus(tactics="counter"), **on("fast_casting_priority"))
    fight.rig("A", priority=3).rig("M", speed=7).play("A", attack="M")
    assert (fight.roll("M", "speed").against, fight.find("hastened")[0].in_time) == (7, True)


@rule("optional.engagement")
def test_the_reckless_get_away_at_a_free_blow(ring):
    fight = ring(first(), fighter("B", soak=50), **on("reckless_disengagement"))
    fight.rig("A", attack=[2, 7]).order("B", "disengage", reckless=True).play("A", attack="B")
    assert fight.find("struck")[1].advantage == 17
    fight.in_order("disengaged", "moved")
    assert "lacks the option" in ring(first(), fighter("B")).attempt("B", "flee", reckless=True).why


@rule("optional.engagement")
def test_shooting_in_melee_can_be_allowed(ring):
    fight = ring(first(damage=-99), "hunter", **on("shooting_in_melee"))
    assert fight.order("hunter", "shoot").play("A", attack="hunter").find("shot")


@rule("optional.fast-actions")
def test_a_ready_arrow_is_a_second_shot_in_the_first_turn_only(ring):
    fight = ring("hunter", fighter("B", soak=99), distance=20, **on("ready_missiles"))
    assert [len(fight.play("hunter", "shoot").find("shot")) for _ in range(2)] == [2, 3]


@rule("optional.fast-actions")
def test_a_bjornaer_changes_and_strikes(ring):
    fight = ring(magus(heartbeast="wolf"), fighter("B"), **on("fast_actions"))
    assert fight.play("M", "change", strike=True).find("struck")[0].weapon == "teeth"


@rule("optional.bruises")
@pytest.mark.parametrize(("die", "bruise"), [(3, "Light"), (9, "Medium")])
def test_a_scuffle_bruises(ring, die, bruise):
    fight = ring(first(), fighter("B", soak=0, defense=0), **on("bruises"))
    fight.rig("A", attack=die).rig("B", defense=2).play("A", scuffle="B").play("B", attack="A")
    assert mods(fight, "B", "attack")[f"{bruise} Bruise"] == {"Light": -1, "Medium": -3}[bruise]
    assert fight["B"].fatigue == 0


@rule("optional.bruises")
def test_an_incapacitating_bruise_knocks_out_and_leaves_a_medium_wound(arena):
    brute = first(characteristics={"str": 16}, tactics={"scuffle": "B"})
    scenes = [{"fight": {}}, {"downtime": "2 hours"}]
    victim = fighter("B", soak=0, defense=0, characteristics={"sta": 6})
    fight = arena(brute, victim, distance=2, scenes=scenes, **on("bruises"))
    fight.rig("A", attack=3).rig("B", defense=2, recovery=9).run()
    assert fight.find("fell")[0].status == "unconscious"
    assert (fight["B"].has("Heavy Bruise"), wounds(fight["B"])) == (True, (0, 1, 0, 0))


@rule("optional.bruises")
def test_tackling_pinning_and_unseating(ring):
    def tried(maneuver, **keys):
        fight = ring(first(), fighter("B", defense=-5, **keys), **on("bruises"))
        return fight.rig("A", attack=9).rig("B", defense=2).play("A", maneuver=maneuver)

    assert [tried("tackle")[who].has("prone") for who in "AB"] == [True, True]
    assert tried("pin", conditions="prone")["B"].has("pinned")
    assert tried("unseat", mounted=True, soak=50)["B"].has("unhorsed")


@rule("optional.clash-of-weapons")
def test_a_sword_breaks_on_its_second_failed_check(ring):
    fight = ring(first(), fighter("B"), **on("clash_of_weapons"))
    fight.rig("A", attack=[5, 5], test=[9, 9]).rig("B", defense=[5, 5], test=[2, 8, 2, 8])
    assert [fight.play("A", attack="B")["B"].has("weaponless") for _ in range(2)] == [False, True]


@rule("optional.lasting-wounds")
@pytest.mark.parametrize(("die", "lame"), [(5, True), (6, False)])
def test_an_incapacitating_wound_may_maim(ring, die, lame):
    fight = ring(first(damage=20), fighter("B"), **on("lasting_wounds")).rig("A", attack=6)
    fight.rig("B", defense=5, save=die, maiming=[5] * lame).play("A", attack="B")
    assert ("B is maimed for life: Lame." in fight.narration()) == lame


@rule("optional.mitigated-wounds")
def test_a_magus_is_spared_once(ring):
    fight = ring(first(damage=10), magus(tactics="brace"), **on("mitigated_wounds"))
    fight.rig("A", attack=[2, 9]).rig("M", defense=[5, 2], maiming=2).play("A", attack="M")
    assert (wounds(fight["M"]), fight["M"].has("Disfigured")) == ((0, 0, 1, 0), True)
    assert fight.play("A", attack="M")["M"].status == "dead"


@rule("optional.morale")
def test_a_disordered_group_lands_half_its_blows_until_it_rallies(ring):
    fight = ring(fighter("A", size=30), band(), surprised="blue", **on("group_morale"))
    fight.rig("B 1", test=[8, 3], attack=9).rig("A", defense=2).step_round()
    assert len(fight.play("B 1", attack="A").find("wounded")) == 2
    assert not fight.play("B 1", "rally")["B 2"].has("disordered")


@rule("optional.morale")
def test_a_group_that_loses_its_leader_fails_and_if_disordered_routs(ring):
    blue = band(conditions="disordered")
    fight = ring(first(damage=99), blue, **on("group_morale"))
    fight.rig("A", attack=9).rig("B 1", defense=2).play("A", attack="B 1")
    assert "B 2's group loses heart." in fight.narration()
    assert fight["B 3"].has("routed")
