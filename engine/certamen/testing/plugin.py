"""The pytest plugin. It imports nothing of the engine until a test asks for it."""

import sys
import tempfile
from collections.abc import Generator
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

import pytest

if TYPE_CHECKING:
    from certamen.testing.arena import Arena

_ARENA: "pytest.StashKey[Arena]" = pytest.StashKey()


def pytest_addoption(parser: pytest.Parser) -> None:
    group = parser.getgroup("certamen")
    group.addoption(
        "--certamen-update", action="store_true", help="Rewrite golden logs that differ."
    )
    group.addoption(
        "--certamen-logs",
        metavar="FOLDER",
        help="Where failures' logs go. Default: pytest's cache.",
    )


@pytest.fixture
def arena(request: pytest.FixtureRequest) -> "Arena":
    """Builds fights to test: `arena("soldier", "wolf")`."""
    from certamen.testing.arena import Arena
    from certamen.testing.exhibits import file_stem

    test = file_stem(request.node.nodeid.partition("::")[2])
    golden = request.path.parent / "golden" / request.path.stem / test
    built = Arena(golden, update=request.config.getoption("certamen_update"))
    request.node.stash[_ARENA] = built
    return built


def pytest_collect_file(file_path: Path, parent: pytest.Collector) -> pytest.Collector | None:
    if file_path.suffix.lower() not in (".yaml", ".yml"):
        return None
    from certamen.testing.discovery import is_scenario_test

    if not is_scenario_test(file_path):
        return None
    from certamen.testing.collection import ScenarioFile

    return ScenarioFile.from_parent(parent, path=file_path)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_call(item: pytest.Item) -> Generator[None, None, None]:
    __tracebackhide__ = True
    try:
        yield
        if used := item.stash.get(_ARENA, None):
            used.finish()
    except (Exception, pytest.fail.Exception) as error:
        if "certamen.testing.expectations" in sys.modules:
            _show_fights(item, error, item.stash.get(_ARENA, None))
        raise
    finally:
        if _ARENA in item.stash:  # pytest keeps every item until the session ends.
            del item.stash[_ARENA]


def _show_fights(item: pytest.Item, error: BaseException, used: "Arena | None") -> None:
    from certamen.report.text import safe
    from certamen.testing.exhibits import Exhibit
    from certamen.testing.expectations import Unmet

    if isinstance(error, Unmet):
        exhibits = [error.finding.exhibit()]
    else:
        exhibits = [*map(Exhibit.of, used.trials[-3:])] if used else []
    for exhibit in filter(None, exhibits):
        _, report = exhibit.present(_log_folder(item.config), item.name)
        item.add_report_section("call", "fight", safe(report))


def _log_folder(config: pytest.Config) -> Path:
    if named := config.getoption("certamen_logs"):
        return Path(config.invocation_params.dir, named)
    if cache := getattr(config, "cache", None):
        with suppress(OSError):
            return Path(cache.mkdir("certamen"))
    return Path(tempfile.mkdtemp(prefix="certamen-"))
