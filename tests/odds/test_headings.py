"""What a result says about itself: its changes, and the written lines that did nothing."""

import json
from pathlib import Path

import pytest

import certamen
from tests.odds.fights import duel, fighter
from tests.support import RULE_SETS, write

FEW = ("--fights", 5, "--seed", 1, "--workers", 1)
IDLE = """\
rules: {rules}
sides:
  red:
    - use: soldier
      name: Ann
      count: 2
      orders:
        - {{round: 1, do: wait}}
        - {{round: 90, do: flee}}
      tactics:
        - {{do: flee, when: round > 90}}
        - {{attack: Bob}}
        - {{do: wait, round: [80, 81]}}
  blue: {{use: soldier, name: Bob}}
"""


@pytest.mark.parametrize(
    "command",
    [("odds", "skirmish"), ("compare", "skirmish"), ("sweep", "skirmish", "distance", "5,9")],
    ids=lambda command: command[0],
)
def test_a_change_is_shown_wherever_the_result_goes(cli, command):
    command = (*command, *FEW, "--set", "Raider.count=8", "--set", "Raider.weapons=[axe, club]")
    changed = "Four against three with Raider.count=8, Raider.weapons=[axe, club]"
    assert changed in cli(*command, "--csv", "out.csv", "--html", "out.html").out
    assert '"set: Raider.count=8"' in Path("out.csv").read_text("utf-8")
    assert changed in Path("out.html").read_text("utf-8")
    result = json.loads(cli(*command, "--json").out)
    result = result.get("second", result)
    assert result["title"] == changed
    assert result["changes"] == ["Raider.count=8", "Raider.weapons=[axe, club]"]


def test_a_swept_value_cannot_also_be_set(cli):
    done = cli("sweep", "skirmish", "Raider.count", "1..2", "--set", "raider.count=5")
    assert (done.code, done.out) == (2, "")
    assert "cannot also be set" in done.err


def test_a_side_that_changes_nothing_is_named(cli):
    assert "--side has no effect" in cli("odds", "skirmish", *FEW, "--side", "raiders").err
    assert not cli("odds", "skirmish", *FEW, "--side", "raiders", "--save", "worst").err


@pytest.mark.parametrize("rules", RULE_SETS)
def test_lines_that_applied_in_no_fight_are_named_with_their_places(cli, rules):
    write("idle.yaml", IDLE.format(rules=rules))
    expected = [
        "idle.yaml:9: Ann's orders: {round: 90, do: flee}",
        "idle.yaml:11: Ann's tactics: {do: flee, when: round > 90}",
        "idle.yaml:13: Ann's tactics: {do: wait, round: [80, 81]}",
    ]
    out = cli("odds", "idle.yaml", *FEW, "--html", "idle.html").out
    assert [line.strip() for line in out.splitlines() if "idle.yaml" in line] == expected
    assert "{round: 90, do: flee}" in Path("idle.html").read_text("utf-8")
    listed = json.loads(cli("odds", "idle.yaml", *FEW, "--json").out)["never_applied"]
    assert [line["line"] for line in listed] == [9, 11, 13]


def test_an_order_that_is_always_refused_never_applied():
    scenario = duel(fighter("Ann", orders=[{"round": 1, "do": "shoot"}]))
    [line] = certamen.estimate(scenario, 3).never_applied
    assert line.text == "{round: 1, do: shoot}"


def test_a_line_is_credited_to_its_own_run_whoever_plays_it():
    scenario = duel(fighter("Ann", tactics=[{"do": "wait", "when": "round > 6"}]))
    rows = certamen.estimate(scenario, 60, seed=2, rows=True).rows
    assert [row["rounds"] > 6 for row in rows][:2] == [False, False]
    assert not certamen.estimate(scenario, 60, seed=2, workers=2).never_applied
    assert certamen.estimate(scenario, 2, seed=2).never_applied
