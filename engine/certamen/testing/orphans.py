"""Where a test's golden logs are kept, and which logs no test looks at any more."""

from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import pytest

_LOG_OPENS = b'{"type":"header","format":'
_NARROWING = ("keyword", "markexpr", "deselect", "lf", "stepwise", "collectonly", "maxfail")


def golden_stem(module: Path, nodeid: str) -> Path:
    from certamen.testing.failures import file_stem

    return module.parent / "golden" / module.stem / file_stem(nodeid.partition("::")[2])


class Orphans:
    """A pytest plugin that names them after a run. It deletes nothing."""

    def __init__(self, config: pytest.Config) -> None:
        self._config = config
        self._tests: defaultdict[Path, dict[str, list[str] | None]] = defaultdict(dict)
        """By module and test: the logs that it was held to, or None if it did not pass."""

    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        if report.when == "call" or not report.passed:
            module = self._config.rootpath / report.nodeid.partition("::")[0]
            logs = getattr(report, "golden_logs", []) if report.passed else None
            self._tests[module][report.nodeid] = logs

    def pytest_terminal_summary(self, terminalreporter: Any, exitstatus: int) -> None:
        options = vars(self._config.option)
        some = any(map(options.get, _NARROWING)) or any("::" in a for a in self._config.args)
        whole = not some and exitstatus in (pytest.ExitCode.OK, pytest.ExitCode.TESTS_FAILED)
        if orphans := sorted(self._unused(whole)):
            terminalreporter.section("golden logs that no test uses")
            here = self._config.invocation_params.dir
            for log in orphans:
                terminalreporter.line(str(log.relative_to(here) if here in log.parents else log))

    def _unused(self, whole: bool) -> Iterator[Path]:
        """Unless modules were run `whole`, a test that was not seen may still be there."""
        for folder in {module.parent for module in self._tests}:
            for kept in folder.glob("golden/*"):
                module = folder / f"{kept.name}.py"
                logs = [log for log in kept.glob("*.jsonl") if _is_log(log)]
                if not module.exists():
                    yield from logs
                elif logs and module in self._tests:
                    yield from self._unused_in(module, logs, whole)

    def _unused_in(self, module: Path, logs: list[Path], whole: bool) -> Iterator[Path]:
        tests = {golden_stem(module, test).name: used for test, used in self._tests[module].items()}
        for log in logs:
            used = tests.get(log.name.partition(".")[0], [] if whole else None)
            if used is not None and log.name not in used:
                yield log


def _is_log(path: Path) -> bool:
    """Another tool may keep its own files under `golden/`."""
    try:
        with path.open("rb") as file:
            return file.read(len(_LOG_OPENS)) == _LOG_OPENS
    except OSError:
        return False
