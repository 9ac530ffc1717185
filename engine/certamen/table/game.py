"""A fight in the hands of a game master.

A fight cannot run backward or be changed inside a rule. So an undo or an overruling is written to
the journal, and a new fight plays the journal from its start: just what the audit will do.
"""

from collections import deque
from typing import Any, NoReturn

from certamen.core import limits
from certamen.core.choices import Hand, Moment
from certamen.core.errors import BadInput
from certamen.core.events import Chose, Event, FightEnded, Rolled, SceneEnded
from certamen.core.fight import Fight
from certamen.core.round import INTERVAL, OPENING, OVER
from certamen.core.table_events import Aside, Overruled, Reseeded, Seated, Undone
from certamen.log.recording import Recording
from certamen.log.replay import MISFITS
from certamen.report.narration import Line, Narrator
from certamen.report.saving import Unwritable
from certamen.report.text import safe
from certamen.report.wording import describe
from certamen.scenario.readings import Vocabulary
from certamen.table.commands import obey
from certamen.table.console import Console
from certamen.table.journal import Journal
from certamen.table.questions import Choice, Question, Throw
from certamen.table.seats import is_seated


class _Restart(Exception):  # noqa: N818
    """The journal no longer leads to the fight in play."""


class Game(Hand):
    def __init__(self, journal: Journal, console: Console, pause: str, arithmetic: bool) -> None:
        super().__init__("typed")
        self.journal = journal
        self.console = console
        self.pause = pause
        self._narrator = Narrator(journal.scenario.rules, arithmetic=arithmetic)
        self._finishing = False
        self._menu: list[list[str]] = []
        """The one on screen, which an overruling that leaves it as it is does not repeat."""
        self._answers = [number - 1 for number, event in journal.entries if self._is_answer(event)]
        """For each answer that an undo can take back, the event before it."""
        self._begin()

    def _is_answer(self, event: Event) -> bool:
        if isinstance(event, Rolled):
            written = (event.who, event.purpose) in self.journal.scenario.setup.written_dice
            return event.source == "typed" and not written
        chosen = isinstance(event, Chose) and event.source == "table"
        return chosen or isinstance(event, Overruled | Reseeded)

    def _begin(self) -> None:
        journal = self.journal
        self.recording = Recording(journal.scenario, journal.header, tuple(journal.entries), self)
        self.fight: Fight[Any, Any] = self.recording.fight
        self._faces: deque[int] = deque()
        self._rolling = self._left_to_seed = False
        self._asked = False
        """Since the last chance to pause."""
        self._told = True

    @property
    def seats(self) -> Seated:
        return Seated() if self._finishing else self.journal.seats or Seated()

    @property
    def words(self) -> Vocabulary:
        return self.journal.scenario.words.including(self.fight.world.named)

    def run(self) -> None:
        """To the end of the fight, unless an EOFError leaves it."""
        while self.fight.state != OVER:
            try:
                self._step()
            except _Restart:
                self._begin()

    def _step(self) -> None:
        fight = self.fight
        try:
            if not fight.begun:
                fight.begin()
            self.recording.interlude(fight)
            if self.recording.handed_over:
                self._perhaps_pause()
            fight.step()
            fight.events.clear()
        except Unwritable:
            raise
        except (BadInput, *MISFITS) as error:
            self._finishing = False
            self.console.say(f"The rules cannot go on from here: {error}")
            while True:
                self._ask(Question("Type undo, or quit> "))

    def _perhaps_pause(self) -> None:
        state, world = self.fight.state, self.fight.world
        between_rounds = state in (OPENING, INTERVAL)
        due = self._told if self.pause == "phase" else between_rounds and not self._asked
        if due and self.pause != "never" and not self._finishing:
            what = "the next scene" if state == INTERVAL else f"round {world.round + 1}"
            self._ask(Question(f"Enter for {what}> " if between_rounds else "Enter to go on> "))
        self._asked &= not between_rounds

    def _ask(self, question: Question) -> Any:
        self.journal.save()
        if (menu := question.menu()) and menu != self._menu:
            self.console.say("")
            self.console.table(menu)
        self._menu = menu
        while True:
            typed = self.console.ask(question.prompt).removeprefix("\ufeff")
            answer = safe(" ".join(typed.split()))
            try:
                if len(answer) > limits.ANSWER_LENGTH:
                    raise ValueError(f"an answer is at most {limits.ANSWER_LENGTH:,} characters")
                if not obey(self, answer, question):
                    result = question.read(answer)
                    self._asked, self._told, self._menu = True, False, []
                    return result
            except (ValueError, BadInput) as error:
                self.console.say(str(error))
            self.journal.save()

    # What the fight asks

    def face(self, who: str, sides: int, purpose: str) -> int:
        if not (self._faces or self._left_to_seed):
            if not is_seated(self.fight.world.named[who], self.seats.rolls):
                return 0
            self._faces += self._ask(Throw(who, sides, purpose, more=self._rolling))
            if not self._rolling:
                self._answers.append(self.journal.count)
            self._rolling, self._left_to_seed = True, not self._faces
        return self._faces.popleft() if self._faces else 0

    def choose(self, fight: Any, me: Any, moment: Moment, attempt: int) -> Chose | None:
        if not is_seated(me, self.seats.chooses):
            return None
        question = Choice(fight, me, moment, self.words)
        if not question.is_open:
            return None
        action = self._ask(question)
        self._answers.append(self.journal.count)
        if fight.refusal(me, action, moment):  # Only a built-in tactic is not held to the verbs.
            return None
        return Chose(me.name, action, moment.name, "table")

    def witness(self, fight: Any, event: Event) -> None:
        decided = isinstance(event, SceneEnded if fight.world.scene else FightEnded)
        if decided and self.pause != "never" and not self._finishing:
            self._ask(Question("The fight is decided. Enter to close it> "))
        self.record(event)
        if self._rolling and not self._narrator.arithmetic:
            told = describe(fight.setup.rules, event, fight.world)
            self.console.tell(Line("arithmetic", told, self.journal.count))
        if self._faces:
            self.console.say(f"That roll did not need {' '.join(map(str, self._faces))}.")
        self._faces.clear()
        self._rolling = self._left_to_seed = False

    # What commands do

    def record(self, event: Event) -> None:
        number = self.journal.add(event)
        for line in self._narrator.tell(number, event, self.fight.world):
            self.console.tell(line)
            self._told = True

    def restart_with(self, aside: Aside) -> NoReturn:
        if self._is_answer(aside):
            self._answers.append(self.journal.count)
        self.record(aside)
        raise _Restart

    def overrule(self, event: Overruled) -> NoReturn:
        """It is tried first on the fight in play, which is about to be set aside in any case."""
        self.fight.hands = []
        self.recording.pending.append((0, event))
        try:
            self.recording.interlude(self.fight)
        except (BadInput, *MISFITS) as error:
            self.console.say(str(error))
            raise _Restart from None
        self.restart_with(event)

    def undo(self, steps: int) -> NoReturn:
        if not 1 <= steps <= len(self._answers):
            count = len(self._answers)
            raise ValueError(
                f"undo from 1 to {count} steps" if count else "there is nothing to undo"
            )
        self.record(Undone(self._answers[-steps]))
        del self._answers[-steps:]
        raise _Restart

    def finish(self) -> NoReturn:
        self._finishing = True
        raise _Restart
