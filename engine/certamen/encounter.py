"""Playing a fight from Python: step it, look at the world, and save its log."""

import re
import secrets
from collections.abc import Callable, Mapping
from os import PathLike
from pathlib import Path
from typing import Any, Self

from certamen.core import flow, limits
from certamen.core.choices import Hand, Moment
from certamen.core.errors import BadInput, Problem, unknown
from certamen.core.events import Chose, Event
from certamen.core.fight import Fight
from certamen.core.names import demand, slug
from certamen.core.rigging import Rigging
from certamen.core.round import CLOSING, INTERVAL, OPENING, OVER
from certamen.core.snapshot import CombatantState, Snapshot
from certamen.diagnostics import diagnose
from certamen.log.format import Header
from certamen.log.outcome import Outcome
from certamen.log.reading import is_log
from certamen.log.replay import Watcher
from certamen.log.resuming.rulings import Referee
from certamen.log.viewing.narration import narrate
from certamen.log.writing import LogWriter, insist_on
from certamen.scenario.checks.lexicon import Lexicon
from certamen.scenario.loading import Scenario, load
from certamen.tactics.lines import read_line
from certamen.tactics.morale import ROUTED

PythonTactic = Callable[[CombatantState, Snapshot], Mapping[str, Any] | None]
"""(me, world) to a line such as `{"attack": "weakest"}`, or None to follow the scenario."""

ScenarioLike = Scenario | str | PathLike[str]

REPLAYS = Path("replays")


class Encounter:
    """One fight, held in memory. `tactics` maps a combatant, group or side to a function."""

    def __init__(
        self,
        scenario: ScenarioLike,
        seed: int | None = None,
        tactics: Mapping[str, PythonTactic] | None = None,
    ) -> None:
        self.scenario = as_scenario(scenario)
        self.seed = seed_for(self.scenario, seed)
        self._fight: Fight[Any, Any] = Fight(self.scenario.setup, self.seed)
        self._fight.referee = Referee(self.scenario)
        self._lexicon = Lexicon(self.scenario, self._fight.events)
        self._open = bool(tactics)
        if tactics:
            self._fight.hands.append(PythonTactics(self.scenario, tactics))
        flow.muster(self._fight)

    @property
    def world(self) -> Snapshot:
        """The field as it is now. Later steps do not change what this returned."""
        return Snapshot.of(self._fight.world, self._lexicon.check)

    def __getitem__(self, name: str) -> CombatantState:
        world = self._fight.world
        return CombatantState.of(world, world.named[self._name(name)], self._lexicon.check)

    def _name(self, name: str) -> str:
        named = self._fight.world.named
        return name if name in named else demand("combatant", name, named)

    @property
    def events(self) -> tuple[Event, ...]:
        return tuple(self._fight.events)

    @property
    def over(self) -> bool:
        return self._fight.state == OVER

    @property
    def winner(self) -> str | None:
        return self.world.winner

    def step(self) -> tuple[Event, ...]:
        """Play the next phase, with the opening or closing of the round beside it; or downtime."""
        fight = self._fight
        start = len(fight.events)
        while not self.over:
            state = fight.state
            flow.step(fight)
            if state in self.scenario.rules.round.phases or (
                state == INTERVAL and fight.state != OPENING
            ):
                break
        if fight.state == CLOSING:
            flow.step(fight)
        if events := len(fight.events) - start:
            world = fight.world
            diagnose(
                "phase played",
                fight=fight.seed,
                round=world.round,
                phase=world.phase,
                events=events,
            )
        return tuple(fight.events[start:])

    def step_to(self, phase: str) -> Self:
        """Play until this phase has next been played."""
        wanted = demand("phase", phase, self.scenario.rules.round.phases)
        while self.step() and self._fight.world.phase != wanted:
            pass
        return self

    def step_round(self, rounds: int = 1) -> Self:
        """Play to the end of this round, or of several."""
        for _ in range(rounds):
            self.step_to([*self.scenario.rules.round.phases][-1])
        return self

    def run(self) -> Self:
        """Play to the end."""
        self._fight.run()
        return self

    def narration(self, *, arithmetic: bool = False) -> str:
        lines = narrate(
            self.scenario.rules,
            self._fight.events,
            arithmetic=arithmetic,
            scenario=self.scenario.resolved,
        )
        return "\n".join(map(str, lines)).strip("\n")

    def header(self) -> Header:
        return Header.of(self.scenario.rules, self.scenario.resolved, self.seed, self._open)

    def save(self, path: str | PathLike[str] | None = None) -> Path:
        """Write the log so far, by default under `replays/`. A different file is never replaced."""
        with LogWriter(self.destination(path), self.header()) as writer:
            writer.write(self._fight.events)
        return writer.path if path is None else insist_on(Path(path), writer.path)

    def destination(self, path: str | PathLike[str] | None) -> Path:
        stem = re.sub(r"\W+", "-", self.scenario.name).strip("-")[:60] or "fight"
        return REPLAYS / f"{stem}-{self.seed}.jsonl" if path is None else Path(path)


