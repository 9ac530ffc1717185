"""Counts over fights. All are whole numbers, so any split of a run adds up to the same.

Wheels compile it, since in a short fight the counting is a good part of the work.
"""

from collections import Counter
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from certamen.core.combatant import DEAD, Combatant
from certamen.core.world import World
from certamen.odds.attribution import Heading
from certamen.odds.rows import Row


class Losses(NamedTuple):
    """What one fight cost one side. Of two, the greater is the worse."""

    beaten: bool
    dead: int
    fallen: int
    harm: int
    wiped_out: bool


class Result(NamedTuple):
    winner: str | None
    rounds: int
    losses: dict[str, Losses]
    answers: list[Any]


class Sums(NamedTuple):
    """One combatant's totals."""

    present: int
    falls: int
    dies: int
    leaves: int
    dealt: int
    dealt_squares: int
    taken: int
    taken_squares: int


Shape = tuple[str | None, int, int]
"""A fight's winner, rounds and number fallen."""


@dataclass
class Tally:
    """Its size depends on the scenario, and not on the number of fights."""

    fights: int = 0
    combatant_rounds: int = 0
    endings: Counter[tuple[str | None, str]] = field(default_factory=Counter)
    shapes: Counter[Shape] = field(default_factory=Counter)
    losses: Counter[tuple[str, int, int, bool]] = field(default_factory=Counter)
    """By side, fallen, dead, and whether that was everyone."""
    answers: Counter[tuple[int, Any]] = field(default_factory=Counter)
    """By the index of a question, and its answer: yes, no or a number."""
    sums: dict[tuple[str, str], list[int]] = field(default_factory=dict)
    """By side and name, in the order of `Sums`."""
    first_of_shape: dict[Shape, int] = field(default_factory=dict)
    first_to_answer: dict[tuple[int, Any], int] = field(default_factory=dict)
    worst: dict[str, tuple[Losses, int]] = field(default_factory=dict)
    best: dict[str, tuple[Losses, int]] = field(default_factory=dict)
    harm: dict[Heading, int] = field(default_factory=dict)
    harm_squares: dict[Heading, int] = field(default_factory=dict)
    applied: set[tuple[str | int, ...]] = field(default_factory=set)
    """The places of the orders and tactics that were followed."""
    rows: list[Row] = field(default_factory=list)
    """Of one batch, where they are wanted. A sum of tallies has none."""

    def count(
        self, number: int, world: World[Any], answers: list[Any], enrolled: frozenset[str]
    ) -> Result:
        """Add one finished fight. Fights come in order of number."""
        self.fights += 1
        self.combatant_rounds += world.combatant_rounds
        self.endings[world.winner, world.ending] += 1
        self._count_combatants(world)
        losses = _losses(world, enrolled)
        fallen = 0
        for side, lost in losses.items():
            fallen += lost.fallen
            self.losses[side, lost.fallen, lost.dead, lost.wiped_out] += 1
            self._rank(side, lost, number)
        shape = world.winner, world.round, fallen
        self.shapes[shape] += 1
        self.first_of_shape.setdefault(shape, number)
        for answer in enumerate(answers):
            self.answers[answer] += 1
            self.first_to_answer.setdefault(answer, number)
        return Result(world.winner, world.round, losses, answers)

    def _count_combatants(self, world: World[Any]) -> None:
        everyone: list[Combatant] = world.combatants
        for me in everyone:
            sums = self.sums.get((me.side, me.name))
            if sums is None:
                sums = self.sums[me.side, me.name] = [0] * len(Sums._fields)
            sums[0] += 1
            if me.has_fallen or not me.active:
                sums[1] += me.has_fallen
                sums[2] += me.status == DEAD
                sums[3] += me.status in ("fled", "yielded", "enthralled")
            if dealt := me.harm_dealt:
                sums[4] += dealt
                sums[5] += dealt * dealt
            if taken := me.harm_taken:
                sums[6] += taken
                sums[7] += taken * taken

    def _rank(self, side: str, lost: Losses, number: int) -> None:
        if side not in self.worst or lost > self.worst[side][0]:
            self.worst[side] = lost, number
        if side not in self.best or lost < self.best[side][0]:
            self.best[side] = lost, number

    def __add__(self, later: "Tally") -> "Tally":
        """A new tally, so that an interruption cannot leave one half added."""
        sums = self.sums.copy()
        for key, more in later.sums.items():
            sums[key] = [*map(sum, zip(sums[key], more, strict=True))] if key in sums else more
        both = Tally(
            self.fights + later.fights,
            self.combatant_rounds + later.combatant_rounds,
            self.endings + later.endings,
            self.shapes + later.shapes,
            self.losses + later.losses,
            self.answers + later.answers,
            sums,
            later.first_of_shape | self.first_of_shape,
            later.first_to_answer | self.first_to_answer,
            self.worst.copy(),
            self.best.copy(),
            _added(self.harm, later.harm),
            _added(self.harm_squares, later.harm_squares),
            self.applied | later.applied,
        )
        for side, (lost, number) in (*later.worst.items(), *later.best.items()):
            both._rank(side, lost, number)
        return both

    def wins(self, side: str | None) -> int:
        """With None, the draws."""
        return sum(count for (winner, _), count in self.endings.items() if winner == side)

    def rounds(self) -> dict[int, int]:
        """How many fights lasted each number of rounds."""
        counts: Counter[int] = Counter()
        for (_, rounds, _), count in self.shapes.items():
            counts[rounds] += count
        return dict(sorted(counts.items()))


def _added(one: dict[Any, int], other: dict[Any, int]) -> dict[Any, int]:
    """A great battle has thousands of headings, which a `Counter` is slow to add."""
    both = one.copy()
    for key, amount in other.items():
        both[key] = both.get(key, 0) + amount
    return both


def _losses(world: World[Any], enrolled: frozenset[str]) -> dict[str, Losses]:
    losses = {}
    for side in world.sides:
        dead = fallen = harm = standing = 0
        members: list[Combatant] = side.members
        for me in members:
            if me.name in enrolled:
                harm += me.harm_taken
                if me.has_fallen:
                    fallen += 1
                    dead += me.status == DEAD
                standing += me.active or not me.has_fallen
        losses[side.name] = Losses(side.name != world.winner, dead, fallen, harm, not standing)
    return losses
