"""Effects that wait for a moment, instances, devices, mounts and house rules, in every game."""

import pytest

import certamen

rule = pytest.mark.rule
FIGHTS = {"tactics": []}
IDLE = {"tactics": ["wait"]}


@rule("effects.hooks")
def test_an_effect_repeats_in_each_round_that_it_lasts(trials):
    played, *_ = trials({"wound": "light", "each_round": True, "rounds": 3}, bob=IDLE)
    [once, *_] = trials({"wound": "light"}, bob=IDLE)
    assert len(played.all("answered", who="Bob")) in (2, 3)
    assert played.harm("Bob") == once.harm("Bob") * (1 + len(played.all("answered")))


@rule("effects.hooks")
def test_an_effect_rides_on_a_blow_that_lands(trials):
    fights = trials({"on": "hit", "bind": True}, at="me", ann=FIGHTS, bob=IDLE)
    assert any(played.world["Bob"].has("wand") for played in fights)
    assert all(played.all("answered", moment="hit") or not played.harm("Bob") for played in fights)


def test_a_hook_stops_when_its_uses_are_spent(trials):
    aura = {"on": "round-end", "radius": 3 * trials.pace, "wound": "light", "uses": 2}
    played, *_ = trials(aura, at="me", bob=IDLE)
    assert len(played.all("answered", target="Bob")) == 2


def test_an_aura_reaches_only_those_near(trials):
    aura = {"on": "round-end", "radius": 3 * trials.pace, "wound": "light"}
    played, *_ = trials(aura, at="me", bob=IDLE, blue=[trials.soldier("Cid", 9, **IDLE)])
    assert (played.harm("Bob") > 0, played.harm("Cid"), played.harm("Ann")) == (True, 0, 0)


def test_an_animated_attacker_strikes_the_nearest_foe_by_itself(trials):
    sword = {"on": "round-end", "at": "foe", "wound": "light"}
    assert trials.harm("Bob", "Ann", sword, at="me", bob={"y": 30, **IDLE}) > 0


def test_a_fall_sets_off_its_hook(trials):
    burst = {"name": "burst", "on": "fall", "radius": 5 * trials.pace, "wound": "light"}
    others = [trials.soldier("Cid", 90, **IDLE)]
    assert trials("kill", bob={"qualities": burst}, blue=others)[0].harm("Ann", "Bob") > 0


def test_a_familiar_whose_template_rides_comes_on_foot(trials):
    library = {"combatants": {"squire": {"use": "soldier", "mount": "wolf"}}}
    [played] = trials(None, ann={"familiar": "squire"}, library=library, seeds=1)
    assert [me.name for me in played.world] == ["Ann", "Ann's squire", "Bob"]


def test_one_who_arrives_fallen_sets_off_nothing(trials):
    burst = {"name": "burst", "on": "fall", "radius": 50 * trials.pace, "wound": "light"}
    corpse = trials.soldier("Cid", 9, qualities=burst, status="dead")
    late = {"when": "round == 2", "join": {"blue": corpse}}
    [played] = trials(None, triggers=late, bob=IDLE, seeds=1)
    assert played.all("fell", after=1, who="Cid")
    assert not played.all("answered")


@rule("effects.hooks")
def test_effects_that_set_each_other_off_come_to_an_end(trials):
    spite = {"name": "spite", "on": "harmed", "at": "other", "wound": "light"}
    played, *_ = trials({"wound": "light"}, bob=IDLE, house_rules=spite, max_rounds=1)
    assert [event.who for event in played.all("answered")] == ["Bob", "Ann"]


@pytest.mark.parametrize(("stacks", "total"), [(False, -3), (True, -5)])
def test_two_casters_spells_are_two_instances(trials, stacks, total):
    stat = trials.rules.arcana.rolled_stats[0]

    def curse(amount, rounds):
        return {"modify": {stat: amount}, "rounds": rounds, "stacks": stacks}

    wand = {"name": "wand", "range": 900, "force": 999, "effects": curse(-2, 5)}
    orders = [{"round": 1, "activate": "wand", "at": "Bob"}]
    dee = trials.soldier("Dee", -5, devices=wand, orders=orders, **IDLE)
    scenario = trials.scenario(curse(-3, 2), "Bob", red=[dee], bob=IDLE)
    fight = certamen.core.fight.Fight(scenario.setup, 1)
    felt = []
    fight.run(after_step=lambda: felt.append(fight.world.named["Bob"].modifiers(stat)))
    sums = [sum(amount for _, amount in mods) for mods in felt]
    assert [*dict.fromkeys(sums)] == [0, total, -2]


