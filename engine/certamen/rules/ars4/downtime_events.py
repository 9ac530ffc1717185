"""What can happen between `ars4` fights."""

from certamen.core.events import Cause, Event


class Trained(Event, frozen=True):
    """Levels of an Ability, or a discipline, are gained for some experience."""

    who: str
    what: str
    levels: int
    experience: int
    rule: str
    by: str = ""


class Rested(Event, frozen=True):
    """Points return. `calm` and `mended` are progress toward the next Reserve and Body level."""

    cites = "recovery.reserve"
    who: str
    reserve: int
    might: int
    confidence: int
    calm: int
    mended: int

    def causes(self) -> tuple[Cause, ...]:
        return ()
