import pytest


@pytest.fixture
def staged(arena):
    """A fight in which nobody acts unbidden."""
    return lambda *sides, **keys: arena(*sides, idle=True, **keys)


@pytest.fixture
def downtime(arena):
    """Plays out one spell of downtime; `dice` are rigged for A."""

    def play(cast, *activities, lasting="1 second", dice=None, **keys):
        lines = [{"who": "A", **activity} for activity in activities]
        fight = arena(cast, scenes=[{"downtime": lasting, "activities": lines}], **keys)
        return fight.rig("A", **(dice or {})).run()

    return play
