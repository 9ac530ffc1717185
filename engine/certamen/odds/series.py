"""Plays the numbered fights of one start and one seed into a tally. Wheels compile it."""

from collections.abc import Iterator, Sequence
from typing import Any

from certamen.core.errors import BadInput
from certamen.core.fight import Fight
from certamen.odds.attribution import HarmCounter
from certamen.odds.questions import Question
from certamen.odds.rows import row_of
from certamen.odds.starts import Start, fight_seed
from certamen.odds.tally import Result, Tally
from certamen.tactics.following import APPLIED, Tactic


class Series:
    def __init__(
        self, start: Start, seed: int, questions: Sequence[Question] = (), with_rows: bool = False
    ) -> None:
        self.start = start
        self.seed = seed
        self.questions = questions
        self.with_rows = with_rows
        try:
            self._tests = [question.test(start.lexicon) for question in questions]
        except ValueError as error:
            raise BadInput(str(error)) from None
        self._watched = [n for n, question in enumerate(questions) if question.throughout]
        # What came before a start in a log is read once, and counts in every fight.
        past = start.past()
        self._past_harm = HarmCounter(start.scenario.rules)
        self._past_harm.follow(past.world, past.events)
        self._past_harm.read()
        self._held = {n for n in self._watched if questions[n].of_events and self._tests[n](past)}

    def __reduce__(self) -> tuple[Any, ...]:
        return Series, (self.start, self.seed, self.questions, self.with_rows)

    def results(self, numbers: range, tally: Tally) -> Iterator[Result]:
        """Play these fights into a tally, which is complete once the results run out."""
        start, harm = self.start, HarmCounter(self.start.scenario.rules, self._past_harm)
        applied: set[Tactic] = set()
        for number in numbers:
            seed = fight_seed(self.seed, number)
            noting = APPLIED.set(applied)
            try:
                fight = start.fight(seed)
                answers = self._answers(fight, harm)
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
        tally.harm = {heading: total.sum for heading, total in harm.totals.items()}
        tally.harm_squares = {heading: total.squares for heading, total in harm.totals.items()}

    def _answers(self, fight: Fight[Any, Any], harm: HarmCounter) -> list[Any]:
        """Play a fight to its end, holding one phase of events at a time."""
        tests, watched, held = self._tests, self._watched, self._held.copy()

        def watch() -> None:
            harm.read()
            held.update([n for n in watched if n not in held and tests[n](fight)])

        harm.follow(fight.world, fight.events)
        fight.run(False, watch if watched else harm.read)
        harm.read()  # One from a log may have been over before its first step.
        return [index in held or test(fight) for index, test in enumerate(tests)]

    def play(self, numbers: range) -> Tally:
        tally = Tally()
        for _ in self.results(numbers, tally):
            pass
        return tally
