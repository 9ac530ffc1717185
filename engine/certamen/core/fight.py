"""One fight: a `State` that can be played and copied."""

import gc
from collections.abc import Callable

from certamen.core import flow
from certamen.core.events import Mods
from certamen.core.round import OVER
from certamen.core.state import C, L, State


class Fight(State[C, L]):
    """`C` is the rule set's combatant, and `L` its laws: options and setting."""

    def run(self, keep: bool = True, after_step: Callable[[], None] | None = None) -> None:
        """Play to the end. Unless kept, events are let go once they have been folded."""
        # Rules make no cycles, yet in a battle the collector would take half the time to find that.
        collecting = gc.isenabled()
        gc.disable()
        try:
            while self.state != OVER:
                flow.step(self)
                if after_step is not None:
                    after_step()
                if not keep:
                    self.events.clear()
        finally:
            if collecting:
                gc.enable()

    def clone(self) -> "Fight[C, L]":
        """A fight that stands where this one does, without its past events or its hands."""
        twin: Fight[C, L] = Fight(self.setup, self.seed)
        twin.become(self)
        twin.state = self.state
        twin.stage = self.stage
        twin.allowance = self.allowance
        return twin


def total(mods: Mods) -> int:
    """The sum of named modifiers."""
    result = 0
    for _, amount in mods:
        result += amount
    return result


def nonzero(mods: Mods) -> Mods:
    """Those that are worth naming."""
    return tuple([mod for mod in mods if mod[1]])
