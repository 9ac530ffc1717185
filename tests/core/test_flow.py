"""The flow of a fight, under every rule set."""

import json

import pytest

import certamen
from certamen.core import limits
from certamen.core.events import Harm
from certamen.testing import use
from tests.support import RULE_SETS, write

rule = pytest.mark.rule


@pytest.fixture(params=RULE_SETS)
def arena(arena, request):
    arena.defaults["rules"] = request.param
    return arena


def soldier(name, **changes):
    return use("soldier", name=name, **changes)


@rule("fight.end")
def test_the_round_cap_is_a_draw(arena):
    fight = arena(soldier("A"), soldier("B"), idle=True, max_rounds=3).run()
    assert (fight.world.ending, fight.winner, fight.world.round) == ("round cap", None, 3)


@rule("fight.end", "fight.start")
def test_it_is_a_draw_if_nobody_stands(arena):
    fight = arena(soldier("A", status="dead"), soldier("B", status="unconscious")).run()
    assert (fight.world.ending, fight.winner) == ("all down", None)


@rule("fight.end")
def test_three_sides_fight_until_one_is_left(arena):
    fight = arena(soldier("A", tactics="yield"), soldier("B"), soldier("C"), max_rounds=1).run()
    assert fight.world.ending == "round cap" or len([s for s in fight.world if s.active]) < 2


@rule("fight.end")
@pytest.mark.parametrize(("sides", "winner"), [(["blue"], "blue"), (["red", "blue"], None)])
def test_a_side_wins_by_its_objective(arena, sides, winner):
    victory = [{"wins": side, "when": "round == 2"} for side in sides]
    fight = arena(soldier("A"), soldier("B"), idle=True, victory=victory).run()
    assert (fight.world.ending, fight.winner, fight.world.round) == ("objective", winner, 2)


@rule("fight.start")
def test_one_who_starts_out_of_action_does_nothing(arena):
    fight = arena([soldier("A"), soldier("Z", status="unconscious")], soldier("B")).run()
    fight.never("chose", who="Z")
    fight.never("chose", at="Z")


@rule("fight.order")
def test_nobody_is_skipped_and_no_place_in_the_list_is_favoured(arena):
    firsts = 0
    for seed in range(60):
        fight = arena(soldier("A", count=3), soldier("B", count=3), seed=seed, distance=500)
        chosen = fight.step_round().find("chose", moment="action")
        assert {event.who for event in chosen} == {state.name for state in fight.world}
        firsts += all(order.names[0].startswith("A") for order in fight.find("ordered"))
    assert not fight.find("ordered") or 15 < firsts < 45


def test_the_fallen_neither_act_nor_are_hit_in_later_phases(arena):
    for seed in range(10):
        fight = arena(soldier("A", count=3), soldier("B", count=3), seed=seed)
        while not fight.over:
            fallen = {state.name for state in fight.world if not state.active}
            for event in fight.step():
                assert not (isinstance(event, Harm) and event.by and event.who in fallen)
                assert getattr(event, "action", None) is None or event.who not in fallen


@rule("fight.choice")
def test_orders_come_before_tactics_and_a_forbidden_order_is_refused(arena):
    orders = [{"round": 1, "do": "move", "to": [0, -40]}, {"round": 2, "attack": "Z"}]
    foes = [soldier("B", tactics="wait"), soldier("Z", status="dead")]
    fight = arena(soldier("A", orders=orders, tactics="wait"), foes).step_round(2)
    chosen = fight.find("chose", who="A", moment="action")
    assert [(c.action.do, c.source) for c in chosen][:2] == [
        ("move", "orders"),
        ("wait", "tactics"),
    ]
    assert fight.happened("refused", who="A").why == "Z is out of the fight"


@rule("fight.movement")
def test_a_move_is_a_straight_line(arena):
    fight = arena(soldier("A", at=[0, 0]), soldier("B", at=[90, 90]), idle=True)
    moved = fight.play("A", "move", to=[-300, -400])["A"]
    assert moved.x < 0
    assert moved.x / moved.y == pytest.approx(3 / 4, abs=0.05)


