"""Plays each of several entrants, such as actions or plans, on the same dice."""

import pickle
from collections import Counter
from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any, Final, Generic, Protocol, TypeVar
from weakref import WeakValueDictionary

from certamen.core.world import World
from certamen.odds.batches import Runner
from certamen.odds.comparing import Difference, difference
from certamen.odds.intervals import CONFIDENCE
from certamen.odds.starts import fight_seed

E = TypeVar("E", bound=Hashable)
E_contra = TypeVar("E_contra", bound=Hashable, contravariant=True)

_MARGIN: Final = 0.25
"""What the health left is worth, beside a win's 1."""


class Contest(Protocol[E_contra]):
    def play(self, entrant: E_contra, seed: int) -> float:
        """One fight's `score`."""


@dataclass(frozen=True)
class Study:
    """What every answer says of how it was reached."""

    title: str
    seed: int
    fights: int
    """The budget. With the seed, it gives the same answer again."""
    unread: Mapping[str, tuple[str, ...]]
    notes: tuple[str, ...]
    interrupted: bool

    @property
    def repeating(self) -> str:
        """The options that give the same answer again, on any machine."""
        return f"--seed {self.seed} --fights {self.fights}"

    def as_json(self) -> dict[str, Any]:
        return {**vars(self), "confidence": CONFIDENCE}


def score(world: World[Any], side: str) -> float:
    """1 for a win and 0 for anything else, give or take a little for how near it was.

    That little guides a search where wins alone cannot, as in a fight that is nearly always lost.
    """
    health: dict[bool, list[float]] = {True: [], False: []}
    for me in world.combatants:
        health[me.side == side].append(min(1.0, max(0.0, me.health())) if me.active else 0.0)
    ours, theirs = (sum(health[own]) / max(1, len(health[own])) for own in (True, False))
    return (world.winner == side) + _MARGIN * (ours - theirs)


def wins(scores: Sequence[float]) -> list[int]:
    return [round(one) for one in scores]


def gain(first: Sequence[float], second: Sequence[float], side: str) -> Difference:
    """How much oftener the second won, over the fights that both played."""
    return difference("wins", side, Counter(zip(wins(first), wins(second), strict=False)))


@dataclass
class _Scores:
    each: list[float] = field(default_factory=list)

    @property
    def fights(self) -> int:
        return len(self.each)

    def __add__(self, later: "_Scores") -> "_Scores":
        return _Scores(self.each + later.each)


@dataclass(frozen=True)
class _Heat(Generic[E]):
    """A job for a `Runner`: so many fights, each of an entrant and a seed."""

    contest: Contest[E]
    packed: bytes
    fights: Sequence[tuple[E, int]]

    def play(self, numbers: range) -> _Scores:
        return _Scores([self.contest.play(*self.fights[number - 1]) for number in numbers])

    def __reduce__(self) -> tuple[Any, ...]:
        return _unpickled, (self.packed, self.fights)


_BUILT: Final[WeakValueDictionary[bytes, Contest[Any]]] = WeakValueDictionary()
"""A forked worker inherits these. Any other builds a contest once for all its heats."""
_build = lru_cache(maxsize=2)(pickle.loads)


def _unpickled(packed: bytes, fights: Sequence[tuple[E, int]]) -> _Heat[E]:
    return _Heat(_BUILT.get(packed) or _build(packed), packed, fights)


class Scorer(Generic[E]):
    """No fight is played twice. Each set of `dice` has fights of its own, the same for everyone."""

    def __init__(self, contest: Contest[E], seed: int, runner: Runner) -> None:
        self.contest = contest
        self.seed = seed
        self.runner = runner
        self._packed = pickle.dumps(contest)
        _BUILT[self._packed] = contest
        self._scores: dict[tuple[E, int], list[float]] = {}

    def play(self, counts: Mapping[E, int], dice: int) -> dict[E, list[float]]:
        """The scores of each entrant's first so many fights."""
        seed = fight_seed(self.seed, -dice)  # No run of `odds` has a fight of that number.
        known = {entrant: self._scores.setdefault((entrant, dice), []) for entrant in counts}
        fights = [
            (entrant, fight_seed(seed, number))
            for entrant, count in counts.items()
            for number in range(len(known[entrant]), count)
        ]
        if fights:
            sample = self.runner.sample(_Heat(self.contest, self._packed, fights), len(fights))
            if sample.interrupted:
                raise KeyboardInterrupt
            for (entrant, _), one in zip(fights, sample.tally.each, strict=True):
                known[entrant].append(one)
        return {entrant: known[entrant][:count] for entrant, count in counts.items()}
