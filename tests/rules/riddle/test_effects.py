"""The shared effects, as this game reckons them."""

import pytest

import certamen
from certamen.testing import use
from tests.rules.riddle.people import HIT, MISS, cast, faces, fighter, rule, sorcerer, spell, victim


@pytest.fixture
def duel(arena):
    return lambda a, b, **keys: arena(a, b, rules="riddle", idle=True, **keys)


def bears(**effect):
    return {"qualities": {"name": "gift", **effect}}


def wand(force=0, **effect):
    return {"devices": {"name": "wand", "range": 9, "force": force, "effects": effect}}


def zap(fight):
    fight.play("A", activate="wand", at="B")
    return fight


def pool(fight, who):
    return fight[who].tracks["combat_pool"]


@rule("limits.forms")
@pytest.mark.parametrize(
    ("parts", "kinds", "works"),
    [
        ({"form": "corpus"}, "human", True),
        ({"form": "corpus"}, "demon", True),
        ({"form": "corpus"}, "animal", False),
        ({"form": "corpus", "requisites": "animal"}, "animal", True),
        ({"form": "animal"}, "animal", True),
        ({"form": "animal"}, "human", False),
        ({"form": "animal", "projected": True}, "human", True),
        ({"form": "mentem"}, "animal", False),
        ({"form": "mentem"}, "mindless", False),
        ({"form": "ignem"}, "animal", True),
    ],
    ids=str,
)
def test_a_form_works_only_on_what_it_governs(duel, parts, kinds, works):
    bind = spell(volume=1, duration="minutes", effects="bind", **parts)
    fight = duel(sorcerer(bind, at=[0, -0.5]), victim(kinds=kinds, attributes={"wp": 0}))
    assert cast(fight, "spell", 3, at="B")["B"].has("spell") == works


@rule("limits.forms")
def test_a_necromancer_wastes_no_corpus_on_a_wolf_even_if_told_to(arena):
    necromancer = use("necromancer", name="A", orders=[{"round": 1, "cast": "smack"}])
    fight = arena(necromancer, use("wolf", name="B"), rules="riddle", distance=15).run()
    assert fight.find("refused")[0].why == "Corpus does not govern B"
    assert not fight.find("began_casting")


@rule("spells.saves")
@pytest.mark.parametrize(("effect", "dice"), [("bind", 3), ("sleep", 7)])
def test_a_save_is_rolled_with_toughness_or_willpower(duel, effect, dice):
    b = fighter("B", attributes={"to": 3, "wp": 7})
    for hits in (0, 1):
        fight = duel(fighter("A", **wand(**{effect: True, "save": 9})), b)
        zap(fight.rig("B", save=faces(hits, dice)))
        assert len(fight.happened("rolled", purpose="save").faces) == dice
        assert fight["B"].has("wand") != hits


@rule("spells.uncast")
@pytest.mark.parametrize(("ignores", "level"), [(False, 1), (True, 3)])
def test_a_device_s_harm_is_its_whole_damage(duel, ignores, level):
    a = fighter("A", **wand(harm=7, ignores_armour=ignores))
    assert zap(duel(a, fighter("B", armour="leather"))).happened("wounded").amount == level


@rule("spells.uncast")
@pytest.mark.parametrize(("hits", "held"), [(2, True), (3, False)])
def test_parma_must_beat_a_device_s_force(duel, hits, held):
    b = fighter("B", parma={"level": 5, "successes": 4})
    fight = duel(fighter("A", **wand(2, bind=True)), b).rig("B", resistance=faces(hits, 4))
    assert zap(fight)["B"].has("wand") == held


@rule("limits.realms")
def test_slaying_only_banishes_a_demon(duel):
    fight = zap(duel(fighter("A", **wand(kill=True)), fighter("B", realm="infernal")))
    assert fight["B"].status == "banished"


@rule("spells.lingering")
def test_a_zone_is_resisted_each_time_and_has_its_spell_s_successes(duel):
    cloud = spell(range="distance", duration="minutes", effects={"zone": 2, "harm": 0})
    b = victim(at=[0, 9], attributes={"to": 1})
    fight = duel(sorcerer(cloud), b).rig("B", resistance=[MISS, HIT])
    cast(fight, "spell", 3, to=[0, 9]).step_round()
    assert [wound.shock for wound in fight.find("wounded")] == [3, 2]


@rule("spells.lingering")
def test_a_parma_that_is_already_cast_has_the_average_successes(duel):
    """20 dice at TN 7."""
    fight = duel(sorcerer("parma-magica", already_cast="parma-magica"), fighter("B")).step_round()
    assert fight.happened("shielded").dice == 8


@rule("spells.states")
@pytest.mark.parametrize(
    ("effect", "dice"),
    [({"knock_down": True}, 5), ({"disarm": True}, 4), ({"entangle": 99}, 8), ({"grapple": 99}, 7)],
    ids=str,
)
def test_what_a_state_leaves_of_a_pool_of_ten(duel, effect, dice):
    fight = zap(duel(fighter("A", **wand(**effect)), fighter("B")))
    assert pool(fight.step_round(), "B") == dice
    assert pool(fight.step_round(), "B") == (10 if dice < 6 else dice)


