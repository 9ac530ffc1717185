"""What anyone on the field can see of `riddle` events."""

from certamen.core.events import Event
from certamen.rules.common.public_narration import blow, magic, withstood
from certamen.rules.riddle import events as e


def narrate(event: Event, own: bool) -> str:
    match event:
        case e.Readied():
            return f"{event.who} switches to the {event.weapon}."
        case e.Attacked():
            return f"{event.who} attacks {event.target} with the {event.weapon}."
        case e.Clashed():
            return "The blow gets home." if event.margin > 0 else f"{event.target} is untouched."
        case e.Shot():
            return blow(event.who, event.target, event.weapon, event.successes > 0)
        case e.Dodged():
            return f"{event.who} {'cannot avoid' if event.left else 'avoids'} it."
        case e.BeganCasting():
            return f"{event.who} begins {event.spell if own else 'a spell'}."
        case e.Cast() | e.Invoked():
            return magic(event.who, event.spell, event.target, own=own, worked=event.successes > 0)
        case e.Resisted():
            return withstood(event.who, not event.left)
    return ""
