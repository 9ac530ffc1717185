import pytest

from certamen.testing import use
from tests.rules.riddle.people import HIT, cast, faces, fighter, rule, sorcerer, spell, victim

PILUM = "pilum-of-fire"
BOB = {"arts": {"creo": 1, "ignem": 2}}
"""A DR of 2; an aura of 10 brings any Pilum within these Arts."""


def burned(arena, level, hits, target=None, health=None, **options):
    me = sorcerer(PILUM, **BOB)
    fight = arena(me, target or victim(), idle=True, setting={"aura": 10}, options=options)
    return cast(fight.rig("A", health=health or []), PILUM, hits, level=level)


@rule("resistance.delivery", "resistance.roll")
def test_a_projected_spell_is_dodged_and_then_resisted_by_the_form_alone(arena):
    fight = arena(sorcerer(PILUM), fighter("B", arts={"ignem": 3}), idle=True)
    cast(fight.rig("B", dodge=[7, 6, 2, 2], resistance=[8, 7, 2]), PILUM, 3)
    assert fight.happened("resisted").pool == (("Ignem", 3),)
    assert fight.happened("wounded").damage[0] == ("successes", 1)


@rule("resistance.delivery", "resistance.roll")
@pytest.mark.parametrize(
    ("form", "natural"), [("corpus", ("Toughness", 4)), ("mentem", ("Willpower", 5))]
)
def test_an_invasive_spell_is_resisted_by_an_attribute_and_the_form(arena, form, natural):
    target = fighter("B", arts={form: 2}, attributes={"wp": 5})
    fight = arena(sorcerer(spell(form=form, effects="bind")), target, idle=True)
    cast(fight.rig("B", resistance=[HIT, HIT]), "spell", 2)
    assert fight.happened("resisted", left=0).pool == (natural, (form.title(), 2))
    fight.never("dodged")
    fight.never("condition_began")


@rule("resistance.delivery", "resistance.roll")
def test_options_stop_resistance_to_projected_spells_or_fix_its_target_number(arena):
    burned(arena, 3, 1, victim(arts={"ignem": 4}), resist_projected=False).never("resisted")
    fight = burned(arena, 3, 1, victim(arts={"ignem": 4}), resistance_tn=6)
    assert fight.roll("B", "resistance").against == 6


@rule("spells.parma")
def test_johnathan_has_four_hours_four_dice_to_dodge_and_eight_to_resist(arena):
    arts = {"creo": 5, "perdo": 5, "intellego": 5, "vim": 5, "ignem": 4}
    johnathan = sorcerer("parma-magica", name="Johnathan", arts=arts)
    fight = cast(
        arena(sorcerer(PILUM), johnathan, idle=True), "parma-magica", 4, "Johnathan", level=5
    )
    assert (fight["Johnathan"].conditions[0].until - fight.world.round) * 2 == 4 * 3600
    cast(fight.order("Johnathan", "dodge", dice=0), PILUM, 12)
    assert len(fight.roll("Johnathan", "dodge").faces) == 4
    assert fight.happened("resisted").pool == (("Ignem", 4), ("Parma Magica", 4))


@rule("spells.parma")
def test_a_parma_does_nothing_against_a_higher_effect_level(arena):
    target = fighter("B", arts={"ignem": 4}, parma={"level": 2, "successes": 4})
    fight = cast(arena(sorcerer(PILUM), target, idle=True), PILUM, 9)
    assert fight.happened("dodged").pool == (("Combat Pool", 4),)
    assert fight.happened("resisted").pool == (("Ignem", 4),)


@rule("spells.parma", "design.requisites")
def test_parma_needs_perdo_and_intellego(arena):
    me = sorcerer("parma-magica", arts={"creo": 9, "vim": 9, "perdo": 9})
    assert "Intellego" in arena(me, victim()).attempt("A", cast="parma-magica").why


@rule("spells.parma")
@pytest.mark.parametrize(("rest", "kept"), [("3 hours", True), ("4 hours 1 minute", False)])
def test_a_parma_runs_down_between_fights(arena, rest, kept):
    fight = arena(use("warded-mage", name="A"), scenes=[{"downtime": rest}]).run()
    assert fight["A"].has("parma magica") == kept


@rule("resistance.scrying", "limits.reach")
@pytest.mark.parametrize(("resisted", "noticed"), [(1, False), (2, True)])
def test_resistance_notices_scrying_but_does_not_stop_it(arena, resisted, noticed):
    me = sorcerer("distant-eye", connections="B")
    fight = arena(me, fighter("B", at=[0, 9000], arts={"corpus": 2}), idle=True)
    cast(fight.rig("B", resistance=faces(resisted, 6)), "distant-eye", 2)
    assert (fight.happened("scried").noticed, fight["B"].has("scried")) == (noticed, True)


