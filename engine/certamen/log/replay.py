"""Replay folds stored events. It needs the log alone: no scenario, library, rules or dice."""

import re
from collections.abc import Callable, Iterable, Iterator
from os import PathLike
from typing import Any

from certamen.core.errors import BadInput, Problem
from certamen.core.events import Event, FightEnded, PhaseBegan, RoundBegan, RoundEnded
from certamen.core.names import pick
from certamen.core.ruleset import RuleSet
from certamen.core.snapshot import Snapshot
from certamen.core.world import World
from certamen.log.outcome import Outcome
from certamen.log.reading import Damaged, Log

Watcher = Callable[[int, Event, World[Any]], None]
"""Takes an event's number, the event, and the live world after it."""


def fold(rules: RuleSet, events: Iterable[Event]) -> Snapshot:
    """The world after these events."""
    world = rules.new_world()
    for event in events:
        if apply := rules.folds.get(type(event)):
            apply(world, event)
    return Snapshot.of(world)


def folding(log: Log, world: World[Any], last: int | None = None) -> Iterator[Event]:
    """Each event of a log, up to number `last`, once it has been folded into `world`."""
    folds = log.rules.folds
    for event in log:
        apply = folds.get(type(event))
        if apply is not None:
            try:
                apply(world, event)
            except (LookupError, ValueError, OverflowError) as error:
                cause = f"event {log.count} does not fit the events before it ({error})"
                raise Damaged(log.problem(cause)) from None
        yield event
        if log.count == last:
            return


def locate(log: Log, to: str | int | None = None, event: int | None = None) -> int | None:
    """The number of the last event of `ROUND` or `ROUND:PHASE`; None stands for the whole log."""
    if to is not None and event is not None:
        raise BadInput("give a round or an event, not both")
    if event is not None and event < 1:
        raise BadInput("events are numbered from 1")
    if to is None:
        return event
    number, _, phase = (part.strip() for part in str(to).partition(":"))
    try:
        if not re.fullmatch("[0-9]{1,9}", number):
            raise ValueError("write it as ROUND or ROUND:PHASE, such as 2 or 2:melee")
        phase = phase and pick("phase", phase, log.rules.round.phases)
    except ValueError as error:
        raise BadInput(Problem(str(error), f"--to {to}")) from None
    wanted = int(number)
    this_round, this_phase = 0, ""
    for seen in log:
        arrived = this_round == wanted and this_phase == phase if phase else this_round == wanted
        closes = (PhaseBegan, RoundEnded) if phase else (RoundBegan,)
        if arrived and isinstance(seen, closes):
            return log.count - 1
        if isinstance(seen, RoundBegan):
            this_round, this_phase = seen.round, ""
        elif isinstance(seen, PhaseBegan):
            this_phase = seen.phase
    if this_round < wanted:
        raise BadInput(Problem(f"the log ends in round {this_round}", str(log.path)))
    return None


def replay(
    log: str | PathLike[str] | Log,
    *,
    to: str | int | None = None,
    event: int | None = None,
    watch: Watcher | None = None,
) -> Outcome:
    """Fold a log to its end, to the end of a round or phase (`"2:melee"`), or to one event."""
    log = log if isinstance(log, Log) else Log(log)
    last = locate(log, to, event)
    world = log.rules.new_world()
    seen = None
    for seen in folding(log, world, last):
        if watch:
            watch(log.count, seen, world)
    if last is not None and log.count < last:
        raise BadInput(Problem(f"the log has only {log.count} events", str(log.path)))
    cut_short = last is None and not isinstance(seen, FightEnded)
    return Outcome(
        Snapshot.of(world), log.count, log.header.seed, log.chain.digest(), log.path, cut_short
    )