@rule("effects.devices")
def test_a_device_has_its_uses_again_after_a_day(trials):
    wand = {"name": "wand", "range": 900, "force": 999, "uses_a_day": 2, "harm": 1}
    foes = [{"fight": {"blue": trials.soldier(name, 9, **IDLE)}, "max_rounds": 3} for name in "XYZ"]
    scenes = [foes[0], {"downtime": "1 hour"}, foes[1], {"downtime": "1 day"}, foes[2]]
    ann = trials.soldier("Ann", 0, devices=wand, tactics=[{"activate": "wand"}, "wait"])
    scenario = certamen.build({"rules": trials.game, "sides": {"red": ann}, "scenes": scenes})
    events = certamen.Encounter(scenario, 1).run().events
    assert [e.target for e in events if type(e).__name__ == "Activated"] == [*"XXZZ"]


def test_a_device_is_used_without_being_told(trials):
    wand = {"name": "wand", "range": 900, "force": 999, "bind": True}
    played, *_ = trials(None, ann={"devices": wand, **FIGHTS})
    assert [event.target for event in played.all("activated")] == ["Bob"]


@rule("effects.mounts")
def test_a_mount_goes_with_its_rider_and_throws_him_when_it_is_felled(trials):
    rider = {"mount": "wolf", "y": 30, "tactics": [{"move": [0, 20 * trials.pace]}]}
    moved, *_ = trials(None, bob=rider, max_rounds=3)
    assert moved.world["Bob's wolf"].y == moved.world["Bob"].y == 20 * trials.pace
    felled, *_ = trials("kill", at="Bob's wolf", bob=rider, max_rounds=1)
    assert felled.world["Bob"].has("prone")
    assert trials("kill", bob=rider)[0].world["Bob's wolf"].status == "fled"


def test_a_charmed_rider_takes_his_mount_with_him_and_brings_it_back(trials):
    played, *_ = trials({"charm": True, "rounds": 1}, bob={"mount": "wolf", **IDLE}, max_rounds=4)
    turns = {
        who: [one.side for one in played.all("turned", who=who)] for who in ("Bob", "Bob's wolf")
    }
    assert turns["Bob"][:2] == turns["Bob's wolf"][:2] == ["red", "blue"]


def test_a_mount_stays_with_its_charmed_rider_when_its_own_charm_ends(trials):
    lure = {"name": "lure", "range": 999, "force": 999, "effects": {"charm": True, "rounds": 1}}
    orders = {"round": 1, "activate": "lure", "at": "Bob's wolf"}
    red = [trials.soldier("Cat", -9, devices=[lure], orders=[orders], **IDLE)]
    others = {"red": red, "blue": [trials.soldier("Dan", 60, **IDLE)], "max_rounds": 4}
    played, *_ = trials({"charm": True}, bob={"mount": "wolf", **IDLE}, **others)
    ended = played.all("condition_ended", who="Bob's wolf", why="wears off")
    assert ended
    assert [one.who for one in played.all("turned", side="blue")] == ["Bob", "Bob's wolf"]
    assert "Bob's wolf is back on its own side." in played.story


def test_a_familiar_fights_and_can_be_struck(trials):
    assert trials.harm("Ann", "Bob's wolf", None, bob={"familiar": "wolf", **IDLE}, seeds=12) > 0
    assert trials("kill", at="Bob's wolf", bob={"familiar": "wolf"})[0].world["Bob's wolf"].dead


