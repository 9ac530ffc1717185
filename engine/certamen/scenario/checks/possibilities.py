"""Whether conditions can ever hold, found by trying each value that could make a difference.

What a condition reads is taken to vary freely within its bounds. So one that is found impossible
is so, and one that is too tangled to try in full is given the benefit of the doubt.
"""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import cached_property
from itertools import pairwise, product
from math import ceil, floor, inf, prod
from typing import Any, NamedTuple, get_args

from certamen.core.field.layout import DoorState
from certamen.core.names import slug
from certamen.scenario.loading import Scenario
from certamen.scenario.vocabulary import possible_conditions
from certamen.tactics.conditions import parse_condition, thresholds
from certamen.tactics.readings import Reading, Situation, bare_name

_MOST_TRIED = 5000
_STATUSES = ("standing", "out down", "out down dead", "out fled", "out yielded", "out")
"""What can be true of one combatant at once."""
_OF_STATUS = frozenset(" ".join(_STATUSES).split())


class Test(NamedTuple):
    """A line's `when` and `round`. `target` is what it aims at, if anything."""

    when: str = ""
    rounds: Sequence[int] = ()
    target: str = ""


class _Bounds(NamedTuple):
    low: float
    high: float
    whole: bool = True


class Possibilities:
    """Of those `scenes` (0 is a plain fight); in a tactic, as one of a `side` chooses."""

    def __init__(self, scenario: Scenario, scenes: Sequence[int], side: str | None = None) -> None:
        self.scenario = scenario
        self.side = side
        played = scenario.scenes
        self.last_round = max((played[number].max_rounds for number in scenes), default=0)
        self.scenes = _Bounds(min(scenes, default=0), max(scenes, default=0))
        self.is_acting = False
        """The one who chooses is standing, and the first round has begun."""
        self._first = {slug(recruit.joined.who) for recruit in played[0].recruits}
        self._sizes = Counter(slug(squad.side) for squad in scenario.squads for _ in squad.names)
        self._nowhere = Situation(scenario.rules.new_world())
        self._values: dict[str, Any] = {}
        self._bounds: dict[str, _Bounds | None] = {}

    def can_hold(self, test: Test, unless: Sequence[Test] = ()) -> bool:
        """Whether `test` might hold while none of `unless` does."""
        self._bounds = {}
        tests = [test, *unless]
        wanted, *others = map(self._reading, tests)
        marks = [thresholds(test.when) for test in tests]
        numbers = {n for test in tests for n in test.rounds} | {0.0}
        numbers.update(n for found in marks for n in found or ())
        choices = [_tried(b, None if None in marks else numbers) for b in self._bounds.values()]
        if not all(choices) or prod(map(len, choices)) > _MOST_TRIED:
            return True
        for values in product(*choices):
            self._values = dict(zip(self._bounds, values, strict=True))
            if wanted() and not any(other() for other in others):
                return True
        return False

    def _reading(self, test: Test) -> Callable[[], bool]:
        def stand_in(owner: str, name: str) -> Reading:
            return self._stand_in(slug(owner), slug(name), test.target)

        situation = self._nowhere
        this_round = stand_in("", "round")
        words, in_tactic = self.scenario.words, self.side is not None
        when = parse_condition(test.when, words, in_tactic, stand_in) if test.when else None
        return lambda: (
            (not test.rounds or this_round(situation) in test.rounds)
            and (when is None or bool(when(situation)))
        )

    def _stand_in(self, owner: str, name: str, target: str) -> Reading:
        aimed = self.side is not None and (owner == "target" or (not owner and name == "distance"))
        if aimed and not target:
            return lambda _: 0
        key = f"{owner}.{name}" + f" of {target}" * (aimed or name.endswith("in-blast"))
        if name in _OF_STATUS and owner == "me" and self.side is not None and self.is_acting:
            return lambda _: name == "standing"
        if name in _OF_STATUS and owner in self._first and owner not in self._sizes:
            self._bounds[owner] = None
            return lambda _: name in self._values[owner].split()
        self._bounds[key] = self._of_a_group(owner, name) if owner else self._of_a_word(name)
        return lambda _: float(self._values[key])

    def _of_a_word(self, word: str) -> _Bounds:
        campaign = bool(self.scenario.setup.scenes)
        if word == "round" or (word == "rounds" and not campaign):
            return _Bounds(int(self.is_acting), self.last_round)
        if word in ("days", "draw") and not campaign:
            return _Bounds(0, 0)
        if word in ("allies", "enemies") and self.is_acting and not self.scenario.summoned:
            friends = self._size(slug(self.side or ""))
            everyone = len(self.scenario.words.combatants)
            return _Bounds(0, friends - 1 if word == "allies" else everyone - friends)
        return self.scenes if word == "scene" else _Bounds(-(word == "allies"), inf, whole=False)

    def _of_a_group(self, owner: str, name: str) -> _Bounds:
        size = 1 if self.side is not None and owner in ("me", "target") else self._size(owner)
        if name == "won":
            return _Bounds(0, bool(self.scenario.setup.scenes))
        if name.startswith("has-") and name.removeprefix("has-") not in self._conditions:
            return _Bounds(0, 0)
        if name in (*_OF_STATUS, "fell") or name.startswith("has-"):
            return _Bounds(0, size)
        if name in get_args(DoorState) and bare_name(owner) in self.scenario.words.doors:
            return _Bounds(0, 1)
        if name in ("seen", "in-cover"):
            return _Bounds(0, size)
        if name == "health":
            return _Bounds(0, size, whole=False)
        return _Bounds(-inf, inf, whole=False)

    @cached_property
    def _conditions(self) -> frozenset[str]:
        return possible_conditions(
            self.scenario.rules, [*self.scenario.sheets, *self.scenario.form.house_rules]
        )

    def _size(self, owner: str) -> float:
        """The most who can go by a name."""
        words = self.scenario.words
        if owner in words.sides:
            return inf if self.scenario.summoned else self._sizes[owner]
        return len(words.meant(owner))


def _tried(bounds: _Bounds | None, numbers: set[float] | None) -> Sequence[Any]:
    """A value at, between and beyond each of the `numbers`; without those, every value or none."""
    if bounds is None:
        return _STATUSES
    low, high, whole = bounds
    if numbers is None:
        return range(int(low), int(high) + 1) if whole and high - low < _MOST_TRIED else ()
    marks = sorted(numbers | {low, high} - {inf, -inf})
    if whole:
        near = {value for mark in marks for value in (ceil(mark) - 1, mark // 1, floor(mark) + 1)}
    else:
        between = ((a + b) / 2 for a, b in pairwise(marks))
        near = {marks[0] - 1, *marks, *between, marks[-1] + 1}
    return [value for value in near if low <= value <= high]
