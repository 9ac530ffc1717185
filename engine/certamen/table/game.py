"""A fight in the hands of a game master: `advance` takes an answer, and returns the next request.

Rules are ordinary functions, and cannot wait. So a turn that needs an answer is abandoned, and once
the answer is there a clone of the last checkpoint plays it again, just as the audit will.
"""

from collections.abc import Callable, Iterable
from typing import Any

from transitions import Machine

from certamen.core import flow
from certamen.core.choices import Hand, Moment
from certamen.core.dice import read_face
from certamen.core.effect_events import Unruled
from certamen.core.errors import BadInput
from certamen.core.events import Action, Chose, Event, FightEnded, Rolled, SceneEnded
from certamen.core.fight import Fight
from certamen.core.round import ENTER, INTERVAL, OPENING, OVER
from certamen.core.snapshot import Snapshot
from certamen.core.table_events import Aside, Noted, Overruled, Reseeded, Seated, Undone, is_seated
from certamen.diagnostics import diagnose
from certamen.log.checked import check_of
from certamen.log.replay import MISFITS, misfit
from certamen.log.resuming.points import Point, Resumption
from certamen.log.timeline import Entry
from certamen.log.viewing.narration import Line, Narrator
from certamen.mechanics.actions.candidates import candidates, usual_action, verbs_at
from certamen.report.saving import Unwritable
from certamen.report.wording import describe, intent
from certamen.table.journal import Journal
from certamen.table.requests import (
    Auto,
    AwaitedRuling,
    Choice,
    Die,
    End,
    Halt,
    Pause,
    Request,
    Undo,
)
from certamen.table.ruling_effects import unruled
from certamen.tactics.readings import Vocabulary

Answer = Action | int | Iterable[int] | Aside | Undo | Auto | None

_STATES = {Choice: "choosing", Die: "rolling", Pause: "paused", Halt: "halted", End: "over"}
_WAITING = ["choosing", "rolling", "paused", "halted"]
_TRANSITIONS: list[Any] = [
    *([f"to_{state}", "playing", state] for state in _STATES.values()),
    ["go_on", ["ready", "choosing", "rolling", "paused"], "playing"],
    ["act", "choosing", "playing"],
    ["throw", "rolling", "playing"],
    ["intervene", ["ready", *_WAITING], "playing"],
]
_POINTS_KEPT = 100
"""An undo that goes back farther than so many answers reads the log again."""


class _Asked(Exception):  # noqa: N818
    def __init__(self, request: Request) -> None:
        self.request = request


