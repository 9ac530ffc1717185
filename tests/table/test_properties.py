"""Whatever is typed at the table, under any rule set, the game goes on and its log is honest."""

from itertools import count

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import certamen
from certamen import rules
from certamen.core.snapshot import Snapshot
from certamen.log.resuming.branching import branch
from certamen.log.resuming.echo import Echo
from certamen.log.resuming.points import Resumption
from certamen.table.dialogue import HELP
from tests.support import RULE_SETS, scenarios
from tests.table.games import Played

_numbers = count()


def sheet_changes(scenario, who):
    """Any key of a sheet, to nothing, to a small number, or to something from the library."""
    catalogue = certamen.catalogue(scenario.rules.name)
    keys = sorted(scenario.rules.sheet.model_fields)
    shelves = [(key, names) for key in keys for name, names in catalogue.items() if key in name]
    from_shelf = st.sampled_from(shelves).flatmap(
        lambda shelf: st.sampled_from(["[]", *shelf[1]]).map(f"{shelf[0]} {{}}".format)
    )
    anything = st.builds(
        "{} {}".format, st.sampled_from(keys), st.sampled_from(["0", "1", "7", "[]", "{}", "yes"])
    )
    return st.builds("set {} {}".format, who, from_shelf | from_shelf | anything)


def overrulings(scenario):
    who = st.sampled_from([name for squad in scenario.squads for name in squad.names])
    tracks = st.sampled_from(sorted(scenario.rules.track_names))
    stats = st.sampled_from(list(scenario.rules.stats))
    conditions = st.sampled_from(["routed", "surprised", "dazed held", *scenario.rules.conditions])
    small = st.integers(-3, 12)
    return st.one_of(
        st.builds("add {} {} {}".format, who, tracks, small | st.sampled_from([-99, 99])),
        st.builds("give {} {:+d} {} for 2".format, who, small, stats),
        st.builds("give {} {}".format, who, conditions),
        st.builds("place {} {} {}".format, who, small, small),
        st.builds("set {} status {}".format, who, st.sampled_from(["dead", "active", "fled"])),
        sheet_changes(scenario, who),
        sheet_changes(scenario, who),
        st.sampled_from(["join red soldier", "set setting.light dark"]),
    )


def answers(scenario):
    who = st.sampled_from([name for squad in scenario.squads for name in squad.names])
    return st.one_of(
        st.just(""),
        st.just(""),
        st.integers(0, 12).map(str),
        st.integers(1, 6).map(str),
        st.builds("{} {}".format, st.integers(1, 9), who),
        overrulings(scenario),
        overrulings(scenario),
        st.sampled_from(["undo", "undo 3", "note x", "reseed 2", "look", "help"]),
        st.text(max_size=8),
    )


def random_game(data, rule_set, seed):
    scenario = certamen.build(data.draw(scenarios(rule_set)))
    how = data.draw(st.sampled_from([{}, {"roll": "red"}, {"pause": "phase", "control": "blue"}]))
    sittings = [data.draw(st.lists(answers(scenario), min_size=8, max_size=25)) for _ in range(2)]
    played = Played(scenario, sittings[0], seed=seed, out=f"{next(_numbers)}.jsonl", **how)
    for typed in (sittings[1], ["auto"]):
        assert "The rules cannot go on" not in played.shown
        if not played.world.over:
            played = played.resume(*typed, pause=how.get("pause", "round"))
    assert played.world.over, played.shown[-300:]
    return scenario, played


@pytest.mark.parametrize("rule_set", RULE_SETS)
@settings(max_examples=max(6, settings().max_examples // 3))
@given(data=st.data(), seed=st.integers(0, 99))
def test_any_game_and_any_fork_of_it_is_a_good_log(rule_set, data, seed):
    scenario, played = random_game(data, rule_set, seed)
    assert played.audited()
    assert Snapshot.of(Resumption.of(played.log).point.world) == played.world
    survivors = certamen.survivors(played.log)
    assert len(survivors) <= len(played.world.combatants)

    start = Resumption.of(played.log, event=1)
    echo = Echo(start.point, start.later)
    same = branch(start, [], echo)
    assert (echo.dropped, same.world) == ((), played.world)
    assert not certamen.diff(played.log, same.log)

    number = data.draw(st.integers(1, played.outcome.events - 1))
    try:
        fork = certamen.fork(played.log, event=number, overrule=[data.draw(overrulings(scenario))])
    except certamen.BadInput:
        fork = certamen.fork(played.log, event=min(number, 2), seed=seed)
    assert (verdict := certamen.audit(fork.log)).passed, verdict.message


@pytest.mark.parametrize("rule_set", RULE_SETS)
def test_no_action_shares_its_name_with_a_command(rule_set):
    assert not {usage.split()[0] for usage, _ in HELP} & rules.load(rule_set).verb.keys()
