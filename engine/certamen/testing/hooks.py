"""What the plugin adds to a run of pytest: scenario files as tests, and the fight behind a failure.

None of these wraps another hook, since pytest 7 and 8 write wrappers differently.
"""

import sys
import tempfile
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

import pytest

if TYPE_CHECKING:
    from certamen.testing.arena import Arena

ARENA: "pytest.StashKey[Arena]" = pytest.StashKey()


def pytest_collect_file(file_path: Path, parent: pytest.Collector) -> pytest.Collector | None:
    if file_path.suffix.lower() not in (".yaml", ".yml"):
        return None
    from certamen.testing.discovery import is_scenario_test

    if not is_scenario_test(file_path):
        return None
    from certamen.testing.collection import ScenarioFile

    return ScenarioFile.from_parent(parent, path=file_path)


@pytest.hookimpl(trylast=True)
def pytest_runtest_call(item: pytest.Item) -> None:
    """Reached only if the test itself has passed."""
    __tracebackhide__ = True
    if used := item.stash.get(ARENA, None):
        used.finish()


@pytest.hookimpl(tryfirst=True)
def pytest_runtest_makereport(
    item: pytest.Item, call: pytest.CallInfo[None]
) -> pytest.TestReport | None:
    if call.when != "call" or "certamen.testing.expectations" not in sys.modules:
        return None
    used = item.stash.get(ARENA, None)
    if call.excinfo and isinstance(call.excinfo.value, Exception | pytest.fail.Exception):
        _show_fights(item, call.excinfo.value, used)
    report = pytest.TestReport.from_item_and_call(item, call)
    if used:  # A report's attributes reach the main process under pytest-xdist.
        vars(report)["golden_logs"] = [log.name for log in used.golden_logs]
    return report if used else None


def _show_fights(item: pytest.Item, error: BaseException, used: "Arena | None") -> None:
    from certamen.report.text import safe
    from certamen.testing.expectations import Unmet
    from certamen.testing.failures import FailedFight

    if isinstance(error, Unmet):
        failures = [error.finding.failed_fight()]
    else:
        failures = [*map(FailedFight.of, used.trials[-3:])] if used else []
    for failure in filter(None, failures):
        _, report = failure.save_and_tell(_log_folder(item.config), item.name)
        item.add_report_section("call", "fight", safe(report))


def _log_folder(config: pytest.Config) -> Path:
    if named := config.getoption("certamen_logs"):
        return Path(config.invocation_params.dir, named)
    if cache := getattr(config, "cache", None):
        with suppress(OSError):
            return Path(cache.mkdir("certamen"))
    return Path(tempfile.mkdtemp(prefix="certamen-"))
