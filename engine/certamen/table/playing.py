"""Starts a game at the table, resumes one, or takes over a logged fight."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from os import PathLike
from pathlib import Path
from typing import Any

from certamen.core.errors import BadInput
from certamen.core.events import RoundBegan
from certamen.core.names import demand
from certamen.core.snapshot import Snapshot
from certamen.core.table_events import EVERYONE, Reseeded, Seated
from certamen.encounter import Encounter, ScenarioLike, as_scenario, seed_for
from certamen.log.checked import replay
from certamen.log.format import Header
from certamen.log.outcome import Outcome
from certamen.log.reading import is_log
from certamen.log.resuming.branching import fork_writer
from certamen.log.resuming.points import Resumption
from certamen.log.viewing.narration import Line, Narrator
from certamen.log.writing import LogWriter, insist_free
from certamen.scenario.loading import Scenario
from certamen.table.console import Console, Script
from certamen.table.dialogue import PAUSES, Dialogue
from certamen.table.game import Game
from certamen.table.journal import Journal, journal
from certamen.table.reserves import with_reserves
from certamen.table.seats import read_seats
from certamen.tactics.readings import Vocabulary

Who = str | Iterable[str] | None

_RECAP = 30


@contextmanager
def open_game(
    source: ScenarioLike,
    *,
    seed: int | None = None,
    out: str | PathLike[str] | None = None,
    control: Who = None,
    roll: Who = None,
    changes: Mapping[str, Any] | None = None,
    to: str | int | None = None,
    event: int | None = None,
    pause: str = "round",
    arithmetic: bool = False,
    tell: Callable[[Line], None] = lambda line: None,
) -> Iterator[Game]:
    """Start a scenario, or go on with a log. The log is locked until the `with` block is left.

    `control` is whom the table chooses for (at first, everyone), and `roll` whose dice it types in.
    With `to` or `event`, a log is left as it is, and the game goes on in a fork of it.
    """
    pause = demand("pause", pause, PAUSES)
    control, roll = (
        who if who is None or isinstance(who, str) else [*who] for who in (control, roll)
    )
    if isinstance(source, Scenario) or not is_log(source):
        _refuse("a log", to=to, event=event)
        scenario = as_scenario(source, changes)
        _seats(None, control, roll, scenario.words)
        path = _start(scenario, seed, out)
    elif to is None and event is None:
        _refuse("a scenario or a fork; a game resumes as it was", seed=seed, out=out, set=changes)
        path = Path(source)
    else:
        _refuse("a scenario; overrule the game once it is open", set=changes)
        point = Resumption.of(source, to=to, event=event)
        _seats(None, control, roll, _words(point.scenario, point.world))
        path = _take_over(point, seed, out)
    with journal(path) as opened:
        words = _words(opened.start.scenario, opened.start.world)
        seats = _seats(opened.seats, control, roll, words)
        yield Game(opened, seats, pause, arithmetic, tell)


def play(source: ScenarioLike, answers: Iterable[str] | Console, **how: Any) -> Outcome:
    """Play with answers as they are typed, until they end or the fight does. See `open_game`."""
    console = Script(answers) if isinstance(answers, Iterable) else answers
    with open_game(source, tell=console.tell, **how) as game:
        _welcome(game.journal, console, how.get("arithmetic", False))
        with suppress(EOFError):
            Dialogue(game, console).run()
    return replay(game.journal.path)


def _refuse(fits: str, **given: Any) -> None:
    for option, value in given.items():
        if value is not None and value != {}:
            raise BadInput(f"--{option} is for {fits}")


def _words(scenario: Scenario, world: Snapshot) -> Vocabulary:
    return scenario.words.including(state.name for state in world)


def _seats(before: Seated | None, control: Who, roll: Who, words: Vocabulary) -> Seated:
    before = before or Seated((EVERYONE,))
    return Seated(
        before.chooses if control is None else read_seats(control, words),
        before.rolls if roll is None else read_seats(roll, words),
    )


def _start(scenario: Scenario, seed: int | None, out: str | PathLike[str] | None) -> Path:
    encounter = Encounter(scenario, seed)
    header = Header.of(scenario.rules, with_reserves(scenario), encounter.seed, is_open=True)
    with LogWriter(encounter.destination(insist_free(out)), header) as writer:
        return writer.path


def _take_over(point: Resumption, seed: int | None, out: str | PathLike[str] | None) -> Path:
    fresh = [] if seed is None else [Reseeded(seed_for(point.scenario, seed))]
    with fork_writer(point, insist_free(out)) as writer:
        writer.write(fresh)
    return writer.path


def _welcome(opened: Journal, console: Console, arithmetic: bool) -> None:
    """A game that is resumed starts with what has happened in its last round."""
    rules = opened.start.scenario.rules
    console.say(opened.start.scenario.form.title or opened.start.scenario.name)
    console.say(f"Each step is saved in {opened.path}. Type help at any prompt.")
    narrator = Narrator(rules, arithmetic=arithmetic, scenario=opened.start.header.resolved())
    world = rules.new_world()
    recent: deque[Line] = deque(maxlen=_RECAP)
    for number, event in opened.start.entries:
        rules.apply(world, event)
        if isinstance(event, RoundBegan):
            recent.clear()
        recent += narrator.tell(number, event, world)
    for line in recent:
        console.tell(line)
