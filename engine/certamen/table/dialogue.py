"""A game's client for a console: puts each request, and reads answers and commands as typed."""

from collections.abc import Callable

from msgspec import structs

from certamen.advice.advising import advise
from certamen.core import limits
from certamen.core.errors import BadInput
from certamen.core.table_events import Noted, Reseeded
from certamen.log.viewing.explain import explain
from certamen.odds.batches import Interrupted
from certamen.report.saving import Unwritable
from certamen.report.standings import effects_in_force, standings
from certamen.report.text import safe
from certamen.rules.common.phrases import plain_name
from certamen.scenario.field.drawing import drawn
from certamen.table.console import Console
from certamen.table.forking import fresh_seed
from certamen.table.game import Game
from certamen.table.overruling import Overruling
from certamen.table.questions import Question, question
from certamen.table.requests import Auto, End, Halt, Request, Undo
from certamen.table.seats import read_seats
from certamen.table.words import Words

PAUSES = ("round", "phase", "never")

HELP = (
    ("Command", "What it does"),
    ("look", "Show the field, and everyone's state and place"),
    ("advise [N]", "Rank the actions of the next choice, thinking for N seconds"),
    ("why N", "Explain event N"),
    ("undo [N]", "Take back the last answer or overruling, or N of them"),
    ("note TEXT", "Write a note in the log"),
    ("set WHO WHAT VALUE", "Set a track, the status, or a value on the sheet"),
    ("add WHO TRACK N", "Add to a track; N may be negative"),
    ("set DOOR STATE", "Make a door open, shut, barred or broken"),
    ("place WHO X Y", "Put someone elsewhere; a named place will do for X Y"),
    ("give WHO [NAME] [+N STAT] [held] [for N]", "Give a modifier or condition, for N rounds"),
    ("lift WHO NAME", "End a spell, or one condition that it has left"),
    ("rule WHO EFFECT [by WHO] [for N]", "Say what magic does: harm 15 kind fire, sleep rounds 3"),
    ("hurt WHO N [KIND]", "Deal damage, such as a trap's or a fire's, against the usual defences"),
    ("drop WHO HEIGHT", "Have someone take a fall"),
    ("join SIDE TEMPLATE [as NAME] [at X Y]", "Bring on a newcomer"),
    ("set options.NAME VALUE", "Change a ruling from here on; also setting.NAME"),
    ("reseed [N]", "Go on with fresh seeded dice"),
    ("control WHO…", "Choose for these; also everyone or nobody"),
    ("roll WHO…", "Type in the dice of these"),
    ("pause round|phase|never", "When to stop, if there is nothing to ask"),
    ("auto", "Leave the rest to tactics and seeded dice"),
    ("quit", "Leave the game, to resume it later"),
)


