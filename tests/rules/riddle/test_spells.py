import pytest

import certamen
from certamen import rules
from certamen.scenario.library import Library
from certamen.testing import use
from tests.rules.riddle.people import cast, downtime, fighter, finish, rule, sorcerer, spell, victim

SPELLS = Library(rules.load("riddle")).names("spells")
ARCHMAGE = {"vis": {"corpus": 9}, "connections": "B"}


def tended(arena, name, hits, **injuries):
    friend = fighter("C", attributes={"en": 100, "ht": 6}, proficiencies={"swords": 20}, **injuries)
    us = [sorcerer(name, vis={"corpus": 1}), friend]
    return cast(arena(us, victim(), idle=True), name, hits, at="C")


@rule("spells.bind-wound")
@pytest.mark.parametrize(("before", "hits", "after"), [(12, 1, 2), (31, 3, 1), (4, 1, 0)])
def test_bind_wound_stops_ten_points_of_blood_loss_a_success(arena, before, hits, after):
    fight = tended(arena, "bind-wound", hits, blood_loss=before, pain=3)
    assert (fight["C"].blood_loss, fight["C"].pain) == (after, 3)
    fight.never("resisted")


@rule("spells.bleed")
def test_bleed_inflicts_five_points_a_success(arena):
    assert cast(arena(sorcerer("bleed"), victim(), idle=True), "bleed", 2)["B"].blood_loss == 10


@rule("spells.mana")
@pytest.mark.parametrize(("name", "dice"), [("mana-1", 7), ("mana-2", 11)])
def test_mana_restores_draw_or_twice_draw_and_a_die_a_success(arena, name, dice):
    fight = cast(arena(sorcerer(name, sorcery_spent=12), victim(), idle=True), name, 3)
    assert fight["A"].sorcery_spent == 12 + 3 - dice


@rule("spells.mana")
def test_mana_tires_and_never_restores_what_fatigue_took(arena):
    fight = cast(arena(sorcerer("mana-2", magical_fatigue=4), victim(), idle=True), "mana-2", 3)
    assert (fight["A"].sorcery_spent, fight["A"].magical_fatigue) == (0, 5)


@rule("spells.healing", "limits.permanence")
@pytest.mark.parametrize(("hits", "after"), [(5, (0, 0, 0)), (2, (6, 3, 1))])
def test_five_successes_heal_completely_for_a_pawn(arena, hits, after):
    fight = tended(arena, "healing", hits, pain=10, blood_loss=5, health_lost=2)
    assert (fight["C"].pain, fight["C"].blood_loss, fight["C"].health_lost) == after
    assert "it takes 1 of Corpus or Creo vis" in fight.attempt("A", cast="healing", at="C").why


@rule("spells.healing", "limits.permanence", "design.scales")
def test_without_vis_healing_lasts_only_as_long_as_the_spell(arena):
    us = [sorcerer(use("ease-the-pain", duration="rounds")), fighter("C", pain=10)]
    fight = cast(arena(us, victim(), idle=True), "ease-the-pain", 2, at="C")
    assert fight.step_round(2)["C"].combat_pool == 10 - 6
    assert fight.step_round()["C"].status == "incapacitated"


@rule("spells.healing")
def test_each_of_a_group_is_relieved_of_a_share_of_its_own_pain(arena):
    balm = spell(target="three", range="reach", duration="minutes", effects="heal")
    us = [sorcerer(balm), fighter("C", pain=5), fighter("D", pain=9)]
    fight = cast(arena(us, victim(), idle=True), "spell", 2, at="C")
    relief = [[condition.mods for condition in fight[who].conditions] for who in "ACD"]
    assert relief == [[], [(("pain", -2),)], [(("pain", -4),)]]


@rule("spells.healing")
def test_a_rite_raises_the_fallen_between_fights(arena):
    us = [sorcerer("rite-of-mending", vis={"corpus": 3}), fighter("C", pain=12, count=2)]
    rite = {"perform": "rite of mending", "at": "C 1", "dice": 3}
    fight = downtime(arena, us, rite).rig("A", casting=[10] * 3).run()
    assert (fight["C 1"].active, fight["C 2"].active, fight["C 2"].pain) == (True, True, 0)


