"""The pytest plugin. It imports nothing of the engine until a test asks for it."""

from collections.abc import Generator
from typing import TYPE_CHECKING

import pytest

if TYPE_CHECKING:
    from certamen.testing.arena import Arena

_ARENA: "pytest.StashKey[Arena]" = pytest.StashKey()


@pytest.fixture
def arena(request: pytest.FixtureRequest) -> "Arena":
    """Builds fights to test: `arena("soldier", "wolf")`."""
    from certamen.testing.arena import Arena

    request.node.stash[_ARENA] = built = Arena()
    return built


@pytest.hookimpl(wrapper=True)
def pytest_runtest_call(item: pytest.Item) -> Generator[None, None, None]:
    yield
    if used := item.stash.get(_ARENA, None):
        used.finish()
