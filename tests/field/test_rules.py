"""What a field does in every game. Lengths here are in paces, scaled to each game's unit."""

from math import dist

import pytest

import certamen
from certamen import rules

rule = pytest.mark.rule
GAMES = rules.names()
pytestmark = pytest.mark.parametrize("game", GAMES)


def pace_of(game):
    return rules.load(game).spacing / 2


def fight(game, plan, red="soldier", blue="soldier", seed=1, field=None, **keys):
    """Red starts at `a` and blue at `b`, on squares of two paces."""
    field = {"plan": plan, "square": 2 * pace_of(game), **(field or {})}
    scenario = {"rules": game, "field": field, "sides": {"red": red, "blue": blue}, **keys}
    return certamen.Encounter(certamen.build(scenario), seed).run()


def soldier(name, *tactics, **keys):
    return {"use": "soldier", "name": name, "tactics": list(tactics), **keys}


def of_kind(played, kind):
    return [event for event in played.events if type(event).__name__ == kind]


def harmed(played, who):
    return played.world[who].harm_taken > 0


IDLE = soldier("Idle", "wait")
ROOMS = "#######\n#a.{}.b#\n#######"


@rule("fight.movement", "field.layout")
def test_a_move_goes_round_a_wall_and_logs_the_corners(game):
    played = fight(game, "a#b\n...", soldier("Ann"), IDLE)
    corners = [corner for moved in of_kind(played, "Moved") for corner in moved.path]
    assert dist(corners[0], (2 * pace_of(game), 2 * pace_of(game))) < 0.05
    assert played.winner == "red"


@rule("field.doors")
def test_a_shut_door_is_opened_in_passing(game):
    played = fight(game, ROOMS.format("+"), soldier("Ann"), IDLE)
    assert "Ann opens door 1." in played.narration()
    assert played.winner == "red"


@rule("field.battering")
def test_a_barred_door_is_battered_until_its_strength_is_gone(game):
    played = fight(game, ROOMS.format("!"), soldier("Ann"), IDLE)
    blows = [event.amount for event in of_kind(played, "Battered")]
    assert sum(blows[:-1]) < 20 <= sum(blows)
    assert [event.state for event in of_kind(played, "DoorChanged")] == ["broken"]
    assert played.winner == "red"


@rule("field.doors")
def test_a_door_that_is_barred_in_time_must_be_broken(game):
    keeper = soldier("Keeper", {"bar_door": "door 1"}, "wait")
    plan = "#" * 40 + "\n#a" + "." * 34 + "/b.#\n" + "#" * 40
    played = fight(game, plan, soldier("Ann"), keeper)
    assert [event.state for event in of_kind(played, "DoorChanged")] == ["barred", "broken"]


@rule("fight.end")
def test_those_who_cannot_meet_draw_at_once(game):
    played = fight(game, ROOMS.format("#"))
    assert (played.world.ending, played.world.round) == ("stalemate", 1)
    assert not of_kind(played, "Moved")


@rule("field.fire")
def test_a_fire_is_gone_round_if_it_can_be_and_burns_if_it_cannot(game):
    assert not of_kind(fight(game, "a.*.b\n.....", soldier("Ann"), IDLE), "Scorched")
    fights = [fight(game, "a.*.b", soldier("Ann"), IDLE, seed) for seed in range(8)]
    assert all(of_kind(played, "Scorched") for played in fights)
    assert any(harmed(played, "Ann") for played in fights)


@rule("field.falling")
def test_a_flier_is_out_of_reach_until_it_falls(game):
    height = 20 * pace_of(game)
    bird = soldier("Bird", "wait", conditions=[{"name": "flying", "rounds": 3}], aloft=height)
    played = fight(game, "a..b", soldier("Ann"), bird)
    [fall] = of_kind(played, "Plunged")
    before = played.events[: played.events.index(fall)]
    assert fall.distance == height
    assert not [event for event in before if isinstance(event, certamen.core.events.Harm)]
    assert [e.round for e in before if type(e).__name__ == "RoundBegan"][-1] == 3


@rule("field.exits")
def test_one_who_flees_makes_for_the_way_out_and_yields_if_there_is_none(game):
    runner = soldier("Runner", "flee")
    way_out = fight(game, "#########\n#a.....b#\n######.##", soldier("Ann", "wait"), runner)
    assert way_out.world["Runner"].status == "fled"
    assert way_out.world["Runner"].y < 2 * pace_of(game)
    assert (
        fight(game, ROOMS.format("."), soldier("Ann"), runner).world["Runner"].status == "yielded"
    )


@rule("fight.movement")
def test_one_who_holds_a_door_lets_nobody_by(game):
    plan = "#######\n#a.#..#\n#../.b#\n#..#..#\n#######"
    party = [soldier("Guard", {"hold": "the door"}, at=[5 * pace_of(game), 5 * pace_of(game)])]
    party.append(soldier("Ward", "wait", at="a"))
    mob = soldier("Thug", {"attack": "Ward", "when": "round > 1"}, "wait", count=3, at="b")
    played = fight(game, plan, party, mob, max_rounds=2)
    assert not harmed(played, "Ward")
    assert all(thug.x > 7 * pace_of(game) for thug in played.world if thug.side == "blue")


def test_a_long_lull_is_told_in_a_line(game):
    ann = soldier("Ann", {"when": "round < 9", "do": "wait"})
    story = fight(game, "a.b", ann, IDLE, max_rounds=9).narration()
    assert story.count("Nothing happens for a while.") == 1
    assert "Round 7" not in story
    assert "Round 9" in story


def test_those_who_give_up_on_a_flier_do_not_turn_back(game):
    bird = soldier("Bird", "wait", flies=True, aloft=20 * pace_of(game))
    ann = soldier(
        "Ann", qualities={"name": "thorn", "on": "round-end", "wound": "light", "uses": 1}
    )
    played = certamen.Encounter(
        certamen.build({"rules": game, "sides": {"red": ann, "blue": bird}}), 1
    ).run()
    deeds = [
        e.action.do for e in of_kind(played, "Chose") if e.who == "Ann" and e.moment == "action"
    ]
    assert set(deeds[deeds.index("flee") :]) == {"flee"}
