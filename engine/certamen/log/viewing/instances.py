"""Traces an effect back to its instance: the condition that it came of, and the casting."""

from dataclasses import dataclass

from certamen.core import effect_events as fx
from certamen.core.combatant import QUALITY
from certamen.core.events import Chose, Condition, ConditionBegan, ConditionEnded, Event
from certamen.core.names import slug
from certamen.core.table_events import Overruled, Work
from certamen.rules.common.phrases import plain_name

_OF_A_NAMED_CONDITION = (fx.Answered, fx.Used, fx.Capped, ConditionEnded)


def borne_by(event: Event) -> tuple[str, str] | None:
    """The bearer and the name of the condition that an event comes of, if it says."""
    if isinstance(event, fx.Answered) and event.moment == fx.RULED:
        return None
    if isinstance(event, _OF_A_NAMED_CONDITION):
        return event.who, event.name
    return (event.target, event.name) if isinstance(event, fx.Thwarted) else None


@dataclass(frozen=True)
class Instance:
    condition: Condition
    laid: int
    """The number of the event that laid it."""
    cast: int
    """That of the choice or the ruling behind it; 0 if the fight began with it."""

    def __str__(self) -> str:
        one = self.condition
        if QUALITY in one.tags:
            return f"{one.name} is a quality or a house rule: it is no magic, and has no caster."
        whose = f"{one.by}'s " if one.by else ""
        level = f", level {one.level}" if one.level else ""
        origin = f"began with #{self.cast}" if self.cast else "was there before the fight"
        return (
            f"This is of instance {one.id}: {whose}{plain_name(one.name)}{level}, which {origin}."
        )


class Instances:
    """Give it each event that stands. An effect may act long after it was cast."""

    def __init__(self) -> None:
        self._deeds: dict[tuple[str, str], int] = {}
        self._casts: dict[int, int] = {}
        self._borne: dict[tuple[str, str], Instance] = {}

    def note(self, number: int, event: Event) -> bool:
        """Whether a later event may be traced to this one."""
        if isinstance(event, Chose) and event.action.what:
            self._deeds[event.who, slug(event.action.what)] = number
        elif isinstance(event, Overruled) and isinstance(ruling := event.ruling, Work):
            self._deeds[ruling.by or event.who, slug(ruling.name)] = number
        elif isinstance(event, ConditionBegan) and (one := event.condition).id:
            parent = self._borne.get((one.by, one.name))
            deed = self._deeds.get((one.by, slug(one.name)), 0)
            cast = self._casts.setdefault(one.id, deed or (parent.cast if parent else 0))
            self._borne[event.who, one.name] = Instance(one, number, cast)
        else:
            return False
        return True

    def of(self, event: Event) -> Instance | None:
        if isinstance(event, ConditionBegan):
            return (
                self._borne.get((event.who, event.condition.name)) if event.condition.id else None
            )
        return self._borne.get(borne_by(event) or ("", ""))