@rule("limits.reach")
@pytest.mark.parametrize(
    ("target", "line", "why"),
    [
        ({"conditions": "unseen"}, {}, "it takes an arcane connection to B"),
        ({}, {"range": "any"}, "it takes an arcane connection to B"),
        ({"status": "dead"}, {}, "magic cannot bring back or harm the dead"),
    ],
)
def test_magic_does_not_reach_the_unseen_the_distant_or_the_dead(arena, target, line, why):
    fight = arena(sorcerer("bind-wound"), [victim(**target), victim("C")], idle=True)
    assert fight.attempt("A", cast="bind-wound", at="B", **line).why == why


@rule("limits.reach")
@pytest.mark.parametrize("connection", ["b 1", "B", "blue"])
def test_an_arcane_connection_reaches_the_unseen(arena, connection):
    me = sorcerer("bleed", connections=connection)
    fight = arena(me, victim(conditions="unseen", count=1), idle=True)
    assert cast(fight, "bleed", 1)["B 1"].blood_loss == 5


@rule("damage.level-1")
def test_at_level_1_each_success_is_a_point_of_shock_and_no_more(arena):
    wound = burned(arena, 1, 4).happened("wounded")
    assert (wound.amount, wound.shock, wound.pain, wound.blood_loss) == (0, 4, 0, 0)


@rule("damage.level-2")
@pytest.mark.parametrize(("counts", "level"), [(True, 3 + 2 - 1 - 2), (False, 3 + 2 - 2)])
def test_at_level_2_the_damage_rating_is_the_highest_art(arena, counts, level):
    target = victim(attributes={"to": 1}, armour="leather")
    wound = burned(arena, 2, 3, target, spell_toughness=counts).happened("wounded")
    assert (wound.amount, wound.blood_loss) == (level, 0)


@rule("damage.level-2")
def test_armour_stops_smack_but_not_an_invasive_spell(arena):
    me = sorcerer("smack", use("smack", name="ache", projected=False))
    fight = arena(me, victim(armour="plate"), idle=True)
    wounds = cast(cast(fight, "smack", 1), "ache", 1).find("wounded")
    assert [wound.amount for wound in wounds] == [1, 5]


@rule("damage.level-3")
def test_at_level_3_the_wounds_level_is_also_its_blood_loss(arena):
    wound = burned(arena, 3, 1, victim(attributes={"wp": 4})).happened("wounded")
    assert (wound.amount, wound.shock, wound.pain, wound.blood_loss) == (3, 8, 12 - 4, 3)


@rule("damage.level-3")
def test_a_spell_may_use_another_damage_table(arena):
    fight = arena(sorcerer("striking-bough"), victim(armour="plate"), idle=True)
    wound = cast(fight, "striking-bough", 1).happened("wounded")
    assert (wound.amount, wound.shock, wound.blood_loss) == (1, 3, 0)


@rule("damage.level-4")
def test_at_level_4_successes_and_blood_loss_are_rolled_against_health(arena):
    fight = burned(arena, 4, 2, victim(armour="hide"), [5, 4, 9, 1, 2])
    assert (len(fight.roll("A", "health").faces), fight.roll("A", "health").against) == (5, 5)
    assert fight["B"].ht - fight["B"].health_lost == 3
    assert burned(arena, 4, 2, health_loss="flat")["B"].health_lost == 1


@rule("damage.level-4")
def test_a_level_4_spell_may_maim_instead(arena):
    fight = cast(arena(sorcerer("arm-of-the-infant"), victim(), idle=True), "arm-of-the-infant", 1)
    assert (fight.step_round()["B"].combat_pool, fight["B"].health_lost) == (0, 0)


@rule("damage.level-5")
@pytest.mark.parametrize(("dice", "dead"), [([5, 4, 4, 1, 2], True), ([4, 4, 4, 1, 2], False)])
def test_at_level_5_one_success_against_health_kills(arena, dice, dead):
    assert burned(arena, 5, 2, victim(armour="hide"), dice)["B"].dead == dead


@rule("damage.level-5", "limits.realms")
@pytest.mark.parametrize(
    ("realm", "status"), [("mortal", "dead"), ("divine", "banished"), ("infernal", "banished")]
)
def test_the_divine_and_infernal_are_not_destroyed_by_what_kills_a_mortal(arena, realm, status):
    assert burned(arena, 5, 1, victim(realm=realm), fatal_roll="casting")["B"].status == status
