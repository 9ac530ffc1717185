"""What a release wrote opens, whole, in every later one. Never edit the files beside this one."""

import json
from pathlib import Path

import pytest

import certamen
from certamen import rules
from certamen.core.events import kind_of


def stored(pattern):
    paths = sorted(Path(__file__).parent.glob(f"format-*/{pattern}"))
    return pytest.mark.parametrize("path", paths, ids=lambda p: f"{p.parent.name}/{p.name}")


@stored("*.jsonl")
def test_a_stored_log_replays_to_the_same_end(path):
    end = json.loads(path.with_name("ends.json").read_bytes())[path.name]
    outcome = certamen.replay(path)
    assert (outcome.events, outcome.winner) == (end["events"], end["winner"])
    for name, (status, x, y, tracks) in end["combatants"].items():
        state = outcome.world[name]
        assert (state.status, state.x, state.y) == (status, x, y)
        assert tracks.items() <= state.tracks.items()


@stored("*.jsonl")
def test_a_stored_log_is_never_called_altered(path):
    assert certamen.audit(path).finding in ("honest", "other revision")


@stored("*.yaml")
def test_a_stored_scenario_plays(path):
    assert certamen.Encounter(path, 1).run().over


@stored("events.json")
def test_no_event_or_field_is_renamed_and_a_new_field_has_a_default(path):
    for key, fields in json.loads(path.read_bytes()).items():
        rule_set, name = key.split()
        [kind] = [kind for kind in rules.load(rule_set).event_kinds if kind_of(kind) == name]
        now = kind.__struct_fields__
        required = now[: len(now) - len(kind.__struct_defaults__)]
        assert {*required} <= {*fields.split()} <= {*now}, key
