import pytest

from certamen.testing import use
from tests.rules.ars5.cast import fighter, first, magus, mods, rule, summed, wounds


@rule("combat.attack")
def test_a_tie_is_a_miss_whatever_the_damage(ring):
    fight = ring(first(damage=100), fighter("B")).rig("A", attack=5).rig("B", defense=5)
    fight.play("A", "attack").never("wounded")


@rule("body.wounds")
@pytest.mark.parametrize(
    ("size", "past_soak", "gravity"),
    [
        (0, -3, 0),
        (0, 0, 0),
        (0, 5, 1),
        (0, 6, 2),
        (0, 20, 4),
        (0, 21, 5),
        (-9, 4, 4),
        (-4, 5, 5),
        (3, 9, 2),
        (20, 25, 1),
    ],
)
def test_the_wound_depends_on_size_and_falls_on_the_defender_alone(ring, size, past_soak, gravity):
    fight = ring(first(damage=past_soak + 4), fighter("B", size=size))
    fight.rig("A", attack=6).rig("B", defense=5).play("A", "attack")
    assert [(w.who, w.amount) for w in fight.find("wounded")] == [("B", gravity)]
    assert fight["B"].status == {4: "incapacitated", 5: "dead"}.get(gravity, "active")


@rule("body.wounds", "fatigue.levels")
def test_penalties_add_up_on_every_roll_but_not_on_soak(ring):
    fight = ring(
        first(attack=50, damage=-50), fighter("B", light_wounds=2, medium_wounds=1, fatigue=3)
    )
    fight.order("B", "attack").play("A", "attack")
    for purpose in ("initiative", "attack", "defense"):
        assert mods(fight, "B", purpose).items() >= {"wounds": -5, "fatigue": -3}.items()
    assert summed(fight.happened("wounded", who="B").soak) == 5


@rule("dice.botch")
@pytest.mark.parametrize(("defense", "botch", "advantage"), [(10, 4, 5), (10, 0, 15), (-2, 0, 17)])
def test_a_botch_zeroes_a_defense_but_does_not_raise_a_negative_one(
    ring, defense, botch, advantage
):
    fight = (
        ring(first(), fighter("B", defense=defense))
        .rig("A", attack=5)
        .rig("B", defense=0, botch=botch)
    )
    assert fight.play("A", "attack").happened("struck").advantage == advantage


@rule("dice.botch")
def test_ones_keep_doubling_and_a_zero_after_them_is_ten(ring):
    fight = ring(first(), fighter("B")).rig("A", attack=[1, 1, 0]).play("A", "attack")
    assert fight.roll("A", "attack").total == 50


@rule("dice.botch")
def test_hazards_and_want_of_skill_add_botch_dice_and_each_zero_counts(ring):
    fight = ring({"name": "A"}, fighter("B"), setting={"hazards": 2})
    fight.rig("A", attack=0, botch=[0, 3, 0, 3, 3, 3]).play("A", "attack")
    assert fight.roll("A", "botch").value == 2


@rule("dice.botch")
def test_with_no_botch_dice_a_zero_is_only_a_zero(ring):
    fight = (
        ring(first(), fighter("B"), options={"botch_dice": 0})
        .rig("A", attack=0)
        .play("A", "attack")
    )
    assert (fight.roll("A", "attack").total, fight.find("rolled", purpose="botch")) == (10, [])


@rule("body.form-bonus")
def test_a_magus_adds_a_fifth_of_the_form_rounded_up_to_soak(ring):
    fight = ring(first(attack=50, damage=-50), magus(arts={"terram": 6})).play("A", "attack")
    assert dict(fight.happened("wounded").soak)["Terram bonus"] == 2


@rule("combat.readiness")
@pytest.mark.parametrize(("ready", "initiative"), [("", 5), ("claws", 3)])
def test_initiative_is_rolled_with_what_is_ready(ring, ready, initiative):
    fight = ring(use("dragon", ready=ready), "soldier").step_round()
    assert mods(fight, "dragon", "initiative") == {"Initiative": initiative}


@rule("combat.readiness")
def test_a_latecomer_falls_in_by_its_total_and_nobody_rolls_again(ring):
    late = {"when": "round == 2", "join": {"blue": fighter("C", init=500)}}
    fight = ring(first(), fighter("B"), triggers=[late]).step_round(3)
    assert fight.happened("ranked").names == ("A", "C", "B")
    assert len(fight.find("rolled", purpose="initiative")) == 3


