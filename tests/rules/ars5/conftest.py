import pytest


@pytest.fixture
def ring(arena):
    """Sides within reach of each other, who wait unless they are given an order."""

    def build(*sides, options=None, **keys):
        options = {"old_wounds_reopen": False, **(options or {})}
        return arena(*sides, **{"distance": 2, "idle": True, "options": options, **keys})

    return build
