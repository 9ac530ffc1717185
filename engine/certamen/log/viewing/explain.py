"""One event's dice, named modifiers, rule and causes."""

from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass, replace
from os import PathLike
from typing import Any

from msgspec import to_builtins

from certamen.core.effect_events import Answered
from certamen.core.events import Chose, Event, Rolled, RoundBegan, rule_of
from certamen.core.sums import Sum
from certamen.core.world import World
from certamen.log.auditing.contrast import where
from certamen.log.reading import Damaged, Log
from certamen.log.replay import folding, insist_on_event, locate
from certamen.log.timeline import Timeline
from certamen.log.viewing.causes import causes_of
from certamen.log.viewing.instances import Instances
from certamen.log.viewing.past import Past
from certamen.log.viewing.reasons import Reason, reasons_for
from certamen.report.arithmetic import working
from certamen.report.wording import describe, once_botch_is_known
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
    causes: tuple["Explanation", ...] = ()
    instance: str = ""
    """Which casting it is of, if it is an effect."""
    reasons: tuple[Reason, ...] = ()
    """Of a choice: what else might have been done."""

    @property
    def workings(self) -> tuple[str, ...]:
        """The sums in words."""
        return tuple(working(self.event, sum_) for sum_ in self.sums)

    @property
    def total(self) -> int | None:
        """Of a roll: the total that counted, which after a botch is not the event's."""
        if not isinstance(self.event, Rolled):
            return None
        botched = [s.result for s in self.sums if s.name == COUNTED and self.event.die != "botch"]
        return [self.event.total, *botched][-1]

    def as_json(self) -> dict[str, Any]:
        return {
            **vars(self),
            "event": to_builtins(self.event),
            "total": self.total,
            "workings": self.workings,
            "sums": [{**to_builtins(sum_), "result": sum_.result} for sum_ in self.sums],
            "rule": self.rule.model_dump() if self.rule else None,
            "reasons": [vars(reason) for reason in self.reasons],
            "causes": [cause.as_json() for cause in self.causes],
        }

    def __str__(self) -> str:
        lines = [f"Event {self.number} ({self.when})", self.text]
        lines += [f"  {working}" for working in self.workings]
        lines += dict.fromkeys(self._instances())
        if self.reasons:
            lines += ["", "Weighed, where 1 is worth putting an average foe out of the fight"]
            lines[-1] = lines[-1] if self.reasons[-1].worth is not None else "Considered"
            lines += [f"  {reason}" for reason in self.reasons]
        if rule := self.rule:
            lines += ["", f"Rule {rule.id}: {rule.title} ({ORIGINS[rule.origin]})", rule.text]
        if self.causes:
            lines += ["", "Because", *self._because("  ")]
        return "\n".join(lines)

    def _instances(self) -> Iterator[str]:
        """Its own, or else that of the hook which has just brought it about."""
        own = [self.instance] if self.instance else []
        acting = (c for c in self.causes if isinstance(c.event, Answered | Rolled))
        return iter(own or [text for cause in acting for text in cause._instances()])

    def _because(self, indent: str) -> Iterator[str]:
        for cause in self.causes:
            yield f"{indent}#{cause.number} {cause.text}"
            yield from (f"{indent}    {working}" for working in cause.workings)
            yield from cause._because(f"{indent}  ")


def explain(path: str | PathLike[str], number: int) -> Explanation:
    """Explain event `number` of a log. Causes are sought in its round and the one before.

    An effect leads to its casting, however long ago that was.
    """
    log = Log(path)
    timeline = Timeline.read(log, locate(log, event=number))
    starts = deque([1], maxlen=_ROUNDS_KEPT)
    starts += (at for at, event in timeline.keep(log, number) if isinstance(event, RoundBegan))
    world = log.rules.new_world()
    past, rules = Past(log.rules, log.header.resolved()), reference(log.rules)
    instances = Instances()
    told: dict[int, Explanation] = {}
    because: dict[int, list[int]] = {}
    for event in _and_one_more(log, world, number):
        at = log.count
        if at < number and not timeline.stands(at):
            continue
        is_traced, is_recent = instances.note(at, event), at >= starts[0]
        if not is_recent:
            past.pass_over(at, event)
            if not is_traced:
                continue
        causes = [*causes_of(event, past)] if is_recent else []
        if instance := instances.of(event):
            causes = sorted({*causes, instance.cast if instance.laid == at else instance.laid})
        because[at] = [cause for cause in causes if cause in told]
        text = describe(log.rules, event, world)
        sums = past.work_out(at, event, world) if is_recent else ()
        rule = rules.get(rule_of(event))
        told[at] = Explanation(at, event, where(world), text, sums, rule, (), str(instance or ""))
        if (roll := told.get(at - 1)) and isinstance(roll.event, Rolled):
            sums = (*roll.sums, *(sum_ for sum_ in sums if sum_.name == COUNTED))
            told[at - 1] = replace(roll, text=once_botch_is_known(roll.text, event), sums=sums)
    insist_on_event(log, number)
    shown: set[int] = set()

    def with_causes(at: int, depth: int) -> Explanation:
        fresh = [cause for cause in because[at] if depth and cause not in shown]
        shown.update(fresh)
        return replace(told[at], causes=tuple(with_causes(cause, depth - 1) for cause in fresh))

    found = with_causes(number, _DEPTH)
    if isinstance(found.event, Chose) and timeline.stands(number):
        return replace(found, reasons=reasons_for(log, number, found.event))
    return found


def _and_one_more(log: Log, world: World[Any], number: int) -> Iterator[Event]:
    """Events as far as this one, and the next, which may be its botch dice."""
    try:
        yield from folding(log, world, number + 1)
    except Damaged as damage:
        if max(damage.event, log.count) <= number:
            raise
