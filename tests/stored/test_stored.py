"""What a release wrote opens, whole, in every later one. Never edit the files beside this one."""

import json
from hashlib import sha256
from pathlib import Path

import msgspec
import pytest

import certamen
from certamen import rules
from certamen.core.events import kind_of
from tests.stored import folds
from tests.support import RULE_SETS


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


@pytest.mark.parametrize("path", folds.logs(), ids=lambda path: path.name)
def test_no_fold_does_anything_else_with_a_stored_event(path):
    """Folds are part of the format. State may be added to, but what there was must come out."""
    record = json.loads(folds.record_of(path).read_bytes())[path.name]
    stored = dict(pair.split("=") for pair in record.split())
    now = folds.histories(path)
    assert [name for name in stored if now.get(name) != stored[name]] == []


@pytest.mark.parametrize("rule_set", RULE_SETS)
def test_every_fold_has_a_stored_event(rule_set):
    logs = [certamen.Log(path) for path in folds.logs()]
    seen = {type(event) for log in logs if log.rules.name == rule_set for event in log}
    shared = {type(event) for log in logs for event in log} - rules.load(rule_set).events.keys()
    assert rules.load(rule_set).folds.keys() - seen - shared == set()


@pytest.mark.parametrize("path", folds.logs(), ids=lambda path: path.name)
def test_a_stored_log_can_be_played_on_from_its_middle(path):
    log = certamen.Log(path)
    if log.header.revision == log.rules.revision and not certamen.audit(path).passed:
        pytest.skip("its revision is not released, and has changed since")
    middle = certamen.replay(path).events // 2
    fork = certamen.fork(path, event=middle, seed=1, out="fork.jsonl")
    assert fork.world.over
    assert certamen.audit(fork.log).finding in ("honest", "other revision")


@pytest.mark.parametrize(
    "path",
    [path for path in folds.logs() if "carried" not in path.name],
    ids=lambda path: path.name,
)
def test_a_seed_plays_as_it_did_until_the_revision_is_raised(path):
    """`seeds.json` has, of each stored log's scenario, a digest of the events of seeds 0 to 9."""
    log = certamen.Log(path)
    digests = json.loads(folds.record_of(path).with_name("seeds.json").read_bytes())
    if log.header.revision != log.rules.revision or path.name not in digests:
        pytest.skip("the rule set has been revised since, or this revision is not released")
    scenario = certamen.build(log.header.resolved())
    fights = [certamen.Encounter(scenario, seed).run().events for seed in range(10)]
    assert sha256(msgspec.json.encode(fights)).hexdigest()[:16] == digests[path.name]
