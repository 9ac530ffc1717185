import os
from dataclasses import dataclass
from pathlib import Path

import pytest
from hypothesis import HealthCheck, Phase, settings

from certamen import rules
from certamen.cli import main

ROOT = Path(__file__).parents[1]

settings.register_profile(
    "quick",
    max_examples=int(os.environ.get("EXAMPLES", "25")),
    derandomize="EXAMPLES" not in os.environ,
    database=None,
    phases=[Phase.generate] if "UNSHRUNK" in os.environ else [*Phase],
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("quick")


@pytest.fixture(autouse=True)
def _in_a_scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def arena(arena, request):
    """A test in `tests/rules/NAME/` fights under that rule set."""
    if request.path.parent.name in rules.names():
        arena.defaults["rules"] = request.path.parent.name
    yield arena
    for trial in arena.trials:
        rolled = {roll.purpose for roll in trial.find("rolled")}
        assert rolled <= set(trial.scenario.rules.purposes), "the rule set must list its purposes"


@dataclass
class Finished:
    code: int
    out: str
    err: str


@pytest.fixture
def cli(capsys):
    """Runs the command line in this process."""

    def run(*arguments):
        with pytest.raises(SystemExit) as stop:
            main([str(argument) for argument in arguments])
        return Finished(stop.value.code, *capsys.readouterr())

    return run
