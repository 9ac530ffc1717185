"""Whether a fight that one side has to itself is still to be fought for."""

from typing import Any

from certamen.core import limits
from certamen.core.state import State


def goes_on(fight: State[Any, Any]) -> bool:
    """Two sides stand, or time alone will bring newcomers for a side that does not."""
    world = fight.world
    if world.contested():
        return True
    scene = fight.scene
    left = min(scene.max_rounds - world.round_of_scene(), limits.ROUNDS_AWAITED)
    for index, trigger in enumerate(scene.triggers):
        if trigger.falls_due is not None and index + 1 not in world.fired:
            standing = [side.name for side in world.sides if side.standing]
            are_foes = any(one.joined.side not in standing for one in trigger.newcomers)
            if are_foes and trigger.falls_due(fight, left):
                return True
    return False
