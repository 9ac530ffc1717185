"""The pytest plugin. Every suite on the machine loads it, whatever its version of pytest.

So it imports nothing of the engine until a test asks for it, and under pytest 6 adds no `hooks`.
"""

import sys
from collections.abc import Iterator
from importlib.machinery import ModuleSpec, PathFinder
from typing import TYPE_CHECKING, Any

import pytest

if TYPE_CHECKING:
    from certamen.testing.arena import Arena

_OLDEST_PYTEST = 7
_HOOKS = "certamen-hooks"


class _AsInstalled:
    """Finds the engine's modules before pytest does, which rewrites all of a plugin's package.

    That serves only a test's asserts, and would take seconds of each first run after an install.
    """

    def find_spec(self, name: str, path: Any = None, target: Any = None) -> ModuleSpec | None:
        return PathFinder.find_spec(name, path, target) if name.startswith("certamen.") else None


def pytest_load_initial_conftests(early_config: "pytest.Config") -> None:
    sys.meta_path.insert(0, finder := _AsInstalled())

    @early_config.add_cleanup
    def remove() -> None:
        sys.meta_path[:] = [other for other in sys.meta_path if other is not finder]


def pytest_addoption(parser: "pytest.Parser") -> None:
    group = parser.getgroup("certamen")
    group.addoption(
        "--certamen-update", action="store_true", help="Rewrite golden logs that differ."
    )
    group.addoption(
        "--certamen-logs",
        metavar="FOLDER",
        help="Where failures' logs go. Default: pytest's cache.",
    )


def pytest_configure(config: "pytest.Config") -> None:
    if int(pytest.__version__.split(".")[0]) >= _OLDEST_PYTEST:
        from certamen.testing import hooks, orphans

        config.pluginmanager.register(hooks, _HOOKS)
        config.pluginmanager.register(orphans.Orphans(config))


@pytest.fixture
def arena(request: "pytest.FixtureRequest") -> "Iterator[Arena]":
    """Builds fights to test: `arena("soldier", "wolf")`."""
    if not request.config.pluginmanager.has_plugin(_HOOKS):
        pytest.fail(f"Certamen's `arena` needs pytest {_OLDEST_PYTEST} or later", pytrace=False)
    from certamen.testing.arena import Arena
    from certamen.testing.hooks import ARENA
    from certamen.testing.orphans import golden_stem

    golden = golden_stem(request.path, request.node.nodeid)
    update = request.config.getoption("certamen_update")
    request.node.stash[ARENA] = built = Arena(golden, update=update, folder=request.path.parent)
    yield built
    del request.node.stash[ARENA]  # pytest keeps every item until the session ends.
