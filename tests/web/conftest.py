from itertools import count

import pytest

from tests.web.samples import FORD
from tests.web.server import Server

_NUMBERS = count(1)


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """One for all the tests. What is beside its folder, it must never touch."""
    above = tmp_path_factory.mktemp("above")
    (above / "served").mkdir()
    with Server(above / "served") as started:
        yield started


@pytest.fixture
def put(server):
    """Writes a file in a folder of this test's own, and gives the name that pages know it by."""
    own = f"test-{next(_NUMBERS)}"
    (server.folder / own).mkdir()

    def write(text=FORD, name="ford.yaml"):
        (server.folder / own / name).write_bytes(text.encode())
        return f"{own}/{name}"

    return write
