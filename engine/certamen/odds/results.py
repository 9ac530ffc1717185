"""What a run of fights shows."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from os import PathLike
from typing import Any, Self

from certamen.core import limits
from certamen.core.errors import BadInput
from certamen.log.outcome import Outcome
from certamen.mechanics.effects.status import MagicCount
from certamen.odds.batches import Sample
from certamen.odds.harm import HarmOdds, harm_in
from certamen.odds.intervals import CONFIDENCE, Mean, Rate, quantile
from certamen.odds.rows import Rows
from certamen.odds.series import Series
from certamen.odds.starts import assignments, fight_seed, texts_by_name
from certamen.odds.tally import Sums, Tally
from certamen.tactics.written import Written

NOTABLE = ("typical", "worst", "best")
_DRAWS = {
    "stalemate": "could not get at each other",
    "round cap": "ran out of rounds",
    "all down": "left nobody standing",
    "objective": "met two sides' objectives at once",
    "complete": "played every scene with no winner",
}


def fight_number(number: int) -> int:
    if not 1 <= number <= limits.FIGHTS:
        raise BadInput(f"fights are numbered from 1 to {limits.FIGHTS:,}")
    return number


def fields_as_json(estimates: object) -> dict[str, Any]:
    return {
        name: value.as_json() if isinstance(value, Rate | Mean) else value
        for name, value in vars(estimates).items()
    }


@dataclass(frozen=True)
class SideOdds:
    """To fall is to be put out of action at any time, other than by fleeing or yielding."""

    wins: Rate
    anyone_falls: Rate
    anyone_dies: Rate
    wiped_out: Rate
    """All have fallen, and none is back on their feet at the end."""
    fallen: Mean
    dead: Mean
    fallen_counts: Mapping[int, int]
    """How many fights felled each number of this side."""

    @classmethod
    def of(cls, side: str, tally: Tally) -> Self:
        fights = tally.fights
        own = {key[1:]: count for key, count in tally.losses.items() if key[0] == side}
        absent = fights - sum(own.values())
        fallen, dead = Counter({0: absent}), Counter({0: absent})
        for (down, died, _), count in own.items():
            fallen[down] += count
            dead[died] += count
        return cls(
            Rate.of(tally.wins(side), fights),
            Rate.of(fights - fallen[0], fights),
            Rate.of(fights - dead[0], fights),
            Rate.of(sum(count for (_, _, wiped), count in own.items() if wiped), fights),
            Mean.among(fallen),
            Mean.among(dead),
            dict(sorted((+fallen).items())),
        )

    def as_json(self) -> dict[str, Any]:
        wins = self.wins
        plain = {"wins": wins.count, "rate": wins.rate, "low": wins.low, "high": wins.high}
        return plain | {key: value for key, value in fields_as_json(self).items() if key != "wins"}


@dataclass(frozen=True)
class CombatantOdds:
    """Over all the fights, including any that this combatant never joined."""

    side: str
    takes_part: Rate
    falls: Rate
    dies: Rate
    flees_or_yields: Rate
    harm_dealt: Mean
    harm_taken: Mean

    @classmethod
    def of(cls, side: str, sums: Sums, fights: int) -> Self:
        present, falls, dies, leaves = (Rate.of(count, fights) for count in sums[:4])
        dealt = Mean.of(sums.dealt, sums.dealt_squares, fights)
        taken = Mean.of(sums.taken, sums.taken_squares, fights)
        return cls(side, present, falls, dies, leaves, dealt, taken)


@dataclass(frozen=True)
class Rounds:
    counts: Mapping[int, int]
    """How many fights lasted each number of rounds."""
    mean: Mean
    median: int
    usual: tuple[int, int]
    """The 5th and 95th percentiles."""

    @classmethod
    def of(cls, counts: Mapping[int, int]) -> Self:
        usual = quantile(counts, 0.05), quantile(counts, 0.95)
        return cls(counts, Mean.among(counts), quantile(counts, 0.5), usual)

    def as_json(self) -> dict[str, Any]:
        spread = {"median": self.median, "usual": self.usual, "counts": self.counts}
        return self.mean.as_json() | spread


@dataclass(frozen=True, eq=False)
class Odds:
    """The outcome of fights 1 to `fights` of one seed."""

    title: str
    seed: int
    fights: int
    sides: Mapping[str, SideOdds]
    draws: Rate
    seconds: float
    interrupted: bool
    series: Series = field(repr=False)
    tally: Tally = field(repr=False)
    kept: Rows | None = field(default=None, repr=False)

    @classmethod
    def of(cls, series: Series, sample: Sample[Tally]) -> Self:
        tally = sample.tally
        sides = {side: SideOdds.of(side, tally) for side in series.start.sides}
        draws = Rate.of(tally.wins(None), tally.fights)
        run = series.start.title, series.seed, tally.fights
        return cls(*run, sides, draws, sample.seconds, sample.interrupted, series, tally)

    @cached_property
    def combatants(self) -> dict[str, CombatantOdds]:
        """By name, a side at a time."""
        order = {side: index for index, side in enumerate(self.sides)}
        listed = sorted(self.tally.sums.items(), key=lambda item: order[item[0][0]])
        sides_with = Counter(name for _, name in self.tally.sums)  # Both may summon a `wolf 1`.
        return {
            name if sides_with[name] == 1 else f"{name} ({side})": CombatantOdds.of(
                side, Sums(*sums), self.fights
            )
            for (side, name), sums in listed
        }

    @cached_property
    def harm(self) -> list[HarmOdds]:
        """What each combatant dealt and took, by source."""
        return harm_in(self.tally, list(self.tally.sums))

    @cached_property
    def harm_to_sides(self) -> list[HarmOdds]:
        """What each side took, by source."""
        return harm_in(self.tally, [(side, "") for side in self.sides])

    @property
    def rows(self) -> Rows:
        """One dictionary a fight."""
        if self.kept is None:
            raise BadInput("these odds kept no rows; ask for them with estimate(…, rows=True)")
        return self.kept

    @property
    def changes(self) -> Mapping[str, Any]:
        """What was set in the scenario, by path."""
        return self.series.start.scenario.changes

    @property
    def never_applied(self) -> list[Written]:
        """The orders and lines of tactics that were followed in none of these fights."""
        lines = (tactic.written for tactic in self.series.start.scenario.setup.lines)
        return [line for line in lines if line.where not in self.tally.applied]

    @cached_property
    def rounds(self) -> Rounds:
        return Rounds.of(self.tally.rounds())

    @property
    def combatant_rounds(self) -> int:
        """Those able to act at a round's start, summed over all the rounds played."""
        return self.tally.combatant_rounds - self.fights * self.series.start.already_fought

    @property
    def draws_by_cause(self) -> dict[str, int]:
        """By `round cap`, `all down`, `objective` or `complete`."""
        return {how: n for (winner, how), n in self.tally.endings.items() if winner is None}

    @property
    def why_drawn(self) -> str:
        """The same as a sentence; empty if no fight was drawn."""
        causes = [f"{n:,} {_DRAWS.get(how, how)}" for how, n in self.draws_by_cause.items()]
        return f"Draws: {', '.join(causes)}." if causes else ""

    @property
    def answers(self) -> dict[str, Rate]:
        """How often each thing that was asked held."""
        return {
            str(question): Rate.of(self.tally.answers[index, True], self.fights)
            for index, question in enumerate(self.series.questions)
        }

    @property
    def unread(self) -> dict[str, tuple[str, ...]]:
        """What is on each sheet but played no part."""
        return self.series.start.unread()

    @property
    def magic(self) -> dict[str, MagicCount]:
        """By side, how many of its spells, powers and items are simulated."""
        return self.series.start.magic()

    @property
    def notes(self) -> tuple[str, ...]:
        return self.series.start.notes()

    def find(self, which: str | int, side: str | None = None) -> int:
        """The number of the `typical` fight, a side's `worst` or `best`, or the first in which
        something that was asked held. A number stands for itself."""
        side = self.series.start.side(side)
        asked = [str(question) for question in self.series.questions]
        if isinstance(which, int):
            return fight_number(which)
        if which == "typical":
            return self._typical()
        if which in NOTABLE:
            ranked = self.tally.worst if which == "worst" else self.tally.best
            if side not in ranked:
                raise BadInput(f"{side} took part in none of these fights")
            return ranked[side][1]
        if which not in asked:
            raise BadInput(f"'{which}' was not asked, and is not one of {', '.join(NOTABLE)}")
        if number := self.tally.first_to_answer.get((asked.index(which), True)):
            return number
        raise BadInput(f"`{which}` held in none of these {self.fights:,} fights")

    def _typical(self) -> int:
        """Of those with the commonest winner, the nearest to their median length and losses."""
        winner = max([*self.sides, None], key=self.tally.wins)
        shapes = {shape: n for shape, n in self.tally.shapes.items() if shape[0] == winner}
        lengths: Counter[int] = Counter()
        losses: Counter[int] = Counter()
        for (_, rounds, fallen), count in shapes.items():
            lengths[rounds] += count
            losses[fallen] += count
        rounds, fallen = quantile(lengths, 0.5), quantile(losses, 0.5)
        first = self.tally.first_of_shape
        return min((abs(s[1] - rounds) + abs(s[2] - fallen), first[s]) for s in shapes)[1]

    def seed_of(self, which: str | int, side: str | None = None) -> int:
        """The seed that plays one of these fights, chosen as for `find`."""
        return fight_seed(self.seed, self.find(which, side))

    def save(
        self, which: str | int, side: str | None = None, *, out: str | PathLike[str] | None = None
    ) -> Outcome:
        """Play one of these fights, chosen as for `find`, into a log."""
        return self.series.start.save(self.seed_of(which, side), out)

    def as_json(self) -> dict[str, Any]:
        return {
            "title": self.title,
            "changes": assignments(self.changes),
            "seed": self.seed,
            "fights": self.fights,
            "interrupted": self.interrupted,
            "confidence": CONFIDENCE,
            "sides": {name: side.as_json() for name, side in self.sides.items()},
            "draws": self.draws.count,
            "draw_rate": self.draws.as_json(),
            "draws_by_cause": self.draws_by_cause,
            "rounds": self.rounds.as_json(),
            "combatants": {name: fields_as_json(odds) for name, odds in self.combatants.items()},
            "harm": [dict(vars(row)) for row in self.harm],
            "harm_to_sides": [dict(vars(row)) for row in self.harm_to_sides],
            "never_applied": [line.as_json() for line in self.never_applied],
            "answers": {asked: rate.as_json() for asked, rate in self.answers.items()},
            "magic": {side: dict(vars(count)) for side, count in self.magic.items()},
            "unread": self.unread,
            "notes": self.notes,
            "combatant_rounds": self.combatant_rounds,
            "seconds": self.seconds,
        }


def fights_between(counts: Iterable[int]) -> str:
    """`300 fights`; or, of runs that stopped at different counts, `70 to 300 fights`."""
    ordered = sorted(counts) or [0]
    ends = dict.fromkeys(f"{count:,}" for count in (ordered[0], ordered[-1]))
    return f"{' to '.join(ends)} fight{'s' * (ordered[-1] != 1)}"


def unread_in(*runs: Odds) -> dict[str, tuple[str, ...]]:
    """What was not simulated in any of several runs."""
    return texts_by_name(item for odds in runs for item in odds.unread.items())
