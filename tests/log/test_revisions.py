"""A saved game goes on from where it stopped, after any change to the rules."""

import json
from dataclasses import replace
from itertools import count

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import certamen
from certamen import rules
from certamen.core.events import Condition, PhaseBegan, RoundBegan, Triggered
from certamen.core.table_events import RulesChanged
from tests.log.fights import brawl, logged
from tests.support import RULE_SETS, lines_of, reseal, scenarios
from tests.table.games import Played

_numbers = count()


def mend(patch, rule_set):
    """A later release, in which everyone starts a little hampered, and so every roll differs."""
    old = rules.load(rule_set)
    # These two would change what is rolled, and not only the totals.
    stats = [stat for stat in old.stats if stat not in ("blow-penetration", "botch")]
    hampered = Condition("mended", mods=tuple((stat, -1) for stat in stats))

    def settle(fight, me):
        if me.active and not me.has("mended"):
            fight.afflict(me, hampered)
        old.settle(fight, me)

    turns = {state: _with(settle, part) for state, part in old.round.turns.items()}
    phases = {phase: turns[phase] for phase in old.round.phases}
    round_ = type(old.round)(phases, turns["opening"], old.round.acted_in)
    new = replace(old, revision=old.revision + 1, round=round_)
    load = rules.load
    patch.setattr(rules, "load", lambda name: new if name == rule_set else load(name))
    return new.revision


def _with(settle, part):
    def before(fight):
        for me in fight.world.combatants:
            settle(fight, me)
        if part.before:
            part.before(fight)

    def play(fight, me, action):
        fight.emit(Triggered(99))
        if part.play:
            part.play(fight, me, action)

    return type(part)(part.moment, play, ready=part.ready, before=before, after=part.after)


def marks(log):
    return [(n, e) for n, e in enumerate(certamen.Log(log), 1) if isinstance(e, RulesChanged)]


@pytest.mark.parametrize("rule_set", RULE_SETS)
@pytest.mark.parametrize(("answers", "roll"), [(6, "nobody"), (7, "nobody"), (11, "everyone")])
def test_an_older_game_resumes_at_the_prompt_where_it_stopped(rule_set, answers, roll, monkeypatch):
    old = Played(
        brawl(
            rule_set,
            distance=2,
            triggers={"when": "round == 1", "join": {"raiders": "soldier", "guards": "soldier"}},
        ),
        [""] * answers,
        seed=1,
        pause="never",
        roll=roll,
    )
    written = old.log.read_bytes()
    mended = mend(monkeypatch, rule_set)
    resumed = old.resume()
    assert resumed.last_prompt.replace(" (mended)", "") == old.last_prompt
    assert [(s.status, s.x, s.y, s.tracks) for s in resumed.world] == [
        (s.status, s.x, s.y, s.tracks) for s in old.world
    ]
    assert f"The rules change here, from revision {mended - 1} to {mended}." in resumed.shown
    ended = resumed.resume("", "undo 2", "auto")
    assert ended.world.over
    assert ended.log.read_bytes().startswith(written)
    [(number, mark), *_] = marks(ended.log)
    assert (number, mark.was, mark.now) == (old.outcome.events + 1, mended - 1, mended)
    verdict = certamen.audit(ended.log)
    assert verdict.finding == "other revision"
    assert {last for _, last in verdict.unchecked} <= {number for number, _ in marks(ended.log)}
    assert f"to {ended.outcome.events}. Not checked: events {verdict.event} to" in verdict.message


@pytest.mark.parametrize("rule_set", RULE_SETS)
def test_an_older_log_forks_gives_odds_and_has_survivors(rule_set, monkeypatch, cli):
    log = logged(rules=rule_set, distance=40)
    before = certamen.replay(log, to=1).world, certamen.survivors(log)
    mended = mend(monkeypatch, rule_set)
    fork = certamen.fork(log, to=1, seed=5).log
    assert certamen.Log(fork).header.revision == mended
    assert certamen.replay(fork, to=1).world == before[0]
    assert certamen.survivors(log) == before[1]
    odds = json.loads(cli("odds", log, "--to", 1, "--fights", 20, "--workers", 1, "--json").out)
    assert odds["fights"] == 20
    start = certamen.fork(log, to=0, seed=5).log
    assert certamen.Log(start).header.revision == mended
    assert certamen.audit(start).passed


