"""What anyone on the field can see of `d20` events."""

from certamen.core.events import Event
from certamen.rules.common.phrases import plain_name
from certamen.rules.common.public_narration import blow, magic, withstood
from certamen.rules.d20 import events as e


def narrate(event: Event, own: bool) -> str:
    match event:
        case e.Attacked():
            return blow(event.who, event.target, event.weapon, event.outcome != "miss")
        case e.Aided():
            return f"{event.who} tends {event.target}."
        case e.BeganCasting():
            return f"{event.who} begins {event.action.what if own else 'a spell'}."
        case e.Cast():
            worked = event.outcome == "success"
            return magic(event.who, event.spell, event.target, own=own, worked=worked)
        case e.FastCast():
            worked = event.counters or event.parries != 0
            return magic(event.who, "a fast-cast defence", "", own=own, worked=worked)
        case e.Reached(outcome="resisted"):
            return withstood(event.target, True)
        case e.Saved() if event.by:
            return f"{event.who} {'makes' if event.success else 'fails'} a saving throw."
    return in_plain_view(event)


def in_plain_view(event: Event) -> str:
    """Events that hide nothing, and so read the same to everyone."""
    match event:
        case e.Dispatched():
            return f"{event.who} deals {event.target} a coup de grace."
        case e.SurpriseRound():
            return "It is a surprise round: those who are aware may move or act, but not both."
        case e.Defended(defence="total"):
            return f"{event.who} does nothing but defend."
        case e.Defended():
            return f"{event.who} fights defensively."
        case e.Tripped(outcome="missed"):
            return f"{event.who} snatches at {event.target}, and misses."
        case e.Tripped(outcome="withstood"):
            return f"{event.who} tries to trip {event.target}, who stays up."
        case e.Tripped():
            return f"{event.who} trips {event.target}."
        case e.Obscured(why="darkness" | "fog"):
            return f"{event.who} loses {event.target} in the {event.why}."
        case e.Obscured():
            return f"{event.who} can only guess where {event.target} is."
        case e.Provoked():
            return f"{event.target} leaves an opening, and {event.who} takes it."
        case e.Parried():
            return f"{event.who}'s magic turns aside {event.target}'s {plain_name(event.weapon)}."
        case e.Reached(outcome="missed"):
            return f"It goes wide of {event.target}."
    return ""
