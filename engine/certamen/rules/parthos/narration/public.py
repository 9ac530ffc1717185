"""What anyone on the field can see of `parthos` events."""

from certamen.core.events import Event
from certamen.rules.common.public_narration import blow, magic, withstood
from certamen.rules.parthos import events as e


def narrate(event: Event, own: bool) -> str:
    match event:
        case e.Struck():
            return blow(event.who, event.target, event.weapon, event.hit)
        case e.Cast():
            worked = event.result in ("cast", "critical")
            return magic(event.who, event.spell, event.target, own=own, worked=worked)
        case e.Interrupted():
            return f"{event.who}, struck by {event.by}, loses a spell."
        case e.Affected():
            return withstood(event.target, event.result == "spared")
    return ""
