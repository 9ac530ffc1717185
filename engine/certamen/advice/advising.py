"""What should I do now? And, of a whole log, what should I have done?"""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from os import PathLike
from pathlib import Path
from time import perf_counter
from typing import Final, Protocol, Unpack

from certamen.advice.budget import Budget
from certamen.advice.decisions import Decision, History
from certamen.advice.ranking import Advice, rank
from certamen.advice.reviewing import Review, choices_in, review
from certamen.advice.scoring import Scorer, Study
from certamen.core.errors import BadInput, Problem
from certamen.core.names import demand
from certamen.core.table_events import EVERYONE, Seated
from certamen.encounter import seed_for
from certamen.log.reading import Log
from certamen.log.resuming.points import Resumption
from certamen.odds.batches import RunOptions, unless_interrupted
from certamen.odds.starts import Start, fight_seed

AT_A_CHOICE: Final = 2_000, 1.2
"""Fights and seconds. With the program's start, that is within 2 s."""
OVER_A_LOG: Final = 30_000, 10.0
_LOOKS: Final = 20
"""One who falls before its turn on some dice may not on others."""


class _Journal(Protocol):
    @property
    def path(self) -> Path: ...

    @property
    def start(self) -> Resumption: ...


class AtTheTable(Protocol):
    """A game in progress. All that it has played is in its log."""

    @property
    def journal(self) -> _Journal: ...


def advise(
    source: str | PathLike[str] | AtTheTable,
    *,
    to: str | int | None = None,
    event: int | None = None,
    who: str | None = None,
    seed: int | None = None,
    fights: int | None = None,
    seconds: float | None = None,
    **options: Unpack[RunOptions],
) -> Advice | Review:
    """Rank the actions at the first choice after a point in a log, or where a game stands.

    Of a finished fight with no point, name the choices that cost most. `who` is a combatant, group
    or side. On Ctrl-C this raises `Interrupted`, which holds the answer so far.
    """
    began, is_whole = perf_counter(), to is None and event is None
    if isinstance(source, str | PathLike):
        point = Resumption.of(source, to=to, event=event)
    else:
        journal = source.journal
        point = Resumption.of(journal.path, to=to, event=event, scenario=journal.start.scenario)
    history = History(point.scenario, point.header, [*point.entries], {point.event: point.point})
    seed = seed_for(point.scenario, point.header.seed if seed is None else seed)
    start, seats = Start(point.scenario), _named(point, who)
    search: Callable[..., Advice | Review]
    if is_whole and point.point.world.ending:
        budget = Budget(fights, seconds, OVER_A_LOG, began, options)
        made, notes = choices_in(history, point.point.world, seats or (EVERYONE,))
        if not made:
            cause = f"{who} had no choice to make" if who else "nobody had a choice to make"
            raise BadInput(Problem(cause, str(point.path)))
        search = partial(review, Scorer(history, seed, budget.runner), made)
    else:
        point.insist_on_more()
        budget = Budget(fights, seconds, AT_A_CHOICE, began, options)
        decision, notes = _next_choice(history, point, seats, seed, to is None), ()
        search = partial(rank, Scorer(history, seed, budget.runner), decision)
    study = Study(start.title, seed, 0, start.unread(), notes, False)
    with budget.runner:
        result, interrupted = budget.deepen(lambda n: search(n, replace(study, fights=n)))
    result = replace(result, study=replace(result.study, interrupted=interrupted))
    return unless_interrupted(result, interrupted)


def _named(point: Resumption, who: str | None) -> tuple[str, ...]:
    if who is None:
        return ()
    words = point.scenario.words.including(point.point.world.named)
    groups = words.groups.keys() - {*words.sides, *words.combatants}
    name = demand("combatant or side", who, [*words.names(), *sorted(groups)])
    return words.meant(name) or (name,)


def _next_choice(
    history: History, point: Resumption, who: tuple[str, ...], seed: int, reactions: bool
) -> Decision:
    """With nobody named: that of those whom the table chooses for, or else anyone's."""
    seated: tuple[str, ...] = ()
    log = Log(point.path)
    for event in log if point.header.open and not who else ():  # No undo takes a seating back.
        if log.count > point.event:
            break
        seated = event.chooses if isinstance(event, Seated) else seated
    for seats in [who] if who else filter(None, (seated, (EVERYONE,))):
        for look in range(_LOOKS):
            dice = fight_seed(seed, look)
            if decision := history.decision(point.event, seats, dice, reactions=reactions):
                return decision
    nobody = f"{who[0]} has no" if len(who) == 1 else f"{'none of them' if who else 'nobody'} has a"
    raise BadInput(Problem(f"{nobody} choice left to make after that point", str(point.path)))