def test_what_follows_the_change_is_checked_in_full(monkeypatch):
    log = logged()
    mend(monkeypatch, "ars4")
    lines = lines_of(certamen.fork(log, to=1, seed=5).log)
    at = max(n for n, line in enumerate(lines) if line["type"] == "rolled")
    lines[at]["total"] += 1
    verdict = certamen.audit(reseal(lines, "forged.jsonl"))
    assert (verdict.finding, verdict.event) == ("altered", at)


def test_a_forged_change_of_revision_earns_no_pass():
    lines = lines_of(logged())
    at = next(n for n, line in enumerate(lines) if line.get("phase") == "melee")
    end = next(n for n, line in enumerate(lines) if n > at and line["type"] == "phase_began")
    skip = {"type": "rules_changed", "was": 0, "now": 1, "state": "melee", "stage": "leave"}
    lines[0] |= {"revision": 0, "open": True}
    lines[at + 1 : end] = [skip]
    assert not certamen.audit(reseal(lines, "forged.jsonl")).passed


@pytest.mark.parametrize("rule_set", RULE_SETS)
@settings(max_examples=max(8, settings().max_examples // 4))
@given(data=st.data(), seed=st.integers(0, 99))
def test_an_older_log_goes_on_from_any_event(rule_set, data, seed):
    scenario = certamen.build(data.draw(scenarios(rule_set)))
    old = certamen.run(scenario, seed, out=f"{next(_numbers)}.jsonl")
    number = data.draw(st.integers(1, old.events - 1))
    with pytest.MonkeyPatch.context() as patch:
        mend(patch, rule_set)
        fork = certamen.fork(old.log, event=number, seed=1)
        assert fork.world == certamen.replay(fork.log).world
        assert list(certamen.Log(fork.log))[:number] == list(certamen.Log(old.log))[:number]
        verdict = certamen.audit(fork.log)
    assert verdict.finding in ("honest", "other revision"), verdict.message
    assert all(last <= number + 1 for _, last in verdict.unchecked)


def test_a_forged_fall_in_revision_does_not_get_a_choice_trusted():
    lines = lines_of(certamen.run(brawl(), 1, tactics={"Ann": lambda *_: {"do": "yield"}}).log)
    lines = [{k: v for k, v in line.items() if v != "python"} for line in lines]
    lines.insert(1, {"type": "rules_changed", "was": 1, "now": 0})
    assert not certamen.audit(reseal(lines, "forged.jsonl")).passed


@pytest.mark.parametrize("rule_set", RULE_SETS)
@pytest.mark.parametrize("answers", range(0, 24, 3))
def test_no_round_or_phase_is_lost_or_played_twice_across_two_upgrades(
    rule_set, answers, monkeypatch
):
    typed = ["place Bob 1 -1", ""] * (answers // 2) + [""] * (answers % 2)
    played = Played(brawl(rule_set, distance=2), typed, seed=1, roll="everyone", pause="phase")
    for _ in range(2):
        mend(monkeypatch, rule_set)
        played = played if played.world.over else played.resume()
    played = played if played.world.over else played.resume("auto")
    this_round, begun = 0, []
    for event in certamen.Log(played.log):
        this_round = event.round if isinstance(event, RoundBegan) else this_round
        begun += [(this_round, event.phase)] if isinstance(event, PhaseBegan) else []
    phases = rules.load(rule_set).round.phases
    assert begun == [(n, phase) for n in range(1, 99) for phase in phases][: len(begun)]
    assert certamen.audit(played.log).finding in ("honest", "other revision")


def test_downtime_that_was_under_way_goes_on_with_its_next_activity():
    parent = certamen.run("winter", 1).log
    lines = lines_of(parent)
    done = [n for n, line in enumerate(lines) if line.get("moment") == "downtime"]
    lines[0]["revision"] = 0
    lines.insert(done[0] + 1, {"type": "spent", "who": lines[done[0]]["who"], "seconds": 1})
    fork = certamen.fork(reseal(lines[: done[1] + 1], "old.jsonl"), event=done[1], seed=1)
    after = lines_of(fork.log)
    assert sum(line.get("moment") == "downtime" for line in after) == len(done)
    assert sum(x["type"] == "time_passed" for x in after) == sum(
        x["type"] == "time_passed" for x in lines
    )