@rule("spells.states")
def test_the_numb_feel_neither_pain_nor_fatigue(duel):
    hurt = {"pain": 3, "fatigue": 2}
    fight = duel(fighter("A", **hurt), fighter("B", **hurt, **bears(numb=True))).step_round()
    assert (pool(fight, "A"), pool(fight, "B")) == (5, 10)


@rule("spells.states")
@pytest.mark.parametrize("line", [{}, {"silent": True}], ids=str)
def test_silence_costs_one_die(duel, line):
    fight = duel(sorcerer("mana-1", **bears(loses="voice")), fighter("B"))
    assert sum(n for _, n in cast(fight, "mana-1", 1, **line).happened("split").pool) == 19


@rule("spells.shapes")
def test_a_wolf_s_shape_keeps_its_sorcery_without_words_or_gestures(duel):
    fight = duel(sorcerer("mana-1", **bears(shape="wolf")), fighter("B"))
    assert sum(n for _, n in cast(fight, "mana-1", 1).happened("split").pool) == 18


def test_a_spell_under_way_is_lost_to_a_change_of_shape(duel):
    slow = spell(range="bowshot", level=3, effects="harm")
    fight = duel(fighter("A", **wand(transform="wolf")), sorcerer(slow, name="B"))
    fight.play("B", cast="spell")
    assert zap(fight).find("began_casting")
    assert not fight.step_round(5).find("cast")


@rule("melee.mounted")
def test_a_rider_has_the_mount_s_move_and_two_dice(arena):
    fight = arena(
        use("lancer", name="A", at=[0, 0]), fighter("B", at=[0, 17]), rules="riddle", idle=True
    )
    fight.play("A", attack="B")
    assert ("mounted", 2) in fight.find("attacked")[0].bonus


def test_a_house_rule_caps_the_margin(duel):
    rules = {"name": "glancing", "on": "advantage", "at_most": 2}
    fight = duel(fighter("A"), victim(attributes={"to": 4}, proficiencies={}), house_rules=rules)
    fight.rig("A", attack=[HIT] * 10).play("A", attack="B")
    assert (fight.happened("capped").was, fight.happened("wounded").amount) == (10, 2)


def test_a_house_rule_rolls_the_order_in_each_round(duel):
    fight = duel(fighter("A"), fighter("B"), house_rules={"name": "fog", "reroll": "initiative"})
    assert len(fight.step_round().step_round().find("ordered")) == 2


@rule("spells.improvised")
@pytest.mark.parametrize(("typed", "tn"), [("CrIg 3", 8), ("creo ignem 10", 7)])
def test_an_improvised_spell_is_rolled_and_left_to_the_game_master(typed, tn):
    sides = {"red": sorcerer(dice={"casting": [HIT] * 3}), "blue": victim(tactics=["wait"])}
    scenario = certamen.build({"rules": "riddle", "max_rounds": 4, "distance": 2, "sides": sides})
    answers = [f"improvise {typed} at B dice 3", "auto"]
    log = certamen.play(scenario, answers, seed=1, control="A", pause="never").log
    events = {type(event).__name__: event for event in certamen.Log(log)}
    assert sum(n for _, n in events["Cast"].target_number) == tn
    assert (events["Unruled"].target, events["Tired"].magical) == ("B", True)
    assert certamen.audit(log).passed


def test_an_enchanter_charms_one_foe_once(arena):
    foes = [use("soldier", name=name, tactics=["wait"]) for name in "BC"]
    fight = arena(use("enchanter", name="A"), foes, rules="riddle", distance=15)
    fight.rig("A", casting=[HIT] * 8).run()
    charmed = fight.find("turned")[0].who
    assert len(fight.find("began_casting", target=charmed)) == 1


def test_a_sleeper_who_is_woken_in_mid_round_does_not_repeat_its_last_shot():
    ann = {"use": "soldier", "name": "Ann", "at": [0, 0], **wand(999, sleep=True)}
    ann |= {"orders": [{"round": 1, "activate": "wand", "at": "Bob"}], "tactics": ["wait"]}
    bob = {"use": "archer", "name": "Bob", "at": [0, 8], "tactics": [{"shoot": "Dan"}]}
    cid = {"use": "soldier", "name": "Cid", "at": [2, 0], **wand(999, wound="light")}
    cid["tactics"] = [{"when": "round > 4", "activate": "wand", "at": "Bob"}, "wait"]
    dan = {"use": "soldier", "name": "Dan", "at": [0, -20], "tactics": ["wait"]}
    sides = {"red": [ann, cid, dan], "blue": bob}
    scenario = certamen.build({"rules": "riddle", "max_rounds": 9, "sides": sides})
    shots = 0
    for seed in range(20):
        has_chosen = False
        for event in certamen.Encounter(scenario, seed).run().events:
            kind, is_his = type(event).__name__, getattr(event, "who", "") == "Bob"
            has_chosen = kind != "RoundBegan" and (has_chosen or (kind == "Chose" and is_his))
            if kind == "Shot" and is_his:
                shots += 1
                assert has_chosen
    assert shots
