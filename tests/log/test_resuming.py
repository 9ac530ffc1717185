"""Taking a logged fight up again at any point."""

import pickle
from itertools import count

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import certamen
from certamen.core.snapshot import Snapshot
from certamen.log.resuming import Resumption
from tests.log.fights import logged
from tests.support import RULE_SETS, lines_of, reseal, scenarios

_numbers = count()


@pytest.mark.parametrize("rule_set", RULE_SETS)
@settings(max_examples=max(8, settings().max_examples // 4))
@given(data=st.data(), seed=st.integers(0, 2**32))
def test_a_continuation_from_any_event_is_the_fight_that_its_fork_logs(rule_set, data, seed):
    scenario = certamen.build(data.draw(scenarios(rule_set)))
    parent = certamen.run(scenario, seed, out=f"{next(_numbers)}.jsonl")
    number = data.draw(st.integers(1, parent.events - 1))
    point = Resumption.of(parent.log, event=number)
    fight = point.fight(seed + 1)
    fight.run()
    fork = point.fork(seed + 1)
    assert fight.events[:number] == list(certamen.Log(parent.log))[:number]
    assert [*fight.events[number:]] == list(certamen.Log(fork.log))[number + 1 :]
    assert Snapshot.of(fight.world) == certamen.replay(fork.log).world
    assert (verdict := certamen.audit(fork.log)).passed, verdict.message


def test_a_point_can_be_pickled_and_needs_no_file():
    log = logged()
    point = Resumption.of(log, to="2:melee")
    copy = pickle.loads(pickle.dumps(point))
    log.unlink()
    assert copy.fight(5).events == point.fight(5).events
    assert (copy.world.round, copy.world.phase) == (2, "melee")


def test_a_log_that_the_rules_do_not_give_cannot_be_taken_up_past_the_fault():
    lines = lines_of(logged())
    at = next(n for n, line in enumerate(lines) if line["type"] == "rolled")
    lines[at]["total"] += 1
    forged = reseal(lines, "forged.jsonl")
    assert Resumption.of(forged, to=0).event < at
    with pytest.raises(certamen.BadInput, match=f"past event {at}"):
        Resumption.of(forged, to=1)