def run(
    scenario: ScenarioLike,
    seed: int | None = None,
    *,
    out: str | PathLike[str] | None = None,
    tactics: Mapping[str, PythonTactic] | None = None,
    watch: Watcher | None = None,
) -> Outcome:
    """Play a whole fight straight into its log, holding one phase in memory at a time."""
    encounter = Encounter(scenario, seed, tactics)
    fight = encounter._fight
    rules = encounter.scenario.rules
    watched = rules.new_world()
    count = 0
    with LogWriter(encounter.destination(out), encounter.header()) as writer:
        while events := encounter.step() if count else encounter.events:
            writer.write(events)
            fight.events.clear()
            if watch:
                for number, event in enumerate(events, count + 1):
                    rules.apply(watched, event)
                    watch(number, event, watched)
            count += len(events)
    path = writer.path if out is None else insist_on(Path(out), writer.path)
    unused = [dice for hand in fight.hands if isinstance(hand, Rigging) for dice in hand.unused()]
    digest = writer.chain.digest()
    return Outcome(
        encounter.world,
        count,
        encounter.seed,
        digest,
        path,
        unused_dice=(*unused,),
        never_joined=_never_joined(fight),
    )


def _never_joined(fight: Fight[Any, Any]) -> tuple[str, ...]:
    scenes = [fight.setup.first, *fight.setup.scenes[: fight.world.scene]]
    due = (one.joined.who for s in scenes for trigger in s.triggers for one in trigger.newcomers)
    return tuple(name for name in due if name not in fight.world.named)


def as_scenario(scenario: ScenarioLike, changes: Mapping[str, Any] | None = None) -> Scenario:
    """A scenario, or the one that this names, with any values changed as by `--set`."""
    if not isinstance(scenario, Scenario):
        if is_log(scenario):
            cause = "this is a log, where a scenario is needed; `certamen replay` tells a log"
            raise BadInput(Problem(cause, str(scenario)))
        return load(scenario, changes)
    return scenario.changed(changes) if changes else scenario


def new_seed() -> int:
    return secrets.randbelow(1_000_000)


def seed_for(scenario: Scenario, seed: int | None) -> int:
    """The seed asked for, or else the scenario's, or else a new one."""
    seed = scenario.form.seed if seed is None else seed
    if seed is None:
        return new_seed()
    if not 0 <= seed <= limits.SEED:
        raise BadInput(f"a seed is a whole number from 0 to {limits.SEED}")
    return seed


def line_as_choice(
    line: Mapping[str, Any], scenario: Scenario, fight: Any, me: Any, moment: Moment, source: str
) -> Chose | None:
    """A line of tactics given during a fight, which may name anyone now on the field."""
    words = scenario.words.including(fight.world.named)
    try:
        action = read_line(line, me.profile, words).consider(fight, me, moment)
    except ValueError as error:
        raise BadInput(f"{me.name} was told {dict(line)}: {error}") from None
    return None if action is None else Chose(me.name, action, moment.name, source)


class PythonTactics(Hand):
    """Asks a user's function for each action. Reactions are left to the scenario."""

    def __init__(self, scenario: Scenario, tactics: Mapping[str, PythonTactic]) -> None:
        super().__init__("python")
        self.scenario = scenario
        self.functions: dict[str, PythonTactic] = {}
        self._lexicon = Lexicon.of(scenario)
        words = scenario.words
        # A combatant's own function comes last, and so overrides its side's.
        for name in sorted(tactics, key=lambda name: slug(name) in words.combatants):
            if not (meant := words.meant(name)):
                raise BadInput(unknown("side or combatant", name, words.names()))
            self.functions |= dict.fromkeys(meant, tactics[name])

    def choose(self, fight: Any, me: Any, moment: Moment, attempt: int) -> Chose | None:
        function = self.functions.get(me.name)
        if function is None or attempt or not moment.is_action or me.has(ROUTED):
            return None
        world = Snapshot.of(fight.world, self._lexicon.check)
        line = function(world.combatants[me.number], world)
        return line_as_choice(line, self.scenario, fight, me, moment, "python") if line else None
