"""Plays the numbered fights of one start and one seed into a tally."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from certamen.core.errors import BadInput
from certamen.core.fight import Fight
from certamen.odds.attribution import HarmCounter
from certamen.odds.questions import Question, Test
from certamen.odds.rows import row_of
from certamen.odds.starts import Start, fight_seed
from certamen.odds.tally import Result, Tally
from certamen.tactics.following import APPLIED, Tactic


@dataclass(frozen=True)
class Series:
    start: Start
    seed: int
    questions: Sequence[Question] = ()
    with_rows: bool = False

    def __reduce__(self) -> tuple[Any, ...]:
        return Series, (self.start, self.seed, self.questions, self.with_rows)

    @cached_property
    def _tests(self) -> list[Test]:
        try:
            return [question.test(self.start.lexicon) for question in self.questions]
        except ValueError as error:
            raise BadInput(str(error)) from None

    @cached_property
    def _past(self) -> tuple[HarmCounter, set[int]]:
        """The harm done, and the events asked about, before a start in a log. It is read once."""
        past, harm = self.start.past(), HarmCounter(self.start.scenario.rules)
        harm.follow(past.world, past.events)
        harm.read()
        asked = enumerate(zip(self.questions, self._tests, strict=True))
        return harm, {n for n, (question, test) in asked if question.of_events and test(past)}

    def results(self, numbers: range, tally: Tally) -> Iterator[Result]:
        """Play these fights into a tally, which is complete once the results run out."""
        start, harm = self.start, HarmCounter(self.start.scenario.rules, self._past[0])
        watched = [n for n, question in enumerate(self.questions) if question.throughout]
        applied: set[Tactic] = set()
        for number in numbers:
            seed = fight_seed(self.seed, number)
            noting = APPLIED.set(applied)
            try:
                answers = self._answers(fight := start.fight(seed), harm, watched)
            except BadInput as error:
                which = f"That was fight {number}, of seed {seed}."
                raise BadInput(*error.problems, which) from None
            finally:
                APPLIED.reset(noting)
            if self.with_rows:
                asked = zip(map(str, self.questions), answers, strict=True)
                tally.rows.append(row_of(number, fight, asked, start.enrolled, harm))
            yield tally.count(number, fight.world, answers, start.enrolled)
        tally.applied = {tactic.written.where for tactic in applied}
        for heading, total in harm.totals.items():
            tally.harm[heading], tally.harm_squares[heading] = total.sum, total.squares

    def _answers(self, fight: Fight[Any, Any], harm: HarmCounter, watched: list[int]) -> list[Any]:
        """Play a fight to its end, holding one phase of events at a time."""
        tests, held = self._tests, self._past[1].copy()

        def watch() -> None:
            harm.read()
            held.update([n for n in watched if n not in held and tests[n](fight)])

        harm.follow(fight.world, fight.events)
        fight.run(keep=False, after_step=watch if watched else harm.read)
        harm.read()  # One from a log may have been over before its first step.
        return [index in held or test(fight) for index, test in enumerate(tests)]

    def play(self, numbers: range) -> Tally:
        tally = Tally()
        for _ in self.results(numbers, tally):
            pass
        return tally
