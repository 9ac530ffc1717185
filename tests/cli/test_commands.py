import hashlib
import json
import os
import subprocess
import sys
from functools import cache
from pathlib import Path

import pytest
from jsonschema import Draft202012Validator
from ruamel.yaml import YAML

import certamen
from certamen.scenario.bundled import bundled
from certamen.scenario.files.document import read
from tests.support import RULE_SETS, write

COMMAND = [sys.executable, "-m", "certamen"]
PHASES = ["Psionics", "Movement", "First missiles", "Melee", "Second missiles", "Magic", "Fatigue"]


@pytest.mark.parametrize("seed", range(5))
def test_something_happens_in_each_phase_of_the_ambush(cli, seed):
    done = cli("run", "--seed", seed)
    assert all(f"\n  {phase}\n" in done.out for phase in PHASES)
    assert done.out.endswith(f"certamen replay replays/ambush-{seed}.jsonl\n")


def test_run_and_replay_report_the_same(cli):
    ran = json.loads(cli("run", "skirmish", "--seed", 4, "--json").out)
    assert json.loads(cli("replay", ran["log"], "--json").out) == ran
    content = Path(ran["log"]).read_bytes()
    assert (ran["digest"], ran["events"]) == (
        hashlib.sha256(content).hexdigest(),
        content.count(b"\n") - 1,
    )


def test_arithmetic_is_shown_on_request(cli):
    assert "Initiative =" not in cli("run", "skirmish", "--seed", 1).out
    assert "Initiative =" in cli("run", "skirmish", "--seed", 1, "-a").out


@pytest.mark.parametrize("rules", RULE_SETS)
def test_a_new_scenario_plays_and_is_never_written_over(cli, rules):
    assert cli("new", "first.yaml", "--rules", rules).code == 0
    assert (cli("run", "first.yaml").code, cli("test", "first.yaml").code) == (0, 0)
    assert cli("new", "first.yaml").code == 2


@pytest.mark.parametrize("method", ["roll", "points"])
def test_a_new_character_is_legal_and_a_veteran_is_not(cli, method):
    cli("new", "pip.yaml", "--character", method, "--name", "Pip")
    write("a.yaml", "include: pip.yaml\nsides: {a: Pip, b: Pip}")
    assert cli("check", "a.yaml", "--creation").code == 0
    assert cli("check", "a.yaml", "--creation", "--set", "b.0.use=archmage").code == 1


@pytest.mark.parametrize("rules", RULE_SETS)
def test_list_rules_and_schema(cli, rules):
    assert (
        "soldier"
        in json.loads(cli("list", "--rules", rules, "--json").out)["library"]["combatants"]
    )
    assert "our ruling" in cli("rules", rules).out
    assert "sides" in json.loads(cli("schema", "--rules", rules).out)["properties"]


@cache
def schema_validator(rules):
    schema = certamen.schema(rules)
    Draft202012Validator.check_schema(schema)
    return Draft202012Validator(schema)


@pytest.mark.parametrize("name", sorted(bundled()))
def test_the_schema_accepts_a_bundled_scenario(name):
    data = YAML(typ="safe").load(bundled()[name])
    schema_validator(data.get("rules", "ars4")).validate(data)


def test_a_listed_entry_can_be_pasted_into_a_library(cli):
    write("mine.yaml", cli("list", "fireball").out)
    assert (
        cli("check", write("a.yaml", "include: mine.yaml\nsides: {a: fire-mage, b: wolf}")).code
        == 0
    )


def test_names_stay_text_in_the_terminal_and_in_file_names(cli):
    sides = {"[bold]a": {"use": "wolf", "name": "[/red]\u202e$(x)"}, "b": "wolf"}
    write("-a b;.json", json.dumps({"title": "\x1b[2J", "sides": sides}))
    out = cli("run", "--seed", 1, "--", "-a b;.json").out
    assert "\x1b" not in out
    assert "[/red]\\u202e$(x)" in out
    assert [path.name for path in Path("replays").iterdir()] == ["a-b-1.jsonl"]


def test_a_closed_pipe_loses_nothing():
    reader, writer = os.pipe()
    os.close(reader)
    done = subprocess.run(
        [*COMMAND, "run", "-a", "--out", "a.jsonl"], stdout=writer, stderr=subprocess.PIPE
    )
    os.close(writer)
    assert (done.returncode, done.stderr) == (0, b"")
    assert certamen.audit("a.jsonl").passed


def test_a_folder_that_cannot_be_written_gets_a_plain_message(cli):
    write("replays", "a file is in the way")
    done = cli("run", "skirmish")
    assert (done.code, "the log cannot be written" in done.err) == (2, True)


@pytest.mark.skipif(os.name == "nt", reason="needs a limit on file size")
def test_a_full_disk_leaves_a_log_that_replays_as_far_as_it_goes(cli):
    import resource

    def limit():
        resource.setrlimit(resource.RLIMIT_FSIZE, (20_000, 20_000))

    done = subprocess.run(
        [*COMMAND, "run", "--out", "a.jsonl"], preexec_fn=limit, capture_output=True, text=True
    )
    assert (done.returncode, done.stderr) == (
        2,
        "a.jsonl: the log cannot be written: File too large\n",
    )
    assert "incomplete" in cli("replay", "a.jsonl").err


def test_diagnostics_are_silent_until_asked_for():
    quiet, loud = (
        subprocess.run(
            [*COMMAND, *flag, "run", "--seed", "1"], capture_output=True, text=True
        ).stderr
        for flag in ([], ["--diagnostics"])
    )
    assert quiet == ""
    assert "fight=1 round=1 phase=melee" in loud


def test_help_imports_none_of_the_engine():
    probe = (
        "import sys, certamen.cli; print(sorted({'pydantic', 'msgspec', 'rich'} & {*sys.modules}))"
    )
    assert subprocess.check_output([sys.executable, "-c", probe], text=True) == "[]\n"


def test_replay_says_when_a_log_has_been_edited(cli):
    log = certamen.run("skirmish", 1).log
    assert cli("replay", log).err == ""
    log.write_bytes(log.read_bytes().replace(b'"winner":"covenant"', b'"winner":"raiders"'))
    assert "was changed after it was written" in cli("replay", log).err


def test_the_list_has_each_bundled_scenario_s_own_title_and_rules(cli):
    tops = {name: read(path).data for name, path in bundled().items()}
    assert json.loads(cli("list", "scenarios", "--json").out)["scenarios"] == [
        {"name": name, "rules": top.get("rules", "ars4"), "title": top["title"]}
        for name, top in tops.items()
    ]