@rule("combat.delaying")
@pytest.mark.parametrize(("after", "order"), [({}, "ABCA"), ({"after": "B"}, "ABAC")])
def test_one_who_delays_acts_later_in_the_round(ring, after, order):
    fight = ring(first(), [fighter("B", init=500), fighter("C")]).order("A", "delay", **after)
    assert "already delayed" in fight.attempt("A", "delay").why
    assert "".join(choice.who for choice in fight.find("chose")) == order


@rule("combat.exertion")
def test_exertion_adds_the_ability_to_one_attack_for_a_fatigue_level(ring):
    fight = ring(use("soldier", name="A"), fighter("B", soak=100)).play(
        "A", "attack", exert="attack"
    )
    assert (mods(fight, "A", "attack"), fight["A"].fatigue) == ({"Attack": 12, "exertion": 6}, 1)


@rule("combat.exertion")
def test_exertion_on_defense_lasts_until_ones_next_turn(ring):
    foes = [fighter(name, attack=-50, at=[0, 1]) for name in "BC"]
    fight = ring(first(abilities={"single-weapon": 4}), foes)
    fight.order("B", "attack").order("C", "attack").play("A", "wait", exert="defense").play(
        "B", "attack"
    )
    assert [summed(r.mods) for r in fight.find("rolled", purpose="defense")] == [14, 14, 10]


@rule("fatigue.levels")
def test_the_last_level_knocks_out_and_fighting_alone_costs_none(ring):
    fight = ring(first(fatigue=4, attack=-50), fighter("B")).play("A", "attack")
    assert fight["A"].fatigue == 4
    assert fight.play("A", "attack", exert="attack")["A"].status == "unconscious"


@rule("combat.missiles")
@pytest.mark.parametrize(("distance", "penalty"), [(15, 0), (16, -3), (45, -6), (46, -9)])
def test_a_missile_takes_three_for_each_further_increment_and_only_a_shield_helps(
    ring, distance, penalty
):
    fight = ring("hunter", use("knight", confidence=0), distance=distance).play("hunter", "shoot")
    assert summed(fight.roll("hunter", "attack").mods) == 9 + penalty
    assert mods(fight, "knight", "defense") == {"Defense": 13}


@rule("combat.shooting")
def test_nobody_shoots_in_melee_or_past_ten_increments(ring):
    pressed = ring("hunter", first(attack=-50)).order("A", "attack")
    assert "in melee" in pressed.attempt("hunter", "shoot").why
    assert "out of range" in ring("hunter", "soldier", distance=151).attempt("hunter", "shoot").why


@rule("combat.shooting")
def test_a_javelin_is_thrown_once_and_a_slow_bow_must_be_reloaded(ring):
    arms = ["javelin", {"use": "short-bow", "reload": 1}]
    fight = ring(use("soldier", name="A", weapons=arms), fighter("B", soak=100))
    assert "nothing left" in fight.play("A", "shoot").attempt("A", "shoot", with_="javelin").why
    assert "reloading" in fight.play("A", "shoot").attempt("A", "shoot").why
    assert len(fight.play("A", "shoot").find("shot")) == 3


@rule("combat.movement")
@pytest.mark.parametrize(("gait", "paces"), [("walk", 9), ("hurry", 18), ("run", 36)])
def test_pace_is_ten_and_quickness_less_encumbrance(ring, gait, paces):
    fight = ring(use("soldier", name="A", at=[0, 0]), fighter("B")).play(
        "A", "move", to=[99, 0], gait=gait
    )
    assert (fight["A"].x, bool(fight.find("rolled", purpose="fatigue"))) == (paces, gait == "run")


@rule("combat.horses")
def test_a_horse_walks_twenty(ring):
    fight = ring(first(mounted=True, at=[0, 0]), fighter("B")).play(
        "A", "move", to=[99, 0], gait="walk"
    )
    assert fight["A"].x == 20


