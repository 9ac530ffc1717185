"""What a rule set says of how its creatures meet a field."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any


@dataclass(frozen=True)
class Footing:
    """Lengths are in the rule set's unit. A length of 0 follows from its `spacing`."""

    girth: float = 0.0
    """The room that a person takes."""
    torch: float = 0.0
    """How far a carried light is bright."""
    square: float = 0.0
    """Of a map or a plan that does not say."""
    bulk: Callable[[Any], float] = field(default=lambda sheet: 1.0)
    """A sheet to how many times as wide as a person it is."""
    reach: Callable[[Any], float] = field(default=lambda me: 0.0)
    """Of a combatant's melee weapon."""
    pace: Callable[[Any], float] = field(default=lambda me: 0.0)
    """How far a combatant can go in a turn, and still do something."""
    brawn: Callable[[Any], int] = field(default=lambda me: 0)
    """What a combatant adds to a d10, to batter a door down."""
    fall: Callable[[Any, Any, float], None] | None = None
    """(fight, combatant, distance): the harm of a fall."""
    burn: Callable[[Any, Any], None] | None = None
    """(fight, combatant): the harm of a round in a fire."""
