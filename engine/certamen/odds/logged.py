"""Fights that begin at a point in a log, and go on with fresh dice."""

from functools import cached_property
from os import PathLike
from typing import Any, Self

from certamen.core.events import Joined
from certamen.core.fight import Fight
from certamen.core.table_events import Overruled, Reseeded
from certamen.encounter import seed_for
from certamen.log.outcome import Outcome
from certamen.log.replay import replay
from certamen.log.resuming.branching import Scribe, branch
from certamen.log.resuming.points import Resumption
from certamen.odds.starts import Start
from certamen.scenario.checks.lexicon import Lexicon


class LogStart(Start):
    """From here on, everyone follows the scenario's orders and tactics."""

    def __init__(self, point: Resumption) -> None:
        super().__init__(point.scenario)
        if point.header.open:
            point.insist_playable()
        self.point = point
        world = point.world
        self.title += f", from round {world.round} (event {point.event})" * bool(world.round)
        self.sides = list(dict.fromkeys([*self.sides, *(state.side for state in world)]))
        self._events = [event for _, event in point.entries]
        joined = (event for event in self._events if isinstance(event, Joined))
        self.enrolled |= {event.who for event in joined if not event.by}
        self.already_fought = point.point.world.combatant_rounds

    def __reduce__(self) -> tuple[Any, ...]:
        return LogStart, (self.point,), {"sides": self.sides}

    @classmethod
    def at(cls, log: str | PathLike[str], to: str | int | None, event: int | None) -> Self:
        """With no point given: the start of a finished fight, or where an unfinished one stands."""
        if to is None and event is None and not replay(log).cut_short:
            to = 0
        point = Resumption.of(log, to=to, event=event)
        point.insist_on_more()
        return cls(point)

    @cached_property
    def lexicon(self) -> Lexicon:
        return Lexicon(self.scenario, self._events)

    def seed(self, asked: int | None) -> int:
        return seed_for(self.scenario, self.point.header.seed if asked is None else asked)

    def fight(self, seed: int) -> Fight[Any, Any]:
        return self.point.fight(seed)

    def past(self) -> Fight[Any, Any]:
        """Each fight plays the turn in hand again, so this stops at the checkpoint."""
        point = self.point.point
        fight = point.checkpoint.clone()
        fight.events += self._events[: len(self._events) - sum(n > 0 for n, _ in point.since)]
        return fight

    def save(self, seed: int, out: str | PathLike[str] | None) -> Outcome:
        return branch(self.point, [Reseeded(seed)], Scribe(), out)

    def notes(self) -> tuple[str, ...]:
        if not self.point.header.open:
            return ()
        steered = "Past any point in this log, every choice is left to the scenario's tactics."
        later = [f"#{n}" for n, event in self.point.later if isinstance(event, Overruled)]
        left_out = f"The overrulings after this point are left out: {', '.join(later)}."
        return (steered, left_out) if later else (steered,)
