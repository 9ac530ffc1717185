"""A scenario file as pytest sees it: one test for each `expect:` line."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

import pytest

from certamen.core.errors import BadInput
from certamen.odds.starts import Start
from certamen.report.text import safe
from certamen.scenario.loading import load
from certamen.testing.expectations import Unmet, assert_claim
from certamen.testing.lines import Claim, read_claims


class ScenarioFile(pytest.File):
    def collect(self) -> Iterator[pytest.Item]:
        try:
            start = Start(load(self.path))
            claims, problems = read_claims(start.scenario)
        except BadInput as error:  # An error in collection would stop the whole suite.
            claims, problems = [], [*error.problems]
        if problems:
            yield Unloadable.from_parent(self, name="loads", error=BadInput(*problems))
        labels = set()
        for number, claim in enumerate(claims, 1):
            label = safe(" ".join(claim.label.split())).replace("::", ":")
            name = f"{label} ({number})" if label in labels else label
            labels.add(label)
            yield Expectation.from_parent(self, name=name, start=start, claim=claim)


class _Plain(pytest.Item):
    """Reports a failure as a message, since there is no Python to trace back through."""

    line = 1

    def repr_failure(self, excinfo: pytest.ExceptionInfo[BaseException], style: Any = None) -> Any:
        if isinstance(excinfo.value, Unmet | BadInput):
            return safe(str(excinfo.value))
        return super().repr_failure(excinfo, style)

    def reportinfo(self) -> tuple[Path, int, str]:
        return self.path, self.line - 1, self.name


class Expectation(_Plain):
    def __init__(self, *, start: Start, claim: Claim, **node: Any) -> None:
        super().__init__(**node)
        self.start = start
        self.claim = claim
        self.line = claim.line

    def runtest(self) -> None:
        assert_claim(self.claim, self.start, None)


class Unloadable(_Plain):
    def __init__(self, *, error: BadInput, **node: Any) -> None:
        super().__init__(**node)
        self.error = error

    def runtest(self) -> None:
        raise self.error
