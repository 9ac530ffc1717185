"""What must hold of any fight, under every rule set."""

from itertools import count

import pytest
from hypothesis import given
from hypothesis import strategies as st

import certamen
from certamen.core.choices import Hand
from certamen.core.events import Chose, Fell, Rolled, rule_of
from certamen.core.fight import Fight
from certamen.scenario.reference import reference
from tests.support import RULE_SETS, lines_of, reseal, scenarios, whole_state

pytestmark = pytest.mark.parametrize("rule_set", RULE_SETS)
seeds = st.integers(0, 2**32)
_numbers = count()


def saved(scenario, seed):
    return certamen.run(certamen.build(scenario), seed, out=f"{next(_numbers)}.jsonl").log


class Shadow(Hand):
    """Folds each event into a world of its own, which has no sheets and no dice."""

    def __init__(self, rules):
        super().__init__("test")
        self.folds = rules.folds
        self.world = rules.new_world()

    def witness(self, fight, event):
        if fold := self.folds.get(type(event)):
            fold(self.world, event)
        assert whole_state(self.world) == whole_state(fight.world), event
        if isinstance(event, Chose):
            assert fight.world.named[event.who].active, event


@given(data=st.data(), seed=seeds)
def test_replay_equals_the_live_world_after_every_event(rule_set, data, seed):
    scenario = certamen.build(data.draw(scenarios(rule_set)))
    fight = Fight(scenario.setup, seed)
    fight.hands.append(Shadow(scenario.rules))
    fight.run()
    assert fight.world.ending


@given(data=st.data(), seed=seeds)
def test_an_honest_log_replays_passes_and_is_the_same_bytes_each_time(rule_set, data, seed):
    scenario = data.draw(scenarios(rule_set))
    live = certamen.Encounter(certamen.build(scenario), seed).run()
    log = saved(scenario, seed)
    assert live.save(f"{next(_numbers)}.jsonl").read_bytes() == log.read_bytes()
    assert tuple(certamen.Log(log)) == live.events
    assert certamen.replay(log).world == live.world
    assert (verdict := certamen.audit(log)).passed, verdict.message


@given(data=st.data(), seed=seeds)
def test_every_event_is_immutable_can_be_told_and_cites_a_listed_rule(rule_set, data, seed):
    live = certamen.Encounter(certamen.build(data.draw(scenarios(rule_set))), seed).run()
    assert live.narration(arithmetic=True)
    known = {"", *reference(live.scenario.rules)}
    for event in live.events:
        assert isinstance(hash(event), int)
        assert rule_of(event) in known, event
        assert not isinstance(event, Rolled) or event.purpose in live.scenario.rules.purposes
        assert rule_of(event) or not isinstance(event, Rolled | Fell), event


def _changed(value):
    if isinstance(value, bool):
        return not value
    if isinstance(value, int | float):
        return value + 1
    if isinstance(value, list):
        return [_changed(value[0]), *value[1:]] if value else [1]
    if isinstance(value, dict):
        first = next(iter(value))
        return {**value, first: _changed(value[first])}
    return f"{value}x"


@given(data=st.data(), seed=seeds)
def test_the_audit_finds_any_edit_even_when_resealed(rule_set, data, seed):
    honest = lines_of(saved(data.draw(scenarios(rule_set)), seed))
    assert certamen.audit(reseal(honest, "honest.jsonl")).passed
    for edit in ("change", "drop", "add", "reorder"):
        lines = honest.copy()
        at = data.draw(st.integers(1, len(lines) - 1))
        if edit == "change":
            key = data.draw(st.sampled_from([k for k in lines[at] if k not in ("type", "seal")]))
            lines[at] = {**lines[at], key: _changed(lines[at][key])}
        elif edit == "drop":
            del lines[at]
        elif edit == "add":
            lines.insert(at + 1, data.draw(st.sampled_from(honest[1:])))
        else:
            other = data.draw(st.integers(1, len(lines) - 1))
            lines[at], lines[other] = lines[other], lines[at]
        if lines != honest:
            first = next(
                (
                    n
                    for n, pair in enumerate(zip(lines, honest, strict=False))
                    if pair[0] != pair[1]
                ),
                min(len(lines), len(honest)),
            )
            verdict = certamen.audit(reseal(lines, "forged.jsonl"))
            assert not verdict.passed, edit
            assert verdict.event == first, verdict.message
