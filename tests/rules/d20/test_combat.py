import pytest

from tests.rules.d20.support import BOW, SWORD, afar, first, mods, rule, second


@rule("turn.initiative")
def test_initiative_is_d20_plus_dex_and_is_rolled_once(staged):
    fight = staged(first(initiative=0), second(initiative=0, abilities={"dex": 14}))
    fight.rig("A", initiative=11).rig("B", initiative=10).step_round(3)
    assert [order.names for order in fight.find("ordered")] == [("B", "A")]


@rule("turn.initiative")
def test_three_who_tie_roll_again_and_none_loses_a_turn(staged):
    fight = staged([first(), first("C")], first("B"))
    for name, again in (("A", 1), ("B", 3), ("C", 2)):
        fight.rig(name, initiative=[10, again])
    assert [choice.who for choice in fight.step_round().find("chose")] == ["B", "C", "A"]


@rule("turn.initiative", "attack.ac")
def test_one_who_has_not_yet_acted_has_no_dex_bonus(staged):
    fight = staged(first(), second(abilities={"dex": 16}))
    assert fight.play("A", "attack").roll("A", "attack").against == 10
    assert fight.play("A", "attack").roll("A", "attack").against == 13


@rule("attack.ac")
@pytest.mark.parametrize(
    ("sheet", "ac"),
    [
        ({"armour": "chainmail", "shield": "large-shield"}, 10 + 5 + 2 + 2),
        ({"size": "large", "natural_armour": 3}, 10 - 1 + 3 + 4),
        ({"load": "heavy"}, 11),
        ({"ac": 21}, 21),
        ({"conditions": {"name": "snared", "holds": True}}, 10),
    ],
)
def test_armour_class_adds_armour_shield_size_and_capped_dex(staged, sheet, ac):
    fight = staged(first(), second(abilities={"dex": 18}, **sheet)).step_round()
    assert fight.play("A", "attack").roll("A", "attack").against == ac


@rule("attack.roll")
@pytest.mark.parametrize(
    ("face", "ac", "result"), [(10, 15, "hit"), (9, 15, "miss"), (1, 2, "miss"), (20, 40, "hit")]
)
def test_an_attack_hits_if_it_reaches_ac_but_for_a_natural_1_or_20(staged, face, ac, result):
    fight = staged(first(base_attack=3, abilities={"str": 15}), second(ac=ac))
    fight.rig("A", attack=face, confirm=[2] * (face == 20)).play("A", "attack")
    assert fight.happened("attacked").outcome == result


@rule("attack.damage")
@pytest.mark.parametrize(
    ("strength", "weapon", "damage"),
    [(16, {}, 5), (16, {"two_handed": True}, 6), (3, {}, 1), (16, {"attack": 0}, 2)],
)
def test_damage_adds_strength_and_is_at_least_1(staged, strength, weapon, damage):
    fight = staged(first(abilities={"str": strength}, weapons=SWORD | weapon), second())
    assert fight.rig("A", attack=19, damage=2).play("A", "attack")["B"].harm_taken == damage


@rule("attack.damage")
def test_a_ward_greater_than_the_damage_leaves_none(staged):
    fight = staged(first(), second(wards={"weapons": 10}))
    assert fight.rig("A", attack=19, damage=8).play("A", "attack")["B"].hp == 500


@rule("attack.critical")
@pytest.mark.parametrize(("confirm", "dice", "damage"), [(8, [1, 2, 3], 12), (7, [1], 3)])
def test_a_confirmed_threat_multiplies_dice_and_bonuses(staged, confirm, dice, damage):
    axe = SWORD | {"threat": "19-20", "critical": 3}
    fight = staged(first(weapons=axe, abilities={"str": 14}), second())
    fight.rig("A", attack=19, confirm=confirm, damage=dice).play("A", "attack")
    assert fight["B"].harm_taken == damage


@rule("attack.full")
@pytest.mark.parametrize(
    ("base", "feet", "totals"), [(5, 5, [7]), (6, 10, [8, 3]), (11, 5, [13, 8, 3]), (11, 12, [13])]
)
def test_a_full_attack_needs_no_more_than_a_five_foot_step(staged, base, feet, totals):
    fight = staged(first(base_attack=base), second(at=[feet, 0]))
    fight.rig("A", attack=[2] * len(totals)).play("A", "attack")
    assert [roll.total for roll in fight.find("rolled", purpose="attack")] == totals


@rule("attack.full")
def test_later_blows_never_land_on_one_who_is_down(staged):
    foes = [second(hp=1), second("C", hp=1, at=[0, 5]), afar("D")]
    fight = staged(first(base_attack=16), foes)
    fight.rig("A", attack=[15, 15], damage=[5, 5]).play("A", attack="B")
    assert [blow.target for blow in fight.find("attacked")] == ["B", "C"]


@rule("turn.movement")
def test_a_charge_is_plus_2_to_hit_and_minus_2_ac(staged):
    fight = staged(first(), afar(at=[65, 0])).order("B", "attack").play("A", "attack")
    assert mods(fight, "A", "attack") == {"charge": 2}
    assert fight.roll("B", "attack").against == 8