def test_a_lasting_hook_is_kept_by_a_survivor(trials):
    effect = {"on": "struck", "wound": "light", "uses": 9}
    ann = {"orders": [{"round": 2, "do": "wait"}]}
    bob = {"tactics": ["yield"]}
    played, *_ = trials(effect, at="me", wand={"lasts": 900}, ann=ann, bob=bob)
    [saved] = certamen.survivors(played.encounter.save(), "red")
    sides = {"red": saved | {"tactics": ["wait"], "devices": []}, "blue": "soldier"}
    again = certamen.build({"rules": trials.game, "sides": sides})
    stories = [certamen.Encounter(again, seed).run().narration() for seed in range(4)]
    assert any("Ann's wand answers the blow." in story for story in stories)


# House rules


def arithmetic(fights):
    return "\n".join(played.encounter.narration(arithmetic=True) for played in fights)


def test_a_penalty_for_being_outnumbered_shows_by_name_only_when_it_applies(trials):
    stat = trials.rules.arcana.rolled_stats[1]
    rules = {"name": "outnumbered", "on": stat, "when": "me.attackers > 1", "modify": -3}
    assert "−3 outnumbered" not in arithmetic(trials(None, house_rules=rules))
    two = trials(None, house_rules=rules, blue=[trials.soldier("Cid", -1.5)])
    assert "−3 outnumbered" in arithmetic(two)


def test_a_soak_may_be_rolled(trials):
    stat = trials.rules.arcana.rolled_stats[1]
    fights = trials(None, house_rules={"name": "rolled soak", "on": stat, "modify": "1d10"})
    rolls = [roll for played in fights for roll in played.all("rolled", purpose="house-rule")]
    assert {roll.who for roll in rolls} == {"Ann"}
    assert all(f"{roll.total} rolled soak" in arithmetic(fights) for roll in rolls)


def test_a_called_shot_counts_only_when_it_is_called(trials):
    stat = trials.rules.arcana.rolled_stats[0]
    rules = {"name": "head shot", "called": True, "modify": {stat: 6}}
    assert "+6 head shot" not in arithmetic(trials(None, house_rules=rules))
    bob = {"tactics": [{"attack": "Ann", "using": "head shot"}]}
    assert "+6 head shot" in arithmetic(trials(None, house_rules=rules, bob=bob))


def test_armour_wears_out(trials):
    stat = trials.rules.arcana.rolled_stats[1]
    rules = {"name": "wear", "on": "struck", "at": "me", "modify": {stat: -1}, "stacks": True}
    for played in trials(None, house_rules=rules):
        worn = [c for c in played.world["Ann"].conditions if c.mods == ((stat, -1),)]
        blows = played.all("answered", who="Ann")
        assert len(worn) in (len(blows), len(blows) - (not played.world["Ann"].active))


def test_a_house_rule_may_be_for_one_side_and_come_from_a_library(trials):
    library = {"house_rules": {"hallowed": {"immune": "weapons", "who": "red"}}}
    keys = {"library": library, "house_rules": "hallowed", "ann": FIGHTS}
    keys |= {"bob": {"tactics": [{"attack": "Ann"}, "wait"]}, "seeds": 20}
    assert trials.harm("Ann", "Bob", None, **keys) == 0
    assert trials.harm("Bob", "Ann", None, **keys) > 0


@pytest.mark.parametrize(
    ("written", "complaint"),
    [
        ({"harm": 3}, "say when this happens"),
        ({"on": "hti", "harm": 3}, "did you mean 'hit'"),
        ({"on": "hit", "harm": 3, "when": "me.helth < 1"}, "did you mean 'health'"),
        ({"on": "hit", "harm": 3, "who": "rde"}, "did you mean 'red'"),
        ({"fog": "thin"}, "needs a `zone` or a `wall`"),
        ({"radius": 3, "bind": True}, "acts `on` some moment"),
        ({}, "does nothing"),
    ],
    ids=str,
)
def test_a_house_rule_that_could_not_work_is_refused(trials, written, complaint):
    with pytest.raises(certamen.BadInput, match=complaint):
        trials(None, house_rules={"name": "ours", **written})


@rule("effects.rulings")
def test_magic_with_no_effects_says_that_it_awaits_a_ruling(trials):
    ann = {"devices": {"name": "rod", "range": 900, "force": 999}}
    ann["orders"] = [{"round": 1, "activate": "rod", "at": "Bob"}]
    played, *_ = trials(None, ann=ann)
    assert "Ann's rod takes hold of Bob; what it does is for the game master" in played.story