@rule("limits.permanence")
def test_a_permanent_spell_outlasts_a_century(arena):
    me = sorcerer(use("skin-of-oak", permanent=True), vis={"muto": 2})
    fight = downtime(arena, me, {"perform": "skin of oak"}, length="100 years")
    assert fight.rig("A", casting=10).run()["A"].conditions[0].tags == ("permanent",)


@rule("spells.effects")
def test_a_ward_lessens_its_kind_of_harm_until_it_is_dispelled(arena):
    foe = sorcerer("ward-against-flame", name="B", arts={"rego": 5, "ignem": 1})
    fight = arena(sorcerer("pilum-of-fire", "unravel"), foe, idle=True)
    cast(fight, "ward-against-flame", 1, "B").order("B", "stand-firm").rig("B", resistance=[2] * 5)
    assert ("ward against flame", 4) in cast(fight, "pilum-of-fire", 1).happened("wounded").soak
    assert not cast(fight, "unravel", 1)["B"].has("ward against flame")


@rule("spells.effects")
def test_a_spell_can_tire_hurl_and_rout(arena):
    effects = [{"tire": 3}, {"move": 5}, {"inflict": "routed"}]
    fight = arena(sorcerer(spell(duration="minutes", effects=effects)), victim(), idle=True)
    assert (cast(fight, "spell", 1)["B"].magical_fatigue, fight["B"].y) == (3, 6)
    assert fight.run()["B"].status == "fled"


@rule("spells.effects")
def test_a_summoned_beast_fights_for_its_caster(arena):
    fight = cast(arena(sorcerer("call-the-wolf"), victim(), idle=True), "call-the-wolf", 1)
    fight.play("A's wolf", attack="B").happened("attacked", who="A's wolf")


@rule("design.target-number")
def test_one_told_to_cast_a_blast_close_by_is_caught_in_it(arena):
    fight = cast(arena(sorcerer("conflagration"), victim(), idle=True), "conflagration", 15)
    assert {wound.who for wound in fight.find("wounded")} == {"A", "B"}


def test_the_built_in_tactics_drop_a_blast_when_a_friend_runs_into_it(arena):
    foes = victim("Foe", count=3, at=[0, 18], move=0, tactics="wait")
    fight = arena([sorcerer("conflagration"), use("soldier", name="C", at=[0, 1])], foes)
    fight.step_round(5).happened("lost", who="A", why="it is abandoned")
    fight.never("cast")


def test_the_built_in_tactics_bind_a_bleeding_friend(arena):
    us = [sorcerer("bind-wound"), fighter("C", blood_loss=8, tactics="wait")]
    arena(us, fighter("B", at=[0, 90])).step_round().happened("began_casting", target="C")


@pytest.mark.parametrize("name", [name for name in SPELLS if name != "rite-of-mending"])
def test_every_spell_of_the_library_can_be_cast_and_audited(arena, name):
    b = victim(kinds=["human", "animal"])
    fight = arena(sorcerer(name, **ARCHMAGE), b, idle=True).rig("A", casting=10)
    assert finish(fight.play("A", cast=name)).happened("cast").successes
    assert certamen.audit(fight.run().save("fight.jsonl")).passed


@rule("spells.wards", "damage.level-1")
@pytest.mark.parametrize(("ward", "shock"), [({"fire": 100}, 0), ({"all": 3}, 1), ({"cold": 9}, 4)])
def test_a_ward_stops_the_shock_of_effect_level_1(arena, ward, shock):
    sparks = spell(effects={"harm": 0, "kind": "fire"})
    fight = arena(sorcerer(sparks), victim(conditions={"name": "charm", "ward": ward}), idle=True)
    assert cast(fight, "spell", 4, at="B").happened("wounded").shock == shock


@rule("spells.wards")
@pytest.mark.parametrize("effect", [{"harm": 0}, {"bleed": 5}])
def test_a_ward_that_stops_the_damage_leaves_blood_and_health_alone(arena, effect):
    warded = victim(conditions={"name": "charm", "ward": {"all": 100}})
    fight = arena(sorcerer(spell(level=5, effects=effect)), warded, idle=True)
    me = cast(fight, "spell", 9, at="B")["B"]
    assert (me.active, me.blood_loss, me.health_lost) == (True, 0, 0)