class Game(Hand):
    """`tell` is given each line of the story as it happens."""

    def __init__(
        self,
        journal: Journal,
        seats: Seated,
        pause: str,
        arithmetic: bool,
        tell: Callable[[Line], None],
    ) -> None:
        super().__init__("typed")
        self.journal = journal
        self.pause = pause
        self.machine = Machine(
            states=["ready", "playing", *_STATES.values()],
            transitions=_TRANSITIONS,
            initial="ready",
            auto_transitions=False,
            after_state_change=lambda: diagnose(
                "table", state=self.state, event_number=journal.count
            ),
        )
        self.request: Request | None = None
        self.moment: Moment | None = None
        """That of the choice in hand."""
        self._tell = tell
        start = journal.start
        self._narrator = Narrator(
            start.scenario.rules,
            arithmetic=arithmetic,
            scenario=start.header.resolved(),
            every_round=True,
        )
        self._finishing = False
        self._answers: list[int] = []
        """For each answer that an undo can take back, the event before it."""
        for number, event in start.entries:
            self._narrator.pass_over(number, event)
            self._answers += [number - 1] * self._is_answer(event)
        self._points: dict[int, Point] = {}
        self._go_back(start.point, start.marks)
        if seats != journal.seats:
            self._unwritten.append(seats)

    def _go_back(self, point: Point, marks: Iterable[Aside]) -> None:
        self._checkpoint = point.checkpoint
        self._since: list[Entry] = [*point.since]
        self.fight: Fight[Any, Any] = point.checkpoint.clone()
        """As it stands at the request. It is for looking at, and is never played on."""
        self._action: Action | None = None
        self._faces: list[int] = []
        """Given for the roll in hand; 0 leaves the rest of it to the seed."""
        self._asked = False
        """Since the last round."""
        self._passed: Request | None = None
        """The request just answered, if nothing has happened since."""
        self._told = True
        self._waived = 0
        """No ruling is asked for on the spells up to this event."""
        self._unwritten = [*marks]
        """What the log must say before the game goes on. The point has heeded it already."""

    def _is_answer(self, event: Event) -> bool:
        if isinstance(event, Rolled):
            written = (event.who, event.purpose) in self.journal.start.scenario.setup.written_dice
            return event.source == "typed" and not written
        chosen = isinstance(event, Chose) and event.source == "table"
        return chosen or isinstance(event, Overruled | Reseeded)

    @property
    def state(self) -> str:
        return str(self.machine.state)

    @property
    def world(self) -> Snapshot:
        return Snapshot.of(self.fight.world, check_of(self.journal.path))

    @property
    def seats(self) -> Seated:
        return Seated() if self._finishing else self.journal.seats or Seated()

    @property
    def faces(self) -> list[int]:
        """Those given so far for a roll that needs more."""
        return [*self._faces]

    @property
    def can_undo(self) -> bool:
        return bool(self._answers)

    @property
    def words(self) -> Vocabulary:
        return self.journal.start.scenario.words.including(self.fight.world.named)

    @property
    def awaiting(self) -> list[Unruled]:
        """The spells that have just got through, and that have no effects of their own."""
        return [*unruled(self._since).values()]

    def advance(self, answer: Answer = None) -> Request:
        """Play until something more is needed. A `BadInput` leaves the game as it was."""
        trigger, take = self._reading(answer)
        if trigger not in self.machine.get_triggers(self.state):
            raise BadInput(f"that is no answer while the game is {self.state}")
        self._write_preamble()
        take(answer)
        self._write_preamble()
        self.machine.trigger(trigger)
        try:
            request = self._play()
        except BaseException:  # Such as Ctrl-C: another `advance` goes on from there.
            self.machine.set_state("ready")
            self.request = None
            raise
        self.request = request
        state = next(name for kind, name in _STATES.items() if isinstance(request, kind))
        self.machine.trigger(f"to_{state}")
        self.journal.save()
        return request

    def _write_preamble(self) -> None:
        while self._unwritten:
            aside = self._unwritten.pop(0)
            self._narrate(self.journal.add(aside), aside)

    # Answers

    def _reading(self, answer: Answer) -> tuple[str, Callable[[Any], None]]:
        match answer:
            case None:
                return "go_on", self._take_usual
            case Action():
                return "act", self._take_action
            case Undo():
                return "intervene", self._undo
            case Auto():
                return "intervene", self._finish
            case Aside():
                return "intervene", self._take_aside
        return "throw", self._take_faces

    def _take_usual(self, _: None) -> None:
        if isinstance(self.request, Choice):
            self._action = self.request.usual
        elif isinstance(self.request, Die):
            self._faces.append(0)
        elif isinstance(self.request, AwaitedRuling):
            self._waived = self.journal.count
        self._passed = self.request
        if self.request is not None:
            self._answered()

    def _take_action(self, action: Action) -> None:
        assert isinstance(self.request, Choice)
        assert self.moment is not None
        me = self.fight.world.named[self.request.who]
        if why := self.fight.refusal(me, action, self.moment):
            raise BadInput(f"{me.name} cannot {intent(action)}: {why}")
        self._action = action
        self._answered()

    def _take_faces(self, faces: int | Iterable[int]) -> None:
        assert isinstance(self.request, Die)
        try:
            given = [faces] if isinstance(faces, int) else faces
            self._faces += [read_face(face, self.request.sides) for face in given] or [0]
        except (ValueError, TypeError) as error:
            raise BadInput(str(error)) from None
        self._answered()

    def _answered(self) -> None:
        if isinstance(self.request, Choice | Die) and self._answers[-1:] != [self.journal.count]:
            self._remember()
        self._asked, self._told = True, False

    def _remember(self) -> None:
        self._answers.append(self.journal.count)
        self._points[self.journal.count] = Point(self._checkpoint, tuple(self._since))
        if len(self._points) > _POINTS_KEPT:
            del self._points[next(iter(self._points))]

    def _take_aside(self, aside: Aside) -> None:
        if isinstance(aside, Overruled):
            self._try(aside)
        elif not isinstance(aside, Noted | Reseeded | Seated):
            raise BadInput("only the game itself writes that event")
        if self._is_answer(aside):
            self._remember()
        if not isinstance(aside, Noted):
            self._faces = []
            self._asked, self._told = False, True
        self._record(aside)

    def _try(self, overruled: Overruled) -> None:
        trial = self.fight.clone()
        trial.overrulings += (overruled,)
        try:
            trial.interlude()
        except MISFITS as error:
            raise BadInput(str(error)) from None

    def _undo(self, undo: Undo) -> None:
        count = len(self._answers)
        if not 1 <= undo.steps <= count:
            raise BadInput(f"undo from 1 to {count} steps" if count else "there is nothing to undo")
        undone = Undone(self._answers[-undo.steps])
        self._narrate(self.journal.add(undone), undone)
        del self._answers[-undo.steps :]
        self._finishing = False
        if undone.to in self._points:
            self._go_back(self._points.pop(undone.to), ())
        else:
            self.journal.save()
            restored = Resumption.of(self.journal.path, scenario=self.journal.start.scenario)
            self._go_back(restored.point, restored.marks)

    def _finish(self, _: Auto) -> None:
        self._finishing = True
        self._faces = []

    # Playing

    def _play(self) -> Request:
        recording = Point(self._checkpoint, tuple(self._since)).take_up(self)
        fight = self.fight = recording.fight
        self._thrown = 0
        """Of the faces given."""
        try:
            flow.muster(fight)
            while fight.state != OVER:
                if fight.stage == ENTER:
                    fight.interlude()
                if recording.handed_over:
                    self._between_turns(fight)
                flow.turn(fight)
                fight.events.clear()
        except _Asked as asked:
            return asked.request
        except Unwritable:
            raise
        except (BadInput, *MISFITS) as error:
            self._finishing = False
            return Halt(misfit(error))
        return End(self.world)

    def _between_turns(self, fight: Fight[Any, Any]) -> None:
        # A clone costs about an event a combatant, so it is not worth making any oftener.
        if len(self._since) > len(fight.world.combatants) or fight.stage == ENTER:
            self._checkpoint, self._since = fight.clone(), []
        if fight.stage != ENTER:
            return
        between_rounds = fight.state in (OPENING, INTERVAL)
        due = self._told if self.pause == "phase" else between_rounds and not self._asked
        if due:
            self._stop(
                {OPENING: Pause("round"), INTERVAL: Pause("scene")}.get(fight.state, Pause("phase"))
            )
        self._asked &= not between_rounds

    def _stop(self, pause: Pause) -> None:
        if self.pause != "never" and not self._finishing and pause != self._passed:
            raise _Asked(pause)

    # What the fight asks

    def interlude(self, fight: Any) -> None:
        spells = [spell for number, spell in unruled(self._since).items() if number > self._waived]
        if spells and not self._finishing:
            raise _Asked(AwaitedRuling("ruling", (*spells,)))

    def face(self, who: str, sides: int, purpose: str) -> int:
        place = self._thrown
        if self.fight.written.waiting.get((who, purpose)) or 0 in self._faces[: place + 1]:
            return 0
        if place < len(self._faces):
            self._thrown += 1
            return self._faces[place]
        if is_seated(self.fight.world.named[who], self.seats.rolls):
            raise _Asked(Die(who, sides, purpose, another=bool(self._faces)))
        return 0

    def choose(self, fight: Any, me: Any, moment: Moment, attempt: int) -> Chose | None:
        action, self._action = self._action, None
        if action is not None:
            # Only a built-in tactic is not held to the verbs.
            allowed = not fight.refusal(me, action, moment)
            return Chose(me.name, action, moment.name, "table") if allowed else None
        if not is_seated(me, self.seats.chooses):
            return None
        legal = candidates(fight, me, moment)
        has_details = any(verb.details for verb in verbs_at(fight, moment))
        if len(legal) > 1 or moment.is_action or has_details:
            self.moment = moment
            raise _Asked(Choice(me.name, moment.name, (*legal,), usual_action(fight, me, moment)))
        return None

    def witness(self, fight: Any, event: Event) -> None:
        if isinstance(event, SceneEnded if fight.world.scene else FightEnded):
            self._stop(Pause("end"))
        self._record(event)
        if self._faces and not self._narrator.arithmetic:
            told = describe(fight.setup.rules, event, fight.world)
            self._tell(Line("arithmetic", told, self.journal.count))
        if spare := [str(face) for face in self._faces[self._thrown :] if face]:
            self._tell(Line("arithmetic", f"That roll did not need {' '.join(spare)}.", 0))
        self._faces, self._thrown, self._passed = [], 0, None

    def _record(self, event: Event) -> None:
        number = self.journal.add(event)
        self._since.append((number, event))
        self._narrate(number, event)

    def _narrate(self, number: int, event: Event) -> None:
        for line in self._narrator.tell(number, event, self.fight.world):
            self._tell(line)
            self._told = True
