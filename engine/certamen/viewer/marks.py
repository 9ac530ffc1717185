"""What an event draws on the map, told from its fields alone so that any rule set has marks."""

from contextlib import suppress
from functools import cached_property
from typing import Any

from msgspec import Struct, json

from certamen.core.errors import BadInput
from certamen.core.events import Chose, Event, Harm, Moved, Revised
from certamen.core.setup import Setup
from certamen.core.table_events import Undone
from certamen.core.world import World
from certamen.log.reading import Log
from certamen.log.replay import MISFITS
from certamen.log.resuming import scenario_of
from certamen.scenario.loading import Scenario


class Mark(Struct, frozen=True, gc=False, omit_defaults=True):
    """A `move`, `attack`, `aid`, `harm`, `area`, or `aim`: the area that a choice would cover."""

    kind: str
    who: str
    target: str = ""
    at: tuple[float, float] | None = None
    radius: float = 0
    amount: int = 0


class Marker:
    def __init__(self, log: Log) -> None:
        self._log = log
        self._revisions: dict[str, list[tuple[int, Revised]]] = {}

    def mark(self, event: Event, world: World[Any]) -> Mark | None:
        fields: Any = event
        who = getattr(event, "who", "")
        if getattr(event, "radius", 0) and hasattr(event, "x") and hasattr(event, "y"):
            return Mark("area", who, at=(fields.x, fields.y), radius=fields.radius)
        match event:
            case Moved() if event.how != "stands":
                return Mark("move", who)
            case Harm() if event.amount > 0:
                return Mark("harm", who, amount=event.amount)
            case Chose():
                return self._aim(event, world)
            case Revised():
                self._revisions.setdefault(who, []).append((self._log.count, event))
                if who in world.named:
                    world.named[who].sheet = None
            case Undone():
                for revisions in self._revisions.values():
                    revisions[:] = [entry for entry in revisions if entry[0] <= event.to]
        me, other = world.named.get(who), world.named.get(getattr(event, "target", ""))
        if me is None or other is None or me is other:
            return None
        return Mark("aid" if me.side == other.side else "attack", who, other.name)

    def _aim(self, choice: Chose, world: World[Any]) -> Mark | None:
        """A blast's size is on the sheet, and a log replays even if its sheets no longer load."""
        action = choice.action
        with suppress(BadInput, *MISFITS):
            me = world.named[choice.who]
            if getattr(me, "sheet", None) is None and self._scenario:
                self._equip(me, self._scenario.setup)
            verb = self._log.rules.verb[action.do]
            if getattr(me, "sheet", None) and (radius := verb.blast(me, action)):
                return Mark("aim", me.name, action.at or me.name, action.to, radius)
        return None

    def _equip(self, me: Any, setup: Setup) -> None:
        sheet = self._sheets[me.name]
        for _, revision in self._revisions.get(me.name, ()):
            value = revision.value
            value = value if isinstance(value, int) else json.decode(value)
            sheet = setup.revise(sheet, revision.path, value)
        me.equip(setup.rules.profile(sheet, setup.first.laws))
        me.sheet = sheet

    @cached_property
    def _scenario(self) -> Scenario | None:
        try:
            return scenario_of(self._log)
        except BadInput:
            return None

    @cached_property
    def _sheets(self) -> dict[str, Any]:
        squads = self._scenario.squads if self._scenario else ()
        return {name: squad.sheet for squad in squads for name in squad.names}
