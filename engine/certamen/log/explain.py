"""One event's dice, named modifiers, rule and causes."""

from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass
from os import PathLike
from typing import Any

from msgspec import to_builtins

from certamen.core.events import Event, RoundBegan, rule_of
from certamen.log.causes import Causes
from certamen.log.contrast import where
from certamen.log.reading import Log
from certamen.log.replay import folding, insist_on_event, locate
from certamen.log.timeline import Timeline
from certamen.report.wording import describe, workings
from certamen.scenario.reference import ORIGINS, Rule, reference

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

    def __str__(self) -> str:
        lines = [f"Event {self.number} ({self.when})", self.text]
        lines += [f"  {working}" for working in self.workings]
        if rule := self.rule:
            lines += ["", f"Rule {rule.id}: {rule.title} ({ORIGINS[rule.origin]})", rule.text]
        if self.causes:
            lines += ["", "Because", *self._because("  ")]
        return "\n".join(lines)

    def _because(self, indent: str) -> Iterator[str]:
        for cause in self.causes:
            yield f"{indent}#{cause.number} {cause.text}"
            yield from (f"{indent}    {working}" for working in cause.workings)
            yield from cause._because(f"{indent}  ")


@dataclass(frozen=True)
class _Told:
    event: Event
    when: str
    text: str
    causes: tuple[int, ...]


def explain(path: str | PathLike[str], number: int) -> Explanation:
    """Explain event `number` of a log. Causes are sought in its round and the one before."""
    log = Log(path)
    timeline = Timeline.read(log, locate(log, event=number))
    starts = deque([1], maxlen=_ROUNDS_KEPT)
    starts += (at for at, event in timeline.keep(log, number) if isinstance(event, RoundBegan))
    world, causes, told = log.rules.new_world(), Causes(log.rules), {}
    for event in folding(log, world, number):
        if log.count == number or (log.count >= starts[0] and timeline.stands(log.count)):
            text = describe(log.rules, event, world)
            told[log.count] = _Told(event, where(world), text, causes.add(log.count, event))
    insist_on_event(log, number)
    return _explained(told, number, reference(log.rules), _DEPTH, set())


def _explained(
    told: dict[int, _Told], number: int, rules: dict[str, Rule], depth: int, shown: set[int]
) -> Explanation:
    this = told[number]
    fresh = [cause for cause in this.causes if depth and cause not in shown]
    shown.update(fresh)
    causes = tuple(_explained(told, cause, rules, depth - 1, shown) for cause in fresh)
    rule = rules.get(rule_of(this.event))
    sums = tuple(workings(this.event))
    return Explanation(number, this.event, this.when, this.text, sums, rule, causes)
