"""What a rule set tells the effect system, which is otherwise the same in every game."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any


@dataclass(frozen=True)
class Arcana:
    effect: Any
    """The game's subclass of `Effect`."""
    working: Callable[[Any, Any, str, int, Mapping[str, Any]], Any]
    """(fight, caster, name, level, kept) to a `Working` that has no casting behind it: for a hook,
    a zone, a device or a game master's ruling. `kept` is what an earlier working's `kept` gave; or
    it has only a `force`, for getting through resistance; or it is empty, and nothing resists."""
    already_cast: Callable[[Any, Any, str], Any]
    """(fight, caster, the name of one of its spells) to that spell's `Working`, with no roll."""
    verbs: Sequence[str]
    """Those that work magic."""
    blow: Callable[[Any, Any, Any], None]
    """(fight, combatant, foe within reach): one more blow, out of turn."""
    size: Callable[[Any], int] = field(default=lambda me: 0)
    """A combatant's, in steps from a person's. Three steps double the height."""
    size_step: Mapping[str, int] = field(default_factory=dict)
    """What each step of size that magic adds does to stats."""
    shaped: Callable[[Any, Any], Any] = field(default=lambda own, shape: shape)
    """(its own sheet, that of a shape) to the sheet that a combatant has while in that shape."""
    defies_ward: Callable[[Any, Any, Any], bool] = field(default=lambda fight, me, ward: False)
    """(fight, a creature of a kind that is repelled, the ward's condition): it is not held."""
    usual_ease: int = 9
    """Of a save that an average person makes about one time in three."""
    rolled_stats: Sequence[str] = ()
    """Those that are read once a blow has landed, and so may be modified by dice."""
    caps: Sequence[str] = ()
    """The numbers that the rules pass through `hooks.capped`."""
    lacks: Mapping[str, str] = field(default_factory=dict)
    """Keys of an effect that mean nothing in this game, each with what the game does not have."""