@rule("turn.movement")
@pytest.mark.parametrize(
    ("armour", "gait", "feet"),
    [("leather", "walk", 30), ("leather", "hustle", 60), ("chainmail", "run", 80)],
)
def test_speed_depends_on_gait_and_armour(staged, armour, gait, feet):
    fight = staged(first(armour=armour), afar()).play("A", "move", to=[-500, 0], gait=gait)
    assert fight["A"].x == -feet


@rule("turn.movement", "attack.ac")
def test_the_prone_fight_badly_until_they_stand(staged):
    fight = staged(first(conditions="prone"), second()).order("B", "attack").play("A", "attack")
    assert mods(fight, "A", "attack") == {"prone": -4}
    assert mods(fight, "B", "attack") == {"prone target": 4}
    assert not fight.play("A", "stand")["A"].has("prone")


@rule("attack.missiles")
@pytest.mark.parametrize(
    ("feet", "penalty"), [(95, {}), (100, {"range": -2}), (350, {"range": -6})]
)
def test_a_missile_uses_dex_and_loses_2_for_each_full_increment(staged, feet, penalty):
    fight = staged(first(weapons=BOW, abilities={"dex": 14, "str": 18}), afar(at=[feet, 0]))
    fight.rig("A", attack=19, damage=3).play("A", "shoot")
    assert (mods(fight, "A", "attack"), fight["B"].harm_taken) == ({"Dex": 2, **penalty}, 3)


ASLEEP = {"name": "helpless", "holds": True}


@rule("attack.helpless")
@pytest.mark.parametrize(("save", "dead"), [(17, False), (16, True)])
def test_a_coup_de_grace_is_a_critical_hit_and_a_save_against_its_damage(staged, save, dead):
    fight = staged(first(), second(conditions=ASLEEP)).rig("A", damage=[3, 4]).rig("B", save=save)
    assert (fight.play("A", "finish")["B"].hp, fight["B"].dead) == (493, dead)


@rule("attack.helpless")
def test_the_helpless_are_easier_to_hit_and_only_they_can_be_finished(staged):
    fight = staged(first(), [second(conditions=ASLEEP), afar("C")]).play("A", attack="B")
    assert mods(fight, "A", "attack") == {"helpless target": 4}
    assert fight.attempt("A", finish="C").why == "C is not helpless"


@rule("attack.missiles")
def test_javelins_run_out(staged):
    fight = staged(first(weapons="javelin"), afar()).play("A", "shoot").play("A", "shoot")
    assert "nothing left" in fight.attempt("A", "shoot").why


@rule("attack.opportunity")
@pytest.mark.parametrize(
    ("line", "provokes"),
    [
        ({"do": "shoot", "step": False}, True),
        ({"do": "shoot"}, False),
        ({"do": "move", "to": [-90, 0], "gait": "run"}, True),
        ({"do": "move", "to": [-90, 0], "gait": "hustle"}, False),
        ({"do": "flee"}, True),
    ],
)
def test_shooting_or_running_beside_a_foe_provokes_an_attack(staged, line, provokes):
    fight = staged(first(weapons=BOW), second()).step_round().play("A", **line)
    assert len(fight.find("attacked", who="B")) == provokes


@rule("attack.opportunity")
def test_there_is_one_attack_of_opportunity_a_round_and_none_flat_footed(staged):
    fight = staged([first(weapons=BOW), first("C", weapons=BOW)], second())
    for expected in (0, 1):
        fight.order("C", "shoot", step=False).play("A", "shoot", step=False)
        assert len(fight.find("provoked")) == expected


@rule("turn.ready")
def test_a_readied_blow_comes_just_before_its_trigger_and_moves_the_readier_up(staged):
    fight = staged(
        afar(at=[20, 0], initiative=200), [first("C", at=[0, 99]), second("A", at=[0, 0])]
    )
    fight.play("A", ready="B", for_="approach").play("B", attack="A").step_round()
    assert [blow.who for blow in fight.find("attacked")] == ["A", "B"]
    assert [c.who for c in fight.find("chose")] == [*"BCA", *"BC", *"ABC"]


@rule("turn.ready")
def test_a_readied_action_lapses_at_the_next_turn_and_ignores_other_triggers(staged):
    fight = staged(first(), second())
    fight.order("B", "attack").play("A", ready="B", for_="casting")
    fight.play("A", ready="B").play("B", "attack").never("sprang")


@rule("turn.ready")
def test_one_felled_by_a_readied_blow_never_strikes(staged):
    fight = staged(first(), second(hp=1)).rig("A", attack=15, damage=8)
    fight.order("B", "attack").play("A", ready="B").never("attacked", who="B")
    assert fight.winner == "red"


def test_the_surprised_lose_the_first_round(arena):
    fight = arena(first(), second(), surprised="A").step_round(2)
    assert [blow.who for blow in fight.find("attacked")] == ["B", "A", "B"]


