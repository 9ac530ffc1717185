"""Plans: lines of tactics for a side's entries, which come before any that they have."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import groupby
from typing import Any, NamedTuple

from certamen.advice.decisions import Details
from certamen.advice.scoring import score
from certamen.core import flow
from certamen.core.choices import Hand, Moment
from certamen.core.fight import Fight
from certamen.mechanics.space.targets import SELECTORS
from certamen.scenario.loading import Scenario
from certamen.tactics.following import Mind, Tactic
from certamen.tactics.lines import read_line
from certamen.tactics.written import Written, as_written


class Line(NamedTuple):
    """A line of tactics for one entry, which is known by its place among the scenario's squads."""

    entry: int
    do: str
    what: str = ""
    at: str = ""
    how: Details = ()
    when: str = ""
    round: int = 0
    where: str = ""

    def written(self, scenario: Scenario) -> dict[str, Any]:
        """As a person would write it, such as `{cast: fireball, at: thickest}`."""
        verb = scenario.rules.verb.get(self.do)
        keys: dict[str, Any] = {"with": self.what, "at": self.at}
        short = keys.pop("with" if verb and verb.needs_what else "at")
        keys = ({self.do: short} if short else {"do": self.do}) | keys
        for name, value in self.how:
            keys[name] = bool(value) if verb and verb.details.get(name) is bool else value
        keys |= {"where": self.where, "when": self.when, "round": self.round}
        return {key: value for key, value in keys.items() if value}


Plan = tuple[Line, ...]


def arranged(lines: Iterable[Line]) -> Plan:
    """By entry. The first line that applies is followed, so the narrower ones come first."""

    def place(line: Line) -> tuple[int, bool, bool, bool]:
        return (
            line.entry,
            not line.round,
            not (line.when or line.where),
            line.at in ("", *SELECTORS),
        )

    return tuple(sorted(dict.fromkeys(lines), key=place))


@dataclass(frozen=True)
class Planned:
    """A `Contest` of one side's plans. It gives out minds, and so builds no scenario for each."""

    scenario: Scenario
    side: str
    _tactics: dict[Line, Tactic] = field(default_factory=dict)

    def __reduce__(self) -> tuple[Any, ...]:
        return Planned, (self.scenario, self.side)

    def tactic(self, line: Line) -> Tactic:
        """A ValueError if the entry cannot be given the line."""
        if line not in self._tactics:
            squad, written = self.scenario.squads[line.entry], line.written(self.scenario)
            profile = self.scenario.setup.recruits[squad.names[0]].profile
            tactic = read_line(written, profile, self.scenario.words)
            where = (*squad.where, "tactics", 0)
            tactic.written = Written(squad.sheet.name, as_written(written), where, "", 0)
            self._tactics[line] = tactic
        return self._tactics[line]

    def _minds(self, plan: Plan) -> dict[str, Mind]:
        minds: dict[str, Mind] = {}
        for entry, lines in groupby(plan, lambda line: line.entry):
            names = self.scenario.squads[entry].names
            own = self.scenario.setup.recruits[names[0]].mind or Mind([], [])
            mind = Mind(own.orders, [*map(self.tactic, lines), *own.tactics])
            minds |= dict.fromkeys(names, mind)
        return minds

    def play(self, plan: Plan, seed: int) -> float:
        fight: Fight[Any, Any] = Fight(self.scenario.setup, seed)
        briefing = _Briefing(self._minds(plan))
        flow.muster(fight)
        briefing.give(fight)
        fight.hands += [briefing] * bool(briefing.minds)
        fight.run(keep=False)
        return score(fight.world, self.side)


class _Briefing(Hand):
    """Gives each its mind. As a hand, it does so for latecomers, before anyone chooses."""

    def __init__(self, minds: dict[str, Mind]) -> None:
        super().__init__("scripted")
        self.minds = minds

    def give(self, fight: Fight[Any, Any]) -> None:
        for name in self.minds.keys() & fight.world.named.keys():
            fight.world.named[name].mind = self.minds.pop(name)

    def choose(self, fight: Any, me: Any, moment: Moment, attempt: int) -> None:
        self.give(fight)
