"""A log outlives changes to the library, the rules and the machine."""

import dataclasses
import os
import subprocess
import sys
from hashlib import blake2b

import pytest

import certamen
from certamen import rules
from certamen.core import events as e
from certamen.core.dice import Cup
from certamen.core.fight import Fight
from certamen.log import reading
from certamen.scenario import library
from tests.log.fights import brawl, first, logged
from tests.support import RULE_SETS, lines_of, reseal, write


@pytest.mark.parametrize("name", RULE_SETS)
def test_a_log_replays_and_passes_with_the_library_gone(name, monkeypatch):
    outcome = certamen.run(brawl(name), 1)
    monkeypatch.setattr(library, "_built_in", lambda folder, shelf: {})
    assert certamen.replay(outcome.log) == outcome
    assert certamen.audit(outcome.log).passed


def test_replay_calls_on_no_sheet_and_no_round(monkeypatch):
    outcome = certamen.run(brawl(), 1)
    gutted = dataclasses.replace(
        rules.load("ars4"), profile=None, laws=None, round=None, sheet=None
    )
    monkeypatch.setattr(reading.rule_sets, "load", lambda name: gutted)
    assert certamen.replay(outcome.log) == outcome


def test_seeded_dice_are_those_that_the_format_describes():
    block = blake2b(b"7/Ann/0").digest()
    cup = Cup(7, "Ann")
    wanted = [byte % 10 + 1 for byte in block if byte < 250]
    assert [cup.face(10) for _ in wanted] == wanted


def test_a_log_from_other_dice_replays_as_written_and_the_audit_says_so():
    outcome = certamen.run(brawl(), 1)
    header, *events = lines_of(outcome.log)
    other = reseal([{**header, "seed": 2}, *events], "other.jsonl")
    assert certamen.replay(other).world == outcome.world
    assert "The dice should show" in certamen.audit(other).message


def test_an_installed_add_on_and_another_hash_seed_change_nothing(tmp_path):
    (tmp_path / "house-1.dist-info").mkdir()
    write("house-1.dist-info/METADATA", "Name: house\nVersion: 1\n")
    write("house-1.dist-info/entry_points.txt", "[certamen.rules]\nhouse = house:RULES\n")
    write("house.py", "raise SystemExit('an add-on that nobody asked for was imported')")
    paths = os.pathsep.join(filter(None, [str(tmp_path), os.environ.get("PYTHONPATH")]))
    command = [sys.executable, "-m", "certamen", "run", "ambush", "--seed=1", "--out=there.jsonl"]
    environment = {**os.environ, "PYTHONPATH": paths, "PYTHONHASHSEED": "4"}
    subprocess.run(command, env=environment, check=True, capture_output=True)
    assert certamen.replay("there.jsonl").digest == certamen.run("ambush", 1).digest


def test_narration_is_in_no_log_so_rewording_it_breaks_no_seal(monkeypatch):
    log = logged()
    reworded = dataclasses.replace(rules.load("ars4"), narrate=lambda event, world: "Lo!")
    monkeypatch.setattr(reading.rule_sets, "load", lambda name: reworded)
    assert certamen.explain(log, first(log, e.Harm)[0]).text == "Lo!"
    assert certamen.audit(log).passed


def test_titles_and_descriptions_make_no_difference_to_a_fight():
    assert not certamen.diff(logged(), logged(title="Dawn", ann={"about": "Tall."}))


@pytest.mark.parametrize("name", RULE_SETS)
def test_every_die_drawn_up_to_the_victory_is_in_the_log(name):
    fight = Fight(brawl(name).setup, 1)
    fight.run()
    assert isinstance(fight.events[-1], e.FightEnded)
    for me in fight.world.combatants:
        cup = Cup(1, me.name)
        for roll in (r for r in fight.events if isinstance(r, e.Rolled) and r.who == me.name):
            assert tuple(cup.face(roll.sides) for _ in roll.faces) == roll.faces
        assert [cup.face(256) for _ in range(4)] == [me.cup.face(256) for _ in range(4)]
