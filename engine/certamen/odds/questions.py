"""Questions that are put to each fight of a run."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from math import isfinite
from typing import Any, SupportsFloat

from certamen.core.combatant import DEAD, Combatant
from certamen.core.errors import BadInput, unknown
from certamen.core.fight import Fight
from certamen.core.forms import key_of
from certamen.core.names import pick
from certamen.core.snapshot import Snapshot
from certamen.odds.patterns import Pattern, with_rounds, yes_or_no
from certamen.scenario.checks.lexicon import Lexicon
from certamen.scenario.files.document import parse
from certamen.tactics.conditions import parse_condition
from certamen.tactics.readings import Situation

Subject = str | Mapping[str, Any] | Callable[[Snapshot], object]
"""A condition as in `when:`; `{"event": KIND, FIELD: VALUE, …}`, or that in YAML; or a function of
the world."""

Test = Callable[[Fight[Any, Any]], Any]


@dataclass(frozen=True)
class Question:
    """Judged as the fight ends; with `ever`, after each phase too. An event counts at any time."""

    subject: Subject
    ever: bool = False

    @property
    def of_events(self) -> bool:
        return isinstance(self._read(), Mapping)

    @property
    def throughout(self) -> bool:
        return self.ever or self.of_events

    def _read(self) -> Any:
        subject = self.subject
        in_yaml = isinstance(subject, str) and subject.lstrip().startswith("{")
        return parse(str(subject), f"`{subject}`").data if in_yaml else subject

    def test(self, lexicon: Lexicon) -> Test:
        """Raises a ValueError that says what is wrong with the subject."""
        subject = self._read()
        if isinstance(subject, str):
            reading = parse_condition(subject, lexicon.words)
            return lambda fight: bool(reading(Situation(fight.world)))
        if callable(subject):
            holds = yes_or_no(subject)
            return lambda fight: holds(Snapshot.of(fight.world, lexicon.check))
        fields = dict(subject) if isinstance(subject, Mapping) else {}
        kind = next((key for key in fields if key_of(key) == "event"), None)
        if kind is None:
            raise ValueError("write a condition, or an event such as {event: fell, who: Grog}")
        pattern = Pattern(lexicon, fields.pop(kind), fields)
        return lambda fight: any(pattern.among(with_rounds(fight.events, fight.world.round)))

    def __str__(self) -> str:
        return _written(self.subject)


def _written(value: Any) -> str:
    if isinstance(value, Mapping):
        return "{" + ", ".join(f"{key}: {_written(item)}" for key, item in value.items()) + "}"
    if isinstance(value, list | tuple):
        return f"[{', '.join(map(_written, value))}]"
    return getattr(value, "__name__", str(value))


class Amount(Question):
    """Its answer is a number, to two decimals: a sum as in a condition, or a function's."""

    def test(self, lexicon: Lexicon) -> Test:
        subject = self.subject
        if isinstance(subject, str):
            reading = parse_condition(subject, lexicon.words)
            return lambda fight: round(reading(Situation(fight.world)), 2)
        if not callable(subject):
            raise ValueError("write `rounds`, or a track such as Grog.wounds")

        def amount(fight: Fight[Any, Any]) -> float:
            answer = subject(Snapshot.of(fight.world, lexicon.check))
            if not (isinstance(answer, SupportsFloat) and isfinite(answer)):
                raise BadInput(f"{self} returned {answer!r}, not a number")
            return round(float(answer), 2)

        return amount


class Wins(Question):
    """Its subject is a side."""

    def test(self, lexicon: Lexicon) -> Test:
        side = pick("side", str(self), lexicon.words.sides.values())
        return lambda fight: fight.world.winner == side


class Falls(Question):
    """Its subject is a combatant, group or side, of whom any one will do."""

    def test(self, lexicon: Lexicon) -> Test:
        names = frozenset(lexicon.words.meant(str(self)))
        if not names:
            raise ValueError(unknown("side or combatant", str(self), lexicon.words.names()))
        return lambda fight: any(me.name in names and self.met(me) for me in fight.world.combatants)

    def met(self, me: Combatant) -> bool:
        return me.has_fallen


class Dies(Falls):
    def met(self, me: Combatant) -> bool:
        return me.status == DEAD
