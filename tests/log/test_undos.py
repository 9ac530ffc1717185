"""Logs of games in which much was taken back."""

from random import Random

import pytest

import certamen
from certamen.core.snapshot import Snapshot
from certamen.core.table_events import Undone
from certamen.log import reading
from certamen.log.timeline import standing
from certamen.table.requests import Undo
from tests.support import RULE_SETS


def game_with_undos(scenario, steps, deepest):
    dice = Random(1)
    with certamen.open_game(scenario, seed=1, pause="never") as game:
        game.advance()
        for _ in range(steps):
            for _ in range(deepest + 1):
                game.advance()
            if game.world.over:
                break
            game.advance(Undo(dice.randint(1, deepest)))
        return game.journal.path


@pytest.mark.parametrize("rule_set", RULE_SETS)
def test_an_undo_leaves_the_world_of_the_events_that_stand(rule_set):
    """Some go back a few events, and some many hundreds."""
    sides = {side: {"use": "soldier", "count": 30} for side in ("red", "blue")}
    log = game_with_undos(certamen.build({"rules": rule_set, "sides": sides}), 4, 2)
    rules, undos = certamen.Log(log).rules, []

    def compare(number, event, world):
        if isinstance(event, Undone):
            undos.append(number)
            afresh = rules.new_world()
            for _, earlier in standing(certamen.Log(log), number):
                rules.apply(afresh, earlier)
            assert Snapshot.of(world) == Snapshot.of(afresh)

    certamen.replay(log, watch=compare)
    assert undos
    assert certamen.audit(log).finding in ("honest", "incomplete")


@pytest.mark.parametrize("read", [certamen.replay, certamen.audit], ids=["replay", "audit"])
def test_a_log_is_not_read_again_for_each_undo(monkeypatch, read):
    idle = {"use": "soldier", "tactics": ["wait"]}
    log = game_with_undos(certamen.build({"sides": {"a": idle, "b": idle}}), 40, 1)
    readings, blocks_of = [], reading.blocks_of
    monkeypatch.setattr(reading, "blocks_of", lambda path: readings.append(path) or blocks_of(path))
    read(log)
    assert 0 < len(readings) < 20