@rule("fight.conditions")
def test_a_condition_ends_at_the_close_of_its_last_round(arena):
    dazed = {"name": "dazed", "rounds": 2, "holds": True}
    fight = arena(soldier("A", conditions=dazed), soldier("B"), idle=True)
    assert fight.step_round()["A"].has("dazed")
    assert not fight.step_round()["A"].has("dazed")
    fight.never("chose", who="A", moment="action")


@rule("fight.surprise")
def test_the_surprised_lose_the_first_round(arena):
    fight = arena(soldier("A"), soldier("B"), surprised="red", distance=500)
    fight.step_round().never("chose", who="A", moment="action")
    fight.step_round().happened("chose", who="A")


@rule("fight.fleeing")
def test_one_who_keeps_ahead_gets_away_and_one_who_yields_is_spared(arena):
    fight = arena(
        [soldier("A", tactics="flee"), soldier("C", tactics="yield")], soldier("B"), distance=200
    ).run()
    assert (fight["A"].status, fight["C"].status, fight.winner) == ("fled", "yielded", "blue")


@rule("fight.triggers")
def test_triggers_bring_reinforcements_and_a_rout_once(arena):
    triggers = [
        {"when": "round >= 3", "join": {"blue": soldier("Help")}, "say": "Horns!"},
        {"when": "Help.standing", "rout": "red"},
    ]
    fight = arena(soldier("A"), soldier("B"), idle=True, triggers=triggers, distance=200).run()
    fight.in_order(
        ("round_began", {"round": 3}), ("joined", {"who": "Help"}), ("fell", {"status": "fled"})
    )
    assert fight.narration().count("Horns!") == 1


def second_wave(rules, when, side="raiders", **keys):
    ann = {"use": "soldier", "name": "Ann", "orders": {"round": 3, "do": "move", "to": [0, -500]}}
    sides = {"guards": ann, "raiders": {"use": "soldier", "name": "Bob", "tactics": "yield"}}
    wave = {"when": when, "join": {side: {"use": "soldier", "name": "Help"}}}
    return {"rules": rules, "distance": 50, "sides": sides, "triggers": wave, **keys}


@rule("fight.end")
@pytest.mark.parametrize("rules", RULE_SETS)
def test_a_fight_waits_for_a_beaten_side_s_newcomers(rules):
    fight = certamen.Encounter(certamen.build(second_wave(rules, "round == 4")), 1)
    fight.step_round(2)
    was = fight["Ann"].y
    fight.step_round()
    assert (fight["Bob"].status, fight.world.over) == ("yielded", False)
    assert fight["Ann"].y < was
    assert "Help arrives to fight for raiders" in fight.run().narration()
    assert certamen.audit(log := fight.save()).passed
    assert "Help" in certamen.fork(log, to=2).world


@pytest.mark.parametrize(
    "scenario",
    [
        second_wave("ars4", "round == 4", "guards"),
        second_wave("ars4", "round == 4 and Bob.standing"),
        second_wave("ars4", "round == 200", max_rounds=200),
        second_wave("ars4", "round == 4", victory={"wins": "guards", "when": "Bob.out"}),
    ],
)
def test_newcomers_who_are_not_waited_for_are_named(scenario, cli):
    done = cli("run", write("wave.json", json.dumps(scenario)), "--seed", 1)
    assert "Victory for guards in round 1" in done.out
    assert "Never joined, since their trigger did not fire: Help." in done.err


def test_a_runaway_round_is_stopped(arena):
    from certamen.core.choices import Hand
    from certamen.core.events import PhaseBegan

    class Endless(Hand):
        def interlude(self, fight):
            while True:
                fight.emit(PhaseBegan("again"))

    fight = arena(soldier("A"), soldier("B"))
    fight._fight.hands[:] = [Endless("test")]
    with pytest.raises(certamen.BadInput, match=f"{limits.EVENTS_IN_A_ROUND:,} events"):
        fight.run()