class Dialogue:
    def __init__(self, game: Game, console: Console) -> None:
        self.game = game
        self.console = console
        self._menu: list[list[str]] = []
        """The one on screen, which a command that leaves it as it is does not repeat."""
        self._commands: dict[str, Callable[[Words], object]] = {
            "look": self._look,
            "advise": self._advise,
            "why": self._why,
            "undo": self._undo,
            "note": self._note,
            "reseed": self._reseed,
            "control": lambda typed: self._seat("chooses", typed),
            "roll": lambda typed: self._seat("rolls", typed),
            "pause": self._pause,
            "auto": self._finish,
            "quit": self._quit,
            "exit": self._quit,
        }

    def run(self) -> None:
        """To the end of the fight, unless an EOFError leaves it."""
        self.game.advance()
        while (request := self.game.request) is not None and not isinstance(request, End):
            self._put(request)

    def _put(self, request: Request) -> None:
        """Ask until the game has moved on."""
        asked = question(self.game, request)
        if isinstance(request, Halt):
            self.console.say(f"The rules cannot go on from here: {request.why}")
        if (menu := asked.menu()) and menu != self._menu:
            self.console.say("")
            self.console.table(menu)
        self._menu = menu
        while self.game.request is request:
            typed = self.console.ask(asked.prompt)
            try:
                self.hear(typed)
            except Unwritable:
                raise
            except (ValueError, BadInput) as error:
                self.console.say(str(error))

    def hear(self, typed: str) -> None:
        """Take one line: an answer to the request, or a command. A bad one changes nothing."""
        assert self.game.request is not None
        asked = question(self.game, self.game.request)
        answer = safe(" ".join(typed.removeprefix("\ufeff").split()))
        if len(answer) > limits.ANSWER_LENGTH:
            raise ValueError(f"an answer is at most {limits.ANSWER_LENGTH:,} characters")
        if not self._obey(answer, asked):
            self.game.advance(asked.read(answer))
            self._menu = []

    def _obey(self, answer: str, asked: Question) -> bool:
        """Carry out a command; False if the answer is not one.

        Should a game have an action of the same name, the command is typed with `/` before it.
        """
        typed = Words(answer.removeprefix("/"))
        if not answer.startswith("/") and Words(answer).take(verb.name for verb in asked.verbs):
            return False
        overruling = Overruling(self.game.fight, self.game.awaiting)
        word = typed.take([*self._commands, *overruling.readers, "help", "?"])
        if word in overruling.readers:
            self.game.advance(overruling.read(answer.removeprefix("/")))
        elif word in self._commands:
            self._commands[word](typed)
        elif word:
            self.console.table(HELP)
            self.console.say("")
            asked.explain(self.console)
        return bool(word)

    def _look(self, typed: Words) -> None:
        world, fight = self.game.world, self.game.fight
        if field := fight.space.field:
            people = [(me.name, me.x, me.y) for me in fight.world.combatants if me.active]
            for line in drawn(fight.referee.scenario, fight.world.scene, field.terrain, people):
                self.console.say(line)
        states = {state.name: state for state in world}
        headings, *rows = standings(self.game.fight.setup.rules, world)
        for row in rows:
            state = states[row[1]]
            shape = plain_name(fight.world.named[state.name].shape)
            facts = {"shape": shape, **state.details} if shape else state.details
            details = "; ".join(f"{label} {text}" for label, text in facts.items())
            height = f", height {state.height:g}" * bool(state.height)
            row += [f"{state.x:g}, {state.y:g}{height}", details]
        self.console.table([[*headings, "At", ""], *rows])
        if effects := effects_in_force(fight.setup.rules, fight.world):
            self.console.say("")
            self.console.table(effects)

    def _advise(self, typed: Words) -> None:
        seconds = typed.number("how many seconds to think") if typed else None
        typed.end()
        try:
            advice = advise(self.game, seconds=seconds)
        except Interrupted as stop:
            advice = stop.result
        self.console.table(advice.rows())
        for line in (advice.verdict, *advice.notes):
            self.console.say(line)

    def _why(self, typed: Words) -> None:
        number = Words(typed.rest.lstrip("#")).whole("the event")
        self.console.say(str(explain(self.game.journal.path, number)))

    def _undo(self, typed: Words) -> None:
        steps = typed.whole("how many steps") if typed else 1
        typed.end()
        self.game.advance(Undo(steps))

    def _note(self, typed: Words) -> None:
        if not (text := typed.rest.removeprefix(":").strip()):
            raise ValueError("write the note after the word")
        self.game.advance(Noted(text))

    def _reseed(self, typed: Words) -> None:
        seed = typed.whole("the seed") if typed else None
        typed.end()
        self.game.advance(Reseeded(fresh_seed(self.game.journal.start.scenario, seed)))

    def _seat(self, part: str, typed: Words) -> None:
        if not typed:
            raise ValueError("name sides or combatants, or say everyone or nobody")
        seats = read_seats(typed.rest, self.game.words)
        self.game.advance(structs.replace(self.game.seats, **{part: seats}))

    def _pause(self, typed: Words) -> None:
        self.game.pause = typed.need("pause", PAUSES)

    def _finish(self, typed: Words) -> None:
        typed.end()
        self.game.advance(Auto())

    def _quit(self, typed: Words) -> None:
        typed.end()
        raise EOFError
