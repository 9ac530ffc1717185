"""Yes-or-no questions that are put to each fight of a run."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

from certamen.core.combatant import DEAD, Combatant
from certamen.core.errors import unknown
from certamen.core.fight import Fight
from certamen.core.forms import key_of
from certamen.core.names import pick
from certamen.core.snapshot import Snapshot
from certamen.odds.patterns import Pattern
from certamen.scenario.conditions import parse_condition
from certamen.scenario.readings import Situation, Vocabulary

Subject = str | Mapping[str, Any] | Callable[[Snapshot], object]
"""A condition as in `when:`; `{"event": KIND, FIELD: VALUE, …}`; or a function of the world."""

Test = Callable[[Fight[Any, Any]], object]


@dataclass(frozen=True)
class Question:
    """Judged as the fight ends; with `ever`, after each phase too. An event counts at any time."""

    subject: Subject
    ever: bool = False

    @property
    def throughout(self) -> bool:
        return self.ever or isinstance(self.subject, Mapping)

    def test(self, words: Vocabulary) -> Test:
        """Raises a ValueError that says what is wrong with the subject."""
        subject = self.subject
        if isinstance(subject, str):
            reading = parse_condition(subject, words)
            return lambda fight: reading(Situation(fight.world))
        if callable(subject):
            return lambda fight: subject(Snapshot.of(fight.world))
        fields = {key_of(k): v for k, v in subject.items()} if isinstance(subject, Mapping) else {}
        kind = fields.pop("event", None)
        if not isinstance(kind, str | type):
            raise ValueError("write a condition, or an event such as {event: fell, who: Grog}")
        pattern = Pattern(words.rules, kind, fields, partial(members, words))
        return lambda fight: any(map(pattern.fits, fight.events))

    def __str__(self) -> str:
        if isinstance(self.subject, Mapping):
            return "{" + ", ".join(f"{key}: {value}" for key, value in self.subject.items()) + "}"
        return getattr(self.subject, "__name__", str(self.subject))


class Wins(Question):
    """Its subject is a side."""

    def test(self, words: Vocabulary) -> Test:
        side = pick("side", str(self), words.sides.values())
        return lambda fight: fight.world.winner == side


class Falls(Question):
    """Its subject is a combatant, group or side, of whom any one will do."""

    def test(self, words: Vocabulary) -> Test:
        names = frozenset(members(words, str(self)))
        return lambda fight: any(me.name in names and self.met(me) for me in fight.world.combatants)

    def met(self, me: Combatant) -> bool:
        return me.has_fallen


class Dies(Falls):
    def met(self, me: Combatant) -> bool:
        return me.status == DEAD


def members(words: Vocabulary, name: str) -> tuple[str, ...]:
    """The combatants that the name of a combatant, group or side stands for; never none."""
    if meant := words.meant(name):
        return meant
    raise ValueError(unknown("side or combatant", name, words.names()))


class Inquiry:
    """Plays fights to their end, holding one phase of events at a time, and answers questions."""

    def __init__(self, questions: Sequence[Question], words: Vocabulary) -> None:
        self._tests = [question.test(words) for question in questions]
        self._watched = [n for n, question in enumerate(questions) if question.throughout]

    def answers(self, fight: Fight[Any, Any]) -> list[bool]:
        held: set[int] = set()

        def watch() -> None:
            held.update([n for n in self._watched if n not in held and self._tests[n](fight)])

        fight.run(keep=False, after_step=watch if self._watched else None)
        return [index in held or bool(test(fight)) for index, test in enumerate(self._tests)]
