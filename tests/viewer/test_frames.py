"""What Python gives the page."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import certamen
from certamen.core import limits
from certamen.core.snapshot import CombatantState, noteworthy
from certamen.log.viewing.audience import Audience
from certamen.scenario.bundled import bundled
from certamen.viewer.badges import badges
from certamen.viewer.frames import read_playback
from certamen.viewer.states import Histories
from tests.support import RULE_SETS, lines_of, reseal, scenarios
from tests.viewer.screen import first, soldiers, whole_library


def played_back(scenario, seed=3):
    log = certamen.Encounter(scenario, seed).run().save()
    return log, read_playback(Audience(certamen.Log(log)))[0]


def assert_the_states_are_replays(log, playback):
    histories = {member.name: dict(member.history) for member in playback.combatants}
    states = {}

    def compare(number, event, world):
        states.update({name: past[number] for name, past in histories.items() if number in past})
        assert states.keys() == world.named.keys()
        for name, state in states.items():
            real = CombatantState.of(world, world.named[name])
            assert (state.status, state.x, state.y) == (real.status, real.x, real.y)
            assert dict(zip(playback.track_names, state.tracks, strict=True)) == real.tracks
            assert dict(state.details) == real.details
            assert state.conditions == tuple(noteworthy(real.conditions))

    assert certamen.replay(log, watch=compare).events == len(playback.frames)


@pytest.mark.parametrize("rule_set", RULE_SETS)
def test_every_state_at_every_event_is_that_of_a_replay(rule_set):
    @settings(max_examples=max(4, settings().max_examples // 6))
    @given(scenarios(rule_set), st.integers(0, 999))
    def check(scenario, seed):
        assert_the_states_are_replays(*played_back(certamen.build(scenario), seed))

    check()


def test_in_a_crowd_a_change_to_someone_unnamed_is_caught_at_its_own_event():
    assert_the_states_are_replays(*played_back(soldiers({"count": 14}, {"count": 6}, max_rounds=5)))


@pytest.mark.parametrize("name", bundled())
def test_every_state_in_a_bundled_scenario_is_that_of_a_replay(name):
    assert_the_states_are_replays(*played_back(name))


def test_the_work_for_each_event_does_not_grow_with_the_crowd(monkeypatch):
    def looks_an_event(count):
        looks.clear()
        _, playback = played_back(soldiers({"count": count}, {"count": count}, max_rounds=4))
        return len(looks) / len(playback.frames)

    looks, look = [], Histories._state
    monkeypatch.setattr(Histories, "_state", lambda *given: looks.append(1) or look(*given))
    assert looks_an_event(100) < 1.5 * looks_an_event(5)


def test_a_line_has_the_sums_the_causes_and_the_rule_that_explain_gives():
    log, playback = played_back(soldiers({"count": 2}, {}, max_rounds=3))
    for number, frame in enumerate(playback.frames, 1):
        explained = certamen.explain(log, number)
        assert frame.sums == explained.workings
        assert frame.causes == tuple(cause.number for cause in explained.causes)
        assert playback.rules.get(frame.rule, {}).get("text") == getattr(
            explained.rule, "text", None
        )


@pytest.mark.parametrize("rule_set", RULE_SETS)
def test_every_rule_set_marks_its_attacks_and_its_harm(rule_set):
    _, playback = played_back(whole_library(rule_set))
    assert {"attack", "harm"} <= {frame.mark.kind for frame in playback.frames if frame.mark}


def test_the_page_opens_at_the_first_round():
    log, playback = played_back("skirmish")
    assert playback.opening == first("round_began", log)[0]


@pytest.mark.parametrize(
    ("name", "badge"), [("Ysolde", "Ys"), ("Grog 12", "G12"), ("Old Tom", "OT"), ("李", "李")]
)
def test_a_token_bears_a_short_form_of_its_name(name, badge):
    _, playback = played_back(soldiers({"name": name}, {}, max_rounds=1))
    assert playback.combatants[0].badge == badge


def test_a_log_too_long_for_a_page_is_refused(monkeypatch):
    monkeypatch.setattr(limits, "EVENTS_ON_A_PAGE", 50)
    with pytest.raises(certamen.BadInput, match="a page holds at most 50 events"):
        played_back("skirmish")


@pytest.mark.parametrize("rule_set", RULE_SETS)
def test_a_blast_is_marked_when_it_is_chosen(rule_set):
    scenario = whole_library(rule_set, rounds=6, each=3)
    if rule_set == "riddle":  # Its mages have better things to cast in a crowd.
        scenario = scenario.changed({"fire-mage.tactics": [{"cast": "conflagration"}]})
    _, playback = played_back(scenario)
    aims = [frame for frame in playback.frames if frame.mark and frame.mark.kind == "aim"]
    assert aims
    assert all((f.mark.radius > 0 or f.mark.path) and f.mark.who in f.names for f in aims)


def test_a_cone_is_marked_from_where_its_maker_will_stand():
    breath = {"name": "breath", "paces": 10, "cone": 6, "effects": {"harm": 5}}
    drake = {"name": "Drake", "might": 20, "at": [0, 0], "powers": [breath]}
    prey = {"use": "soldier", "at": [13, 0], "tactics": ["wait"]}
    sides = {"a": drake | {"tactics": [{"power": "breath"}]}, "b": prey}
    _, playback = played_back(certamen.build({"rules": "ars5", "max_rounds": 1, "sides": sides}))
    [path] = (f.mark.path for f in playback.frames if f.mark and f.mark.kind == "aim")
    xs, ys = zip(*path, strict=True)
    assert (min(xs), max(xs), min(ys), max(ys)) == (3, 13, -3, 3)


def test_a_log_whose_sheets_no_longer_load_still_has_a_page():
    lines = lines_of(certamen.run("skirmish", 3).log)
    lines[0]["scenario"]["sides"] = "lost"
    playback, _ = read_playback(Audience(certamen.Log(reseal(lines, "old.jsonl"))))
    assert len(playback.frames) == len(lines) - 1


@pytest.mark.parametrize(
    ("names", "expected"),
    [
        (["Grog 3", "Guard 3"], ["G3", "Gu3"]),
        (["Maria", "Martin", "Margaret"], ["Ma", "Mt", "Mg"]),
    ],
)
def test_names_that_start_alike_get_the_letter_that_differs(names, expected):
    assert badges(names) == expected


@given(st.lists(st.text("ab 1-", min_size=1, max_size=4), unique=True, max_size=40))
def test_no_two_badges_are_alike(names):
    assert len(set(badges(names))) == len(names)
