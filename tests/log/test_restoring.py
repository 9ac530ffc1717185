"""A fight can be cloned at any choice, and restored at any event, and plays on exactly."""

import pickle
from itertools import count

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import certamen
from certamen.core import flow
from certamen.core.fight import Fight
from certamen.core.round import OVER
from certamen.core.snapshot import Snapshot
from certamen.core.table_events import Reseeded
from certamen.log.resuming.branching import Scribe, branch
from certamen.log.resuming.points import Resumption, restore
from tests.log.fights import brawl, logged
from tests.support import ROOT, RULE_SETS, lines_of, reseal, scenarios, whole_state

_numbers = count()
some = settings(max_examples=max(8, settings().max_examples // 4))


def clones_at_each_turn(scenario, seed):
    """The whole fight, and at each turn a clone with the number of events before it."""
    fight, clones = Fight(scenario.setup, seed), []
    flow.muster(fight)
    while fight.state != OVER:
        clones.append((len(fight.events), fight.clone()))
        assert whole_state(clones[-1][1].world) == whole_state(fight.world)
        flow.turn(fight)
    return fight, clones


@pytest.mark.parametrize("rule_set", RULE_SETS)
@some
@given(data=st.data(), seed=st.integers(0, 2**32))
def test_a_clone_made_at_any_choice_plays_on_as_the_original_does(rule_set, data, seed):
    fight, clones = clones_at_each_turn(certamen.build(data.draw(scenarios(rule_set))), seed)
    for before, clone in clones[:: 1 + len(clones) // 12]:
        clone.run()
        assert clone.events == fight.events[before:]
        assert whole_state(clone.world) == whole_state(fight.world)


@pytest.mark.parametrize("rule_set", RULE_SETS)
def test_a_clone_of_a_great_battle_plays_on_the_same(rule_set):
    sides = {name: {"use": "soldier", "count": 40} for name in ("red", "blue")}
    fight = Fight(certamen.build({"rules": rule_set, "max_rounds": 5, "sides": sides}).setup, 1)
    while fight.world.round < 3:
        flow.step(fight)
    clone = fight.clone()
    fight.events.clear()
    fight.run()
    clone.run()
    assert clone.events == fight.events


@pytest.mark.parametrize("rule_set", RULE_SETS)
@some
@given(data=st.data(), seed=st.integers(0, 2**32))
def test_a_fight_restored_at_any_event_plays_on_as_the_original_did(rule_set, data, seed):
    scenario = certamen.build(data.draw(scenarios(rule_set)))
    log = certamen.run(scenario, seed, out=f"{next(_numbers)}.jsonl").log
    events = list(certamen.Log(log))
    for number in data.draw(st.lists(st.integers(1, len(events) - 1), min_size=4, max_size=4)):
        point = Resumption.of(log, event=number, scenario=scenario).point
        fight = point.fight()
        fight.run()
        assert fight.events == events[number - len(point.since) :]


@pytest.mark.parametrize("path", sorted((ROOT / "scenarios").glob("*.yaml")), ids=lambda p: p.stem)
def test_every_bundled_scenario_is_restored_with_its_sheets_and_dice(path):
    scenario = certamen.load(path)
    log = certamen.Log(certamen.run(scenario, 1).log)
    events = list(log)
    for number in range(1, len(events), 1 + len(events) // 15):
        point = Resumption.of(log, event=number, scenario=scenario).point
        fight = point.fight()
        fight.run()
        assert fight.events == events[number - len(point.since) :]


@pytest.mark.parametrize("rule_set", RULE_SETS)
def test_restoring_runs_no_rule_and_leaves_no_more_than_a_turn_to_play(rule_set, monkeypatch):
    scenario = brawl(rule_set)
    log = certamen.Log(certamen.run(scenario, 1).log)
    entries = list(enumerate(log, 1))[:-1]
    monkeypatch.setattr(flow, "turn", None)
    restorer = restore(scenario, log.header, entries)
    assert restorer.fight.events == []
    assert restorer.fight.world.round == certamen.replay(log).rounds
    assert not {"round_began", "phase_began"} & {e.__struct_config__.tag for _, e in restorer.since}


@pytest.mark.parametrize("rule_set", RULE_SETS)
@some
@given(data=st.data(), seed=st.integers(0, 2**32))
def test_a_continuation_from_any_event_is_the_fight_that_its_fork_logs(rule_set, data, seed):
    scenario = certamen.build(data.draw(scenarios(rule_set)))
    parent = certamen.run(scenario, seed, out=f"{next(_numbers)}.jsonl")
    number = data.draw(st.integers(1, parent.events - 1))
    start = Resumption.of(parent.log, event=number)
    fight = start.fight(seed + 1)
    fight.run()
    fork = branch(start, [Reseeded(seed + 1)], Scribe())
    assert fight.events[len(start.point.since) :] == list(certamen.Log(fork.log))[number + 1 :]
    assert Snapshot.of(fight.world) == certamen.replay(fork.log).world
    assert (verdict := certamen.audit(fork.log)).passed, verdict.message


def test_a_point_can_be_pickled_and_needs_no_file():
    log = logged()
    start = Resumption.of(log, to="2:melee")
    copy = pickle.loads(pickle.dumps(start))
    log.unlink()
    assert copy.fight(5).events == start.fight(5).events
    assert (copy.world.round, copy.world.phase) == (2, "melee")


def test_a_turn_that_the_rules_do_not_give_cannot_be_taken_up_in_its_middle():
    lines = lines_of(logged())
    at = next(n for n, line in enumerate(lines) if line["type"] == "rolled")
    lines[at]["total"] += 1
    forged = reseal(lines, "forged.jsonl")
    with pytest.raises(certamen.BadInput, match=f"past event {at}"):
        Resumption.of(forged, event=at + 1)
    assert certamen.audit(certamen.fork(forged, to=1).log).event == at


def test_a_clone_of_a_crowded_battle_finds_neighbours_in_the_same_order():
    """Or else a fork takes another ally to flank with, and fails its audit."""
    sides = {side: {"use": "soldier", "count": 150} for side in ("red", "blue")}
    fight = Fight(certamen.build({"rules": "d20", "sides": sides}).setup, 1)
    while fight.world.round < 3:
        flow.step(fight)

    def neighbours(world):
        return [[foe.name for foe in world.space.foes_within(me, 10.0)] for me in world.combatants]

    assert neighbours(fight.clone().world) == neighbours(fight.world)
