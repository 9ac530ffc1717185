"""Where the fights of a run begin, and the seed that each one gets."""

from collections.abc import Iterable, Mapping
from hashlib import blake2b
from os import PathLike
from typing import Any

from certamen.core.fight import Fight
from certamen.core.names import demand
from certamen.core.setup import Recruit
from certamen.core.sheet import Sheet
from certamen.encounter import PythonTactic, PythonTactics, run, seed_for
from certamen.log.outcome import Outcome
from certamen.mechanics.effects.status import MagicCount, left_out
from certamen.scenario.checks.lexicon import Lexicon
from certamen.scenario.loading import Scenario
from certamen.tactics.written import as_written


def fight_seed(seed: int, number: int) -> int:
    """The seed of a run's fight `number`. Six bytes, which any reader of JSON keeps exact."""
    return int.from_bytes(blake2b(b"%d/fight/%d" % (seed, number), digest_size=6).digest())


def assignments(changes: Mapping[str, Any]) -> list[str]:
    """As they are typed after `--set`."""
    return [f"{path}={as_written(value)}" for path, value in changes.items()]


def title_with(scenario: Scenario, changes: Mapping[str, Any]) -> str:
    title = scenario.form.title or scenario.name
    return f"{title} with {', '.join(assignments(changes))}" if changes else title


class Start:
    """The beginning of a scenario."""

    def __init__(
        self, scenario: Scenario, tactics: Mapping[str, PythonTactic] | None = None
    ) -> None:
        self.scenario = scenario
        self.tactics = tactics
        self.title = title_with(scenario, scenario.changes)
        self.sides = list(scenario.words.sides.values())
        recruits = scenario.setup.recruits.items()
        self.enrolled = frozenset(name for name, one in recruits if not _is_a_mount(one))
        """Everyone but the summoned, whose fall is no casualty to their side."""
        self.already_fought = 0
        """Combatant-rounds before the start."""

    @property
    def lexicon(self) -> Lexicon:
        return Lexicon.of(self.scenario)

    def seed(self, asked: int | None) -> int:
        return seed_for(self.scenario, asked)

    def side(self, name: str | None) -> str:
        """A side as the scenario spells it; by default, the first."""
        return self.sides[0] if name is None else demand("side", name, self.sides)

    def fight(self, seed: int) -> Fight[Any, Any]:
        fight: Fight[Any, Any] = Fight(self.scenario.setup, seed)
        if self.tactics:
            fight.hands.append(PythonTactics(self.scenario, self.tactics))
        return fight

    def past(self) -> Fight[Any, Any]:
        """A fight that holds the events before those of any `fight`."""
        return Fight(self.scenario.setup, 0)

    def save(self, seed: int, out: str | PathLike[str] | None) -> Outcome:
        """Play one fight into a log."""
        return run(self.scenario, seed, out=out, tactics=self.tactics)

    def notes(self) -> tuple[str, ...]:
        """What a reader must know to trust the odds."""
        written = dict.fromkeys(who for who, _ in self.scenario.setup.written_dice)
        same = f"The dice written down for {', '.join(written)} fall the same in every fight."
        return (same,) if written else ()

    def unread(self) -> dict[str, tuple[str, ...]]:
        """What is on each entry's sheet but is not simulated."""
        sheets = [squad.sheet for squad in self.scenario.squads if squad.size]
        return texts_by_name(
            (s.name, left_out(s)) for s in (*sheets, *self.scenario.summoned.values())
        )

    def magic(self) -> dict[str, MagicCount]:
        """How much of each side's magic is simulated. A side that has none is left out."""
        sheets: dict[str, list[Sheet]] = {}
        for squad in self.scenario.squads:
            sheets.setdefault(squad.side, []).extend([squad.sheet] * bool(squad.size))
        counts = {side: MagicCount.of(some) for side, some in sheets.items()}
        return {side: count for side, count in counts.items() if count.bearing}


def texts_by_name(lists: Iterable[tuple[str, tuple[str, ...]]]) -> dict[str, tuple[str, ...]]:
    """Each name's texts, once each; a name with none is left out."""
    found: dict[str, dict[str, None]] = {}
    for name, texts in lists:
        found.setdefault(name, {}).update(dict.fromkeys(texts))
    return {name: tuple(texts) for name, texts in found.items() if texts}


def _is_a_mount(recruit: Recruit) -> bool:
    """It is no loss to count, and its flight would hide that a side has been wiped out."""
    return any(condition.name == "ridden" for condition in recruit.spells)
