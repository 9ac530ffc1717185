"""Whatever is typed at the table, under any rule set, the log is honest."""

from itertools import count

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import certamen
from certamen import rules
from certamen.core.snapshot import Snapshot
from certamen.log.resuming import Resumption
from certamen.table.commands import HELP
from tests.support import RULE_SETS, scenarios
from tests.table.games import Played

_numbers = count()


def answers(scenario):
    who = st.sampled_from([name for squad in scenario.squads for name in squad.names])
    tracks = st.sampled_from(sorted(scenario.rules.track_names))
    stats = st.sampled_from(list(scenario.rules.stats))
    small = st.integers(-3, 12)
    return st.one_of(
        st.just(""),
        st.integers(0, 12).map(str),
        st.integers(1, 6).map(str),
        st.builds("{} {}".format, st.integers(1, 9), who),
        st.builds("add {} {} {}".format, who, tracks, small),
        st.builds("give {} {:+d} {} for 2".format, who, small, stats),
        st.builds("place {} {} {}".format, who, small, small),
        st.builds("set {} status {}".format, who, st.sampled_from(["dead", "active", "fled"])),
        st.sampled_from(
            ["undo", "undo 3", "note x", "reseed 2", "join red soldier", "look", "help"]
        ),
        st.text(max_size=8),
    )


@pytest.mark.parametrize("rule_set", RULE_SETS)
@settings(max_examples=max(6, settings().max_examples // 5))
@given(data=st.data(), seed=st.integers(0, 99))
def test_any_game_resumes_replays_and_passes_the_audit(rule_set, data, seed):
    scenario = certamen.build(data.draw(scenarios(rule_set)))
    typed = data.draw(st.lists(answers(scenario), min_size=12, max_size=40))
    how = data.draw(st.sampled_from([{}, {"roll": "red"}, {"pause": "phase", "control": "blue"}]))
    played = Played(scenario, typed, seed=seed, out=f"{next(_numbers)}.jsonl", **how)
    assert "The rules cannot go on" not in played.shown
    if not played.world.over:
        played = played.resume("auto")
    assert played.audited()
    assert Snapshot.of(Resumption.of(played.log).fight(0).world) == played.world


@pytest.mark.parametrize("rule_set", RULE_SETS)
def test_no_action_shares_its_name_with_a_command(rule_set):
    assert not {usage.split()[0] for usage, _ in HELP} & rules.load(rule_set).verb.keys()
