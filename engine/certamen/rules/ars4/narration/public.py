"""What anyone on the field can see of `ars4` events."""

from certamen.core.events import Event
from certamen.rules.ars4 import events as e
from certamen.rules.common.public_narration import blow, magic, withstood


def narrate(event: Event, own: bool) -> str:
    match event:
        case e.Readied():
            return f"{event.who} switches to {event.weapon}."
        case e.Engaged():
            return f"{event.who} engages {event.target} at {event.band} range."
        case e.Pinned():
            return f"{event.who} cannot get away from {event.by}."
        case e.Struck():
            return blow(event.who, event.target, event.weapon, event.margin > 0)
        case e.Carried():
            return f"{event.who} draws no blood."
        case e.Shot():
            return blow(event.who, event.target, event.weapon, event.margin >= 0)
        case e.Worked(verb="perform") if not own:
            return f"{event.who} performs a feat of arms."
        case e.Worked():
            return magic(event.who, event.what, event.target, own=own)
        case e.Opposed(held=True):
            return withstood(event.target, True)
        case e.Assailed():
            outcome = "breaks in" if event.margin > 0 else "is shut out"
            return f"{event.who} assails {event.target}'s mind, and {outcome}."
    return ""
