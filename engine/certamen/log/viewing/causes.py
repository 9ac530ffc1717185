"""Finds the events that led to an event, in its own round or the one before."""

from certamen.core.events import Cause, Chose, ConditionBegan, Event, Rolled, RoundBegan
from certamen.core.table_events import Aside, Overruled
from certamen.log.viewing.instances import borne_by
from certamen.log.viewing.past import Past


class _Laying(Cause):
    """The beginning of one condition among those that someone bears."""

    def __init__(self, who: str, name: str) -> None:
        super().__init__(ConditionBegan, who=who)
        self.name = name

    def matches(self, event: Event) -> bool:
        is_laid = isinstance(event, ConditionBegan) and event.condition.name == self.name
        return is_laid and super().matches(event)


def causes_of(event: Event, past: Past) -> tuple[int, ...]:
    """The numbers of the causes of an event that `past` is about to be given."""
    found: list[int] = []
    for wanted in _wanted(event, past):
        found += max([_find(cause, past) for cause in wanted.alternatives()])
    return tuple(sorted({*found}))


def _wanted(event: Event, past: Past) -> tuple[Cause, ...]:
    """What befalls someone just after an overruling comes of it, and not of the last blow."""
    if isinstance(event, Rolled) and event.purpose in past.rules.purposes.unbidden.split():
        return ()
    ruling = past.filed[Event][-1].event if past.filed[Event] else None
    if (
        isinstance(ruling, Overruled)
        and getattr(event, "who", None) == ruling.who
        and not isinstance(event, Aside | Chose | Rolled)
    ):
        return (Cause(Overruled, who=ruling.who),)
    if borne := borne_by(event):
        return (_Laying(*borne),)
    return event.causes()


def _find(cause: Cause, past: Past) -> tuple[int, ...]:
    """The latest match, and the botch dice that it called for."""
    rounds = past.filed[RoundBegan]
    earliest, botch = rounds[-2].number if len(rounds) > 1 else 0, 0
    for entry in reversed(past.filed[cause.fields.get("who") or cause.kind]):
        if entry.number < earliest:
            break
        if cause.matches(entry.event):
            return (entry.number, botch) if botch == entry.number + 1 else (entry.number,)
        if type(entry.event) is Rolled and entry.event.purpose == "botch":
            botch = entry.number
    return ()