@rule("turn.initiative")
def test_a_tie_in_initiative_goes_to_the_higher_modifier(staged):
    fight = staged(first(initiative=0), second(initiative=2))
    fight.rig("A", initiative=12).rig("B", initiative=10).step_round()
    assert fight.happened("ordered").names == ("B", "A")
    assert len(fight.find("rolled", purpose="initiative")) == 2


@rule("turn.movement", "body.disabled")
@pytest.mark.parametrize(
    ("sheet", "feet"),
    [
        ({"armour": "half-plate"}, 60),
        ({"load": "heavy"}, 60),
        ({"load": "medium"}, 80),
        ({"hp": 0}, 15),
        ({"armour": "hide", "conditions": {"name": "haste", "modify": {"speed": 30}}}, 160),
    ],
)
def test_how_far_the_burdened_and_the_disabled_can_run(staged, sheet, feet):
    fight = staged(first(**sheet), afar()).play("A", "move", to=[-500, 0], gait="run")
    assert fight["A"].x == -feet


@rule("attack.missiles")
@pytest.mark.parametrize(
    ("friend", "penalty"),
    [
        ({"at": [35, 0]}, {"into melee": -4}),
        ({"at": [35, 0], "weapons": []}, {"into melee": -4}),
        ({"at": [38, 0]}, {}),
        ({"at": [40, 0], "weapons": "longspear"}, {}),
    ],
)
def test_shooting_at_one_in_melee_with_a_friend_beside_it_is_minus_4(staged, friend, penalty):
    fight = staged([first(weapons=BOW), second("C", **friend)], afar()).play("A", "shoot")
    assert mods(fight, "A", "attack") == penalty


@rule("attack.damage")
@pytest.mark.parametrize(
    ("weapon", "weak", "strong"),
    [("longbow", 2, 4), ("light-crossbow", 4, 4), ("sling", 2, 7), ("javelin", 2, 7)],
)
def test_what_strength_does_for_each_kind_of_missile(staged, weapon, weak, strong):
    for strength, harm in ((6, weak), (16, strong)):
        fight = staged(first(weapons=weapon, abilities={"str": strength}), afar())
        assert fight.rig("A", attack=15, damage=4).play("A", "shoot")["B"].harm_taken == harm


@rule("attack.missiles")
def test_the_prone_can_shoot_only_a_crossbow(staged):
    fight = staged(first(weapons=["longbow", "light-crossbow"], conditions="prone"), afar())
    assert "only a crossbow" in fight.attempt("A", "shoot").why
    assert mods(fight.play("A", "shoot", with_="light-crossbow"), "A", "attack") == {}


@rule("attack.helpless")
@pytest.mark.parametrize("dex", [6, 16])
def test_the_helpless_have_a_dex_modifier_of_minus_5(staged, dex):
    fight = staged(first(), second(conditions=ASLEEP, abilities={"dex": dex}, armour="leather"))
    assert fight.play("A", "attack").roll("A", "attack").against == 10 + 2 - 5


@rule("attack.helpless")
def test_a_bow_can_deal_a_coup_de_grace(staged):
    fight = staged(first(weapons=BOW), second(conditions=ASLEEP)).play("A", "finish")
    assert fight.happened("dispatched").weapon == "bow"


@rule("attack.ac")
@pytest.mark.parametrize(("weapon", "ac"), [("sling", 12), ("greatsword", 10), ("longbow", 10)])
def test_a_shield_needs_a_hand(staged, weapon, ac):
    fight = staged(first(), second(weapons=weapon, shield="large-shield"))
    assert fight.play("A", "attack").roll("A", "attack").against == ac


@rule("attack.natural")
@pytest.mark.parametrize(
    ("weapons", "blows"),
    [
        ("bite", [(10, 6)]),
        ("claws", [(10, 4)] * 2),
        (["claws", "bite"], [(10, 4), (10, 4), (5, 2)]),
    ],
)
def test_natural_weapons_are_sole_primary_or_secondary(staged, weapons, blows):
    fight = staged(first(weapons=weapons, base_attack=6, abilities={"str": 18}), second())
    fight.rig("A", attack=[15] * len(blows)).play("A", "attack")
    attacks, damages = (fight.find("rolled", purpose=purpose) for purpose in ("attack", "damage"))
    bonuses = [
        (a.total - a.value, d.total - d.value) for a, d in zip(attacks, damages, strict=True)
    ]
    assert bonuses == blows


@rule("attack.unarmed", "body.subdual")
@pytest.mark.parametrize(("size", "die"), [("small", "1d2"), ("medium", "1d3"), ("large", "1d4")])
def test_fists_go_by_size_and_wound_at_minus_4(staged, size, die):
    fight = staged(first(weapons=[], size=size), second()).rig("A", attack=19, damage=2)
    fight.play("A", "attack", subdue=False)
    assert (mods(fight, "A", "attack")["wounding"], fight["B"].hp) == (-4, 498)
    assert fight.roll("A", "damage").die == die
