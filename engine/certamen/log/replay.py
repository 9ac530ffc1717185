"""Replay folds stored events. It needs the log alone: no scenario, library, rules or dice."""

import re
from collections.abc import Callable, Iterator
from operator import index
from os import PathLike
from typing import Any, Final, SupportsIndex

from certamen.core.cloning import copy_world
from certamen.core.errors import BadInput, Problem
from certamen.core.events import Event, PhaseBegan, RoundBegan, RoundEnded, SceneBegan, SceneEnded
from certamen.core.names import pick
from certamen.core.reducer import Fold
from certamen.core.ruleset import RuleSet
from certamen.core.snapshot import Check, Snapshot
from certamen.core.table_events import Undone
from certamen.core.world import World
from certamen.log.outcome import Outcome
from certamen.log.reading import Damaged, Log, opened
from certamen.log.timeline import Timeline, Trail, standing

Watcher = Callable[[int, Event, World[Any]], None]
"""Takes an event's number, the event, and the live world after it."""

MISFITS: Final = (LookupError, ValueError, ArithmeticError, AttributeError)
"""What a fold or a rule raises when an edited log names what is not there."""


def misfit(error: Exception) -> str:
    return f"nothing named {error} is there" if isinstance(error, KeyError) else str(error)


def folding(log: Log, world: World[Any], last: int | None = None) -> Iterator[Event]:
    """Each event of a log, up to number `last`, once it has been folded into `world`.

    An undo replaces all that is in the world, its combatants too, with what stood earlier.
    """
    folds: dict[type[Event], Fold] = {**log.rules.folds, Undone: _Undoer(log).undo}
    for event in log:
        apply = folds.get(type(event))
        if apply is not None:
            try:
                apply(world, event)
            except MISFITS as error:
                cause = f"event {log.count} does not fit the events before it"
                if isinstance(error, KeyError):
                    cause += f": {misfit(error)}"
                cause += "; `certamen audit` says where the log first goes wrong"
                raise Damaged(log.problem(cause)) from None
        yield event
        if last is not None and log.count == last:  # Compiled, it saves boxing the count.
            return


class _Undoer:
    def __init__(self, log: Log) -> None:
        self._rules = log.rules
        self._timeline = Timeline(log)
        self._trail: Trail[World[Any]] = Trail(
            self._timeline,
            log.rules.new_world,
            lambda world, _, event: log.rules.apply(world, event),
        )

    def undo(self, world: World[Any], undo: Undone) -> None:
        self._timeline.take_back(undo)
        fresh = self._rules.new_world()
        for name in dir(fresh):
            if not name.startswith("_") and not callable(value := getattr(fresh, name)):
                setattr(world, name, value)
        behind, latest = self._trail.catch_up()
        copy_world(behind, world, is_live=False)
        for _, event in latest:
            self._rules.apply(world, event)


def locate(
    log: Log, to: str | SupportsIndex | None = None, event: SupportsIndex | None = None
) -> int | None:
    """The number of the last event of `ROUND` or `ROUND:PHASE`; None stands for the whole log.

    Round 0 is the start. Of a round that was undone and played again, it is the one that stands.
    """
    if to is not None and event is not None:
        raise BadInput("give a round or an event, not both")
    if event is not None and index(event) < 1:
        raise BadInput("events are numbered from 1")
    if to is None:
        return None if event is None else index(event)
    wanted, phase = _round_and_phase(str(to), log.rules)
    this_round, this_phase, last = 0, "", 0
    for number, seen in standing(log):
        if this_round == wanted:
            if this_phase == phase != "" and isinstance(seen, PhaseBegan | RoundEnded | SceneEnded):
                return last
            if isinstance(seen, RoundEnded | SceneEnded):
                return number
            if isinstance(seen, RoundBegan):
                return last
            if isinstance(seen, SceneBegan) and seen.kind == "downtime":  # The campaign opens so.
                return last
        if isinstance(seen, RoundBegan):
            this_round, this_phase = seen.round, ""
        elif isinstance(seen, PhaseBegan):
            this_phase = seen.phase
        last = number
    if this_round < wanted:
        raise BadInput(Problem(f"the log ends in round {this_round}", str(log.path)))
    return None


def _round_and_phase(to: str, rules: RuleSet) -> tuple[int, str]:
    number, _, phase = (part.strip() for part in to.partition(":"))
    try:
        if not re.fullmatch("[0-9]{1,9}", number):
            raise ValueError("write it as ROUND or ROUND:PHASE, such as 2 or 2:melee")
        return int(number), phase and pick("phase", phase, rules.round.phases)
    except ValueError as error:
        raise BadInput(Problem(str(error), f"--to {to}")) from None


def insist_on_event(log: Log, number: int | None) -> None:
    """After reading a log as far as this event: it must have been there."""
    if number is not None and log.count < number:
        raise BadInput(Problem(f"the log has only {log.count} events", str(log.path)))


def replay(
    log: str | PathLike[str] | Log,
    *,
    to: str | SupportsIndex | None = None,
    event: SupportsIndex | None = None,
    watch: Watcher | None = None,
    check: Check | None = None,
) -> Outcome:
    """Fold a log to its end, to the end of a round or phase (`"2:melee"`), or to one event."""
    read = opened(log)
    last = locate(read, to, event)
    world = read.rules.new_world()
    for seen in folding(read, world, last):
        if watch is not None:
            watch(read.count, seen, world)
    insist_on_event(read, last)
    return Outcome(
        Snapshot.of(world, check),
        read.count,
        read.header.seed,
        read.chain.digest(),
        read.path,
        cut_short=last is None and not world.ending,
        broken_seal=read.broken_seal,
    )