@rule("fatigue.roll")
@pytest.mark.parametrize(
    ("dice", "lost"), [({"fatigue": 8}, 0), ({"fatigue": 7}, 1), ({"fatigue": 0, "botch": 0}, 2)]
)
def test_a_run_calls_for_stamina_less_encumbrance_against_six(ring, dice, lost):
    fight = ring(use("soldier", name="A"), fighter("B")).rig("A", **dice)
    assert fight.play("A", "move", to=[99, 0], gait="run")["A"].fatigue == lost


@rule("combat.closing")
@pytest.mark.parametrize(
    ("distance", "charging", "blows"), [(22, True, 1), (23, True, 0), (5, False, 0)]
)
def test_one_may_hurry_up_and_strike(ring, distance, charging, blows):
    fight = ring(first(), fighter("B"), distance=distance, options={"charging": charging})
    assert len(fight.play("A", "attack").find("struck")) == blows


@rule("combat.disengaging")
def test_disengaging_must_beat_the_attack_and_gains_three_for_each_failure(ring):
    fight = (
        ring(first(), fighter("B")).rig("A", attack=[2, 8] * 3).rig("B", defense=[9, 5, 9, 5, 9, 5])
    )
    for _ in range(3):
        fight.order("A", "attack").play("B", "disengage")
    assert [attempt.by for attempt in fight.find("disengaged")] == ["A", "A", ""]
    assert mods(fight, "B", "defense")["persistence"] == 6


@rule("combat.disengaging")
def test_one_who_was_not_attacked_leaves_freely(ring):
    fight = ring(first(), fighter("B")).play("B", "flee").play("B", "flee")
    assert (fight["B"].status, fight.find("disengaged")) == ("fled", [])


@rule("confidence")
@pytest.mark.parametrize(("score", "left", "light"), [(2, 1, 0), (1, 3, 1)])
def test_confidence_adds_three_a_point_up_to_the_score(ring, score, left, light):
    fight = ring(
        first(), fighter("B", confidence=3, confidence_score=score, tactics="spend-confidence")
    )
    fight.rig("A", attack=9).rig("B", defense=4).play("A", "attack")
    assert (fight["B"].confidence, fight["B"].light_wounds) == (left, light)


@rule("confidence")
def test_confidence_cannot_mend_a_botch(ring):
    fight = ring(first(), fighter("B", confidence=9, confidence_score=9)).rig("A", attack=2)
    fight.rig("B", defense=0, botch=0).play("A", "attack")
    assert (fight["B"].confidence, wounds(fight["B"])) == (9, (0, 0, 1, 0))


@rule("virtues.berserk")
@pytest.mark.parametrize(("die", "berserk"), [(7, True), (6, False)])
def test_a_wound_may_send_one_berserk(ring, die, berserk):
    fight = (
        ring(first(), fighter("B", virtues="berserk"))
        .rig("A", attack=6)
        .rig("B", defense=5, berserk=die)
    )
    assert bool(fight.order("A", "attack").attempt("B", "yield")) == berserk


@rule("virtues.berserk")
def test_a_berserk_hits_harder_guards_worse_and_can_calm_down(ring):
    fight = ring(first(virtues="berserk", attack=-50), fighter("B", attack=50, damage=-100))
    fight.rig("A", berserk=7, calm=8).order("B", "attack").play("A", "attack", rage=True)
    assert (mods(fight, "A", "attack")["berserk"], mods(fight, "A", "defense")["berserk"]) == (
        2,
        -2,
    )
    assert summed(fight.happened("wounded").soak) == 7
    assert not fight.play("A", "calm")["A"].has("berserk")


@rule("virtues.reflexes")
def test_lightning_reflexes_undo_surprise(ring):
    slow = fighter("C", virtues="slow-reflexes")
    fight = ring([fighter("A", virtues="lightning-reflexes"), slow], fighter("B"), surprised="red")
    fight.rig("A", reflexes=3).play("A", "attack").happened("struck", who="A")
    assert [summed(fight.roll(name, "initiative").mods) for name in "AC"] == [9, -3]


@rule("combat.helpless")
def test_the_bound_have_no_defense_but_the_surprised_do(ring):
    bound = fighter("B", conditions={"name": "tied", "holds": True}, soak=100)
    assert (
        ring(first(), bound).rig("A", attack=5).play("A", "attack").happened("struck").advantage
        == 15
    )
    assert ring(first(), fighter("B"), surprised="B").play("A", "attack").roll("B", "defense")
