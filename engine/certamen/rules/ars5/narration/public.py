"""What anyone on the field can see of `ars5` events."""

from certamen.core.events import Event
from certamen.rules.ars5 import events as e
from certamen.rules.ars5.narration import trials
from certamen.rules.common.public_narration import blow, magic, withstood


def narrate(event: Event, own: bool) -> str:
    match event:
        case e.Readied():
            return f"{event.who} switches to {event.weapon}."
        case e.Struck() if event.manner != "attack":
            outcome = "gets the better of" if event.advantage > 0 else "lunges in vain at"
            return f"{event.who} {outcome} {event.target}."
        case e.Struck() | e.Shot():
            return blow(event.who, event.target, event.weapon, event.advantage > 0)
        case e.Disengaged():
            outcome = f"cannot get away from {event.by}" if event.by else "breaks off"
            return f"{event.who} {outcome}."
        case e.Gripped():
            return f"{event.who} {'holds' if event.strength else 'no longer holds'} {event.target}."
        case e.Cast():
            worked = event.outcome == "cast"
            return magic(event.who, event.spell, event.target, own=own, worked=worked)
        case e.Unleashed():
            return magic(event.who, event.power, event.target, own=own)
        case e.Opposed():
            return withstood(event.who, not event.through)
        case e.Spared():
            return f"{event.who} is untouched."
        case e.Duelled():
            return blow(event.who, event.target, "phantasm", event.advantage > 0)
    return trials.narrate(event)
