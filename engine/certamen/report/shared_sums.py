"""The sums behind the events that every game shares."""

from typing import Any

from certamen.core.events import Event, Rolled
from certamen.core.field.layout import Battered
from certamen.core.sums import Past, Sum, Sums


def shared_sums(event: Event, past: Past[Any]) -> Sums:
    if isinstance(event, Battered):
        rolled = past.last(Rolled, who=event.who, purpose="battering").total
        yield Sum.of("Battering", ("rolled", rolled)).at_least(1).giving("amount")
        strength = past.world.space.laid_field().barrier(event.barrier).strength
        blows = ("all blows", event.left - strength)
        yield Sum.of("Strength left", ("strength", strength), blows).giving("left")
