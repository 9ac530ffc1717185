"""The rule set of `docs/writing-a-rule-set.md`, installed as its users would install it."""

import json
import os
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support import ROOT

EXAMPLE = ROOT / "docs" / "example-rule-set"
VARIANT = ROOT / "docs" / "example-variant"
MECHANISMS = ROOT / "engine/certamen/mechanics/effects/mechanisms"
PAGE = (ROOT / "docs" / "writing-a-rule-set.md").read_text("utf-8")


@pytest.fixture(scope="module")
def python(tmp_path_factory):
    """Runs a module in a process that has the examples installed; returns what it printed."""
    scratch = tmp_path_factory.mktemp("third-party")
    site = scratch / "site"
    paths = filter(None, [str(site), os.environ.get("PYTHONPATH")])
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(paths)}

    def run(*arguments):
        command = [sys.executable, "-m", *map(str, arguments)]
        done = subprocess.run(command, env=environment, capture_output=True, encoding="utf-8")
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    # Building writes beside the source.
    sources = [shutil.copytree(one, scratch / one.name) for one in (EXAMPLE, VARIANT)]
    offline = ["--no-index", "--no-deps", "--no-build-isolation", "--disable-pip-version-check"]
    run("pip", "install", *offline, "--target", site, *sources)
    return run


def test_the_commands_in_the_guide_run_replay_and_audit_a_brawl(python):
    shutil.copytree(EXAMPLE, EXAMPLE.relative_to(ROOT))
    lines = re.findall(r"^certamen (\w+) (.*?)(?: +#.*)?$", PAGE, re.MULTILINE)
    printed = {name: python("certamen", name, *shlex.split(rest), "--json") for name, rest in lines}
    live, replayed = json.loads(printed["run"]), json.loads(printed["replay"])
    assert live["winner"] in ("house", "guests")
    assert (replayed["digest"], replayed["state"]) == (live["digest"], live["state"])
    assert "Knockout" in printed["rules"]
    assert "audit" in printed


def test_a_derived_rule_set_has_its_own_verb_sums_and_working(python):
    """The compiled install runs this too, where a subclass works only if its base allows it."""
    told = python(
        "certamen", "run", VARIANT / "millrace.yaml", "--seed", 1, "-a", "--out", "g.jsonl"
    )
    for words in ("Bob gets a second wind", "Stamina regained: ", "heavy wound"):
        assert words in told
    assert "passed" in python("certamen", "audit", "g.jsonl")
    assert "Second wind" in python("certamen", "rules", "grim")
    assert "Second wind" not in python("certamen", "rules", "parthos")


def test_the_example_passes_its_own_tests(python):
    shutil.copy(EXAMPLE / "test_brawl.py", ".")
    assert "2 passed" in python("pytest", "-q", "test_brawl.py")


def test_installing_it_leaves_the_log_of_a_built_in_rule_set_unchanged(python, cli):
    python("certamen", "run", "skirmish", "--seed", 7, "--out", "with.jsonl")
    assert cli("run", "skirmish", "--seed", 7, "--out", "without.jsonl").code == 0
    assert Path("with.jsonl").read_bytes() == Path("without.jsonl").read_bytes()


def test_the_guide_quotes_the_example_as_it_is():
    files = [EXAMPLE / "pyproject.toml", EXAMPLE / "brawl" / "__init__.py"]
    files += [VARIANT / "grim" / "__init__.py", *MECHANISMS.glob("*.py")]
    source = "".join(path.read_text("utf-8") for path in files)
    quoted = re.findall(r"^```(?:py|toml)\n(.*?)^```", PAGE, re.DOTALL | re.MULTILINE)
    assert quoted
    assert [block for block in quoted if block not in source] == []


def test_a_rule_set_without_an_arcana_refuses_house_rules(python):
    sides = {"a": "soldier", "b": "soldier"}
    written = {"rules": "brawl", "house_rules": {"name": "ours", "bind": True}, "sides": sides}
    Path("ruled.json").write_text(json.dumps(written), "utf-8")
    with pytest.raises(AssertionError, match="brawl takes no house rules"):
        python("certamen", "check", "ruled.json")
