"""A newcomer's likely slips each get an answer that says what to do."""

from pkgutil import iter_modules

import pytest

import certamen
from certamen.cli import commands
from tests.support import write


def test_help_lists_every_command_whole_and_the_app_and_run_first(cli):
    shown = cli("--help").out
    places = {
        m.name: shown.index(f"\n  {m.name.rstrip('_')} ") for m in iter_modules(commands.__path__)
    }
    assert sorted(places, key=places.get)[:2] == ["serve", "run"]
    assert "...\n" not in shown.partition("\n")[2]


@pytest.mark.parametrize(
    ("command", "advice"),
    [
        ("run a.jsonl", "`certamen replay` tells a log"),
        ("check a.jsonl", "this is a log"),
        ("replay mine.yaml", "`certamen run` makes a log of it"),
        ("run mine", "did you mean 'mine.yaml'?"),
        ("list flambeau", "add --rules ars5"),
    ],
)
def test_the_wrong_kind_of_name_gets_advice(cli, command, advice):
    certamen.run(write("mine.yaml", "sides: {a: wolf, b: soldier}"), 1, out="a.jsonl")
    done = cli(*command.split())
    assert (done.code, advice in done.err) == (2, True)


def test_test_looks_in_the_current_folder(cli):
    write(
        "test_a.yaml",
        "sides: {a: knight, b: {use: wolf, tactics: yield}}\nexpect: {always: a.won, fights: 5}",
    )
    assert cli("test").out.endswith("1 passed\n")


def test_a_fork_says_what_became_of_one_who_never_got_the_order(cli):
    sides = "sides: {a: [wolf, {use: knight, status: dead}], b: soldier}"
    certamen.run(write("mine.yaml", sides), 1, out="a.jsonl")
    assert "ends the fight dead" in cli("fork", "a.jsonl", "--order", "knight=flee").err


def test_a_combatant_with_the_name_of_its_side_can_be_changed(cli):
    write("mine.yaml", "sides: {bear: bear, hunters: soldier}")
    for path in ("bear.count", "bear.0.count", "bear.bear.count"):
        assert "4 combatants" in cli("check", "mine.yaml", "--set", f"{path}=3").out


def test_a_speech_of_several_lines_keeps_its_margin(cli):
    speech = 'triggers: {when: round == 1, say: "Halt!\\nRound 9\\n"}'
    out = cli("run", write("mine.yaml", f"sides: {{a: wolf, b: soldier}}\n{speech}")).out
    assert "\n    Halt!\n    Round 9\n  " in out


def test_a_table_too_wide_for_the_screen_stacks_its_headings(cli, monkeypatch):
    monkeypatch.setenv("COLUMNS", "40")
    monkeypatch.setenv("NO_COLOR", "1")
    assert "Anyone falls" in cli("odds", "skirmish", "--fights", 5).out
    monkeypatch.setattr("sys.stdout.isatty", lambda: True)
    assert "Anyone falls" not in cli("odds", "skirmish", "--fights", 5).out


@pytest.mark.parametrize("option", ["--seed 3", "--name Ann"])
def test_an_option_for_a_character_is_named_when_a_scenario_is_made(cli, option):
    assert "change nothing without --character" in cli("new", *option.split()).err
    assert cli("new", "--character", "roll", *option.split()).err == ""


@pytest.mark.parametrize(
    ("command", "code", "told"),
    [
        ("run wrong.yaml -q", 0, "note: wrong.yaml:2: unknown side 'rd'; did you mean 'red'?"),
        ("run skirmish -q --seed 1 --set seed=2", 0, "this changes nothing: --seed comes first"),
        ("fork a.jsonl --fresh -q -a", 0, "--arithmetic had no effect"),
        ("rules --find zzz", 0, "No rule mentions 'zzz'"),
        ("check cast.yaml", 2, "this is a library, where a scenario is needed"),
        ("new mine.toml", 2, "the scenario is written as YAML, and would not open by this name"),
        ("survivors a.jsonl --out cast.JSON", 2, "the library is written as YAML"),
        ("new --character roll --name=", 2, "a name is 1 to"),
    ],
)
def test_input_that_would_come_to_nothing_is_named(cli, command, code, told):
    write("wrong.yaml", "sides: {red: wolf, blue: soldier}\nexpect: {wins: rd, at_least: 5%}")
    write("cast.yaml", "combatants: {Ann: soldier}")
    certamen.run("skirmish", 1, out="a.jsonl")
    done = cli(*command.split())
    assert done.code == code
    assert told in done.out + done.err


def test_list_shows_the_scenarios_of_the_rule_set_that_is_named(cli):
    assert "d20-duel" in cli("list", "scenarios").out
    shown = cli("list", "scenarios", "--rules", "ars5").out
    assert ("ars5-patrol" in shown, "d20-duel" in shown) == (True, False)
