"""One event's dice, named modifiers, rule and causes."""

from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import takewhile
from os import PathLike
from typing import Any

from msgspec import to_builtins

from certamen.core.events import Event, Rolled, RoundBegan, rule_of
from certamen.core.sums import Sum
from certamen.core.world import World
from certamen.log.auditing.contrast import where
from certamen.log.reading import Damaged, Log
from certamen.log.replay import folding, insist_on_event, locate
from certamen.log.timeline import Timeline
from certamen.log.viewing.causes import Causes
from certamen.log.viewing.past import Past
from certamen.report.arithmetic import as_json, working
from certamen.report.wording import describe
from certamen.rules.common.phrases import figure
from certamen.rules.common.sums import COUNTED
from certamen.scenario.reference import ORIGINS, Rule, reference

_DEPTH = 4
_ROUNDS_KEPT = 2


@dataclass(frozen=True)
class Explanation:
    number: int
    event: Event
    when: str
    text: str
    sums: tuple[Sum, ...]
    rule: Rule | None
    causes: tuple["Explanation", ...]

    @property
    def workings(self) -> tuple[str, ...]:
        """The sums in words."""
        return tuple(working(self.event, sum_) for sum_ in self.sums)

    @property
    def total(self) -> int | None:
        """Of a roll: the total that counted, which after a botch is not the event's."""
        if not isinstance(self.event, Rolled):
            return None
        botched = [s.result for s in self.sums if s.name == COUNTED and not _is_botch(self.event)]
        return [self.event.total, *botched][-1]

    def as_json(self) -> dict[str, Any]:
        return {
            **vars(self),
            "event": to_builtins(self.event),
            "total": self.total,
            "workings": self.workings,
            "sums": [as_json(sum_) for sum_ in self.sums],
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
    sums: tuple[Sum, ...]
    causes: tuple[int, ...]


def explain(path: str | PathLike[str], number: int) -> Explanation:
    """Explain event `number` of a log. Causes are sought in its round and the one before."""
    log = Log(path)
    timeline = Timeline.read(log, locate(log, event=number))
    starts = deque([1], maxlen=_ROUNDS_KEPT)
    starts += (at for at, event in timeline.keep(log, number) if isinstance(event, RoundBegan))
    world, causes = log.rules.new_world(), Causes(log.rules)
    past, told = Past(log.rules, log.header.resolved()), dict[int, _Told]()
    for event in _with_any_botch(log, world, number):
        if log.count < number and not timeline.stands(log.count):
            continue
        if log.count < starts[0]:
            past.pass_over(log.count, event)
            continue
        text, sums = describe(log.rules, event, world), past.work_out(log.count, event, world)
        told[log.count] = _Told(event, where(world), text, sums, causes.add(log.count, event))
        counted = [sum_ for sum_ in sums if sum_.name == COUNTED]
        for spoilt in told.keys() & told[log.count].causes if counted else ():
            roll = told[spoilt]
            text = f"{roll.text} It botches, so the total is {figure(counted[0].result)}."
            told[spoilt] = replace(roll, text=text, sums=(*roll.sums, *counted))
    insist_on_event(log, number)
    return _explained(told, number, reference(log.rules), _DEPTH, set())


def _is_botch(event: Event) -> bool:
    return isinstance(event, Rolled) and event.purpose == "botch"


def _with_any_botch(log: Log, world: World[Any], number: int) -> Iterator[Event]:
    """Events as far as this one, and the botch dice that it may have called for."""
    try:
        yield from takewhile(lambda e: log.count <= number or _is_botch(e), folding(log, world))
    except Damaged as damage:
        if max(damage.event, log.count) <= number:
            raise


def _explained(
    told: dict[int, _Told], number: int, rules: dict[str, Rule], depth: int, shown: set[int]
) -> Explanation:
    this = told[number]
    fresh = [cause for cause in this.causes if depth and cause not in shown]
    shown.update(fresh)
    causes = tuple(_explained(told, cause, rules, depth - 1, shown) for cause in fresh)
    rule = rules.get(rule_of(this.event))
    return Explanation(number, this.event, this.when, this.text, this.sums, rule, causes)
