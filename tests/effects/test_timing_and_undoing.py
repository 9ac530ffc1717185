"""What comes late or seldom, what ends other magic, and what tells one weapon from another."""

import pytest

import certamen
from certamen.core import flow
from certamen.core.events import Condition, Harm
from certamen.core.fight import Fight

IDLE = {"tactics": ["wait"]}


def rounds_of_harm(played):
    return [number for number, event in played.rounds if isinstance(event, Harm)]


def test_an_effect_can_come_some_rounds_after(trials):
    [played] = trials({"wound": "light", "after": 2}, bob=IDLE, seeds=1)
    assert rounds_of_harm(played) == [3]
    assert "acts as it ends" in played.story


def test_a_zone_can_act_in_every_second_round(trials):
    [played] = trials({"zone": trials.pace, "harm": 1, "every": 2}, bob={"y": 9, **IDLE}, seeds=1)
    assert len(played.all("answered", moment="zone")) == 3


def test_an_escape_can_come_seldom(trials):
    [played] = trials({"entangle": trials.easy, "every": 4}, bob=IDLE, seeds=1)
    assert played.all("condition_ended", after=3, why="is thrown off")


def test_a_hook_answers_a_move(trials):
    trap = {"on": "move", "uses": 1, "wound": "light"}
    assert trials.harm("Bob", None, trap, bob={"y": 30}) > 0
    assert trials.harm("Bob", None, trap, bob={"y": 30, **IDLE}) == 0


def test_a_move_can_end_an_effect(trials):
    [played] = trials({"glow": True, "ends": "move"}, bob={"y": 30}, seeds=1)
    assert played.all("condition_ended", who="Bob", why="is broken")


@pytest.mark.parametrize(("kind", "lit"), [("fire", 1), ("cold", 0)])
def test_a_hook_answers_fire(trials, kind, lit):
    oiled = {"qualities": {"name": "oil", "on": "burnt", "wound": "light"}, **IDLE}
    [played] = trials({"harm": 1, "kind": kind}, bob=oiled, seeds=1)
    assert len(played.all("answered", moment="burnt")) == lit


def test_a_cure_ends_a_condition(trials):
    sleeper = {"conditions": "asleep", "orders": []}
    assert trials.harm("Ann", "Bob", {"cures": "routed"}, bob=sleeper) == 0
    assert trials.harm("Ann", "Bob", {"cures": "asleep"}, bob=sleeper) > 0


def test_one_who_departs_is_out_of_the_fight(trials):
    [played] = trials("depart", at="me", seeds=1)
    assert (played.world["Ann"].status, played.world.winner) == ("fled", "blue")


def test_one_who_dangles_is_out_of_reach_and_then_falls(trials):
    [played] = trials({"dangle": True, "rounds": 6}, max_rounds=7, seeds=1)
    assert played.all("plunged", who="Bob", distance=5 * trials.pace)
    assert not trials.harm("Ann", "Bob", "dangle")


def test_the_indifferent_leave_only_the_caster_alone(trials):
    dee = [trials.soldier("Dee", 3, **IDLE)]
    bob = {"tactics": [{"attack": "Ann"}, {"attack": "Dee"}]}
    fights = trials({"emotion": "indifference"}, red=dee, bob=bob, max_rounds=2)
    assert {action.at for played in fights for action in played.choices("Bob", 1)} == {"Dee"}


def test_the_deafened_search_at_a_penalty(trials):
    deaf = {"qualities": {"name": "deaf", "loses": "hearing"}}
    [played] = trials("invisible", at="me", bob=deaf, seeds=1)
    assert ("deafened", -3) in played.all("rolled", purpose="search")[0].mods


def test_a_deflection_can_be_of_one_stuff_and_of_one_blow(trials):
    archer = {"use": "archer", "y": 12, "tactics": [{"shoot": "Ann"}, "wait"]}
    ward = {"deflect": 1, "against": "wood"}
    assert trials.harm("Ann", "Bob", ward, at="me", bob=archer) == 0
    assert trials.harm("Ann", "Bob", ward, at="me") > 0
    [played] = trials({"deflect": 1, "uses": 1}, at="me", seeds=1)
    assert len(played.all("thwarted")) == 1


@pytest.mark.parametrize(("ground", "hurt"), [("water", True), ("mud", False)])
def test_an_effect_can_be_for_those_on_one_ground(trials, ground, hurt):
    field = {"areas": {"box": [[-99, -99], [99, 99]], "ground": ground}}
    [played] = trials({"wound": "light", "standing_in": "water"}, bob=IDLE, field=field, seeds=1)
    assert bool(played.harm("Bob")) == hurt


@pytest.mark.parametrize(("kinds", "kept_off"), [(["magic", "giant"], True), ("giant", False)])
def test_a_kind_of_two_words_needs_both(trials, kinds, kept_off):
    harm = trials.harm("Ann", "Bob", {"repel": "magic-giant"}, at="me", bob={"kinds": kinds})
    assert (harm == 0) == kept_off


def test_a_breach_breaks_a_door_or_a_conjured_wall(trials):
    door = {"points": [[-trials.pace, 5 * trials.pace], [trials.pace, 5 * trials.pace]]}
    [played] = trials("breach", at=[0, 5], bob={"y": 9, **IDLE}, field={"doors": door}, seeds=1)
    assert played.all("door_changed", state="broken")
    rod = {"name": "rod", "range": 900, "effects": "breach"}
    bob = {"y": 9, "devices": rod, "tactics": [{"activate": "rod", "to": [0, 5 * trials.pace]}]}
    [played] = trials({"wall": 4 * trials.pace}, at=[0, 5], bob=bob, seeds=1)
    assert played.all("condition_ended", why="is broken down")


def test_a_distraction_ends_what_is_kept_up_and_sustaining_takes_it_over(trials):
    def after(effect):
        fight = Fight(trials.scenario(effect, "Bob", bob=IDLE).setup, 1)
        while not fight.world.named:
            flow.step(fight)
        ann = fight.world.named["Ann"]
        fight.afflict(ann, Condition("hex", by="Bob", level=1, sustained=True, id=99))
        fight.run()
        return [one.sustained for one in ann.conditions if one.name == "hex"]

    assert after({"distract": trials.hard}) == []
    assert after({"distract": trials.easy}) == [True]
    assert after("sustain") == [False]


@pytest.mark.parametrize(
    ("effect", "why"),
    [
        ({"harm": 1, "every": 2}, "`every` is for"),
        ({"harm": 1, "against": "wood"}, "`against` is for"),
        ({"harm": 1, "after": 1, "each_round": True}, "give one of them"),
    ],
)
def test_a_key_that_could_do_nothing_is_refused(trials, effect, why):
    with pytest.raises(certamen.BadInput, match=why):
        trials(effect)


def test_a_hook_answers_the_end_of_its_spell(trials):
    [played] = trials({"on": "end", "wound": "light"}, wand={"lasts": 3}, bob=IDLE, seeds=1)
    assert rounds_of_harm(played) in ([3], [4])


def test_a_splash_takes_those_beside_the_target(trials):
    blue = [trials.soldier(name, y, **IDLE) for name, y in (("Cid", 10), ("Dan", 20))]
    effects = ["glow", {"splash": 2 * trials.pace, "wound": "light"}]
    [played] = trials(effects, bob={"y": 9, **IDLE}, blue=blue, seeds=1)
    assert [name for name in ("Bob", "Cid", "Dan") if played.harm(name)] == ["Cid"]
