"""The round as a `transitions` machine: the only statement of what follows what."""

from collections.abc import Callable, Mapping
from functools import cached_property
from itertools import pairwise
from typing import TYPE_CHECKING, Final

from certamen.core.events import Action, PhaseBegan
from certamen.core.turns import Phase, Turns

if TYPE_CHECKING:
    from transitions import Machine

OPENING: Final = "opening"
CLOSING: Final = "closing"
INTERVAL: Final = "interval"
"""Between the scenes of a campaign."""
OVER: Final = "over"

STAGES: Final = ("muster", "enter", "begin", "play", "offer", "leave", "clear")
MUSTER: Final = 0
ENTER: Final = 1
BEGIN: Final = 2
PLAY: Final = 3
OFFER: Final = 4
LEAVE: Final = 5
CLEAR: Final = 6
"""The stages of a state: it is entered and begun; turns are offered and played; it is left. The
first state has a muster before it, and the last of a campaign's fight clears the field."""


class Round:
    """The phases in order. `opening` runs before the first: initiative and declarations.

    An action is carried out in its own turn, or in the phase that `acted_in(action)` names.
    """

    def __init__(
        self,
        phases: Mapping[str, Phase | Turns],
        opening: Phase | Turns | None = None,
        acted_in: Callable[[Action], str] | None = None,
    ) -> None:
        self.phases = list(phases)
        self.beginnings = {phase: PhaseBegan(phase) for phase in phases}
        """Events never change, so every round can share these."""
        self.acted_in = acted_in
        parts = {OPENING: opening, **phases, CLOSING: None, INTERVAL: None, OVER: None}
        self.turns = {
            state: part if isinstance(part, Turns) else Turns(None, before=part)
            for state, part in parts.items()
        }

    @cached_property
    def machine(self) -> "Machine":
        from transitions import Machine  # A replay never needs it.

        states = [OPENING, *self.phases, CLOSING]
        machine = Machine(states=[*states, INTERVAL, OVER], initial=OPENING, auto_transitions=False)
        for source, destination in pairwise([*states, OPENING]):
            machine.add_transition("next", source, destination)
        machine.add_transition("next", INTERVAL, OPENING)
        machine.add_transition("break", [*states, INTERVAL], INTERVAL)
        machine.add_transition("end", [*states, INTERVAL], OVER)
        return machine

    @cached_property
    def table(self) -> dict[str, dict[str, str]]:
        """Trigger to state to next state. Live triggers would cost as much as the round itself."""
        return {
            trigger: {t.source: str(t.dest) for t in self.machine.get_transitions(trigger)}
            for trigger in self.machine.events
        }

    def diagram(self) -> str:
        """The machine in Mermaid. A fight may be decided after any of these states."""
        steps = self.table["next"].items()
        arrows = [f"    {_node(a)} --> {_node(b)}" for a, b in steps if a != INTERVAL]
        return "\n".join(["flowchart LR", *arrows])


def _node(state: str) -> str:
    return state.replace("-", "_")
