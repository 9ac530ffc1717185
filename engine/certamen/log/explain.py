"""One event's dice, named modifiers, rule and causes."""

from collections import deque
from dataclasses import dataclass
from os import PathLike
from typing import Any

from msgspec import to_builtins

from certamen.core.errors import BadInput, Problem
from certamen.core.events import Cause, Event, Rolled, RoundBegan, rule_of
from certamen.log.contrast import where
from certamen.log.reading import Log
from certamen.log.replay import folding, locate
from certamen.report.wording import describe, workings
from certamen.scenario.reference import Rule, reference

_DEPTH = 4
_ROUNDS_KEPT = 2


@dataclass(frozen=True)
class Explanation:
    number: int
    event: Event
    when: str
    text: str
    workings: tuple[str, ...]
    rule: Rule | None
    causes: tuple["Explanation", ...]

    def as_json(self) -> dict[str, Any]:
        return {
            **vars(self),
            "event": to_builtins(self.event),
            "rule": self.rule.model_dump() if self.rule else None,
            "causes": [cause.as_json() for cause in self.causes],
        }


@dataclass(frozen=True)
class _Told:
    number: int
    event: Event
    when: str
    text: str


def explain(path: str | PathLike[str], number: int) -> Explanation:
    """Explain event `number` of a log. Causes are sought in its round and the one before."""
    log = Log(path)
    world = log.rules.new_world()
    first = _first_of_interest(log, locate(log, event=number))
    told = [
        _Told(log.count, event, where(world), describe(log.rules, event, world))
        for event in folding(log, world, number)
        if log.count >= first
    ]
    if log.count < number:
        raise BadInput(Problem(f"the log has only {log.count} events", str(log.path)))
    return _explained(told, len(told) - 1, reference(log.rules), _DEPTH, set())


def _first_of_interest(log: Log, last: int | None) -> int:
    starts = deque([1], maxlen=_ROUNDS_KEPT)
    for event in log:
        if isinstance(event, RoundBegan):
            starts.append(log.count)
        if log.count == last:
            break
    return starts[0]


def _explained(
    told: list[_Told], index: int, rules: dict[str, Rule], depth: int, shown: set[int]
) -> Explanation:
    this = told[index]
    found = (
        {at for cause in this.event.causes() for at in _find(told, index, cause)}
        if depth
        else set()
    )
    fresh = sorted(found - shown)
    shown |= found
    causes = tuple(_explained(told, at, rules, depth - 1, shown) for at in fresh)
    rule = rules.get(rule_of(this.event))
    sums = tuple(workings(this.event))
    return Explanation(this.number, this.event, this.when, this.text, sums, rule, causes)


def _find(told: list[_Told], before: int, cause: Cause) -> list[int]:
    """The latest match, and the botch dice that it called for."""
    for at in reversed(range(before)):
        if cause.matches(told[at].event):
            following = told[at + 1].event
            botch = isinstance(following, Rolled) and following.purpose == "botch"
            return [at, at + 1] if botch and at + 1 < before else [at]
    return []
