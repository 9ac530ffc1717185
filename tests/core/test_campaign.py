import json

import pytest

import certamen
from certamen.core.durations import parse_duration, spell_duration
from certamen.core.events import Rolled, SceneBegan
from certamen.testing import use
from tests.support import RULE_SETS, write

rule = pytest.mark.rule
DAY = 86_400


@rule("campaign.scenes")
def test_in_the_bundled_campaign_a_wound_from_the_first_fight_counts_in_the_second():
    counted = 0
    for seed in range(20):
        events = certamen.Encounter("campaign", seed).run().events
        starts = [n for n, event in enumerate(events) if isinstance(event, SceneBegan)]
        opening = [e for e in events[starts[-1] :] if isinstance(e, Rolled)][:8]
        counted += len(starts) == 3 and any("wounds" in dict(roll.mods) for roll in opening)
    assert counted > 3


@rule("campaign.scenes")
def test_those_who_fled_come_back_and_other_sides_leave(arena):
    scenes = [
        {"fight": {"blue": use("wolf", tactics="wait")}},
        {"fight": {"grey": use("boar", tactics="yield")}},
    ]
    fight = arena(
        use("soldier", orders={"round": [1, 2], "do": "flee", "when": "scene == 1"}), scenes=scenes
    ).run()
    assert [event.winner for event in fight.find("scene_ended")] == ["blue", "red"]
    assert (fight["wolf"].status, fight.winner) == ("gone", "red")


@rule("campaign.scenes")
def test_a_campaign_ends_when_its_cast_is_beaten(arena):
    fight = arena("bandit", scenes=[{"fight": {"blue": "drake"}}, {"downtime": "1 year"}]).run()
    assert (fight.winner, len(fight.find("scene_began"))) == ("blue", 1)


@rule("campaign.scenes")
def test_rounds_and_the_setting_are_each_scene_s_own(arena):
    dark = {"fight": {"blue": "wolf"}, "max_rounds": 2, "setting": {"light": "dark"}}
    fight = arena(
        use("soldier", soak=99),
        scenes=[dark, {"fight": {"grey": use("boar", soak=99)}, "max_rounds": 1}],
    )
    fight.run()
    assert ("dark", -3) in fight.find("struck", who="soldier")[0].attack
    assert ("dark", -3) not in fight.happened("struck", who="soldier", target="boar").attack


@rule("campaign.downtime")
@pytest.mark.parametrize(("time", "lasts"), [("54 seconds", True), ("1 minute", False)])
def test_a_timed_condition_runs_on_through_downtime(arena, time, lasts):
    blessed = use("soldier", conditions={"name": "blessed", "rounds": 10, "modify": {"attack": 1}})
    assert arena(blessed, scenes={"downtime": time}).run()["soldier"].has("blessed") == lasts


@rule("campaign.downtime")
def test_downtime_lasts_as_long_as_the_busiest_needs(arena):
    work = [
        {"who": "A", "do": "toil", "for": "2 days"},
        {"who": "red", "do": "toil", "for": "1 day"},
    ]
    cast = [use("soldier", name="A"), use("soldier", name="B")]
    fight = arena(cast, scenes={"downtime": "1 hour", "activities": work}).run()
    assert fight.happened("time_passed").seconds == 3 * DAY


@pytest.mark.parametrize(
    ("text", "seconds"),
    [
        ("8 Hours", 28_800),
        ("a day", DAY),
        ("1 season, 2 weeks", 104 * DAY),
        ("1.5 days", 1.5 * DAY),
    ],
)
def test_lengths_of_time(text, seconds):
    assert parse_duration(text) == parse_duration(spell_duration(int(seconds))) == seconds


@pytest.mark.parametrize("rule_set", RULE_SETS)
def test_survivors_start_the_next_scenario_as_they_ended_the_last(cli, rule_set):
    everyone = certamen.catalogue(rule_set)["combatants"]
    sides = {"a": everyone[0::2], "b": everyone[1::2]}
    for seed in range(3):
        outcome = certamen.run(
            certamen.build({"rules": rule_set, "sides": sides, "max_rounds": 3}), seed
        )
        assert cli("survivors", outcome.log, "--out", f"{seed}.yaml").code == 0
        names = [entry["name"] for entry in certamen.survivors(outcome.log)]
        write(
            "next.json",
            json.dumps(
                {
                    "rules": rule_set,
                    "include": f"{seed}.yaml",
                    "sides": {"a": names},
                    "scenes": {"downtime": "1 day"},
                }
            ),
        )
        for state in certamen.Encounter("next.json").world:
            was = outcome.world[state.name]
            assert (state.down, lasting(state)) == (was.down, lasting(was)), state.name


def lasting(state):
    """Riddle's Combat Pool and shock last only a round."""
    return {track: n for track, n in state.tracks.items() if track not in ("combat_pool", "shock")}


@rule("campaign.downtime")
@pytest.mark.parametrize(("time", "refused"), [("1 minute", True), ("1 hour", False)])
def test_one_who_is_held_throughout_does_nothing(arena, time, refused):
    asleep = use("soldier", conditions={"name": "asleep", "rounds": 100, "holds": True})
    scene = {"downtime": time, "activities": {"who": "soldier", "do": "toil"}}
    assert bool(arena(asleep, scenes=scene).run().find("refused")) == refused


def test_a_survivor_keeps_every_modifier_of_a_lasting_spell():
    effects = [{"modify": {"soak": 2}}, {"modify": {"soak": 3}}]
    spell = use("mage-armour", duration="permanent", rounds=0, level=0, effects=effects)
    sides = {"a": use("mage", spells=spell, tactics={"cast": "mage armour"}), "b": "wolf"}
    outcome = certamen.run(certamen.build({"sides": sides, "max_rounds": 1, "distance": 900}), 1)
    assert certamen.survivors(outcome.log, "a")[0]["conditions"][0]["modify"] == {"soak": 5}
